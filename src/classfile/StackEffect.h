#pragma once

#include "classfile/Instruction.h"
#include "classfile/TypeAnalysis.h"

namespace jvmscope {

// What type analysis, the verifier and the message of a NullPointerException all need to know of an instruction.

/// Throws CodeError.
[[noreturn]] void refuseCode(std::uint32_t pc, std::string message, Headline headline = {});

/// checkedInstruction, but throws CodeError.
Instruction requireInstruction(Bytes code, std::uint32_t pc);

/// Checks that a pool index names a constant of the right kind, and newarray's type. Throws CodeError.
void checkOperand(const ClassFile& file, const Instruction& instruction);

/// The letter that Opcodes.def has for a value of this type.
constexpr char stackLetterOf(std::string_view descriptor) {
    switch (const BasicType type = basicTypeOf(descriptor)) {
    case BasicType::Reference: return 'A';
    case BasicType::Long:
    case BasicType::Float:
    case BasicType::Double:
    case BasicType::Void: return raw(type);
    default: return 'I';
    }
}

constexpr unsigned slotsOfLetter(char letter) {
    return letter == 'J' || letter == 'D' ? 2 : 1;
}

/// pop, dup, swap and their kin, which move slots whatever they hold.
constexpr bool isShuffle(Opcode opcode) {
    return isBetween(opcode, Opcode::Pop, Opcode::Swap);
}

/// Where a shuffle cuts the stack, counted in slots from the top. No cut may go through a long or a double.
constexpr std::array<std::size_t, 2> cutsOfShuffle(Opcode opcode) {
    const OpcodeInfo& info = infoOf(opcode);
    const std::size_t copied = info.pushes.size() > info.pops.size() ? info.pushes.size() - info.pops.size() : 1;
    return {info.pops.size(), info.pushes.empty() ? info.pops.size() : copied};
}

/// Applies a shuffle to a stack that is deep enough.
template <typename Slot>
void shuffleSlots(Opcode opcode, std::vector<Slot>& stack) {
    const OpcodeInfo& info = infoOf(opcode);
    std::array<Slot, 4> taken{};
    for (std::size_t i = info.pops.size(); i-- > 0; stack.pop_back())
        taken[i] = stack.back();
    for (const char letter : info.pushes)
        stack.push_back(taken[static_cast<std::size_t>(letter - 'a')]);
}

/// The row of Opcodes.def, with each ? worked out from the operand.
struct StackEffect {
    std::string_view pops;
    char pushes = 'V';
};

/// For any instruction but a shuffle, after checkOperand. `pops` may point into `scratch`.
StackEffect stackEffectOf(const ConstantPool& pool, const Instruction& instruction, std::string& scratch);

} // namespace jvmscope
