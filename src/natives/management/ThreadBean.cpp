// The natives behind ThreadMXBean.

#include "interpreter/Monitors.h"
#include "interpreter/Roots.h"
#include "interpreter/Scheduler.h"
#include "interpreter/StackWalk.h"
#include "interpreter/Throwables.h"
#include "interpreter/Waits.h"
#include "memory/References.h"
#include "natives/Binding.h"
#include "natives/lang/StackTraces.h"
#include "natives/management/ConstructEach.h"

#include <algorithm>
#include <unordered_set>

namespace jvmscope {
namespace {

constexpr jlong notMeasured = -1;

/// The id 0 stands for the running thread.
const Thread* threadWithId(const Vm& vm, jlong id) {
    if (id == 0)
        return vm.thread;
    for (const Object each : platformThreads(vm))
        if (each.get<jlong>("tid") == id)
            return vm.scheduler.threadOf(each);
    return nullptr;
}

std::vector<const Thread*> threadsWithIds(const Vm& vm, Object ids) {
    std::vector<const Thread*> threads;
    if (ids)
        for (const jlong id : ids.elements<jlong>())
            threads.push_back(threadWithId(vm, id));
    else
        for (const Object each : platformThreads(vm))
            threads.push_back(vm.scheduler.threadOf(each));
    return threads;
}

/// Nothing records who has a lock of java.util.concurrent but the lock, so all objects have to be searched.
std::vector<Object> ownedSynchronizers(Vm& vm) {
    std::vector<Object> found;
    std::unordered_set<Address> seen{Address::Null};
    std::vector<Address> unread;
    SlotVisitor reach([&](Address object) {
        if (seen.insert(object).second)
            unread.push_back(object);
    });
    VmRoots(vm).visitRoots(reach);
    while (!unread.empty()) {
        const Object object(vm, unread.back());
        unread.pop_back();
        if (exclusiveOwnerOf(object))
            found.push_back(object);
        forEachStrongSlot(vm.objects, object.address(), object.type(), [&](FieldOffset offset) {
            auto target = object.get<Address>(offset);
            reach.visit(target);
        });
    }
    return found;
}

/// Compilers keep the object of a synchronized block in a local, and cover the block with a handler for everything.
bool hasLocked(const StackWalk& frame, const LockRecord& record) {
    if (record.methodFrame || frame->method->native)
        return record.methodFrame == frame->locals;
    const auto guards = [&](const auto& handler) {
        return handler.catchType == PoolIndex::None && handler.covers(frame->pc);
    };
    if (std::ranges::none_of(frame->method->code()->handlers, guards))
        return false;
    const std::vector<SlotType> types = frame.slotTypes();
    for (std::size_t index = 0; index < frame->method->localCount; ++index)
        if (types[index] == SlotType::Reference && fromSlot<Address>(frame.slot(index)) == record.object)
            return true;
    return false;
}

struct LockedMonitors {
    std::vector<Object> objects;
    std::vector<jint> depths;
};

LockedMonitors monitorsLockedBy(const Vm& vm, const Thread& thread, jint depthLimit) {
    LockedMonitors locked;
    jint depth = 0;
    for (StackWalk walk(vm, thread); walk && depth < depthLimit; walk.next()) {
        for (auto record = thread.locks.rbegin(); record != thread.locks.rend(); ++record) {
            if (vm.monitors.ownerOf(record->object) == &thread && hasLocked(walk, *record)) {
                locked.objects.emplace_back(vm, record->object);
                locked.depths.push_back(depth);
            }
        }
        depth += walk->method->isHidden ? 0 : 1;
    }
    return locked;
}

struct DumpRequest {
    jint depthLimit = 0; ///< Negative for all frames.
    bool withMonitors = false;
    std::vector<Object> synchronizers;
};

std::vector<Object> threadInfoArguments(Vm& vm, const Thread& thread, const DumpRequest& request) {
    const auto boxLong = [&](auto value) { return box(vm, BasicType::Long, toSlot(static_cast<jlong>(value))); };
    const auto arrayOf = [&](const auto& objects) {
        return newArrayOf(vm, *vm.known.object, objects, std::identity());
    };
    const Object self(vm, thread.object);
    const Object trace = newStackTrace(vm, newBacktrace(vm, thread), static_cast<std::size_t>(request.depthLimit));
    const LockedMonitors monitors = monitorsLockedBy(vm, thread, request.withMonitors ? trace.length() : 0);
    const Object depths = newArray(vm, BasicType::Int, monitors.depths.size());
    depths.setElements<jint>(monitors.depths);
    std::vector<Object> synchronizers = request.synchronizers;
    std::erase_if(synchronizers, [&](Object each) { return exclusiveOwnerOf(each) != self; });
    const Obstacle obstacle = obstacleOf(vm, thread);
    return {self,
            box(vm, BasicType::Int, toSlot(threadFieldsOf(self).get<jint>("threadStatus"))),
            obstacle.lock,
            obstacle.holder,
            boxLong(thread.timesBlocked),
            boxLong(notMeasured),
            boxLong(thread.timesWaited),
            boxLong(notMeasured),
            trace,
            arrayOf(monitors.objects),
            depths,
            arrayOf(synchronizers)};
}

void describeThreads(Vm& vm, Object ids, const DumpRequest& request, Object result = {}) {
    std::vector<std::vector<Object>> argumentLists;
    for (const Thread* thread : threadsWithIds(vm, ids))
        argumentLists.push_back(thread ? threadInfoArguments(vm, *thread, request) : std::vector<Object>());
    Class& info = vm.bootClass("java/lang/management/ThreadInfo");
    constructEachForResult(vm, result ? result : newArray(vm, info, argumentLists.size()), info,
                           "(Ljava/lang/Thread;ILjava/lang/Object;Ljava/lang/Thread;JJJJ[Ljava/lang/StackTraceElement;"
                           "[Ljava/lang/Object;[I[Ljava/lang/Object;)V",
                           argumentLists);
}

/// Those that wait, in one of these states, for a thread that waits for them in the end. Null if there are none.
Object threadsInCycles(Vm& vm, std::initializer_list<ThreadState> states) {
    const auto awaitedBy = [&](Object waiter) {
        const Thread* thread = vm.scheduler.threadOf(waiter);
        return thread && std::ranges::count(states, thread->state) > 0 ? obstacleOf(vm, *thread).holder : Object();
    };
    std::vector<Object> threads = platformThreads(vm);
    std::erase_if(threads, [&](Object first) {
        std::unordered_set<Address> passed;
        Object awaited = awaitedBy(first);
        while (awaited && awaited != first && passed.insert(awaited.address()).second)
            awaited = awaitedBy(awaited);
        return awaited != first;
    });
    return threads.empty() ? Object() : newArrayOf(vm, vm.bootClass("java/lang/Thread"), threads, std::identity());
}

jlong cpuNanosOf(const Vm& vm, jlong id) {
    const Thread* thread = threadWithId(vm, id);
    return thread ? vm.scheduler.cpuNanos(*thread) : notMeasured;
}

Object snapshotOf(Vm& vm, Object javaThread) {
    const Thread* thread = vm.scheduler.threadOf(javaThread);
    if (!thread)
        return {};
    const Object snapshot = newInstance(vm, vm.bootClass("jdk/internal/vm/ThreadSnapshot"));
    snapshot.set("name", javaThread.get("name"));
    snapshot.set("threadStatus", threadFieldsOf(javaThread).get<jint>("threadStatus"));
    snapshot.set("stackTrace", newStackTrace(vm, newBacktrace(vm, *thread)));
    return snapshot;
}

void bindThreadCounts(NativeTable& table) {
    NativeClass natives(table, "sun/management/VMManagementImpl");
    natives.bind("getLiveThreadCount", [](Vm& vm) { return static_cast<jint>(platformThreads(vm).size()); });
    natives.bind("getDaemonThreadCount", [](Vm& vm) {
        const auto isDaemon = [](Object each) { return threadFieldsOf(each).get<bool>("daemon"); };
        return static_cast<jint>(std::ranges::count_if(platformThreads(vm), isDaemon));
    });
    natives.bind("getPeakThreadCount", [](Vm& vm) { return static_cast<jint>(vm.scheduler.peakThreadCount()); });
    natives.bind("getTotalThreadCount", [](Vm& vm) { return jlong{vm.scheduler.threadsStarted()}; });
    natives.bind("isThreadCpuTimeEnabled", [](Vm&) { return true; });
}

} // namespace

void bindThreadBean(NativeTable& table) {
    bindThreadCounts(table);
    NativeClass natives(table, "sun/management/ThreadImpl");
    natives.bind("getThreads", [](Vm& vm) {
        return newArrayOf(vm, vm.bootClass("java/lang/Thread"), platformThreads(vm), std::identity());
    });
    natives.bind("getThreadInfo1", [](Vm& vm, Object ids, jint depthLimit, Object result) {
        describeThreads(vm, ids, {depthLimit}, result);
    });
    natives.bind("dumpThreads0", [](Vm& vm, Object ids, bool withMonitors, bool withSynchronizers, jint depthLimit) {
        describeThreads(vm, ids,
                        {depthLimit, withMonitors, withSynchronizers ? ownedSynchronizers(vm) : std::vector<Object>()});
    });
    natives.bind("findMonitorDeadlockedThreads0", [](Vm& vm) { return threadsInCycles(vm, {ThreadState::Blocked}); });
    natives.bind("findDeadlockedThreads0",
                 [](Vm& vm) { return threadsInCycles(vm, {ThreadState::Blocked, ThreadState::Parked}); });
    natives.bind({"getThreadTotalCpuTime0", "getThreadUserCpuTime0"},
                 [](Vm& vm, jlong id) { return cpuNanosOf(vm, id); });
    natives.bind({"getThreadTotalCpuTime1", "getThreadUserCpuTime1"}, [](Vm& vm, Object ids, Object times) {
        std::vector<jlong> nanos;
        for (const jlong id : ids.elements<jlong>())
            nanos.push_back(cpuNanosOf(vm, id));
        times.setElements<jlong>(nanos);
    });
    natives.bind("resetPeakThreadCount0", [](Vm& vm) { vm.scheduler.resetPeakThreadCount(); });
    natives.doNothing({"setThreadCpuTimeEnabled0"});
    NativeClass(table, "jdk/internal/vm/ThreadSnapshot").bind("create", [](Vm& vm, Object thread) {
        return snapshotOf(vm, thread);
    });
}

} // namespace jvmscope
