#include "machine/Machine.h"

#include "interpreter/Allocation.h"
#include "interpreter/Scheduler.h"
#include "interpreter/code/CodeSpace.h"
#include "linker/ClassStore.h"
#include "machine/Boot.h"
#include "machine/Checkpoints.h"
#include "machine/Consoles.h"
#include "machine/Diagnosis.h"
#include "machine/EventLog.h"
#include "memory/Heap.h"
#include "natives/NativeTable.h"
#include "natives/host/HostFiles.h"

#include <chrono>

namespace jvmscope {
namespace {

constexpr std::size_t metadataOfBooting = 3 << 20;
constexpr std::size_t bufferLimit = std::size_t{4} << 30;
using Stopwatch = std::chrono::steady_clock;
// Checkpoints are spaced by the time that a replay from one to the next would take, and further apart where saving
// would take more than its share. Where they fall has no effect on the run.
constexpr Stopwatch::duration leastReplayTime = std::chrono::milliseconds(30);
constexpr int runningPerSaving = 12;
constexpr std::uint64_t stretchLength = 2'000'000;
/// A replay longer than this leaves a checkpoint shortly before its goal, for the next step back.
constexpr std::uint64_t quickReplay = 1'000'000;
constexpr std::array<std::uint64_t, 2> stepsBeforeGoal{30'000, 100};
constexpr std::uint64_t firstSearchWidth = 10'000;

} // namespace

struct Machine::Parts {
    Parts(MachineOptions chosen, JdkImage image)
        : options(std::move(chosen)),
          store(std::move(image), {majorVersionOf(options.jdk.release), options.enablePreview}),
          metadata(metadataLimit, metadataOfBooting), arena(Arena::createIn(metadata)),
          buffers(Arena::createIn(bufferRegion)), log(arena, options.record), heap(options.heap, metadata.base(), log),
          captured(log), files(options), checkpoints(options.historyBudget),
          vm(arena.make<Vm>(arena, VmHost{options, store, heap, stacks, code, buffers, makeGateway(), log, files})) {
        log.vm = &vm;
    }

    Gateway& makeGateway() {
        Console& console =
            options.streams == MachineOptions::Streams::Process ? static_cast<Console&>(process) : captured;
        return arena.make<Gateway>(console, options.record ? &journal : nullptr);
    }

    void save(Checkpoints::Keep keep = Checkpoints::Keep::WhileRoom) {
        const auto started = Stopwatch::now();
        LiveRanges ranges{arena.used(), buffers.used()};
        heap.appendLiveRanges(ranges);
        code.appendLiveRanges(ranges);
        for (const auto& [id, thread] : vm.scheduler.threads())
            ranges.push_back(std::as_writable_bytes(std::span(thread->stack.data(), thread->stackEnd())));
        checkpoints.save(vm.now, ranges, keep);
        untilCheckpoint = std::max(leastReplayTime, (Stopwatch::now() - started) * runningPerSaving);
    }

    void restore(Position position) {
        if (vm.now == frontier)
            heap.keepFuture();
        checkpoints.restore(position);
        heap.detailChanged();
        interpreter.breakAtNextStep(false);
    }

    void watch(const Goal& goal) {
        const bool detail = goal.detail || goal.objectDetail;
        if (std::exchange(log.detail, detail) != detail)
            heap.detailChanged();
        log.watcher = nullptr;
        if (goal.breakAfter)
            log.watcher = [this, accepts = goal.breakAfter](const Event& event) {
                if (accepts(event))
                    interpreter.breakAtNextStep(true);
            };
        else
            interpreter.breakAtNextStep(false);
    }

    /// Just after a collection there is least to save, so it may come early then.
    bool isCheckpointDue(std::uint32_t collectionsBefore) const {
        return untilCheckpoint <=
               (heap.collections() == collectionsBefore ? Stopwatch::duration() : leastReplayTime * 2 / 3);
    }

    /// Runs in stretches, between which a checkpoint may be due. One also ends where the user once changed the run.
    Stop run(const Goal& goal, const std::atomic<bool>* pause) {
        watch(goal);
        if (!options.record)
            return interpreter.run(goal, pause);
        Goal stretch = goal;
        while (true) {
            const auto act = checkpoints.pinnedAfter(vm.now.position);
            const Position end =
                act ? act->position : Position{std::max(raw(vm.now.position), raw(frontier.position)) + stretchLength};
            stretch.position = std::min(end, goal.position.value_or(end));
            const auto started = Stopwatch::now();
            const std::uint32_t collections = heap.collections();
            const Stop stop = interpreter.run(stretch, pause);
            if (vm.now.position >= frontier.position) {
                untilCheckpoint -= Stopwatch::now() - started;
                frontier = vm.now;
                isFrontierTheEnd = stop == Stop::Exited;
            }
            if (stop == Stop::Exited || stop == Stop::Deadlock || stop == Stop::NeedsInput)
                return stop;
            if (act && vm.now.position >= end)
                restore(act->position);
            else if (vm.now == frontier && stop == Stop::Arrived && isCheckpointDue(collections))
                save();
            if (vm.now.position < end)
                return stop;
            if (stop != Stop::Arrived || (goal.position && vm.now.position >= *goal.position))
                return stop;
        }
    }

