#include "linker/verifier/InstructionRules.h"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace jvmscope {
namespace {

/// A subroutine that has been entered on every path to an instruction (JVMS 4.10.2.5).
struct ActiveSubroutine {
    std::uint32_t entry = 0;
    std::set<std::size_t> writtenLocals;

    friend bool operator==(const ActiveSubroutine&, const ActiveSubroutine&) = default;
};

struct InferredState {
    TypeState types;
    std::vector<ActiveSubroutine> subroutines; ///< The outermost first.

    auto findSubroutine(std::uint32_t entry) const {
        return std::ranges::find(subroutines, entry, &ActiveSubroutine::entry);
    }
    void noteWrite(std::size_t local) {
        for (ActiveSubroutine& subroutine : subroutines)
            subroutine.writtenLocals.insert(local);
    }
};

/// Data flow until no type changes. States are kept where paths can meet, and before each jsr and ret.
class TypeInference {
public:
    explicit TypeInference(const MethodContext& context) : m_context(context) {}

    void run() {
        for (const Instruction& instruction : m_context.instructions()) {
            m_context.checkStaticConstraints(instruction);
            forEachTarget(m_context.code.bytes, instruction, [&](std::uint32_t target) { m_leaders.insert(target); });
            if (instruction.general == Opcode::Jsr)
                m_callers[instruction.target].push_back(instruction);
            if (instruction.general == Opcode::Jsr || instruction.opcode == Opcode::Ret)
                m_leaders.insert({instruction.pc, instruction.nextPc()});
        }
        m_context.checkHandlers();
        for (const ExceptionHandler& handler : m_context.code.handlers)
            m_leaders.insert(handler.handlerPc);

        flowTo(0, {m_context.entryState()});
        while (!m_pending.empty()) {
            const auto next = m_pending.lower_bound(m_pc);
            runBlock(m_pending.extract(next == m_pending.end() ? m_pending.begin() : next).value());
        }
    }

private:
    void runBlock(std::uint32_t start) {
        InferredState state = m_states.at(start);
        for (m_pc = start;;) {
            const Instruction instruction = decodeInstruction(m_context.code.bytes, m_pc);
            m_context.record(m_pc, state.types);
            flowToHandlers(state);
            if (instruction.opcode == Opcode::Ret)
                return leaveSubroutine(instruction, state);
            execute(instruction, state);
            if (instruction.general == Opcode::Jsr)
                return enterSubroutine(instruction.target, state);
            forEachTarget(m_context.code.bytes, instruction, [&](std::uint32_t target) { flowTo(target, state); });
            if (!fallsThrough(instruction.opcode))
                return;
            if (m_leaders.contains(instruction.nextPc()) || !m_context.isInstructionStart(instruction.nextPc()))
                return flowTo(instruction.nextPc(), state);
            m_pc = instruction.nextPc();
        }
    }

    void execute(const Instruction& instruction, InferredState& state) {
        const bool mayConstruct = instruction.opcode == Opcode::InvokeSpecial;
        const std::vector<VerifierType> before = mayConstruct ? state.types.locals : std::vector<VerifierType>{};
        InstructionRules(m_context, instruction, state.types).apply();
        if (isStore(instruction.opcode)) {
            state.noteWrite(instruction.index);
            if (state.types.local(instruction.index).takesTwoSlots())
                state.noteWrite(instruction.index + 1U);
        }
        for (std::size_t i = 0; i < before.size(); ++i) {
            if (before[i] != state.types.locals[i])
                state.noteWrite(i);
        }
        // A constructor that throws leaves its object unusable: the handler merges both states.
        if (mayConstruct)
            flowToHandlers(state);
    }

    void flowToHandlers(const InferredState& state) {
        for (const ExceptionHandler& handler : m_context.code.handlers) {
            if (!handler.covers(m_pc))
                continue;
            if (m_context.code.maxStack == 0)
                refuseCode(handler.handlerPc, "max_stack leaves no room for the exception");
            InferredState caught = state;
            caught.types.stack = {m_context.caughtType(handler)};
            flowTo(handler.handlerPc, caught);
        }
    }

    void enterSubroutine(std::uint32_t entry, InferredState state) {
        if (state.findSubroutine(entry) != state.subroutines.end())
            refuseCode(m_pc, "A subroutine calls itself", {.inference = "Recursive call to jsr entry"});
        state.subroutines.push_back({entry});
        flowTo(entry, state);
        // What follows this jsr depends on the caller's locals too, even if the subroutine's own types stay the same.
        if (const auto ret = m_returns.find(entry); ret != m_returns.end())
            m_pending.insert(ret->second);
    }

