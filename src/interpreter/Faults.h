#pragma once

#include "interpreter/Thread.h"
#include "interpreter/code/Op.h"

namespace jvmscope {

/// The operands of the instruction that the running thread stands before.
class Operands {
public:
    explicit Operands(const Vm& vm);

    /// `depth` slots below the top: 1 is the topmost.
    Slot& at(std::size_t depth) const { return *(m_top - depth); }
    Object object(std::size_t depth) const { return {m_vm, fromSlot<Address>(at(depth))}; }
    std::int32_t integer(std::size_t depth) const { return fromSlot<std::int32_t>(at(depth)); }

private:
    const Vm& m_vm;
    Slot* m_top;
};

/// What the instruction that the running thread stands before throws for such a trap, in HotSpot's words.
JavaError errorFor(Vm& vm, Trap trap);

} // namespace jvmscope
