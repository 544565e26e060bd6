#include "classfile/BasicFrame.h"

#include <algorithm>
#include <fmt/format.h>

namespace jvmscope {
namespace {

constexpr BasicSlot unusableSlot = raw(SlotType::Unusable);
constexpr BasicSlot secondHalfSlot = raw(SlotType::SecondHalf);

constexpr SlotType slotTypeOfLetter(char letter) {
    switch (letter) {
    case 'I': return SlotType::Int;
    case 'F': return SlotType::Float;
    case 'J': return SlotType::Long;
    case 'D': return SlotType::Double;
    case 'R': return SlotType::ReturnAddress;
    default: return SlotType::Reference;
    }
}

[[noreturn]] void refuseSlot(std::uint32_t pc, std::string_view place, char wanted, BasicSlot found) {
    constexpr std::array<std::string_view, 8> names{"nothing usable", "an int",          "a float",
                                                    "a long",         "a double",        "half of a long or double",
                                                    "a reference",    "a return address"};
    refuseCode(pc, fmt::format("{} holds {} where {} is needed", place, names[raw(typeOfSlot(found))],
                               names[raw(slotTypeOfLetter(wanted))]));
}

} // namespace

BasicFrame::BasicFrame(const ClassFile& file, const MethodInfo& method)
    : m_file(file), m_method(method), m_localCount(method.code->maxLocals) {
    m_slots.reserve(m_localCount + method.code->maxStack + 2);
    if (!method.flags.isStatic())
        push('A');
    forEachParameter(method.descriptor, [&](std::string_view type) { push(stackLetterOf(type)); });
    if (m_slots.size() > m_localCount)
        refuseCode(0, "The arguments do not fit the locals");
    m_slots.resize(m_localCount, unusableSlot);
}

void BasicFrame::execute(const Instruction& instruction) {
    m_pc = instruction.pc;
    const Opcode opcode = instruction.general;
    const OpcodeInfo& info = infoOf(opcode);
    if (isLoad(opcode)) {
        expectLocal(instruction.index, info.pushes.front());
        push(info.pushes.front());
    } else if (isStore(opcode)) {
        store(instruction.index, info.pops.front());
    } else if (isShuffle(opcode)) {
        shuffle(opcode);
    } else if (opcode == Opcode::IInc) {
        expectLocal(instruction.index, 'I');
    } else if (opcode == Opcode::Jsr) {
        m_slots.push_back(instruction.nextPc() << 8 | raw(SlotType::ReturnAddress));
    } else {
        checkOperand(m_file, instruction);
        const StackEffect effect = stackEffectOf(m_file.pool, instruction, m_scratch);
        for (std::size_t i = effect.pops.size(); i-- > 0;)
            pop(effect.pops[i]);
        if (effect.pushes != 'V')
            push(effect.pushes);
    }
    if (isReturn(opcode) &&
        (info.pops.empty() ? 'V' : info.pops.front()) != stackLetterOf(returnType(m_method.descriptor)))
        refuseCode(m_pc, fmt::format("{} does not fit the method's return type", info.mnemonic));
    if (depth() > m_method.code->maxStack)
        refuseCode(m_pc, "The operand stack grows beyond max_stack");
}

std::uint32_t BasicFrame::leaveSubroutine(const Instruction& ret) {
    expectLocal(ret.index, 'R');
    // An address serves once (JVMS 4.9.2). Forgetting it lets the paths of different callers join again.
    const BasicSlot address = m_slots[ret.index];
    std::ranges::replace(m_slots, address, unusableSlot);
    return returnAddressIn(address);
}

void BasicFrame::push(char letter) {
    m_slots.push_back(raw(slotTypeOfLetter(letter)));
    if (slotsOfLetter(letter) == 2)
        m_slots.push_back(secondHalfSlot);
}

void BasicFrame::pop(char letter) {
    expectDepth(slotsOfLetter(letter));
    if (slotsOfLetter(letter) == 2)
        m_slots.pop_back();
    if (typeOfSlot(m_slots.back()) != slotTypeOfLetter(letter))
        refuseSlot(m_pc, "The operand stack", letter, m_slots.back());
    m_slots.pop_back();
}

void BasicFrame::expectLocal(std::size_t index, char letter) const {
    expectRoomForLocal(index, letter);
    if (typeOfSlot(m_slots[index]) != slotTypeOfLetter(letter))
        refuseSlot(m_pc, fmt::format("Local {}", index), letter, m_slots[index]);
}

void BasicFrame::store(std::size_t index, char letter) {
    const std::size_t end = index + slotsOfLetter(letter);
    expectRoomForLocal(index, letter);
    expectDepth(end - index);
    const BasicSlot value = m_slots[m_slots.size() - (end - index)];
    pop(letter == 'A' && typeOfSlot(value) == SlotType::ReturnAddress ? 'R' : letter);

    // Overwriting half of a long or a double spoils the other half.
    if (m_slots[index] == secondHalfSlot)
        m_slots[index - 1] = unusableSlot;
    if (end < m_localCount && m_slots[end] == secondHalfSlot)
        m_slots[end] = unusableSlot;
    m_slots[end - 1] = secondHalfSlot;
    m_slots[index] = value;
}

void BasicFrame::shuffle(Opcode opcode) {
    for (const std::size_t cut : cutsOfShuffle(opcode)) {
        expectDepth(cut);
        if (m_slots[m_slots.size() - cut] == secondHalfSlot)
            refuseCode(m_pc, fmt::format("{} splits a long or a double", infoOf(opcode).mnemonic));
    }
    shuffleSlots(opcode, m_slots);
}

void BasicFrame::expectDepth(std::size_t slots) const {
    if (depth() < slots)
        refuseCode(m_pc, "The operand stack has too few values");
}

void BasicFrame::expectRoomForLocal(std::size_t index, char letter) const {
    if (index + slotsOfLetter(letter) > m_localCount)
        refuseCode(m_pc, fmt::format("Local {} lies beyond max_locals", index));
}

} // namespace jvmscope
