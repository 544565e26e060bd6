#pragma once

#include "classfile/Instruction.h"
#include "interpreter/code/Op.h"
#include "memory/HeapOptions.h"

namespace jvmscope {

// The handlers that a write barrier or handles need. They are chosen when an op is made, so the usual heap pays
// nothing for them. Both functions give null where the usual handler serves.

/// For an access to an array. All its operands come from the frame.
Handler elementVariant(const HeapOptions& heap, Opcode opcode);
/// For getfield and putfield.
Handler fieldVariant(const HeapOptions& heap, Opcode opcode, BasicType type, From from);

} // namespace jvmscope
