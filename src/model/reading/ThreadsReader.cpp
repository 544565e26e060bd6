#include "interpreter/Monitors.h"
#include "interpreter/Scheduler.h"
#include "interpreter/StackWalk.h"
#include "model/reading/Readers.h"

namespace jvmscope {
namespace {

QString threadStateWord(ThreadState state) {
    switch (state) {
    case ThreadState::Runnable: return Text::tr("runnable");
    case ThreadState::Blocked: return Text::tr("blocked");
    case ThreadState::Sleeping: return Text::tr("sleeping");
    case ThreadState::Parked: return Text::tr("parked");
    default: return Text::tr("waiting");
    }
}

/// What a thread waits for, and the one thread, if there is one, that has to act first.
struct Obstacle {
    QString verb;
    Address object = Address::Null;
    const Thread* thread = nullptr;
    bool isHeld = false; ///< The object is a lock, and that thread has it.
};

Obstacle obstacleOf(const Vm& vm, const Thread& thread) {
    if (thread.state == ThreadState::Blocked)
        return {Text::tr("wants"), thread.monitor->object, thread.monitor->owner, true};
    if (thread.state == ThreadState::AwaitingClass) {
        const auto initializer = vm.scheduler.threads().find(thread.awaitedClass->initializingThread);
        return {Text::tr("awaits the initialization of %1").arg(shortNameOf(*thread.awaitedClass)), Address::Null,
                initializer == vm.scheduler.threads().end() ? nullptr : initializer->second};
    }
    if (thread.state == ThreadState::Waiting) {
        const Object object(vm, thread.monitor->object);
        if (const Thread* joined = object.hasField("eetop") ? vm.scheduler.threadOf(object) : nullptr)
            return {Text::tr("joins %1").arg(toText(vm.scheduler.nameOf(*joined))), Address::Null, joined};
        return {Text::tr("waits on"), object.address()};
    }
    const Object blocker =
        thread.state == ThreadState::Parked ? Object(vm, thread.object).get("parkBlocker") : Object();
    if (!blocker)
        return {};
    const Object owner = blocker.hasField("exclusiveOwnerThread") ? blocker.get("exclusiveOwnerThread") : Object();
    return {owner ? Text::tr("wants") : Text::tr("waits on"), blocker.address(),
            owner ? vm.scheduler.threadOf(owner) : nullptr, true};
}

bool waitsForItself(const Vm& vm, const Thread& thread) {
    const Thread* next = &thread;
    for (std::size_t left = vm.scheduler.threads().size(); next && !next->deadline && left > 0; --left) {
        next = obstacleOf(vm, *next).thread;
        if (next == &thread)
            return true;
    }
    return false;
}

QStringList innermostFrames(const Sight& sight, const Thread& thread) {
    constexpr qsizetype mostFrames = 3;
    QStringList frames;
    for (StackWalk walk(*sight.vm, thread); walk && frames.size() < mostFrames; walk.next()) {
        const Method& method = *walk->method;
        if (sight.isFolded(method))
            continue;
        const std::uint32_t line = placeOf(method, walk->pc).line;
        frames << shortNameOf(*method.owner) + '.' + fromClassFile(method.name) +
                      (line == 0 ? QString() : ':' + digits(line));
    }
    return frames;
}

ThreadSnapshot readThread(const Sight& sight, const Thread& thread) {
    constexpr std::size_t mostLocks = 8;
    const Vm& vm = *sight.vm;
    const Obstacle obstacle = obstacleOf(vm, thread);
    const bool isRunnable = thread.state == ThreadState::Runnable;
    ThreadSnapshot snapshot{.id = thread.id,
                            .name = toText(vm.scheduler.nameOf(thread)),
                            .state = threadStateWord(thread.state),
                            .isRunnable = isRunnable,
                            .isNext = isRunnable && &thread == sight.thread(),
                            .isShown = &thread == sight.shownThread(),
                            .isDeadlocked = waitsForItself(vm, thread),
                            .frames = innermostFrames(sight, thread),
                            .waiting = obstacle.verb};
    for (const LockRecord& lock : thread.locks) // In `wait` a thread keeps its record, but not the lock.
        if (lock.isOutermost && vm.monitors.ownerOf(lock.object) == &thread && snapshot.locks.size() < mostLocks)
            snapshot.locks.push_back(sight.show(lock.object));
    if (obstacle.object != Address::Null)
        snapshot.awaited = sight.show(obstacle.object);
    if (obstacle.isHeld && obstacle.thread)
        snapshot.holder = toText(vm.scheduler.nameOf(*obstacle.thread));
    return snapshot;
}

} // namespace

std::vector<ThreadSnapshot> readThreads(const Sight& sight) {
    constexpr std::size_t mostThreads = 200;
    std::vector<ThreadSnapshot> threads;
    if (!sight.thread())
        return threads;
    for (const auto& [id, thread] : sight.vm->scheduler.threads())
        if (thread == sight.thread() || ((!thread->isService || sight.focus.unfoldJdk) && threads.size() < mostThreads))
            threads.push_back(readThread(sight, *thread));
    return threads;
}

} // namespace jvmscope
