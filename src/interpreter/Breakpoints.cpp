#include "interpreter/Breakpoints.h"

#include "interpreter/code/CodeSpace.h"
#include "interpreter/code/Translator.h"
#include "interpreter/handlers/Core.h"

namespace jvmscope {

Breakpoints::Lifted::Lifted(Breakpoints& breakpoints, Op& op) : m_op(op) {
    if (const auto patch = breakpoints.m_patched.find(&op); patch != breakpoints.m_patched.end()) {
        m_saved = &patch->second;
        std::swap(*m_saved, op.handler);
    }
}

Breakpoints::Lifted::~Lifted() {
    if (m_saved)
        std::swap(*m_saved, m_op.handler);
}

Breakpoints::Breakpoints(const Vm& vm, const Goal& goal) : m_vm(vm), m_goal(goal) {}

Breakpoints::~Breakpoints() {
    for (const auto& [op, handler] : m_patched)
        op->handler = handler;
}

void Breakpoints::armNewMethods() {
    if (!m_goal.breakAt && !m_goal.lockDetail)
        return;
    const std::span<Method* const> owners = m_vm.code.allOwners();
    while (m_armedOps < owners.size()) {
        const Method* method = owners[m_armedOps];
        m_armedOps += method ? method->plan->sites.size() : 1;
        if (method && (method->owner->isProgramClass || m_goal.inJdk) && method->code() && !method->native)
            arm(*method);
    }
}

Breakpoints::Mark Breakpoints::markWantedAt(const Method& method, const Instruction& instruction) const {
    if (m_goal.breakAt && m_goal.breakAt(method, instruction.pc))
        return Mark::Break;
    const Opcode opcode = instruction.opcode;
    const bool changesLock = opcode == Opcode::MonitorEnter || opcode == Opcode::MonitorExit ||
                             (method.flags.isSynchronized() && opcode >= Opcode::IReturn && opcode <= Opcode::Return);
    return changesLock && m_goal.lockDetail && method.owner->isProgramClass ? Mark::Watched : Mark::None;
}

void Breakpoints::patch(Op& op) {
    if (m_patched.try_emplace(&op, op.handler).second)
        op.handler = handlers::trap<Trap::Break>;
}

void Breakpoints::arm(const Method& method) {
    if (m_goal.lockDetail && method.owner->isProgramClass && method.flags.isSynchronized())
        patch(*method.entry);
    const Bytes code = method.code()->bytes;
    const TypeAnalysis& analysis = *method.plan->analysis;
    std::optional<std::uint32_t> blockStart;
    std::uint32_t markedUpTo = 0;
    for (std::uint32_t pc = 0; pc < code.size(); ++pc) {
        if (!analysis.isReachable(pc))
            continue;
        blockStart = blockStart.value_or(pc);
        const Instruction instruction = decodeInstruction(code, pc);
        if (const Mark mark = markWantedAt(method, instruction); mark != Mark::None) {
            std::vector<Mark>& marks = m_marks.try_emplace(&method, code.size()).first->second;
            std::fill(marks.begin() + std::max(*blockStart, markedUpTo), marks.begin() + pc, Mark::Watched);
            marks[pc] = mark;
            markedUpTo = pc + 1;
            patch(method.entry[*method.plan->opAt(*blockStart)]);
        }
        if (startsBlock(analysis, instruction))
            blockStart.reset();
    }
}

Breakpoints::Mark Breakpoints::markAt(const Method& method, std::uint32_t pc) const {
    if (m_marks.empty())
        return Mark::None;
    const auto marks = m_marks.find(&method);
    return marks == m_marks.end() ? Mark::None : marks->second[pc];
}

Handler Breakpoints::handlerOf(Op& op) const {
    return op.handler == handlers::trap<Trap::Break> ? m_patched.at(&op) : op.handler;
}

} // namespace jvmscope
