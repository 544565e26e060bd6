#include "interpreter/ThreadLife.h"

#include "base/Gateway.h"
#include "interpreter/Monitors.h"
#include "interpreter/Scheduler.h"
#include "memory/Roots.h"

#include <fmt/format.h>

namespace jvmscope {
namespace {

class RunThread final : public ThreadLife {
    bool work(Vm& vm) override {
        if (std::exchange(m_hasRun, true))
            return false;
        const Object self(vm, vm.thread->object);
        if (self.hasField("stillborn") && self.get<bool>("stillborn"))
            return false;
        call(vm, virtualMethod(self, vm.bootClass("java/lang/Thread"), "run", "()V"), {toSlot(self)});
        return true;
    }

    void afterlife(Vm& vm) override { vm.scheduler.end(); }

    bool m_hasRun = false;
};

} // namespace

void ThreadLife::resume(Vm& vm) {
    const Object self(vm, vm.thread->object);
    m_isInHandler = m_stage == Stage::Dispatching;
    switch (m_stage) {
    case Stage::Working:
        if (!work(vm))
            m_stage = Stage::Exiting;
        return;
    case Stage::Dispatching:
        m_stage = Stage::Exiting;
        return call(vm, requiredMethod(vm.bootClass("java/lang/Thread"), "dispatchUncaughtException"),
                    {toSlot(self), toSlot(std::exchange(m_uncaught, Address::Null))});
    case Stage::Exiting:
        m_stage = Stage::Notifying;
        return call(vm, requiredMethod(vm.bootClass("java/lang/Thread"), "exit", "()V"), {toSlot(self)});
    case Stage::Notifying: return announceEnd(vm);
    case Stage::Over: return afterlife(vm);
    }
}

// Thread.join waits on the Thread itself.
void ThreadLife::announceEnd(Vm& vm) {
    const Address self = vm.thread->object;
    if (!vm.monitors.tryEnter(self))
        return vm.monitors.awaitEntry(self);
    vm.scheduler.detach();
    vm.monitors.notify(self, Monitors::Notify::All);
    while (!vm.thread->locks.empty())
        vm.monitors.exit(vm.thread->locks.back().object);
    m_stage = Stage::Over;
}

bool ThreadLife::intercept(Vm& vm, Object throwable) {
    if (std::exchange(m_isInHandler, false))
        vm.gateway.write(Stream::Err,
                         fmt::format("\nException: {} thrown from the UncaughtExceptionHandler in thread \"{}\"\n",
                                     throwable.type().binaryName(), vm.scheduler.nameOf(*vm.thread)));
    if (m_stage == Stage::Working) {
        m_stage = Stage::Dispatching;
        m_uncaught = throwable.address();
    }
    return true;
}

void ThreadLife::visitReferences(RootVisitor& visitor) {
    visitor.visit(m_uncaught);
}

void startThread(Vm& vm, Object javaThread) {
    const auto stackSize = threadFieldsOf(javaThread).get<std::int64_t>("stackSize");
    Thread& thread = vm.scheduler.spawn(static_cast<std::size_t>(std::max<std::int64_t>(stackSize, 0)));
    vm.scheduler.attach(thread, javaThread);
    const std::string_view kind = javaThread.type().name;
    thread.isService = kind.starts_with("java/lang/ref/") || kind == "jdk/internal/misc/InnocuousThread";
    thread.worksForSystem = thread.isService;
    pushTask<RunThread>(thread);
}

} // namespace jvmscope