    Stop seek(Step step, const std::atomic<bool>* pause) {
        const Moment start = checkpoints.before(step);
        const bool isStillBefore = vm.now.step < step || vm.now.position == checkpoints.atOrBefore({}).position;
        if (!isStillBefore || start.position > vm.now.position)
            restore(start.position);
        for (const std::uint64_t margin : stepsBeforeGoal) {
            if (raw(step) <= raw(vm.now.step) + margin)
                continue;
            if (const Stop stop = run({.step = Step{raw(step) - margin}}, pause); stop != Stop::Arrived)
                return stop;
            if (raw(vm.now.position) - raw(checkpoints.atOrBefore(vm.now.position).position) > quickReplay)
                save();
        }
        return run({.step = step}, pause);
    }

    Stop seek(Position position, const std::atomic<bool>* pause) {
        const Position start = checkpoints.atOrBefore(position).position;
        if (vm.now.position >= position || start > vm.now.position)
            restore(start);
        if (raw(position) > raw(vm.now.position) + quickReplay) {
            if (const Stop stop = run({.position = Position{raw(position) - stepsBeforeGoal.front()}}, pause);
                stop != Stop::Arrived)
                return stop;
            save();
        }
        return run({.position = position}, pause);
    }

    /// The last break after `start` and up to `end`, that lies before `limit`.
    std::optional<Moment> lastBreak(Goal goal, Position start, Position end, Moment limit,
                                    const std::atomic<bool>* pause) {
        seek(start, nullptr);
        goal.step.reset();
        goal.position = end;
        std::optional<Moment> last;
        const auto isBeforeLimit = [&] { return vm.now.position < limit.position || vm.now.step < limit.step; };
        // Noting a break is much cheaper than stopping at it.
        goal.breakIf = [&, isBreak = goal.breakIf](const Vm&) {
            if (isBeforeLimit() && (!isBreak || isBreak(vm)))
                last = vm.now;
            return false;
        };
        while (true) {
            const Stop stop = run(goal, pause);
            if (stop == Stop::Arrived && interpreter.breaksAtNextStep() && goal.position != limit.position)
                goal.position = limit.position;
            else if (stop != Stop::Breakpoint || !isBeforeLimit())
                return last;
            else
                last = vm.now;
        }
    }

    void startNewFuture() {
        if (!options.record)
            return;
        vm.gateway.forgetFuture();
        log.forgetFuture();
        heap.forgetFuture();
        captured.forgetAfter(vm.now.position);
        checkpoints.dropAfter(vm.now.position);
        frontier = vm.now;
        isFrontierTheEnd = vm.exitStatus.has_value();
    }

    template <typename Act>
    void intervene(const Act& act) {
        startNewFuture();
        ++acts;
        act();
        if (options.record)
            save(Checkpoints::Keep::Always);
    }

