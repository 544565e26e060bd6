#include "machine/TimeTravel.h"

#include "interpreter/Interpreter.h"
#include "interpreter/Scheduler.h"
#include "interpreter/code/CodeSpace.h"
#include "machine/EventLog.h"
#include "memory/Heap.h"

namespace jvmscope {
namespace {

// Checkpoints are spaced by the time that a replay from one to the next would take, and further apart where saving
// would take more than its share. Where they fall has no effect on the run.
constexpr std::chrono::milliseconds leastReplayTime{30};
constexpr int runningPerSaving = 12;
constexpr std::uint64_t stretchLength = 2'000'000;
/// A replay that is longer than this, or collects a large heap, leaves a checkpoint shortly before its goal, for the
/// next step back.
constexpr std::uint64_t quickReplay = 1'000'000;
constexpr std::array<std::uint64_t, 2> stepsBeforeGoal{30'000, 100};
constexpr std::uint64_t firstSearchWidth = 10'000;

} // namespace

TimeTravel::TimeTravel(const MachineOptions& options, Vm& vm, Interpreter& interpreter, EventLog& log,
                       const Journal& journal)
    : m_options(options), m_vm(vm), m_interpreter(interpreter), m_log(log), m_journal(journal) {}

void TimeTravel::begin() {
    m_frontier = m_vm.now;
    if (m_options.record)
        save();
}

void TimeTravel::branch() {
    m_checkpoints.dropAfter(m_vm.now.position);
    m_frontier = m_vm.now;
    m_isFrontierTheEnd = m_vm.exitStatus.has_value();
    save(Checkpoints::Keep::Always);
}

void TimeTravel::save(Checkpoints::Keep keep) {
    const auto started = Stopwatch::now();
    LiveRanges ranges{m_vm.arena.used(), m_vm.buffers.used()};
    m_vm.heap.appendLiveRanges(ranges);
    m_vm.code.appendLiveRanges(ranges);
    for (const auto& [id, thread] : m_vm.scheduler.threads())
        ranges.push_back(std::as_writable_bytes(std::span(thread->stack.data(), thread->stackEnd())));
    m_checkpoints.save(m_vm.now, ranges, keep);
    m_checkpoints.thinTo(m_options.historyBudget - std::min(m_options.historyBudget, m_journal.size()),
                         m_vm.now.position);
    m_untilCheckpoint = std::max<Stopwatch::duration>(leastReplayTime, (Stopwatch::now() - started) * runningPerSaving);
}

void TimeTravel::restore(Position position) {
    if (m_vm.now == m_frontier)
        m_vm.heap.keepFuture();
    m_checkpoints.restore(position);
    m_vm.heap.detailChanged();
    m_interpreter.breakAtNextStep(false);
}

void TimeTravel::watch(const Goal& goal) {
    const bool detail = goal.detail || goal.objectDetail;
    if (std::exchange(m_log.detail, detail) != detail)
        m_vm.heap.detailChanged();
    m_log.watcher = nullptr;
    if (goal.breakAfter)
        m_log.watcher = [this, accepts = goal.breakAfter](const Event& event) {
            if (accepts(event))
                m_interpreter.breakAtNextStep(true);
        };
    else
        m_interpreter.breakAtNextStep(false);
}

/// Just after a collection there is least to save, so it may come early then.
bool TimeTravel::isCheckpointDue(std::uint32_t collectionsBefore) const {
    return m_untilCheckpoint <=
           (m_vm.heap.collections() == collectionsBefore ? std::chrono::milliseconds() : leastReplayTime * 2 / 3);
}

/// Runs in stretches, between which a checkpoint may be due. One also ends where the user once changed the run.
Stop TimeTravel::run(const Goal& goal, const std::atomic<bool>* pause) {
    watch(goal);
    if (!m_options.record)
        return m_interpreter.run(goal, pause);
    Goal stretch = goal;
    // Each stretch sets the breaks anew, which takes long in all of the JDK's methods.
    const std::uint64_t length = goal.inJdk ? 16 * stretchLength : stretchLength;
    while (true) {
        const auto act = m_checkpoints.pinnedAfter(m_vm.now.position);
        const Position end =
            act ? act->position : Position{std::max(raw(m_vm.now.position), raw(m_frontier.position)) + length};
        stretch.position = std::min(end, goal.position.value_or(end));
        const auto started = Stopwatch::now();
        const std::uint32_t collections = m_vm.heap.collections();
        const Stop stop = m_interpreter.run(stretch, pause);
        if (m_vm.now.position >= m_frontier.position) {
            m_untilCheckpoint -= Stopwatch::now() - started;
            m_frontier = m_vm.now;
            m_isFrontierTheEnd = stop == Stop::Exited;
        }
        if (stop == Stop::Exited || stop == Stop::Deadlock || stop == Stop::NeedsInput)
            return stop;
        if (act && m_vm.now.position >= end)
            restore(act->position);
        else if (m_vm.now == m_frontier && stop == Stop::Arrived && isCheckpointDue(collections))
            save();
        if (m_vm.now.position < end)
            return stop;
        if (stop != Stop::Arrived || (goal.position && m_vm.now.position >= *goal.position))
            return stop;
    }
}

Stop TimeTravel::replayTo(Step step, const std::atomic<bool>* pause) {
    const Moment start = m_checkpoints.before(step);
    const bool isStillBefore = m_vm.now.step < step || m_vm.now.position == m_checkpoints.atOrBefore({}).position;
    if (!isStillBefore || start.position > m_vm.now.position)
        restore(start.position);
    for (const std::uint64_t margin : stepsBeforeGoal) {
        if (raw(step) <= raw(m_vm.now.step) + margin)
            continue;
        const std::uint32_t collections = m_vm.heap.collections();
        if (const Stop stop = run({.step = Step{raw(step) - margin}}, pause); stop != Stop::Arrived)
            return stop;
        if (raw(m_vm.now.position) - raw(m_checkpoints.atOrBefore(m_vm.now.position).position) > quickReplay ||
            (m_vm.heap.collections() != collections && !m_vm.heap.isSmall()))
            save();
    }
    return run({.step = step}, pause);
}

Stop TimeTravel::seek(Position position, const std::atomic<bool>* pause) {
    const Position start = m_checkpoints.atOrBefore(position).position;
    if (m_vm.now.position >= position || start > m_vm.now.position)
        restore(start);
    if (raw(position) > raw(m_vm.now.position) + quickReplay) {
        if (const Stop stop = run({.position = Position{raw(position) - stepsBeforeGoal.front()}}, pause);
            stop != Stop::Arrived)
            return stop;
        save();
    }
    return run({.position = position}, pause);
}

std::optional<Moment> TimeTravel::lastBreak(Goal goal, Position start, Position end, Moment limit,
                                            const std::atomic<bool>* pause) {
    seek(start, nullptr);
    goal.step.reset();
    goal.position = end;
    std::optional<Moment> last;
    const auto isBeforeLimit = [&] { return m_vm.now.position < limit.position || m_vm.now.step < limit.step; };
    // Noting a break is much cheaper than stopping at it.
    goal.breakIf = [&, isBreak = goal.breakIf](const Vm&) {
        if (isBeforeLimit() && (!isBreak || isBreak(m_vm)))
            last = m_vm.now;
        return false;
    };
    while (true) {
        const Stop stop = run(goal, pause);
        if (stop == Stop::Arrived && m_interpreter.breaksAtNextStep() && goal.position != limit.position)
            goal.position = limit.position;
        else if (stop != Stop::Breakpoint || !isBeforeLimit())
            return last;
        else
            last = m_vm.now;
    }
}

Stop TimeTravel::seek(Step step, const std::atomic<bool>* pause) {
    const Step from = m_vm.now.step;
    Stop stop = replayTo(step, pause);
    // Where threads interleave with class loading, a step number can be passed without a stop at it.
    for (Step earlier = step; stop == Stop::Arrived && step < from && m_vm.now.step >= from && raw(earlier) > 0;)
        stop = replayTo(earlier = Step{raw(earlier) - 1}, pause);
    return stop;
}

Stop TimeTravel::seek(Moment moment) {
    const Stop stop = seek(moment.position);
    return m_vm.now.step < moment.step ? run({.step = moment.step}) : stop;
}

// A watched replay is slow and most breaks are near, so the stretches that are searched start short and grow.
Stop TimeTravel::runBack(const Goal& goal, const std::atomic<bool>* pause) {
    const Moment limit = m_vm.now;
    std::uint64_t width = firstSearchWidth;
    const Position earliest = goal.position.value_or(Position{0});
    for (Position end = limit.position; end > earliest; width = std::min(width * 16, raw(limit.position))) {
        const Position start = std::max(m_checkpoints.atOrBefore(Position{raw(end) - 1}).position,
                                        Position{raw(end) - std::min(width, raw(end) - raw(earliest))});
        if (start >= end)
            break;
        const auto found = lastBreak(goal, start, end, limit, pause);
        if (pause && *pause) {
            seek(limit);
            return Stop::Paused;
        }
        if (found) {
            seek(*found);
            return Stop::Breakpoint;
        }
        end = start;
    }
    return goal.position ? seek(earliest) : seek(Step{0});
}

} // namespace jvmscope
