#pragma once

#include "interpreter/Object.h"

#include <vector>

namespace jvmscope {

class RootVisitor;
class Task;
struct Monitor;

// A stack grows upward. The arguments on a caller's operand stack become the callee's first locals:
//
//   | locals | link | operands ... arguments |
//                                | locals    ... | link | operands |    link: the caller's invoke
//
// A frame stores nothing else. Its method and pc are known from its callee's link, or kept in a Frame.
struct Frame {
    enum class Stage : std::uint8_t {
        Entering,  ///< A synchronized method does not have its lock yet.
        Running,   ///< The instruction at pc is next; for a native method, the call.
        Calling,   ///< The instruction at pc has called; its arguments belong to the callee.
        Returning, ///< A native method has done its work.
        Unwinding, ///< A handler is being sought, and the operands are gone.
    };

    Method* method = nullptr;
    Slot* locals = nullptr;
    std::uint32_t pc = 0;
    Stage stage = Stage::Running;

    Slot& link() const { return locals[method->localCount]; }
    Slot* operands() const { return &link() + 1; }
};

/// One entry of a monitor that has not been left yet.
struct LockRecord {
    Address object = Address::Null;
    bool isOutermost = false;
    std::uint64_t displacedMark = 0;   ///< Of the outermost entry of a lightweight lock.
    const Slot* methodFrame = nullptr; ///< The locals of the synchronized method that it is for.
};

enum class ThreadState : std::uint8_t {
    Runnable,
    Blocked, ///< On entering `monitor`.
    Waiting, ///< In Object.wait on `monitor`.
    Sleeping,
    Parked,
    AwaitingClass,      ///< Another thread is initializing `awaitedClass`.
    AwaitingReferences, ///< The Reference Handler, with nothing to do.
    AwaitingOthers,     ///< The thread that shuts the machine down when only daemons are left.
    Ended,
};

/// A green thread.
struct Thread {
    explicit Thread(std::pmr::memory_resource* memory) : locks(memory), keptObjects(memory) {}

    ThreadId id{};
    Address object = Address::Null; ///< Its java.lang.Thread.
    ThreadState state = ThreadState::Runnable;
    std::optional<std::int64_t> deadline; ///< By Scheduler::nanoTime.
    Monitor* monitor = nullptr;
    Class* awaitedClass = nullptr;
    bool isDaemon = false;
    bool isService = false;              ///< One that the JDK starts for itself.
    bool hasPermit = false;              ///< Of LockSupport.
    bool wasNotified = false;            ///< In its last Object.wait.
    bool isSuspended = false;            ///< By Thread.suspend. It waits as AwaitingOthers.
    Address stoppedWith = Address::Null; ///< By Thread.stop: thrown before the thread's next instruction.
    std::uint64_t bytecodesRun = 0;      ///< In its turns before the present one.
    std::uint64_t timesBlocked = 0;
    std::uint64_t timesWaited = 0;
    /// While booting, loading, linking or initializing for the JDK, the library's objects go to the system space.
    bool worksForSystem = false;
    bool hasYieldedInNew = false; ///< See HeapOptions::provokesRaces.
    std::uint32_t turnsInARow = 0;

    std::span<Slot> stack;
    Frame top;            ///< Without a method while a task is on top.
    Task* task = nullptr; ///< The innermost.
    std::pmr::vector<LockRecord> locks;
    std::pmr::vector<Address> keptObjects; ///< Roots for C++ code that allocates more than once.
    Address scopedValueCache = Address::Null;

    /// The first slot that is not in use.
    Slot* stackEnd() const;
    /// Frames must end before this; what lies above is left to tasks, which have to handle an overflow.
    Slot* frameLimit() const;
};

} // namespace jvmscope
