#pragma once

#include "interpreter/code/Plan.h"

namespace jvmscope {

/// Appends ops to a plan. It follows the operand stack, on which loads and constants stay pending until an op can
/// take them from where they are, or the frame has to be complete.
class Emitter {
public:
    /// What is in one slot of the operand stack.
    struct Value {
        bool isConstant = false;
        std::uint64_t source = 0; ///< The constant, or the slot that holds the value: its own if it is not pending.
    };

    explicit Emitter(Translation& plan) : m_plan(plan) {}

    /// The stack holds `depth` slots, and none is pending.
    void beginBlock(std::uint32_t pc, std::uint32_t depth);
    /// For a block that the next one follows without a jump.
    void endBlock();
    void beginInstruction(std::uint32_t pc) { m_pc = pc; }
    /// After the instruction, and any that were folded into it from behind.
    void endInstruction(std::uint32_t lastPc, std::uint32_t nextPc);

    /// The frame's slot for the operand that lies `slots` below the top.
    std::uint32_t slotBelowTop(std::size_t slots) const { return slotOf(m_stack.size() - slots); }
    Value peek(std::size_t slots) const { return m_stack[m_stack.size() - slots]; }
    bool isPending(std::size_t slots) const { return isPendingAt(m_stack.size() - slots); }
    void push(Value value, unsigned slots);
    void pushInPlace(unsigned slots) { push({false, slotBelowTop(0)}, slots); }
    /// A copy of the top slots.
    void duplicate(std::size_t slots);
    /// dup_x1, where the second slot is pending and the top one is not.
    void duplicateUnderPending();
    void pop(std::size_t slots) { m_stack.resize(m_stack.size() - slots); }

    /// The slot from which an op can read that operand. A constant is written to the stack first.
    std::uint32_t operandAt(std::size_t slots);
    /// The best place from which an op can read it.
    From sourceOf(std::size_t slots) const;
    /// The op just added leaves its result in the registers too.
    void noteResult(std::uint32_t slot) { m_lastResult = slot; }
    void forgetResult() { m_lastResult.reset(); }
    /// Writes the pending values to the stack, but for those among the top `spared` slots.
    void settle(std::size_t spared = 0);
    /// Likewise for the arguments from `first` up, of the top `slots`.
    void settleArguments(std::size_t slots, std::size_t first);
    /// Before a local is overwritten: settles the loads of it below the top `spared` slots.
    void settleLoadsOf(std::uint32_t local, unsigned slots, std::size_t spared);

    /// Adds an op that may trap, and so notes what is pending.
    Op& emit(Op op);
    /// Adds one that cannot.
    Op& emitSafe(Op op);
    void emitMove(std::uint32_t destination, Value value);

private:
    std::uint32_t slotOf(std::size_t index) const { return m_plan.localCount + 1 + static_cast<std::uint32_t>(index); }
    bool isPendingAt(std::size_t index) const {
        return m_stack[index].isConstant || m_stack[index].source != slotOf(index);
    }
    void settleAt(std::size_t index);

    Translation& m_plan;
    std::vector<Value> m_stack;
    std::optional<std::uint32_t> m_lastResult;
    std::uint32_t m_pc = 0;
    std::uint32_t m_entryPc = 0;
    std::size_t m_firstOpOfBlock = 0;
    std::size_t m_firstOpOfInstruction = 0;
};

} // namespace jvmscope
