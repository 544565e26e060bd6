#include "classfile/StackEffect.h"

#include "classfile/PoolReader.h"

#include <fmt/format.h>

namespace jvmscope {
namespace {

/// JVMS 4.9.1.
bool fitsInstruction(const ClassFile& file, Opcode opcode, PoolIndex index) {
    using enum Opcode;
    const ConstantTag tag = file.pool.tag(index);
    switch (opcode) {
    case Ldc:
    case LdcW:
    case Ldc2W:
        return isLoadable(tag) &&
               slotCount(basicTypeOf(constantDescriptor(file.pool, index))) == (opcode == Ldc2W ? 2U : 1U);
    case GetStatic:
    case PutStatic:
    case GetField:
    case PutField: return tag == ConstantTag::Fieldref;
    case InvokeVirtual: return tag == ConstantTag::Methodref;
    case InvokeSpecial:
    case InvokeStatic:
        return tag == ConstantTag::Methodref || (tag == ConstantTag::InterfaceMethodref && file.majorVersion >= 52);
    case InvokeInterface: return tag == ConstantTag::InterfaceMethodref;
    case InvokeDynamic: return tag == ConstantTag::InvokeDynamic;
    case New: return tag == ConstantTag::Class && !file.pool.className(index).starts_with('[');
    case ANewArray:
    case CheckCast:
    case InstanceOf:
    case MultiANewArray: return tag == ConstantTag::Class;
    default: return true;
    }
}

Headline headlineForOperand(const ClassFile& file, const Instruction& instruction) {
    const std::string place = fmt::format("{} in class {}", instruction.index, toBinaryName(file.name));
    if (instruction.index == 0 || instruction.index >= file.pool.size())
        return {"Illegal constant pool index " + place, "Illegal constant pool index"};
    if (instruction.opcode == Opcode::New && file.pool.tag(instruction.poolIndex()) == ConstantTag::Class)
        return {"Illegal new instruction", "Illegal creation of multi-dimensional array"};
    return {"Illegal type at constant pool entry " + place, "Illegal type in constant pool"};
}

} // namespace

void refuseCode(std::uint32_t pc, std::string message, Headline headline) {
    throw CodeError{pc, std::move(message), std::move(headline)};
}

Instruction requireInstruction(Bytes code, std::uint32_t pc) {
    const auto instruction = checkedInstruction(code, pc);
    if (instruction)
        return *instruction;
    refuseCode(pc,
               code[pc] >= opcodeCount ? fmt::format("0x{:02x} is no instruction", code[pc])
                                       : fmt::format("{} is malformed or cut short", opcodeTable[code[pc]].mnemonic),
               {"Bad instruction", "Illegal instruction found at offset " + std::to_string(pc)});
}

void checkOperand(const ClassFile& file, const Instruction& instruction) {
    if (!fitsInstruction(file, instruction.opcode, instruction.poolIndex()))
        refuseCode(instruction.pc,
                   fmt::format("{} cannot take constant #{} ({})", infoOf(instruction.opcode).mnemonic,
                               instruction.index, nameOf(file.pool.tag(instruction.poolIndex()))),
                   headlineForOperand(file, instruction));
    if (instruction.opcode == Opcode::NewArray && !newArrayType(instruction.value))
        refuseCode(instruction.pc, fmt::format("newarray has the unknown element type {}", instruction.value),
                   {"Illegal primitive array type", "Bad type passed to newarray"});
    if (instruction.opcode == Opcode::MultiANewArray) {
        const std::size_t dimensions = file.pool.className(instruction.poolIndex()).find_first_not_of('[');
        if (instruction.value == 0 || static_cast<std::size_t>(instruction.value) > dimensions)
            refuseCode(
                instruction.pc,
                fmt::format("multianewarray makes {} dimensions of a type that has {}", instruction.value, dimensions),
                {fmt::format("Illegal dimension in multianewarray instruction: {}", instruction.value),
                 "Illegal dimension argument"});
    }
}

StackEffect stackEffectOf(const ConstantPool& pool, const Instruction& instruction, std::string& scratch) {
    using enum Opcode;
    const Opcode opcode = instruction.general;
    const auto descriptor = [&] { return pool.nameAndType(pool.secondLink(instruction.poolIndex())).descriptor; };
    switch (opcode) {
    case Ldc: return {"", stackLetterOf(constantDescriptor(pool, instruction.poolIndex()))};
    case GetStatic:
    case GetField: return {infoOf(opcode).pops, stackLetterOf(descriptor())};
    case PutStatic:
    case PutField: scratch.assign(opcode == PutField ? 1 : 0, 'A'); return {scratch += stackLetterOf(descriptor())};
    case MultiANewArray: return {scratch.assign(static_cast<std::size_t>(instruction.value), 'I'), 'A'};
    default: break;
    }
    if (!isInvoke(opcode)) {
        const OpcodeInfo& info = infoOf(opcode);
        return {info.pops, info.pushes.empty() ? 'V' : info.pushes.front()};
    }
    scratch.assign(opcode == InvokeStatic || opcode == InvokeDynamic ? 0 : 1, 'A');
    const std::string_view result =
        forEachParameter(descriptor(), [&](std::string_view type) { scratch += stackLetterOf(type); });
    return {scratch, stackLetterOf(result)};
}

} // namespace jvmscope
