#pragma once

#include "interpreter/Thread.h"

#include <deque>
#include <map>
#include <memory>

namespace jvmscope {

/// The address space for stacks. It only grows, so a replay finds each stack where it was.
class StackPool {
public:
    std::span<Slot> stack(std::uint32_t ordinal, std::size_t size);

private:
    std::map<std::pair<std::uint32_t, std::size_t>, std::unique_ptr<Region>> m_regions;
};

/// Whose turn it is, and what time it is. A turn is a number of bytecodes, so the schedule follows from the seed.
class Scheduler {
public:
    static constexpr std::size_t threadLimit = 200'000;

    explicit Scheduler(Vm& vm);

    /// Those that have not ended, by id.
    const std::pmr::map<ThreadId, Thread*>& threads() const { return m_threads; }
    /// Null unless the java.lang.Thread is alive.
    Thread* threadOf(Object javaThread) const;
    std::string nameOf(const Thread& thread) const;
    /// Also after its end, if it was among the first threads to end.
    std::optional<std::string> nameOf(ThreadId thread) const;

    /// A runnable thread with an empty stack. A size of 0 stands for -Xss.
    Thread& spawn(std::size_t stackSize);
    void attach(Thread& thread, Object javaThread);
    // These act on the running thread.
    /// Its java.lang.Thread is no longer alive.
    void detach();
    void block(ThreadState state, std::optional<std::int64_t> timeoutNanos = {});
    void end();
    void yield() { m_turnEnd = m_vm.now.position; }

    void wake(Thread& thread);
    void wakeAll(ThreadState state, const Class* awaited = nullptr);
    /// For a thread that is not runnable, and now waits for something else without a deadline.
    void keepWaiting(Thread& thread, ThreadState state);

    Position turnEnd() const { return m_turnEnd; }
    /// Starts the next turn, after waiting for a sleeper if need be. False if no thread can ever run again.
    bool startTurn();
    /// The user's choice, of a runnable thread.
    void giveTurnTo(Thread& thread);
    /// Whether any other thread of the program can run, now or after a timeout.
    bool othersCanRun() const;

    std::int64_t nanoTime();
    /// Since 1970.
    std::int64_t wallNanos();
    /// It follows from the bytecodes that the thread has run.
    std::int64_t cpuNanos(const Thread& thread) const;
    std::int64_t cpuNanosOfAll() const;
    std::uint32_t nextIdentityHash();

    std::uint32_t threadsStarted() const { return m_threadsMade; }
    std::size_t peakThreadCount() const { return m_peakThreadCount; }
    void resetPeakThreadCount() { m_peakThreadCount = m_threads.size(); }

private:
    void setState(Thread& thread, ThreadState state);
    void clearDeadline(Thread& thread);
    void wakeSleepers();
    bool hasSleeperOfProgram() const;
    bool awaitSleeper();
    void beginTurn(Thread& thread);
    std::uint64_t turnLength(const Thread& thread);

    Vm& m_vm;
    std::pmr::map<ThreadId, Thread*> m_threads;
    std::pmr::deque<Thread*> m_ready; ///< Runnable, but for the running one.
    std::pmr::map<std::pair<std::int64_t, ThreadId>, Thread*> m_sleepers;
    std::pmr::vector<Thread*> m_spare;
    std::pmr::map<ThreadId, std::pmr::string> m_namesOfEnded{m_threads.get_allocator()};
    std::uint32_t m_threadsMade = 0;
    std::uint32_t m_stacksMade = 0;
    std::size_t m_peakThreadCount = 0;
    Position m_turnStart{};
    Position m_turnEnd{};
    ThreadId m_lastProgramThread{};
    std::int64_t m_nanosSkipped = 0;
    std::uint64_t m_scheduleRandom;
    std::uint64_t m_hashRandom;
};

/// The object that has a thread's `threadStatus`, `daemon`, `priority` and `group`: from JDK 21 on, its holder.
Object threadFieldsOf(Object javaThread);
bool isVirtualThread(Object javaThread);
/// The java.lang.Thread of each one that is alive and not virtual.
std::vector<Object> platformThreads(const Vm& vm);

} // namespace jvmscope
