#include "interpreter/code/Emitter.h"

#include "interpreter/handlers/Values.h"

#include <algorithm>

namespace jvmscope {

std::optional<std::uint32_t> Plan::opAt(std::uint32_t pc) const {
    const auto site = std::ranges::lower_bound(sites.begin() + firstBodyOp, sites.end(), pc, {}, &Site::pc);
    if (site == sites.end() || site->entryPc > pc)
        return std::nullopt;
    return static_cast<std::uint32_t>(site - sites.begin());
}

void Translation::reset(std::uint32_t locals) {
    analysis.reset();
    ops.clear();
    sites.clear();
    pendings.clear();
    runLengths.clear();
    unit = 0;
    localCount = locals;
    firstBodyOp = 0;
    isGuarded = false;
}

void Emitter::beginBlock(std::uint32_t pc, std::uint32_t depth) {
    m_stack.resize(depth);
    for (std::size_t index = 0; index < depth; ++index)
        m_stack[index] = {false, slotOf(index)};
    m_pc = m_entryPc = pc;
    forgetResult();
    m_firstOpOfBlock = m_firstOpOfInstruction = m_plan.ops.size();
}

// Each block has a first op of its own, so that a stop at that op tells which block was meant.
void Emitter::endBlock() {
    settle();
    if (m_plan.ops.size() == m_firstOpOfBlock)
        emitSafe({handlers::nop});
}

void Emitter::endInstruction(std::uint32_t lastPc, std::uint32_t nextPc) {
    if (m_plan.ops.size() > m_firstOpOfInstruction)
        m_entryPc = nextPc;
    m_pc = lastPc;
    m_firstOpOfInstruction = m_plan.ops.size();
}

void Emitter::push(Value value, unsigned slots) {
    if (slots > 0)
        m_stack.push_back(value);
    if (slots > 1)
        m_stack.push_back({false, slotBelowTop(0)});
}

void Emitter::duplicate(std::size_t slots) {
    for (std::size_t copied = 0; copied < slots; ++copied)
        m_stack.push_back(peek(slots));
}

void Emitter::duplicateUnderPending() {
    const Value pending = peek(2);
    emitMove(slotBelowTop(2), peek(1));
    pop(2);
    pushInPlace(1);
    push(pending, 1);
    push(peek(2), 1);
}

std::uint32_t Emitter::operandAt(std::size_t slots) {
    if (peek(slots).isConstant)
        settleAt(m_stack.size() - slots);
    return static_cast<std::uint32_t>(peek(slots).source);
}

From Emitter::sourceOf(std::size_t slots) const {
    const Value value = peek(slots);
    return value.isConstant ? From::Constant : value.source == m_lastResult ? From::Last : From::Frame;
}

void Emitter::settle(std::size_t spared) {
    for (std::size_t index = 0; index + spared < m_stack.size(); ++index)
        if (isPendingAt(index))
            settleAt(index);
}

void Emitter::settleArguments(std::size_t slots, std::size_t first) {
    for (std::size_t index = m_stack.size() - slots + first; index < m_stack.size(); ++index)
        if (isPendingAt(index))
            settleAt(index);
}

void Emitter::settleLoadsOf(std::uint32_t local, unsigned slots, std::size_t spared) {
    for (std::size_t index = 0; index + spared < m_stack.size(); ++index)
        if (!m_stack[index].isConstant && m_stack[index].source - local < slots)
            settleAt(index);
}

void Emitter::settleAt(std::size_t index) {
    const Value value = std::exchange(m_stack[index], {false, slotOf(index)});
    // A pending value never comes from a slot that is pending itself, so two such moves cannot disturb each other.
    Op* const last = m_plan.ops.size() > m_firstOpOfInstruction ? &m_plan.ops.back() : nullptr;
    if (last && last->handler == handlers::move<From::Frame> && !value.isConstant)
        *last = {handlers::moveTwo<>, last->a, last->b, static_cast<std::uint32_t>(value.source),
                 static_cast<std::int32_t>(slotOf(index))};
    else
        emitMove(slotOf(index), value);
    if (m_lastResult == slotOf(index))
        forgetResult();
}

void Emitter::emitMove(std::uint32_t destination, Value value) {
    if (value.isConstant)
        emitSafe({.handler = handlers::move<From::Constant>, .a = destination, .wide = value.source});
    else
        emitSafe({handlers::move<From::Frame>, destination, static_cast<std::uint32_t>(value.source)});
    if (m_lastResult == destination)
        forgetResult();
}

Op& Emitter::emit(Op op) {
    // A deep stack of pending values would be noted again and again.
    constexpr std::size_t pendingLimit = 16;
    if (m_stack.size() > pendingLimit)
        settle(pendingLimit);
    Op& added = emitSafe(op);
    Site& site = m_plan.sites.back();
    for (std::size_t index = 0; index < m_stack.size(); ++index) {
        if (isPendingAt(index)) {
            m_plan.pendings.push_back({slotOf(index), m_stack[index].isConstant, m_stack[index].source});
            ++site.pendingCount;
        }
    }
    return added;
}

Op& Emitter::emitSafe(Op op) {
    m_plan.sites.push_back({static_cast<std::uint16_t>(m_pc), static_cast<std::uint16_t>(m_entryPc),
                            static_cast<std::uint32_t>(m_plan.pendings.size()), 0,
                            m_plan.ops.size() == m_firstOpOfBlock, m_lastResult.value_or(0)});
    return m_plan.ops.emplace_back(op);
}

} // namespace jvmscope
