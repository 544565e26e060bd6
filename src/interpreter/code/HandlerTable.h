#pragma once

#include "classfile/Opcodes.h"
#include "interpreter/handlers/Core.h"

namespace jvmscope {

/// For an instruction whose pops and pushes are those of the opcode table, and that needs no resolution: arithmetic,
/// conversions, comparisons, array accesses, stack shuffles and monitors. `first` and `second` are where its operands
/// are; of an array store, the index and the value. Null if there is no such variant, but each has one for the frame.
Handler plainHandler(Opcode opcode, From first = From::Frame, From second = From::Frame);

/// For an `if`. `comparison` is the lcmp, fcmpl or the like that is folded into it, or Nop. `left` is no constant.
Handler branchHandler(Opcode comparison, Opcode branch, From left, From right);

Handler returnHandler(BasicType type, From from);

} // namespace jvmscope
