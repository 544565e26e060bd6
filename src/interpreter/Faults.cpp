#include "interpreter/Faults.h"

#include "classfile/Instruction.h"
#include "interpreter/code/Plan.h"
#include "linker/AccessControl.h"
#include "linker/Resolution.h"

#include <fmt/format.h>

namespace jvmscope {

Operands::Operands(const Vm& vm)
    : m_vm(vm), m_top(vm.thread->top.operands() + vm.thread->top.method->plan->analysis->depthAt(vm.thread->top.pc)) {}

JavaError errorFor(Vm& vm, Trap trap) {
    const Frame& frame = vm.thread->top;
    const Instruction instruction = decodeInstruction(frame.method->code()->bytes, frame.pc);
    const Operands operands(vm);
    switch (trap) {
    case Trap::ArrayIndex: {
        const std::string_view pops = infoOf(instruction.opcode).pops;
        const std::size_t slots = pops.size() + (pops.ends_with('J') || pops.ends_with('D') ? 1 : 0);
        if (const Object array = operands.object(slots))
            return {thrown::ArrayIndex,
                    fmt::format("Index {} out of bounds for length {}", operands.integer(slots - 1), array.length())};
        return {thrown::NullPointer};
    }
    case Trap::ArrayStore: return {thrown::ArrayStore, operands.object(1).type().binaryName()};
    case Trap::ClassCast: {
        const Class& actual = operands.object(1).type();
        const Class& wanted = resolveClass(vm.linker, *frame.method->owner, instruction.poolIndex());
        return {thrown::ClassCast, fmt::format("class {} cannot be cast to class {} ({})", actual.binaryName(),
                                               wanted.binaryName(), whereAre(actual, wanted))};
    }
    case Trap::DivisionByZero: return {thrown::Arithmetic, "/ by zero"};
    case Trap::StackOverflow: return {thrown::StackOverflow};
    case Trap::NotOwner: return {thrown::IllegalMonitorState, "current thread is not owner"};
    default: return {thrown::NullPointer}; // The JDK asks for the message when it is wanted.
    }
}

} // namespace jvmscope
