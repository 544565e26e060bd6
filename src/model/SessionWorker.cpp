#include "model/SessionWorker.h"

#include "interpreter/Vm.h"
#include "model/Examples.h"
#include "model/Text.h"
#include "model/Whereabouts.h"
#include "model/editing/Rerun.h"
#include "model/travel/BreakpointGoals.h"
#include "model/travel/BreakpointList.h"
#include "model/travel/History.h"

#include <QElapsedTimer>
#include <QTimer>

namespace jvmscope {

void SessionWorker::glance() {
    if (--m_glancesLeft == 0)
        interrupt();
}

void SessionWorker::cancelSearches() {
    const std::lock_guard lock(m_cancelling);
    ++m_cancellations;
    m_cancelled = true;
}

void SessionWorker::allowSearches() {
    const std::lock_guard lock(m_cancelling);
    m_cancelled = --m_cancellations > 0;
}

void SessionWorker::perform(const std::function<void(SessionWorker&)>& job) {
    job(*this);
    ++m_requestsHeard;
    schedule();
}

Result<const Explorer*> SessionWorker::open(const Launch& launch, bool again) {
    auto opened = Explorer::open(launch);
    if (launch.isCancelled && launch.isCancelled())
        return refusal(Text::tr("Opening was cancelled."));
    return std::move(opened).map([&](std::unique_ptr<Explorer> explorer) -> const Explorer* {
        if (!again)
            m_breakpoints.clear();
        else if (m_explorer)
            carryBreakpoints(m_breakpoints, *m_explorer, *explorer);
        m_events = {};
        m_explorer = std::move(explorer);
        m_focus = m_focus.settings();
        pause();
        // An example is our own code, so it may run: its whole timeline and slider are there from the start.
        if (const Example* example = findExample(launch.example)) {
            travel(*m_explorer, AtEnd{});
            travel(*m_explorer, AtLine{{example->name + ".java", example->stopLine}});
            machine()->run({.step = Step{raw(m_explorer->step()) + example->stepsFurther}});
        }
        return m_explorer.get();
    });
}

void SessionWorker::move(Move move, Direction direction) {
    if (!machine())
        return;
    if (isUnderWay() && m_isErrandAStep)
        m_waitingMoves.emplace_back(move, direction);
    else
        beginMove(move, direction);
}

void SessionWorker::beginMove(Move move, Direction direction) {
    const Vm& vm = machine()->vm();
    const Scope scope = m_focus.unfoldJdk ? Scope::WithJdk : Scope::Program;
    const Goal goal = move == Move::Event ? goalAtNotableEvents(vm) : goalOfMove(vm, move, direction, scope);
    start(goal);
    m_isErrandAStep = move != Move::Run;
    if (direction == Direction::Forward)
        return;
    m_searching = move != Move::Step;
    if (move == Move::Step)
        stepBack();
    finishMove(move == Move::Step ? noticeBreak() : runBack(withBreakpoints(goal)));
    m_searching = false;
}

Stop SessionWorker::stepBack() {
    const Vm& vm = machine()->vm();
    if (m_focus.unfoldJdk)
        return machine()->seek(Position{raw(vm.now.position) - 1});
    // While the JDK loads or links for an instruction, that instruction's step is not over.
    const bool isInsideStep = !vm.exitStatus && !standsInProgram(vm) && vm.interruptedStep == vm.now.step;
    return machine()->seek(isInsideStep || vm.now.step == Step{0} ? vm.now.step : Step{raw(vm.now.step) - 1});
}

/// Whether a run would have stopped here. An event lies in the step before, so that is taken again.
Stop SessionWorker::noticeBreak() {
    const Moment here = machine()->now();
    Goal goal = withBreakpoints({});
    if (!goal.breakAfter || here.step == Step{0})
        return breaksHere(goal, machine()->vm()) ? Stop::Breakpoint : Stop::Arrived;
    stepBack();
    if (m_focus.unfoldJdk)
        goal.position = here.position;
    else
        goal.step = here.step;
    const Stop stop = machine()->run(goal);
    return machine()->now() == here ? stop : machine()->seek(here);
}

/// From the end, the nearest break may be an uncaught exception in the last step: see finishMove.
Stop SessionWorker::runBack(const Goal& goal) {
    if (machine()->exitStatus() && goal.objectDetail) {
        stepBack();
        machine()->run(goal);
        if (m_events.lastStepThrew(machine()->now()))
            return Stop::Exited;
    }
    return machine()->runBack(goal, &m_cancelled);
}

Goal SessionWorker::withBreakpoints(Goal goal) {
    return m_events.remembering(eitherGoal(std::move(goal), goalAtBreakpoints(machine()->vm(), m_breakpoints)));
}

void SessionWorker::finishMove(Stop stop) {
    m_errand.reset();
    m_stop = stop;
    if (stop == Stop::Exited && m_events.lastStepThrew(machine()->now()) &&
        raw(m_origin.step) + 1 != raw(m_explorer->step())) {
        // No step follows an uncaught exception, so its break comes at the instruction that throws it.
        m_notice = m_events.forecast();
        m_stop = machine()->seek(Step{raw(m_explorer->step()) - 1});
        m_isAtBreakpoint = true;
    } else if (stop == Stop::Breakpoint || stop == Stop::Exited) {
        m_notice = m_events.recount(machine()->now());
        m_isAtBreakpoint =
            stop == Stop::Breakpoint &&
            (!m_notice.isEmpty() || breaksHere(goalAtBreakpoints(machine()->vm(), m_breakpoints), machine()->vm()));
    }
}

void SessionWorker::ask(const Question& question) {
    if (!machine())
        return;
    pause();
    m_searching = true;
    const Answer found = answer(*machine(), question, m_cancelled);
    m_searching = false;
    m_notice = found.text;
    m_stop = found.stop;
}

void SessionWorker::giveTurnTo(ThreadId thread) {
    pause();
    if (!machine() || !m_explorer->giveTurnTo(thread))
        return;
    const Moment now = machine()->now();
    start(m_focus.unfoldJdk ? Goal{.position = now.position} : Goal{.step = now.step});
}

void SessionWorker::goTo(Step step) {
    m_waitingMoves.clear();
    if (machine())
        start(step);
}

void SessionWorker::start(Errand errand) {
    m_errand = std::move(errand);
    m_isErrandAStep = true;
    m_origin = machine()->now();
    m_stop = Stop::Paused;
    m_glancesPerSlice = 1;
    m_events = {};
    m_notice.clear();
    m_isAtBreakpoint = false;
    m_nextGlance.setRemainingTime(100); // A short errand shows only its end, so nothing flickers.
}

void SessionWorker::pause() {
    m_errand.reset();
    m_waitingMoves.clear();
    m_notice.clear();
    m_stop = Stop::Paused;
}

Result<void> SessionWorker::changeBreakpoint(const Breakpoint& breakpoint, BreakpointChange change) {
    if (!m_explorer)
        return refusal(Text::tr("Open a program first."));
    Result<void> changed = applyChange(m_breakpoints, breakpoint, change, *m_explorer);
    if (change == BreakpointChange::Toggle) // A click in the code, with the list perhaps out of sight.
        m_notice = changed ? QString() : toText(changed.error().message);
    return changed;
}

void SessionWorker::supplyInput(const std::optional<QString>& input) {
    if (!machine())
        return;
    m_explorer->supplyInput(input);
    if (m_errand) {
        m_stop = Stop::Paused;
        m_nextGlance.setRemainingTime(100);
    }
}

void SessionWorker::collectNow() {
    m_notice.clear();
    if (machine())
        m_explorer->collectNow();
}

void SessionWorker::schedule() {
    if (!std::exchange(m_scheduled, true))
        QMetaObject::invokeMethod(this, &SessionWorker::runSlice, Qt::QueuedConnection);
}

/// A replay is short. Only what has not run yet may take for ever, and is interrupted.
Stop SessionWorker::approach(Step step) {
    if (step == m_explorer->step()) // Perhaps inside a call of the JDK, which a seek would begin again at each slice.
        return machine()->run({.step = step}, &m_interrupted);
    return machine()->seek(step, step < machine()->frontier().step ? nullptr : &m_interrupted);
}

/// A replay needs each answer that the host gave, so a program that reads for ever would fill the memory.
bool SessionWorker::isRecordFull() const {
    const Step* step = std::get_if<Step>(&*m_errand);
    const bool goesBack = step && *step < m_explorer->step();
    return machine()->journalBytes() > m_explorer->options().historyBudget / 2 &&
           machine()->now().position >= machine()->frontier().position && !goesBack;
}

void SessionWorker::runSlice() {
    m_scheduled = false;
    if (isUnderWay() && isRecordFull()) {
        pause();
        m_notice = Text::tr("The run stops here, because what it has read fills half of the history of %1. Raise that "
                            "under Machine.")
                       .arg(byteCount(m_explorer->options().historyBudget));
    }
    if (isUnderWay()) {
        const Moment before = machine()->now();
        m_interrupted = false;
        m_glancesLeft = m_glancesPerSlice;
        if (const Step* step = std::get_if<Step>(&*m_errand))
            m_stop = approach(*step);
        else
            m_stop = machine()->run(withBreakpoints(std::get<Goal>(*m_errand)), &m_interrupted);
        if (m_stop == Stop::NeedsInput)
            m_waitingMoves.clear();
        else if (m_stop != Stop::Paused)
            finishMove(m_stop);
        else if (machine()->now() == before) // Each slice begins by setting the breaks, which may take all of it.
            ++m_glancesPerSlice;
    }
    while (!isUnderWay() && !m_waitingMoves.empty()) {
        const auto [move, direction] = m_waitingMoves.front();
        m_waitingMoves.pop_front();
        beginMove(move, direction);
    }
    if (!isUnderWay() || m_nextGlance.hasExpired())
        publish(Freshness::HeapMayLag);
    if (isUnderWay())
        schedule();
}

SnapshotPointer SessionWorker::look(Freshness freshness) {
    if (!m_explorer)
        return {};
    auto snapshot = std::make_shared<Snapshot>(
        m_explorer->snapshot(m_focus, isUnderWay() ? std::nullopt : std::optional(m_stop), freshness));
    snapshot->breakpoints = m_breakpoints;
    snapshot->isAtBreakpoint = m_isAtBreakpoint;
    if (!m_notice.isEmpty())
        snapshot->sentence.text.prepend(m_notice + ' ');
    return snapshot;
}

/// While the program runs, looking takes at most a fifth of the time.
void SessionWorker::publish(Freshness freshness) {
    constexpr std::chrono::milliseconds restBeforeExactHeap{250}; // Longer than between two brisk clicks.
    QElapsedTimer cost;
    cost.start();
    SnapshotPointer snapshot = look(freshness);
    ++m_published;
    if (snapshot && snapshot->heapLags)
        QTimer::singleShot(restBeforeExactHeap, this, [this, number = m_published] {
            if (number == m_published && !isUnderWay())
                publish(Freshness::Exact);
        });
    m_publish(std::move(snapshot));
    m_nextGlance.setRemainingTime(4 * cost.elapsed());
}

} // namespace jvmscope
