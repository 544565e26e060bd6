#pragma once

#include "base/Gateway.h"
#include "base/Result.h"
#include "interpreter/Goal.h"
#include "machine/Options.h"

#include <atomic>
#include <memory>
#include <span>

namespace jvmscope {

/// What the program has printed, or has read of the user's typing.
struct ConsoleText {
    Moment moment;
    Stream stream{};
    std::string bytes;
};

/// One booted Java virtual machine and its history. Use it from one thread at a time.
class Machine {
public:
    using Listener = std::function<void(const Event& event)>;

    /// Boots the JDK and stops before the main class is loaded: none of the user's code has run. `run` to Step{0}
    /// goes on to the program's first bytecode. The listener hears the events of booting too.
    static Result<std::unique_ptr<Machine>> create(MachineOptions options, Listener listener = {});
    ~Machine();

    const MachineOptions& options() const;
    /// For looking: see Linker, Heap, Scheduler, StackWalk and Object. Pointers into it go stale when the machine
    /// moves.
    const Vm& vm() const;
    Moment now() const;
    std::optional<int> exitStatus() const;
    /// Who waits for whom, after Stop::Deadlock.
    std::string deadlockReport() const;

    /// Hears each event as it happens, in a replay too.
    void setListener(Listener listener);

    /// Forward. Another thread may set `pause`, which is looked at every few milliseconds.
    Stop run(const Goal& goal = {}, const std::atomic<bool>* pause = nullptr);

    // The rest needs MachineOptions::record.

    /// Forward or backward.
    Stop seek(Step step, const std::atomic<bool>* pause = nullptr);
    Stop seek(Position position, const std::atomic<bool>* pause = nullptr);
    /// To where the machine once stood.
    Stop seek(Moment moment);
    /// To the last place before now at which `run` would stop for one of the goal's breaks; or else to the goal's
    /// position, or to step 0. After a pause the machine is where it was.
    Stop runBack(const Goal& goal, const std::atomic<bool>* pause = nullptr);

    /// The furthest that the run has come.
    Moment frontier() const;
    /// Whether the program has exited there.
    bool isFrontierTheEnd() const;
    /// The phases and collections up to the frontier, in order, those of booting too. Of resolutions, only the
    /// program's own.
    std::span<const Event> events() const;
    /// How many of them have happened by now.
    std::size_t eventsSoFar() const;
    /// Up to the frontier, in order. Only the last megabytes are kept.
    std::span<const ConsoleText> transcript() const;
    /// How many of those pieces have appeared by now.
    std::size_t transcriptSoFar() const;
    /// Whether something that has appeared by now is no longer kept.
    bool isTranscriptCut() const;

    void type(std::string_view input);
    void closeInput();

    /// Replays the collections that have just ended in a large heap, so that their lanes have traces. The machine ends
    /// where it stood, which must be in the program's code or at its end.
    void traceCollections();

    // The user's acts. Each starts a new future: the frontier comes back to now.
    void collectNow();
    /// False unless the thread is runnable.
    bool giveTurnTo(ThreadId thread);
    /// How many of them there have been. What was learnt of the run holds while this stays the same.
    std::size_t acts() const;

    /// A hash of all that the program can observe or a view can show, for comparing states.
    std::uint64_t digest() const;
    std::size_t historyBytes() const;
    /// The part of that which holds the host's answers. Unlike checkpoints, it cannot be thinned.
    std::size_t journalBytes() const;

private:
    struct Parts;

    explicit Machine(std::unique_ptr<Parts> parts);

    std::unique_ptr<Parts> m_parts;
};

} // namespace jvmscope
