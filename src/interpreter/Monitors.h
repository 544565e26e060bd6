#pragma once

#include "interpreter/Thread.h"
#include "memory/MarkWord.h"
#include "memory/Roots.h"

#include <functional>

namespace jvmscope {

/// A heavyweight lock. An object gets one at contention or at `wait`, and keeps it for life.
struct Monitor {
    explicit Monitor(std::pmr::memory_resource* memory) : entrants(memory), waiters(memory) {}

    Address object = Address::Null; ///< Null in a spare monitor.
    std::uint32_t index = 0;
    std::uint64_t displacedMark = 0;
    Thread* owner = nullptr;
    std::pmr::vector<Thread*> entrants;
    std::pmr::vector<Thread*> waiters;
};

/// Locks and identity hashes: all that changes a mark word. The running thread is the one that acts.
class Monitors {
public:
    using Listener = std::function<void(Address object, MarkChange change)>;

    explicit Monitors(Vm& vm);

    /// For the length of one run, so that no checkpoint holds it.
    void setListener(const Listener* listener) { m_listener = listener; }
    /// Likewise: changes of locks are reported even where no other detail is wanted.
    void setReporting(bool reports) { m_reports = reports; }

    /// False if another thread has the lock.
    bool tryEnter(Address object, const Slot* methodFrame = nullptr);
    /// Blocks until the lock is given up; the thread must then try again.
    void awaitEntry(Address object);
    /// False if the thread does not have the lock.
    bool exit(Address object);
    bool exitMethod(const Slot* methodFrame);
    /// As in HotSpot, asking ends a bias.
    bool holds(Address object);

    /// Gives the lock up and waits. A timeout or an interrupt only wakes the thread: `reenter` does the rest.
    void wait(Address object, std::optional<std::int64_t> timeoutNanos);
    /// After `wait`. False if the thread has had to block.
    bool reenter(Address object);
    enum class Notify : std::uint8_t { One, All };
    void notify(Address object, Notify whom);

    std::uint32_t identityHash(Address object);

    /// Null unless the lock is heavyweight.
    Monitor* monitorOf(Address object) const;
    Thread* ownerOf(Address object) const;

    DisplacedMarks displacedMarks() const;
    void visitWeakRoots(RootVisitor& visitor);
    /// After a collection.
    void recycle();

private:
    std::byte* markPlace(Address object) const { return m_vm.objects.at(m_vm.objects.bodyOf(object)); }
    MarkWord markOf(Address object) const { return MarkWord::load(m_profile, markPlace(object)); }
    void setMark(Address object, MarkWord mark) const { mark.store(markPlace(object)); }
    void lockLightly(Thread& thread, LockRecord& record, MarkWord unlocked);
    void makeRoomOnLockStack(const Thread& thread, Address object);
    MarkWord hashed(MarkWord mark);
    void revokeBias(Address object);
    Monitor& inflate(Address object);
    void release(Monitor& monitor);
    void leave(std::size_t recordIndex);
    void report(Address object, LockChange change) const {
        if (!m_vm.isRunningFast)
            reportIfWanted(object, change);
    }
    void reportIfWanted(Address object, LockChange change) const;
    void note(Address object, MarkChange change) const {
        if (m_isRecorded)
            noteRecorded(object, change);
    }
    void noteRecorded(Address object, MarkChange change) const;

    Vm& m_vm;
    const Profile& m_profile;
    bool m_isRecorded;
    bool m_reports = false;
    const Listener* m_listener = nullptr;
    std::pmr::vector<Monitor*> m_monitors;
    std::pmr::vector<Monitor*> m_spare;
};

} // namespace jvmscope
