#include "interpreter/Throwables.h"

#include "interpreter/Allocation.h"
#include "interpreter/Initialization.h"
#include "interpreter/Monitors.h"
#include "interpreter/StackWalk.h"
#include "interpreter/code/CodeSpace.h"
#include "linker/Resolution.h"
#include "memory/Roots.h"

#include <algorithm>

namespace jvmscope {
namespace {

constexpr std::size_t backtraceLimit = 1024;

/// Constructs a throwable that the machine raises.
class Raise final : public Task {
public:
    Raise(Class& type, Address message, Address cause) : m_type(type), m_message(message), m_cause(cause) {}

    void resume(Vm& vm) override {
        if (!ensureInitialized(vm, m_type, Trigger::Boot))
            return;
        m_throwable = newInstance(vm, m_type).address();
        if (m_message != Address::Null)
            call(vm, constructor("(Ljava/lang/String;)V"), {toSlot(m_throwable), toSlot(m_message)});
        else if (m_cause != Address::Null)
            call(vm, constructor("(Ljava/lang/Throwable;)V"),
                 {toSlot(m_throwable), toSlot(std::exchange(m_cause, Address::Null))});
        else
            call(vm, constructor("()V"), {toSlot(m_throwable)});
    }

    void returned(Vm& vm, Slot /*result*/) override {
        const Object throwable(vm, m_throwable);
        if (m_cause != Address::Null)
            throwable.set("cause", m_cause);
        finish(vm);
        unwind(vm, throwable);
    }

    void visitReferences(RootVisitor& visitor) override {
        for (Address* each : {&m_message, &m_cause, &m_throwable})
            visitor.visit(*each);
    }

private:
    Method& constructor(std::string_view descriptor) const { return requiredMethod(m_type, "<init>", descriptor); }

    Class& m_type;
    Address m_message;
    Address m_cause;
    Address m_throwable = Address::Null;
};

/// Holds a throwable while the class of a handler is loaded. If that fails, the handler throws the error.
class Rethrow final : public Task {
public:
    Rethrow(Address throwable, std::uint32_t handlerPc) : m_throwable(throwable), m_handlerPc(handlerPc) {}

