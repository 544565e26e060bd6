#include "interpreter/Monitors.h"
#include "interpreter/Scheduler.h"
#include "interpreter/StackWalk.h"
#include "interpreter/ThreadLife.h"
#include "interpreter/Throwables.h"
#include "natives/Binding.h"
#include "natives/NativeMemory.h"
#include "natives/lang/Interrupts.h"
#include "natives/lang/StackTraces.h"

namespace jvmscope {
namespace {

void throwIfSleepInterrupted(const Vm& vm) {
    throwIfInterrupted(vm, isVirtualThread({vm, vm.thread->object}) ? std::nullopt
                                                                    : std::optional<std::string>("sleep interrupted"));
}

class Awake final : public Task {
public:
    void resume(Vm& vm) override {
        throwIfSleepInterrupted(vm);
        finish(vm);
    }
};

void sleepFor(Vm& vm, jlong nanos) {
    if (nanos < 0)
        throw JavaError{thrown::IllegalArgument, "timeout value is negative"};
    throwIfSleepInterrupted(vm);
    vm.scheduler.block(ThreadState::Sleeping, nanos);
    pushTask<Awake>(*vm.thread);
}

void givePermit(Vm& vm, Thread& thread) {
    if (thread.state == ThreadState::Parked)
        vm.scheduler.wake(thread);
    else
        thread.hasPermit = true;
}

void interruptThread(Vm& vm, Object javaThread) {
    Thread* thread = vm.scheduler.threadOf(javaThread);
    if (!thread)
        return;
    givePermit(vm, *thread);
    if (thread->state == ThreadState::Sleeping || thread->state == ThreadState::Waiting)
        vm.scheduler.wake(*thread);
}

void stopThread(Vm& vm, Object javaThread, Object throwable) {
    if (Thread* thread = vm.scheduler.threadOf(javaThread)) {
        thread->stoppedWith = throwable.address();
        interruptThread(vm, javaThread);
    } else {
        javaThread.set("stillborn", true);
    }
}

void parkThread(Vm& vm, bool isAbsolute, jlong time) {
    if (std::exchange(vm.thread->hasPermit, false) || Object(vm, vm.thread->object).get<bool>("interrupted"))
        return;
    if (!isAbsolute && time == 0)
        return vm.scheduler.block(ThreadState::Parked);
    if (const jlong nanos = isAbsolute && time > 0 ? nanosOfMillis(time) - vm.scheduler.wallNanos() : time; nanos > 0)
        vm.scheduler.block(ThreadState::Parked, nanos);
}

Object stackTraceOf(Vm& vm, Object javaThread) {
    const Thread* thread = vm.scheduler.threadOf(javaThread);
    return thread ? newStackTrace(vm, newBacktrace(vm, *thread)) : Object();
}

/// The bindings in force are an argument of the innermost `runWith`.
Object innermostScopedValueBindings(Vm& vm) {
    for (StackWalk walk(vm, *vm.thread); walk; walk.next())
        if (walk->method->name == "runWith" && walk->method->owner->provenance == Provenance::Jdk)
            return {vm, fromSlot<Address>(walk->locals[1])};
    return {};
}

/// From JDK 21 on, Java code counts thread ids in native memory.
struct ThreadIdCounter {
    explicit ThreadIdCounter(Vm& vm) : address(vm.state<NativeMemory>().allocate(sizeof(jlong))) {
        const bool mainIsThird = vm.bootClass("java/lang/Thread").declaredField("PRIMORDIAL_TID") != nullptr;
        storeTo(vm.state<NativeMemory>().bytes(address, sizeof(jlong)).data(), jlong{mainIsThird ? 4 : 2});
    }

    jlong address;
};

} // namespace

void bindThread(NativeTable& table) {
    NativeClass thread(table, "java/lang/Thread");
    thread.leaf({"currentThread", "currentCarrierThread"}, [](Vm& vm) { return vm.thread->object; });
    thread.bind({"yield", "yield0"}, [](Vm& vm) { vm.scheduler.yield(); });
    thread.bind("sleep", [](Vm& vm, jlong millis) { sleepFor(vm, millis < 0 ? millis : nanosOfMillis(millis)); });
    thread.bind({"sleep0", "sleepNanos0"}, [](Vm& vm, jlong nanos) { sleepFor(vm, nanos); });
    thread.bind("start0", [](Vm& vm, Object self) { startThread(vm, self); });
    thread.bind("interrupt0", [](Vm& vm, Object self) { interruptThread(vm, self); });
    thread.leaf("holdsLock", [](Vm& vm, Object object) {
        object.memory();
        return vm.monitors.holds(object.address());
    });
    thread.bind({"getThreads", "getAllThreads"}, [](Vm& vm) {
        return newArrayOf(vm, vm.bootClass("java/lang/Thread"), platformThreads(vm), std::identity());
    });
    thread.bind("getStackTrace0", [](Vm& vm, Object self) { return stackTraceOf(vm, self); });
    thread.bind("dumpThreads", [](Vm& vm, Object threads) {
        return newArrayOf(vm, vm.bootClass("[Ljava/lang/StackTraceElement;"), threads.elements<Address>(),
                          [&](Address each) { return stackTraceOf(vm, {vm, each}); });
    });
    thread.leaf("scopedValueCache", [](Vm& vm) { return vm.thread->scopedValueCache; });
    thread.leaf("setScopedValueCache", [](Vm& vm, Object cache) { vm.thread->scopedValueCache = cache.address(); });
    thread.bind("findScopedValueBindings", [](Vm& vm) { return innermostScopedValueBindings(vm); });
    thread.bind("getNextThreadIdOffset", [](Vm& vm) { return vm.state<ThreadIdCounter>().address; });
    thread.bind("stop0", [](Vm& vm, Object self, Object throwable) { stopThread(vm, self, throwable); });
    thread.bind("suspend0", [](Vm& vm, Object self) {
        if (Thread* target = vm.scheduler.threadOf(self))
            target->isSuspended = true;
    });
    thread.bind("resume0", [](Vm& vm, Object self) {
        Thread* target = vm.scheduler.threadOf(self);
        if (target && std::exchange(target->isSuspended, false) && target->state == ThreadState::AwaitingOthers)
            vm.scheduler.wake(*target);
    });
    thread.doNothing({"setPriority0", "clearInterruptEvent", "setNativeName", "ensureMaterializedForStackWalk"});

    NativeClass unsafe(table, "jdk/internal/misc/Unsafe");
    unsafe.bind("park", [](Vm& vm, Object, bool isAbsolute, jlong time) { parkThread(vm, isAbsolute, time); });
    unsafe.bind("unpark", [](Vm& vm, Object, Object javaThread) {
        if (Thread* parked = javaThread ? vm.scheduler.threadOf(javaThread) : nullptr)
            givePermit(vm, *parked);
    });

    // Without continuations the JDK runs each virtual thread on a thread of its own, and here those are cheap.
    NativeClass(table, "jdk/internal/vm/ContinuationSupport").doNothing({"isSupported0"});
    NativeClass(table, "jdk/internal/vm/Continuation").doNothing({"pin", "unpin"});
}

} // namespace jvmscope
