#pragma once

#include "classfile/Opcodes.h"
#include "interpreter/handlers/Core.h"

namespace jvmscope {

using handlers::From;

/// For an instruction whose pops and pushes are those of the opcode table, and that needs no resolution: arithmetic,
/// conversions, comparisons, array accesses, stack shuffles and monitors. `last` is where its last operand is.
/// Null if there is no such handler.
Handler plainHandler(Opcode opcode, From last);

/// For an `if`. `comparison` is the lcmp, fcmpl or the like that is folded into it, or Nop.
Handler branchHandler(Opcode comparison, Opcode branch, From right);

Handler returnHandler(BasicType type, From from);

} // namespace jvmscope