    void resume(Vm& vm) override {
        finish(vm);
        throw JavaThrow{m_throwable};
    }
    bool intercept(Vm& /*vm*/, Object /*throwable*/) override {
        below.pc = m_handlerPc;
        return false;
    }
    void visitReferences(RootVisitor& visitor) override { visitor.visit(m_throwable); }

private:
    Address m_throwable;
    std::uint32_t m_handlerPc;
};

/// An instruction that throws counts as executed.
void abandonInstruction(Vm& vm) {
    Frame& frame = vm.thread->top;
    if (!frame.method || frame.stage == Frame::Stage::Entering)
        return;
    if (frame.stage == Frame::Stage::Running && !frame.method->native)
        vm.countBytecodes(1, frame.method->owner->isProgramClass ? 1 : 0);
    frame.stage = Frame::Stage::Unwinding;
}

bool catches(Vm& vm, const ExceptionHandler& handler, Object throwable) {
    Frame& frame = vm.thread->top;
    if (!handler.covers(frame.pc))
        return false;
    try {
        return handler.catchType == PoolIndex::None ||
               throwable.type().isSubtypeOf(resolveClass(vm.linker, *frame.method->owner, handler.catchType));
    } catch (const NeedsLoading&) {
        const std::uint32_t pc = std::exchange(frame.pc, handler.handlerPc); // In case there is no room for the task.
        pushTask<Rethrow>(*vm.thread, throwable.address(), handler.handlerPc).below.pc = pc;
        throw;
    } catch (const JavaError&) {
        frame.pc = handler.handlerPc; // The error is thrown by the handler, or this would find it again.
        throw;
    }
}

bool enterHandler(Vm& vm, Object throwable) {
    Frame& frame = vm.thread->top;
    if (frame.method->native)
        return false;
    const auto& handlers = frame.method->code()->handlers;
    const auto handler = std::ranges::find_if(handlers, [&](const auto& each) { return catches(vm, each, throwable); });
    if (handler == handlers.end())
        return false;
    frame.operands()[0] = toSlot(throwable);
    frame.pc = handler->handlerPc;
    frame.stage = Frame::Stage::Running;
    return true;
}

} // namespace

void raise(Vm& vm, const JavaError& error) {
    abandonInstruction(vm);
    if (error.className == thrown::StackOverflow || error.className == thrown::OutOfMemory) {
        Object throwable(vm, vm.spareOutOfMemory);
        try {
            throwable = newBareThrowable(vm, error.className, error.message);
            fillInStackTrace(vm, throwable);
        } catch (const JavaError&) {
            collectGarbage(vm, CollectionCause::AllocationFailure);
            throwable = {vm, vm.spareOutOfMemory};
        }
        return unwind(vm, throwable);
    }
    const Object message = error.message ? newString(vm, *error.message) : Object();
    pushTask<Raise>(*vm.thread, vm.bootClass(error.className), message.address(), error.cause);
}

void unwind(Vm& vm, Object throwable) {
    Thread& thread = *vm.thread;
    if (vm.events.wantsDetail())
        vm.events.report(ThrowEvent{throwable.type().name}, thread.worksForSystem ? Origin::Jdk : Origin::Program);
    while (true) {
        if (!thread.top.method) {
            if (thread.task->intercept(vm, throwable))
                return;
            thread.task->finish(vm);
            continue;
        }
        abandonInstruction(vm);
        if (thread.top.stage != Frame::Stage::Entering) {
            if (enterHandler(vm, throwable))
                return;
            if (thread.top.method->flags.isSynchronized())
                vm.monitors.exitMethod(thread.top.locals);
        }
        thread.top = vm.code.callerOf(thread.top);
    }
}

Object newBareThrowable(Vm& vm, std::string_view className, const std::optional<std::string>& message) {
    Class& type = vm.bootClass(className);
    vm.linker.link(type, {});
    const Object throwable = newInstance(vm, type);
    if (message)
        throwable.set("detailMessage", newString(vm, *message));
    return throwable;
}

bool isInstanceOf(const Vm& vm, Object object, std::string_view className) {
    return object.type().isSubtypeOf(vm.bootClass(className));
}

const Method& TracedFrame::method(const Vm& vm) const {
    const auto classes = vm.linker.classes();
    if (classId >= classes.size() || methodIndex >= classes[classId]->methods.size())
        throw JavaError{thrown::Internal, "a backtrace has been overwritten"};
    return classes[classId]->methods[methodIndex];
}

Object newBacktrace(Vm& vm, const Thread& thread, Object throwable) {
    StackWalk walk(vm, thread);
    for (const std::string_view making : {"fillInStackTrace", "<init>"})
        while (throwable && walk && walk->method->name == making && throwable.type().isSubtypeOf(*walk->method->owner))
            walk.next();
    std::vector<TracedFrame> frames;
    for (bool isBelowHidden = false; walk && frames.size() < backtraceLimit; walk.next()) {
        if (!walk->method->isHidden)
            frames.push_back({raw(walk->method->owner->id) & 0x7FFF'FFFF, isBelowHidden,
                              static_cast<std::uint16_t>(walk->method - walk->method->owner->methods.data()),
                              static_cast<std::uint16_t>(walk->pc)});
        isBelowHidden = walk->method->isHidden;
    }
    const Object backtrace = newArray(vm, BasicType::Long, frames.size());
    std::ranges::copy(frames, backtrace.elements<TracedFrame>().begin());
    return backtrace;
}

void fillInStackTrace(Vm& vm, Object throwable) {
    const Object backtrace = newBacktrace(vm, *vm.thread, throwable);
    throwable.set("backtrace", backtrace);
    throwable.set("depth", backtrace.length());
}

} // namespace jvmscope
