#pragma once

#include "classfile/StackEffect.h"
#include "linker/verifier/TypeRelations.h"

namespace jvmscope {

// Inside the verifier a refusal is thrown: a CodeError for a VerifyError, and a FormatError for a ClassFormatError.

/// Bounds the memory that the frames of one method take, at 200 MB.
constexpr std::size_t maxVerifierSlots = std::size_t{1} << 23;

/// The method being verified, and what both ways of verifying need to know of it.
class MethodContext {
public:
    /// Finds the instructions. `trace`, if given, receives the types at each.
    MethodContext(const ClassFile& owner, const MethodInfo& verified, const TypeRelations& typeRelations,
                  VerifierTrace* trace);

    const ClassFile& file;
    const MethodInfo& method;
    const Code& code;
    const TypeRelations& relations;

    const std::vector<Instruction>& instructions() const { return m_instructions; }
    bool isInstructionStart(std::uint32_t pc) const { return pc < m_isStart.size() && m_isStart[pc]; }
    bool isBoundary(std::uint32_t pc) const { return pc == m_isStart.size() || isInstructionStart(pc); }
    VerifierType thisType() const { return VerifierType::ofClass(file.name); }
    VerifierType caughtType(const ExceptionHandler& handler) const;
    TypeState entryState() const;

    void checkHandlers() const;
    /// What JVMS 4.9.1 asks of an instruction, whether or not it can be reached.
    void checkStaticConstraints(const Instruction& instruction) const;
    void record(std::uint32_t pc, const TypeState& state) const;

private:
    void checkSwitch(const Instruction& instruction) const;
    void checkCall(const Instruction& instruction) const;

    std::vector<Instruction> m_instructions;
    std::vector<bool> m_isStart;
    VerifierTrace* m_trace;
};

/// JVMS 4.10.1.
void verifyByTypeChecking(const MethodContext& context);
/// JVMS 4.10.2.
void verifyByTypeInference(const MethodContext& context);

} // namespace jvmscope
