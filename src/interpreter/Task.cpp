#include "interpreter/Task.h"

#include "interpreter/Allocation.h"
#include "interpreter/code/CodeSpace.h"
#include "memory/Roots.h"

#include <algorithm>
#include <fmt/format.h>

namespace jvmscope {
namespace {

constexpr std::size_t slotsLeftToTasks = 512;

/// One call, with arguments that wait in the task.
class CallOnce final : public Task {
public:
    enum class Outcome : std::uint8_t { ReturnResult, ReturnReceiver, ThrowReceiver };

    CallOnce(Method& method, std::span<const Slot> arguments, Outcome outcome)
        : m_method(method), m_receiver(arguments.empty() ? Address::Null : fromSlot<Address>(arguments[0])),
          m_outcome(outcome) {
        std::ranges::copy(arguments.first(std::min(arguments.size(), m_arguments.size())), m_arguments.begin());
    }

    // Nothing can collect between pushing the task and this, so the arguments need not be roots.
    void resume(Vm& vm) override { call(vm, m_method, std::span(m_arguments).first(m_method.argumentSlots)); }

    void returned(Vm& vm, Slot result) override {
        if (m_outcome == Outcome::ThrowReceiver)
            throw JavaThrow{m_receiver};
        finish(vm, m_outcome == Outcome::ReturnResult ? result : toSlot(m_receiver));
    }

    void visitReferences(RootVisitor& visitor) override {
        if (m_outcome != Outcome::ReturnResult)
            visitor.visit(m_receiver);
    }

private:
    Method& m_method;
    std::array<Slot, 16> m_arguments{};
    Address m_receiver;
    Outcome m_outcome;
};

void construct(Vm& vm, Class& type, std::string_view descriptor, std::initializer_list<Slot> arguments,
               CallOnce::Outcome outcome) {
    requireInitialized(vm, type);
    Method& constructor = requiredMethod(type, "<init>", descriptor);
    std::vector<Slot> all{toSlot(newInstance(vm, type))};
    all.insert(all.end(), arguments);
    pushTask<CallOnce>(*vm.thread, constructor, all, outcome);
}

} // namespace

Slot* Thread::stackEnd() const {
    if (top.method)
        return top.locals + top.method->frameSlots;
    return task ? task->end : stack.data();
}

Slot* Thread::frameLimit() const {
    return stack.data() + stack.size() - slotsLeftToTasks;
}

void* reserveTask(Thread& thread, std::size_t size) {
    if (static_cast<std::size_t>(thread.stack.data() + thread.stack.size() - thread.stackEnd()) * sizeof(Slot) < size)
        throw JavaError{thrown::StackOverflow};
    return thread.stackEnd();
}

void linkTask(Thread& thread, Task& task, std::size_t size) {
    task.end = thread.stackEnd() + alignUp(size, sizeof(Slot)) / sizeof(Slot);
    task.below = std::exchange(thread.top, {});
    task.previous = std::exchange(thread.task, &task);
    task.workedForSystem = thread.worksForSystem;
}

void Task::call(Vm& vm, Method& method, std::span<const Slot> arguments) {
    if (!method.entry)
        vm.code.install(vm, method);
    if (vm.thread->frameLimit() - end < std::ptrdiff_t{method.frameSlots})
        throw JavaError{thrown::StackOverflow};
    if (method.owner->isProgramClass)
        vm.leaveInterruptedStep();
    std::ranges::copy(arguments, end);
    vm.thread->top = {&method, end, 0, method.flags.isSynchronized() ? Frame::Stage::Entering : Frame::Stage::Running};
    vm.thread->top.link() = std::bit_cast<Slot>(taskCall());
}

void Task::finish(Vm& vm) {
    vm.thread->top = below;
    vm.thread->task = previous;
    vm.thread->worksForSystem = workedForSystem;
}

void Task::finish(Vm& vm, Slot result) {
    finish(vm);
    if (below.method)
        below.operands()[0] = result;
    else
        previous->returned(vm, result);
}

void callForResult(Vm& vm, Method& method, std::initializer_list<Slot> arguments) {
    pushTask<CallOnce>(*vm.thread, method, arguments, CallOnce::Outcome::ReturnResult);
}

void constructForResult(Vm& vm, Class& type, std::string_view descriptor, std::initializer_list<Slot> arguments) {
    construct(vm, type, descriptor, arguments, CallOnce::Outcome::ReturnReceiver);
}

void constructAndThrow(Vm& vm, Class& type, std::string_view descriptor, std::initializer_list<Slot> arguments) {
    construct(vm, type, descriptor, arguments, CallOnce::Outcome::ThrowReceiver);
}

Method& requiredMethod(const Class& owner, std::string_view name, std::string_view descriptor) {
    Method* method = owner.declaredMethod(name, descriptor);
    if (!method)
        throw JavaError{thrown::Internal, fmt::format("jvmscope needs a method {}.{}{} that this JDK lacks",
                                                      owner.binaryName(), name, descriptor)};
    return *method;
}

Method& virtualMethod(Object receiver, const Class& owner, std::string_view name, std::string_view descriptor) {
    Method& declared = requiredMethod(owner, name, descriptor);
    return declared.vtableSlot ? *receiver.type().vtable[raw(*declared.vtableSlot)] : declared;
}

} // namespace jvmscope