    const MachineOptions options;
    ClassStore store;
    Region metadata;
    Region bufferRegion{bufferLimit};
    Arena& arena;
    Arena& buffers;
    EventLog log;
    Heap heap;
    StackPool stacks;
    CodeSpace code{NativeTable::instance()};
    ProcessConsole process;
    CapturedConsole captured;
    Journal journal;
    HostFiles files;
    Checkpoints checkpoints;
    Vm& vm;
    Interpreter interpreter{vm};
    Stopwatch::duration untilCheckpoint{};
    Moment frontier;
    bool isFrontierTheEnd = false;
    std::size_t acts = 0;
};

Machine::Machine(std::unique_ptr<Parts> parts) : m_parts(std::move(parts)) {}

Machine::~Machine() = default;

Result<std::unique_ptr<Machine>> Machine::create(MachineOptions options, Listener listener) {
    auto image = JdkImage::open(options.jdk.imagePath());
    if (!image)
        return tl::unexpected(image.error());
    try {
        auto parts = std::make_unique<Parts>(std::move(options), std::move(*image));
        parts->log.listener = std::move(listener);
        if (const auto booted = boot(parts->vm, parts->interpreter); !booted)
            return tl::unexpected(booted.error());
        parts->frontier = parts->vm.now;
        if (parts->options.record)
            parts->save();
        return std::unique_ptr<Machine>(new Machine(std::move(parts)));
    } catch (const std::bad_alloc&) {
        return failure("There is not enough memory to start the JDK. Lower -Xmx.");
    }
}

const MachineOptions& Machine::options() const {
    return m_parts->options;
}

const Vm& Machine::vm() const {
    return m_parts->vm;
}

Moment Machine::now() const {
    return vm().now;
}

std::optional<int> Machine::exitStatus() const {
    return vm().exitStatus;
}

std::string Machine::deadlockReport() const {
    return jvmscope::deadlockReport(vm());
}

void Machine::setListener(Listener listener) {
    m_parts->log.listener = std::move(listener);
}

Stop Machine::run(const Goal& goal, const std::atomic<bool>* pause) {
    return m_parts->run(goal, pause);
}

Stop Machine::seek(Step step, const std::atomic<bool>* pause) {
    const Step from = now().step;
    Stop stop = m_parts->seek(step, pause);
    // Where threads interleave with class loading, a step number can be passed without a stop at it.
    for (Step earlier = step; stop == Stop::Arrived && step < from && now().step >= from && raw(earlier) > 0;)
        stop = m_parts->seek(earlier = Step{raw(earlier) - 1}, pause);
    return stop;
}

Stop Machine::seek(Position position, const std::atomic<bool>* pause) {
    return m_parts->seek(position, pause);
}

Stop Machine::seek(Moment moment) {
    const Stop stop = seek(moment.position);
    return now().step < moment.step ? run({.step = moment.step}) : stop;
}

// A watched replay is slow and most breaks are near, so the stretches that are searched start short and grow.
Stop Machine::runBack(const Goal& goal, const std::atomic<bool>* pause) {
    const Moment limit = now();
    std::uint64_t width = firstSearchWidth;
    const Position earliest = goal.position.value_or(Position{0});
    for (Position end = limit.position; end > earliest; width = std::min(width * 16, raw(limit.position))) {
        const Position start = std::max(m_parts->checkpoints.atOrBefore(Position{raw(end) - 1}).position,
                                        Position{raw(end) - std::min(width, raw(end) - raw(earliest))});
        if (start >= end)
            break;
        const auto found = m_parts->lastBreak(goal, start, end, limit, pause);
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

Moment Machine::frontier() const {
    return m_parts->frontier;
}

bool Machine::isFrontierTheEnd() const {
    return m_parts->isFrontierTheEnd;
}

std::span<const Event> Machine::events() const {
    return m_parts->log.events();
}

std::size_t Machine::eventsSoFar() const {
    return m_parts->log.countSoFar();
}

std::span<const ConsoleText> Machine::transcript() const {
    return m_parts->captured.transcript();
}

std::size_t Machine::transcriptSoFar() const {
    return m_parts->captured.piecesUpTo(now().position);
}

bool Machine::isTranscriptCut() const {
    return m_parts->captured.isCutBy(now().position);
}

void Machine::type(std::string_view input) {
    m_parts->captured.type(input);
}

void Machine::closeInput() {
    m_parts->captured.closeInput();
}

void Machine::traceCollections() {
    const Moment here = now();
    const bool hasEnded = exitStatus().has_value();
    const std::vector<Position> collections = m_parts->heap.takeUntracedCollections();
    for (const Position position : collections) {
        seek(Position{raw(position) - 1});
        m_parts->heap.traceAll(true);
        run({.position = std::min(Position{raw(position) + 1}, here.position)});
        m_parts->heap.traceAll(false);
    }
    if (collections.empty())
        return;
    if (now() != here)
        seek(here);
    run(hasEnded ? Goal{} : Goal{.step = here.step});
}

// An act is kept as a checkpoint and never replayed, so this is the only chance to trace it.
void Machine::collectNow() {
    m_parts->heap.traceAll(true);
    m_parts->intervene([this] { collectGarbage(m_parts->vm, CollectionCause::User); });
    m_parts->heap.traceAll(false);
}

bool Machine::giveTurnTo(ThreadId id) {
    Scheduler& scheduler = m_parts->vm.scheduler;
    const auto thread = scheduler.threads().find(id);
    if (thread == scheduler.threads().end() || thread->second->state != ThreadState::Runnable || exitStatus())
        return false;
    m_parts->intervene([&] { scheduler.giveTurnTo(*thread->second); });
    return true;
}

std::size_t Machine::acts() const {
    return m_parts->acts;
}

std::uint64_t Machine::digest() const {
    return jvmscope::digest(vm());
}

std::size_t Machine::journalBytes() const {
    return m_parts->journal.size();
}

std::size_t Machine::historyBytes() const {
    return m_parts->checkpoints.bytes() + m_parts->journal.size();
}

} // namespace jvmscope
