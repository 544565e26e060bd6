#include "classfile/Attributes.h"
#include "classfile/ByteReader.h"
#include "linker/verifier/InstructionRules.h"
#include "linker/verifier/StackMap.h"

#include <fmt/format.h>
#include <utility>

namespace jvmscope {
namespace {

/// One pass from the first instruction to the last. Wherever paths meet, the compiler has written a frame, and each
/// path only has to fit it.
class TypeChecker {
public:
    explicit TypeChecker(const MethodContext& context) : m_context(context), m_state(context.entryState()) {}

    void run() {
        m_context.checkHandlers();
        checkVariableRanges();
        m_frames = readStackMap(m_context);
        bool isReachedFromAbove = true;
        for (const Instruction& instruction : m_context.instructions()) {
            m_pc = instruction.pc;
            if (const auto frame = m_frames.find(m_pc); frame != m_frames.end()) {
                if (isReachedFromAbove)
                    checkFlow(Flow::FallThrough, m_state.stack, m_pc);
                m_state = frame->second;
            } else if (!isReachedFromAbove) {
                refuseCode(m_pc, "An instruction after a jump, return or throw needs a stack map frame",
                           {"Expecting a stack map frame"});
            }
            m_context.record(m_pc, m_state);
            check(instruction);
            isReachedFromAbove = fallsThrough(instruction.opcode);
        }
        if (isReachedFromAbove)
            refuseCode(m_pc, "Control falls off the end of the code", {"Control flow falls through code end"});
    }

private:
    enum class Flow : std::uint8_t { FallThrough, Jump, Throw };

    static Headline mismatch(Flow flow, std::uint32_t target) {
        if (flow == Flow::FallThrough)
            return {"Instruction type does not match stack map"};
        return {flow == Flow::Jump ? fmt::format("Inconsistent stackmap frames at branch target {}", target)
                                   : fmt::format("Stack map does not match the one at exception handler {}", target)};
    }

    void checkVariableRanges() const {
        for (const LocalVariable& variable : localVariables(m_context.file, m_context.code)) {
            if (!m_context.isInstructionStart(variable.startPc) ||
                !m_context.isBoundary(std::uint32_t{variable.startPc} + variable.length))
                refuseFormat(m_context.code.offset,
                             fmt::format("The range of the variable {} points into an instruction", variable.name));
        }
    }

    void check(const Instruction& instruction) {
        if (instruction.general == Opcode::Jsr || instruction.opcode == Opcode::Ret)
            refuseCode(m_pc, "jsr and ret are allowed only up to class file version 50",
                       {fmt::format("Bad instruction: {:x}", raw(instruction.opcode))});
        m_context.checkStaticConstraints(instruction);

        // A handler sees the locals as they were before a store. A constructor may throw before or after it has
        // initialized the object, so there it must fit both.
        const bool wasThisUninitialized = m_state.isThisUninitialized;
        if (isStore(instruction.opcode) || instruction.opcode == Opcode::InvokeSpecial)
            checkHandlerFlows();
        InstructionRules(m_context, instruction, m_state).apply();
        forEachTarget(m_context.code.bytes, instruction,
                      [&](std::uint32_t target) { checkFlow(Flow::Jump, m_state.stack, target); });
        if (!isStore(instruction.opcode)) {
            const bool isStillUninitialized = std::exchange(m_state.isThisUninitialized, wasThisUninitialized);
            checkHandlerFlows();
            m_state.isThisUninitialized = isStillUninitialized;
        }
    }

    void checkHandlerFlows() const {
        for (const ExceptionHandler& handler : m_context.code.handlers) {
            if (handler.covers(m_pc))
                checkFlow(Flow::Throw, std::array{m_context.caughtType(handler)}, handler.handlerPc);
        }
    }

    /// frameIsAssignable, for the present locals with `stack`.
    void checkFlow(Flow flow, std::span<const VerifierType> stack, std::uint32_t target) const {
        const auto found = m_frames.find(target);
        if (found == m_frames.end())
            refuseCode(m_pc, fmt::format("Control passes to {}, which has no stack map frame", target),
                       {fmt::format("Expecting a stackmap frame at {} {}",
                                    flow == Flow::Throw ? "exception handler" : "branch target", target)});
        const TypeState& frame = found->second;
        if (stack.size() != frame.stack.size())
            refuseCode(m_pc,
                       fmt::format("The operand stack has {} slots, but the stack map frame at {} has {}", stack.size(),
                                   target, frame.stack.size()),
                       mismatch(flow, target));
        const auto checkSlot = [&](std::string_view kind, std::size_t index, const VerifierType& actual,
                                   const VerifierType& declared) {
            if (!m_context.relations.isAssignable(actual, declared))
                refuseCode(m_pc,
                           fmt::format("{} {} holds {}, but the stack map frame at {} says {}", kind, index,
                                       actual.text(), target, declared.text()),
                           mismatch(flow, target));
        };
        for (std::size_t i = 0; i < frame.locals.size(); ++i)
            checkSlot("Local", i, m_state.local(i), frame.locals[i]);
        for (std::size_t i = 0; i < stack.size(); ++i)
            checkSlot("Operand", i, stack[i], frame.stack[i]);
        if (m_state.isThisUninitialized && !frame.isThisUninitialized)
            refuseCode(m_pc, fmt::format("The stack map frame at {} forgets that `this` is uninitialized", target),
                       mismatch(flow, target));
    }

    const MethodContext& m_context;
    std::map<std::uint32_t, TypeState> m_frames;
    TypeState m_state;
    std::uint32_t m_pc = 0;
};

} // namespace

void verifyByTypeChecking(const MethodContext& context) {
    TypeChecker(context).run();
}

} // namespace jvmscope
