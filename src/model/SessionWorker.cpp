#include "model/SessionWorker.h"

#include "model/Examples.h"
#include "model/Whereabouts.h"

#include <QElapsedTimer>

namespace jvmscope {

void SessionWorker::perform(const std::function<void(SessionWorker&)>& job) {
    job(*this);
    schedule();
}

Result<const Explorer*> SessionWorker::open(const Launch& launch, bool again) {
    return Explorer::open(launch).map([&](std::unique_ptr<Explorer> explorer) -> const Explorer* {
        if (again && m_explorer)
            explorer->breakpoints() = m_explorer->breakpoints();
        m_explorer = std::move(explorer);
        m_focus = {.unfoldJdk = m_focus.unfoldJdk};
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

void SessionWorker::move(Move move) {
    if (!machine())
        return;
    const Vm& vm = machine()->vm();
    // Quick presses count on from where the one before was going.
    const Step* aim = isUnderWay() ? std::get_if<Step>(&*m_errand) : nullptr;
    const std::uint64_t step = raw(aim ? *aim : m_explorer->step());
    switch (move) {
    case Move::Back: return goTo(Step{step == 0 ? 0 : step - 1});
    case Move::Step: return goTo(Step{aim || standsInProgram(vm) ? step + 1 : step});
    case Move::Run: return start(Goal{});
    case Move::Over: return start(machine()->exitStatus() ? Goal{} : goalOver(vm));
    case Move::Out: return start(machine()->exitStatus() ? Goal{} : goalOut(vm));
    }
}

void SessionWorker::goTo(Step step) {
    if (machine())
        start(step);
}

void SessionWorker::start(Errand errand) {
    m_errand = std::move(errand);
    m_stop = Stop::Paused;
    m_nextGlance.setRemainingTime(100); // A short errand shows only its end, so nothing flickers.
}

void SessionWorker::pause() {
    m_errand.reset();
    m_stop = Stop::Paused;
}

void SessionWorker::toggleBreakpoint(const SourceLine& line) {
    if (m_explorer && std::erase(m_explorer->breakpoints(), line) == 0)
        m_explorer->breakpoints().push_back(line);
}

void SessionWorker::supplyInput(const std::optional<QString>& input) {
    if (!machine())
        return;
    if (input)
        machine()->type(input->toStdString());
    else
        machine()->closeInput();
    if (m_errand)
        start(*m_errand);
}

void SessionWorker::collectNow() {
    if (machine() && !machine()->exitStatus())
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

void SessionWorker::runSlice() {
    m_scheduled = false;
    if (isUnderWay()) {
        m_interrupted = false;
        if (const Step* step = std::get_if<Step>(&*m_errand))
            m_stop = approach(*step);
        else
            m_stop = machine()->run(eitherGoal(std::get<Goal>(*m_errand), goalAtLines(m_explorer->breakpoints())),
                                    &m_interrupted);
        if (m_stop != Stop::Paused && m_stop != Stop::NeedsInput)
            m_errand.reset();
    }
    if (!isUnderWay() || m_nextGlance.hasExpired())
        publish();
    if (isUnderWay())
        schedule();
}

/// While the program runs, looking takes at most a fifth of the time.
void SessionWorker::publish() {
    if (!m_explorer)
        return;
    QElapsedTimer cost;
    cost.start();
    m_publish(
        std::make_shared<Snapshot>(m_explorer->snapshot(m_focus, isUnderWay() ? std::nullopt : std::optional(m_stop))));
    m_nextGlance.setRemainingTime(4 * cost.elapsed());
}

} // namespace jvmscope
