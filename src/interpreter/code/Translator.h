#pragma once

#include "classfile/Instruction.h"
#include "interpreter/code/Plan.h"
#include "memory/HeapOptions.h"

namespace jvmscope {

/// The fast form of a method. Throws VerifyError for code that cannot be typed.
void translate(Vm& vm, const Method& method, Translation& plan);
/// The body of a native method.
void translateNative(const Method& method, const Native& native, Translation& plan);

/// The watched form: the ops of one instruction that does not end a run, then a Trap::Stepped for each way on.
void translateOne(const Method& method, const Instruction& instruction, const HeapOptions& heap, Translation& scratch);

/// See Fuel.
constexpr bool endsRun(Opcode opcode) {
    return !fallsThrough(opcode) || isInvoke(opcode);
}

/// Whether the instruction after this one is the first of a block.
bool startsBlock(const TypeAnalysis& analysis, const Instruction& previous);

} // namespace jvmscope
