#pragma once

#include "linker/verifier/MethodContext.h"

namespace jvmscope {

/// Checks one instruction against the types before it, and turns them into the types after it (JVMS 4.10.1.9).
/// Where control goes next, jsr and ret included, is the caller's business.
class InstructionRules {
public:
    InstructionRules(const MethodContext& context, const Instruction& instruction, TypeState& state)
        : m_context(context), m_pool(context.file.pool), m_instruction(instruction), m_state(state) {}

    void apply();

private:
    /// A Headline that costs nothing while all is well.
    struct Unfit {
        std::string_view checking;
        std::string_view inference;
    };

    void applyTableRow();
    void load();
    void store();
    void shuffle();
    void accessElement();
    void accessField();
    void returnFromMethod();
    void invoke();
    void checkSpecialCallee(std::string_view className) const;
    void construct(const MemberRef& constructor);
    void checkProtected(const MemberRef& member, const VerifierType& receiver) const;

    VerifierType namedClass() const { return VerifierType::ofClass(m_pool.className(m_instruction.poolIndex())); }
    void push(const VerifierType& type);
    VerifierType popSlot();
    /// `unfit` is for an object of the wrong class.
    VerifierType pop(const VerifierType& wanted, const Unfit& unfit = {});
    VerifierType popReference();
    [[noreturn]] void refuse(std::string message, Headline headline) const;
    [[noreturn]] void refuseUnderflow() const;
    [[noreturn]] void refuseOverflow() const;
    [[noreturn]] void refuseOperand(const VerifierType& found, std::string_view wanted, Headline headline) const;

    const MethodContext& m_context;
    const ConstantPool& m_pool;
    const Instruction& m_instruction;
    TypeState& m_state;
};

} // namespace jvmscope
