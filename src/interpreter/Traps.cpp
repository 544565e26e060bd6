// What the interpreter does where a handler could not go on. The top frame is exact by now.
#include "interpreter/Interpreter.h"

#include "interpreter/Allocation.h"
#include "interpreter/Breakpoints.h"
#include "interpreter/CallPreview.h"
#include "interpreter/Faults.h"
#include "interpreter/Monitors.h"
#include "interpreter/Native.h"
#include "interpreter/Throwables.h"
#include "interpreter/code/CodeSpace.h"
#include "interpreter/code/Pairs.h"
#include "interpreter/code/Quickening.h"
#include "interpreter/handlers/Core.h"

#include <algorithm>

namespace jvmscope {

void Interpreter::handle(Trap trap, Op& op) {
    switch (trap) {
    case Trap::OutOfFuel:
    case Trap::Break:
    case Trap::Stepped: return;
    case Trap::Unresolved: quickenOp(op); return;
    case Trap::Allocation: return allocate();
    case Trap::CannotEnter: return makeEnterable(*m_context.callee, op);
    case Trap::CannotSelect: throw selectionFailure();
    case Trap::NativeCall: return callNative();
    case Trap::SubroutineReturn: return complete(fromSlot<std::uint32_t>(top().locals[currentInstruction().index]));
    case Trap::ReturnToTask: forgetProvisionalOps(); return m_vm.thread->task->returned(m_vm, m_context.frame[0]);
    case Trap::Throw:
        forgetProvisionalOps();
        if (const Object throwable = Operands(m_vm).object(1))
            return unwind(m_vm, throwable);
        return raise(m_vm, {thrown::NullPointer});
    case Trap::Contended: {
        const Frame& frame = top();
        if (frame.stage == Frame::Stage::Entering)
            return m_vm.monitors.awaitEntry(frame.method->flags.isStatic() ? frame.method->owner->mirror
                                                                           : fromSlot<Address>(frame.locals[0]));
        noteInterruption();
        return m_vm.monitors.awaitEntry(Operands(m_vm).object(1).address());
    }
    default: return raise(m_vm, errorFor(m_vm, trap));
    }
}

void Interpreter::complete(std::uint32_t nextPc) {
    top().pc = nextPc;
    m_vm.countBytecodes(1, top().method->owner->isProgramClass ? 1 : 0);
}

void Interpreter::noteInterruption() {
    if (top().method && top().method->owner->isProgramClass)
        m_vm.interruptedStep = m_vm.now.step;
}

bool Interpreter::quickenOp(Op& op) {
    const Breakpoints::Lifted lifted(*m_breakpoints, op);
    Method& method = *top().method;
    const Op unresolved = op;
    const Quickened result = quicken(m_vm, method, currentInstruction(), op);
    if (result == Quickened::NotYet && method.owner->isProgramClass)
        m_vm.interruptedStep = m_vm.now.step;
    const auto isThisOp = [&](const Op& each) { return &each == &op; };
    if (result == Quickened::NotYet || std::ranges::any_of(m_scratch.ops, isThisOp))
        return result != Quickened::NotYet;
    if (result == Quickened::ForNow) {
        m_provisional.emplace_back(&op, unresolved);
    } else {
        for (Op* second : {&op, &op + 1})
            pairWithPrevious(*second, m_vm.code.siteOf(second));
    }
    return true;
}

void Interpreter::forgetProvisionalOps() {
    for (const auto& [op, unresolved] : m_provisional) {
        const Breakpoints::Lifted lifted(*m_breakpoints, *op);
        *op = unresolved;
    }
    m_provisional.clear();
}

void Interpreter::allocate() {
    const Instruction instruction = currentInstruction();
    Class& referrer = *top().method->owner;
    Class& type = allocatedClass(m_vm, referrer, instruction);
    const Operands operands(m_vm);
    const Maker maker = makerOf(referrer, type);
    if (instruction.opcode == Opcode::New) {
        if (yieldsInAllocation(m_vm, referrer))
            return noteInterruption();
        operands.at(0) = toSlot(newProgramObject(m_vm, type, 0, maker));
    } else if (instruction.opcode != Opcode::MultiANewArray) {
        operands.at(1) = toSlot(newProgramObject(m_vm, type, operands.integer(1), maker));
    } else {
        std::vector<std::int32_t> lengths;
        for (auto below = static_cast<std::size_t>(instruction.value); below > 0; --below)
            lengths.push_back(operands.integer(below));
        operands.at(lengths.size()) = toSlot(newMultiArray(m_vm, type, lengths, maker));
    }
    complete(instruction.nextPc());
}

void Interpreter::makeEnterable(Method& callee, const Op& call) {
    const bool isSelected = !callee.flags.isStatic() && currentInstruction().opcode != Opcode::InvokeSpecial;
    m_vm.code.install(m_vm, callee, isSelected ? &m_vm.classOf(fromSlot<Address>(top().locals[call.a])) : nullptr);
}

JavaError Interpreter::selectionFailure() const {
    const Class& receiver = m_vm.classOf(fromSlot<Address>(top().locals[m_context.op->a]));
    const CallPreview call = *previewCall(m_vm, top());
    const bool isLinkTo = call.resolved->flags.isStatic();
    if (!isLinkTo && !receiver.isSubtypeOf(*call.named))
        return notImplementedError(receiver, *call.named);
    const Dispatch dispatch = isLinkTo ? dispatchOf(*m_context.callee->owner, *m_context.callee) : call.dispatch;
    return abstractMethodError(selectMethod(receiver, dispatch), &receiver);
}

// The frame is Returning while the native runs, because a task that it pushes takes a copy of the frame.
void Interpreter::callNative() {
    Thread& thread = *m_vm.thread;
    const Frame frame = thread.top;
    thread.top.stage = Frame::Stage::Returning;
    try {
        frame.operands()[0] = frame.method->native->function(m_vm, frame.locals);
    } catch (...) {
        thread.top.stage = Frame::Stage::Running;
        throw;
    }
}

// An invoke may take several tries. It is reported at the one that finds its op quickened and its target translated.
void Interpreter::reportDispatch() const {
    const Method& caller = *top().method;
    const auto call = caller.owner->isProgramClass ? previewCall(m_vm, top()) : std::nullopt;
    if (!call || (!call->receiver && !call->resolved->flags.isStatic()))
        return;
    Op* op = caller.entry + *caller.plan->opAt(top().pc);
    const auto isInvokeOp = [&](const Op* each) { return m_vm.code.siteOf(each + 1).pc != top().pc; };
    while (!isInvokeOp(op))
        ++op;
    if (m_breakpoints->handlerOf(*op) == handlers::trap<Trap::Unresolved>)
        return;
    const Method* target = call->dispatch.method;
    if (call->dispatch.binding != Binding::Static)
        target = trySelectMethod(call->receiver.type(), call->dispatch);
    if (target && target->entry)
        m_vm.events.report(DispatchEvent{call->dispatch.binding, call->resolved->owner->name,
                                         call->receiver ? call->receiver.type().name : "", target->owner->name,
                                         target->name, target->descriptor, call->dispatch.slot},
                           Origin::Program);
}

} // namespace jvmscope
