#pragma once

#include "classfile/StackEffect.h"

namespace jvmscope {

/// A SlotType, and above its 8 bits the pc of a return address.
using BasicSlot = std::uint32_t;

constexpr SlotType typeOfSlot(BasicSlot slot) {
    return static_cast<SlotType>(slot & 0xFF);
}

constexpr std::uint32_t returnAddressIn(BasicSlot slot) {
    return slot >> 8;
}

/// Runs instructions on basic types. What it cannot run safely it refuses by throwing CodeError.
class BasicFrame {
public:
    /// As on entry to the method.
    BasicFrame(const ClassFile& file, const MethodInfo& method);

    /// The locals, then the operands.
    std::span<const BasicSlot> slots() const { return m_slots; }
    std::size_t depth() const { return m_slots.size() - m_localCount; }
    void assign(std::span<const BasicSlot> slots) { m_slots.assign(slots.begin(), slots.end()); }

    void execute(const Instruction& instruction);
    /// Runs ret, and gives its target.
    std::uint32_t leaveSubroutine(const Instruction& ret);

private:
    void push(char letter);
    void pop(char letter);
    void expectLocal(std::size_t index, char letter) const;
    void store(std::size_t index, char letter);
    void shuffle(Opcode opcode);
    void expectDepth(std::size_t slots) const;
    void expectRoomForLocal(std::size_t index, char letter) const;

    const ClassFile& m_file;
    const MethodInfo& m_method;
    std::size_t m_localCount;
    std::vector<BasicSlot> m_slots;
    std::string m_scratch;
    std::uint32_t m_pc = 0;
};

} // namespace jvmscope
