#pragma once

#include "base/Gateway.h"
#include "interpreter/Goal.h"
#include "machine/Checkpoints.h"

#include <atomic>
#include <chrono>

namespace jvmscope {

class EventLog;
class Interpreter;
struct MachineOptions;

/// Moves a machine through its run: decides where checkpoints fall, and reaches the past by replaying from them.
/// Machine says what each move means.
class TimeTravel {
public:
    TimeTravel(const MachineOptions& options, Vm& vm, Interpreter& interpreter, EventLog& log, const Journal& journal);

    /// The record begins where the machine stands.
    void begin();
    Stop run(const Goal& goal, const std::atomic<bool>* pause = nullptr);
    Stop seek(Step step, const std::atomic<bool>* pause = nullptr);
    Stop seek(Position position, const std::atomic<bool>* pause = nullptr);
    Stop seek(Moment moment);
    Stop runBack(const Goal& goal, const std::atomic<bool>* pause);
    /// The machine has been changed by hand. Its state is kept for good, and what was known to follow is dropped.
    void branch();

    Moment frontier() const { return m_frontier; }
    bool isFrontierTheEnd() const { return m_isFrontierTheEnd; }
    std::size_t bytes() const { return m_checkpoints.bytes() + m_journal.size(); }

private:
    using Stopwatch = std::chrono::steady_clock;

    void save(Checkpoints::Keep keep = Checkpoints::Keep::WhileRoom);
    void restore(Position position);
    void watch(const Goal& goal);
    bool isCheckpointDue(std::uint32_t collectionsBefore) const;
    Stop replayTo(Step step, const std::atomic<bool>* pause);
    /// The last break after `start` and up to `end`, that lies before `limit`.
    std::optional<Moment> lastBreak(Goal goal, Position start, Position end, Moment limit,
                                    const std::atomic<bool>* pause);

    const MachineOptions& m_options;
    Vm& m_vm;
    Interpreter& m_interpreter;
    EventLog& m_log;
    const Journal& m_journal;
    Checkpoints m_checkpoints;
    Stopwatch::duration m_untilCheckpoint{};
    Moment m_frontier;
    bool m_isFrontierTheEnd = false;
};

} // namespace jvmscope