    /// After each jsr to the subroutine, a local that it wrote has its new type, and any other the caller's.
    void leaveSubroutine(const Instruction& ret, const InferredState& state) {
        const VerifierType address = state.types.local(ret.index);
        if (address.kind != VerifierType::Kind::ReturnAddress)
            refuseCode(m_pc,
                       fmt::format("ret needs a return address, but local {} holds {}", ret.index, address.text()),
                       {.inference = fmt::format("Register {} does not contain return address", ret.index)});
        const auto subroutine = state.findSubroutine(address.pc);
        if (subroutine == state.subroutines.end())
            refuseCode(m_pc, "ret leaves a subroutine that is not active",
                       {.inference = "Illegal return from subroutine"});
        if (m_returns.try_emplace(address.pc, m_pc).first->second != m_pc)
            refuseCode(m_pc, "A subroutine may have only one ret", {.inference = "Multiple returns to single jsr"});

        for (const Instruction& jsr : m_callers[address.pc]) {
            const auto caller = m_states.find(jsr.pc);
            if (caller == m_states.end())
                continue;
            InferredState after = caller->second;
            after.types.stack = state.types.stack;
            after.types.isThisUninitialized = state.types.isThisUninitialized;
            for (const std::size_t local : subroutine->writtenLocals) {
                after.types.locals.resize(std::max(after.types.locals.size(), local + 1));
                after.types.locals[local] = state.types.local(local);
                after.noteWrite(local);
            }
            after.types.dropBrokenPairs();
            flowTo(jsr.nextPc(), after);
        }
    }

    void flowTo(std::uint32_t target, const InferredState& state) {
        if (!m_context.isInstructionStart(target))
            refuseCode(m_pc, "Control falls off the end of the code", {.inference = "Falling off the end of the code"});
        const auto [known, isNew] = m_states.try_emplace(target, state);
        if (isNew) {
            m_storedSlots += state.types.locals.size() + state.types.stack.size();
            for (const ActiveSubroutine& subroutine : state.subroutines)
                m_storedSlots += 2 * (1 + subroutine.writtenLocals.size());
            if (m_storedSlots > maxVerifierSlots)
                refuseCode(m_pc, "The method is too complex to verify");
        }
        const bool hasNewTypes = !isNew && mergeTypes(known->second.types, state.types, target);
        const bool hasNewSubroutines = !isNew && mergeSubroutines(known->second, state);
        if (isNew || hasNewTypes || hasNewSubroutines)
            m_pending.insert(target);
    }

    VerifierType merged(const VerifierType& known, const VerifierType& other) const {
        if (known.isInitializedReference() && other.isInitializedReference())
            return m_context.relations.commonSupertype(known, other);
        return known == other ? known : VerifierType{};
    }

    bool mergeTypes(TypeState& known, const TypeState& other, std::uint32_t target) const {
        const TypeState before = known;
        if (known.stack.size() != other.stack.size())
            refuseCode(target,
                       fmt::format("Paths meet with {} and {} slots on the operand stack", known.stack.size(),
                                   other.stack.size()),
                       {.inference =
                            fmt::format("Inconsistent stack height {} != {}", known.stack.size(), other.stack.size())});
        for (std::size_t i = 0; i < known.stack.size(); ++i) {
            known.stack[i] = merged(known.stack[i], other.stack[i]);
            if (known.stack[i] == VerifierType{} && before.stack[i] != other.stack[i])
                refuseCode(target,
                           fmt::format("Paths meet with {} and {} on the operand stack", before.stack[i].text(),
                                       other.stack[i].text()),
                           {.inference = "Mismatched stack types"});
        }
        for (std::size_t i = 0; i < known.locals.size(); ++i)
            known.locals[i] = merged(known.locals[i], other.local(i));
        known.dropBrokenPairs();
        known.isThisUninitialized |= other.isThisUninitialized;
        return known.locals != before.locals || known.stack != before.stack ||
               known.isThisUninitialized != before.isThisUninitialized;
    }

    static bool mergeSubroutines(InferredState& known, const InferredState& other) {
        std::vector<ActiveSubroutine> common;
        for (ActiveSubroutine subroutine : known.subroutines) {
            const auto same = other.findSubroutine(subroutine.entry);
            if (same == other.subroutines.end())
                continue;
            subroutine.writtenLocals.insert(same->writtenLocals.begin(), same->writtenLocals.end());
            common.push_back(std::move(subroutine));
        }
        std::swap(common, known.subroutines);
        return common != known.subroutines;
    }

    const MethodContext& m_context;
    std::set<std::uint32_t> m_leaders;
    std::map<std::uint32_t, std::vector<Instruction>> m_callers; ///< The jsrs, by their subroutine's entry.
    std::map<std::uint32_t, std::uint32_t> m_returns;            ///< The ret, by its subroutine's entry.
    std::map<std::uint32_t, InferredState> m_states;
    std::set<std::uint32_t> m_pending;
    std::size_t m_storedSlots = 0;
    std::uint32_t m_pc = 0;
};

} // namespace

void verifyByTypeInference(const MethodContext& context) {
    TypeInference(context).run();
}

} // namespace jvmscope
