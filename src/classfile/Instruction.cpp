#include "classfile/Instruction.h"

namespace jvmscope {
namespace {

/// 0 where the length depends on the operands.
constexpr std::uint32_t lengthOfForm(OperandForm form) {
    using enum OperandForm;
    switch (form) {
    case None: return 1;
    case Byte:
    case Local:
    case Pool8:
    case ArrayType: return 2;
    case Short:
    case Increment:
    case Pool16:
    case Branch16: return 3;
    case Dimensions: return 4;
    case Interface:
    case CallSite:
    case Branch32: return 5;
    default: return 0;
    }
}

/// All that the opcode alone says of an instruction.
constexpr auto instructionPrototypes = [] {
    using enum Opcode;
    std::array<Instruction, opcodeCount> prototypes{};
    for (std::size_t code = 0; code < opcodeCount; ++code) {
        const auto opcode = static_cast<Opcode>(code);
        Instruction& prototype = prototypes[code];
        prototype = {.opcode = opcode, .general = generalForm(opcode), .length = lengthOfForm(infoOf(opcode).form)};
        const int lastDigit = infoOf(opcode).mnemonic.back() - '0';
        if (isBetween(opcode, IConstM1, DConst1))
            prototype.value = opcode == IConstM1 ? -1 : lastDigit;
        if (isBetween(opcode, ILoad0, ALoad3) || isBetween(opcode, IStore0, AStore3))
            prototype.index = static_cast<std::uint16_t>(lastDigit);
    }
    return prototypes;
}();

// After padding to a multiple of four:
//   tableswitch    default  low     high    offset ...
//   lookupswitch   default  npairs  key offset ...
constexpr std::uint32_t switchTableStart(std::uint32_t pc) {
    return alignUp(pc + 1, 4);
}

/// Gives 0 if the switch is malformed or its head is cut short.
std::uint64_t switchLength(Bytes code, std::uint32_t pc) {
    const bool isDense = Opcode{code[pc]} == Opcode::TableSwitch;
    const std::uint32_t start = switchTableStart(pc);
    const std::uint32_t rows = start + (isDense ? 12 : 8);
    if (rows > code.size())
        return 0;
    const std::int64_t second = readS4(&code[start + 4]);
    const std::int64_t count = isDense ? readS4(&code[start + 8]) - second + 1 : second;
    if (count < (isDense ? 1 : 0))
        return 0;
    return rows - pc + static_cast<std::uint64_t>(count) * (isDense ? 4 : 8);
}

/// Gives 0 if what follows cannot be widened.
std::uint32_t wideLength(Bytes code, std::uint32_t pc) {
    if (pc + 1 >= code.size() || code[pc + 1] >= opcodeCount)
        return 0;
    const OperandForm form = opcodeTable[code[pc + 1]].form;
    return form == OperandForm::Local || form == OperandForm::Increment ? 2 * lengthOfForm(form) : 0;
}

std::int32_t signedByte(std::uint8_t byte) {
    return byte < 0x80 ? byte : byte - 0x100;
}

} // namespace

Instruction decodeInstruction(Bytes code, std::uint32_t pc) {
    const std::uint8_t* operands = code.data() + pc + 1;
    Instruction instruction = instructionPrototypes[code[pc]];
    instruction.pc = pc;
    switch (opcodeTable[code[pc]].form) {
    case OperandForm::None: break;
    case OperandForm::Byte: instruction.value = signedByte(operands[0]); break;
    case OperandForm::Short: instruction.value = readS2(operands); break;
    case OperandForm::ArrayType: instruction.value = operands[0]; break;
    case OperandForm::Increment: instruction.value = signedByte(operands[1]); [[fallthrough]];
    case OperandForm::Local:
    case OperandForm::Pool8: instruction.index = operands[0]; break;
    case OperandForm::Interface:
    case OperandForm::Dimensions: instruction.value = operands[2]; [[fallthrough]];
    case OperandForm::Pool16:
    case OperandForm::CallSite: instruction.index = readU2(operands); break;
    case OperandForm::Branch16: instruction.target = pc + static_cast<std::uint32_t>(readS2(operands)); break;
    case OperandForm::Branch32: instruction.target = pc + readU4(operands); break;
    case OperandForm::TableSwitch:
    case OperandForm::LookupSwitch:
        instruction.target = SwitchTable(code, pc).defaultTarget();
        instruction.length = static_cast<std::uint32_t>(switchLength(code, pc));
        break;
    case OperandForm::Wide:
        instruction.opcode = instruction.general = Opcode{operands[0]};
        instruction.wide = true;
        instruction.index = readU2(operands + 1);
        instruction.value = instruction.opcode == Opcode::IInc ? readS2(operands + 3) : 0;
        instruction.length = wideLength(code, pc);
        break;
    }
    return instruction;
}

std::optional<Instruction> checkedInstruction(Bytes code, std::uint32_t pc) {
    if (pc >= code.size() || code[pc] >= opcodeCount)
        return std::nullopt;
    std::uint64_t length = instructionPrototypes[code[pc]].length;
    if (length == 0)
        length = Opcode{code[pc]} == Opcode::Wide ? wideLength(code, pc) : switchLength(code, pc);
    if (length == 0 || length > code.size() - pc)
        return std::nullopt;
    return decodeInstruction(code, pc);
}

std::optional<BasicType> newArrayType(std::int32_t code) {
    constexpr std::string_view fromFour = "ZCFDBSIJ";
    if (code < 4 || code > 11)
        return std::nullopt;
    return BasicType{fromFour[static_cast<std::size_t>(code - 4)]};
}

SwitchTable::SwitchTable(Bytes code, std::uint32_t pc)
    : m_table(code.data() + switchTableStart(pc)), m_pc(pc), m_isDense(Opcode{code[pc]} == Opcode::TableSwitch),
      m_size(m_isDense ? readU4(m_table + 8) - readU4(m_table + 4) + 1 : readU4(m_table + 4)) {}

std::int32_t SwitchTable::key(std::uint32_t index) const {
    return m_isDense ? static_cast<std::int32_t>(readU4(m_table + 4) + index) : readS4(m_table + 8 + 8 * index);
}

std::uint32_t SwitchTable::target(std::uint32_t index) const {
    return m_pc + readU4(m_table + 12 + (m_isDense ? 4 : 8) * index);
}

std::uint32_t SwitchTable::defaultTarget() const {
    return m_pc + readU4(m_table);
}

std::uint32_t SwitchTable::targetFor(std::int32_t value) const {
    if (m_isDense) {
        const std::uint32_t index = static_cast<std::uint32_t>(value) - readU4(m_table + 4);
        return index < m_size ? target(index) : defaultTarget();
    }
    std::uint32_t low = 0;
    for (std::uint32_t high = m_size; low < high;) {
        const std::uint32_t middle = (low + high) / 2;
        if (key(middle) < value)
            low = middle + 1;
        else
            high = middle;
    }
    return low < m_size && key(low) == value ? target(low) : defaultTarget();
}

} // namespace jvmscope
