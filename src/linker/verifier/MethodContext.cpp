#include "linker/verifier/MethodContext.h"

#include "classfile/ByteReader.h"

#include <algorithm>
#include <fmt/format.h>

namespace jvmscope {
namespace {

/// Each traced instruction has a text for each slot, so the trace of a huge frame keeps only its first ones.
constexpr std::size_t maxTracedSlots = 1U << 20;

std::vector<std::string> slotTexts(std::span<const VerifierType> slots, std::size_t limit) {
    std::vector<std::string> texts;
    for (const VerifierType& type : slots.first(std::min(limit, slots.size())))
        texts.push_back(type.kind == VerifierType::Kind::SecondHalf ? "" : type.text());
    return texts;
}

} // namespace

MethodContext::MethodContext(const ClassFile& owner, const MethodInfo& verified, const TypeRelations& typeRelations,
                             VerifierTrace* trace)
    : file(owner), method(verified), code(*verified.code), relations(typeRelations), m_isStart(code.bytes.size()),
      m_trace(trace) {
    for (std::uint32_t pc = 0; pc < code.bytes.size(); pc = m_instructions.back().nextPc()) {
        m_instructions.push_back(requireInstruction(code.bytes, pc));
        m_isStart[pc] = true;
    }
}

VerifierType MethodContext::caughtType(const ExceptionHandler& handler) const {
    return handler.catchType == PoolIndex::None ? throwableVerifierType
                                                : VerifierType::ofClass(file.pool.className(handler.catchType));
}

TypeState MethodContext::entryState() const {
    TypeState state;
    state.isThisUninitialized = method.isConstructor() && file.name != objectClassName;
    if (!method.flags.isStatic())
        state.locals.push_back(state.isThisUninitialized ? VerifierType{VerifierType::Kind::UninitializedThis}
                                                         : thisType());
    forEachParameter(method.descriptor,
                     [&](std::string_view type) { appendValue(state.locals, VerifierType::ofDescriptor(type)); });
    return state;
}

void MethodContext::checkHandlers() const {
    auto rowOffset = static_cast<std::uint32_t>(code.offset + code.bytes.size() + 2);
    for (const ExceptionHandler& handler : code.handlers) {
        if (!isInstructionStart(handler.startPc) || !isBoundary(handler.endPc) ||
            !isInstructionStart(handler.handlerPc))
            refuseFormat(rowOffset, "An exception table row points into an instruction");
        if (!relations.isAssignable(caughtType(handler), throwableVerifierType))
            refuseCode(
                handler.handlerPc,
                fmt::format("A handler catches {}, which is not a Throwable", caughtType(handler).text()),
                {fmt::format("Catch type is not a subclass of Throwable in exception handler {}", handler.handlerPc),
                 "catch_type not a subclass of Throwable"});
        rowOffset += 8;
    }
}

void MethodContext::checkStaticConstraints(const Instruction& instruction) const {
    const Opcode opcode = instruction.general;
    const std::uint32_t pc = instruction.pc;
    checkOperand(file, instruction);
    forEachTarget(code.bytes, instruction, [&](std::uint32_t target) {
        if (!isInstructionStart(target))
            refuseCode(
                pc, fmt::format("It jumps to {}, where no instruction starts", static_cast<std::int32_t>(target)),
                {fmt::format("Expecting a stackmap frame at branch target {}", static_cast<std::int32_t>(target)),
                 "Illegal target of jump or branch"});
    });
    if (const OpcodeInfo& info = infoOf(opcode); info.form == OperandForm::Local || opcode == Opcode::IInc) {
        const std::string_view value = isStore(opcode) ? info.pops : info.pushes;
        if (instruction.index + (value.empty() ? 1 : slotsOfLetter(value.front())) > code.maxLocals)
            refuseCode(pc, fmt::format("Local {} lies beyond max_locals", instruction.index),
                       {isStore(opcode) ? "Local variable table overflow" : "Illegal local variable number",
                        "Illegal local variable number"});
    }
    if (opcode == Opcode::Ldc && file.majorVersion < 49 && file.pool.tag(instruction.poolIndex()) == ConstantTag::Class)
        refuseCode(pc, "ldc takes a class only from version 49 on");
    if (opcode == Opcode::ANewArray &&
        VerifierType::ofClass(file.pool.className(instruction.poolIndex())).dimensions == 255)
        refuseCode(
            pc, "An array has at most 255 dimensions",
            {"Illegal anewarray instruction, array has more than 255 dimensions", "Array with too many dimensions"});
    if (isSwitch(opcode))
        checkSwitch(instruction);
    if (isInvoke(opcode))
        checkCall(instruction);
}

void MethodContext::checkSwitch(const Instruction& instruction) const {
    for (std::uint32_t at = instruction.pc + 1; at % 4 != 0 && file.majorVersion < 51; ++at) {
        if (code.bytes[at] != 0)
            refuseCode(instruction.pc, "A switch's padding must be zero",
                       {"Nonzero padding byte in lookupswitch or tableswitch", "Non zero padding bytes in switch"});
    }
    const SwitchTable table(code.bytes, instruction.pc);
    for (std::uint32_t index = 1; index < table.size(); ++index) {
        if (table.key(index - 1) >= table.key(index))
            refuseCode(instruction.pc, "The keys of lookupswitch must ascend",
                       {"Bad lookupswitch instruction", "Unsorted lookup switch"});
    }
}

void MethodContext::checkCall(const Instruction& instruction) const {
    const std::uint32_t pc = instruction.pc;
    const auto [name, descriptor] = file.pool.nameAndType(file.pool.secondLink(instruction.poolIndex()));
    const bool constructs =
        instruction.opcode == Opcode::InvokeSpecial && name == "<init>" && descriptor.ends_with(")V");
    if (name.starts_with('<') && !constructs)
        refuseCode(pc, fmt::format("{} cannot call {}", infoOf(instruction.opcode).mnemonic, name),
                   {"Illegal call to internal method", name == "<init>" ? "Must call initializers using invokespecial"
                                                                        : "Illegal call to internal method"});
    if (instruction.opcode == Opcode::InvokeInterface &&
        static_cast<unsigned>(instruction.value) != argumentSlots(descriptor) + 1)
        refuseCode(
            pc, "The count of invokeinterface does not fit the descriptor",
            {"Inconsistent args count operand in invokeinterface", "Inconsistent args_size for opc_invokeinterface"});
    if ((instruction.opcode == Opcode::InvokeInterface && code.bytes[pc + 4] != 0) ||
        (instruction.opcode == Opcode::InvokeDynamic && readU2(&code.bytes[pc + 3]) != 0))
        refuseCode(pc, "The reserved bytes of a call must be zero",
                   {instruction.opcode == Opcode::InvokeDynamic
                        ? "Third and fourth operand bytes of invokedynamic must be zero"
                        : "Fourth operand byte of invokeinterface must be zero",
                    "Fourth operand byte of invokeinterface must be zero"});
}

void MethodContext::record(std::uint32_t pc, const TypeState& state) const {
    if (!m_trace)
        return;
    const std::size_t limit = maxTracedSlots / m_instructions.size();
    VerifierFrame frame{slotTexts(state.locals, limit), slotTexts(state.stack, limit)};
    frame.locals.resize(std::min<std::size_t>(code.maxLocals, limit), VerifierType{}.text());
    m_trace->frames[pc] = std::move(frame);
}

} // namespace jvmscope
