#pragma once

#include "model/Explorer.h"
#include "model/Session.h"

#include <QDeadlineTimer>

namespace jvmscope {

/// The half of a Session that lives on the worker thread. A request only sets the errand; the machine then runs in
/// slices, between which further requests are heard and snapshots are taken.
class SessionWorker : public QObject {
public:
    explicit SessionWorker(std::function<void(SnapshotPointer)> publish) : m_publish(std::move(publish)) {}

    /// Ends the current slice. The only function that another thread may call.
    void interrupt() { m_interrupted = true; }

    void perform(const std::function<void(SessionWorker&)>& job);

    /// Opening the same program `again` keeps its breakpoints.
    Result<const Explorer*> open(const Launch& launch, bool again);
    void move(Move move);
    void goTo(Step step);
    void pause();
    void setFocus(const Focus& focus) { m_focus = focus; }
    void toggleBreakpoint(const SourceLine& line);
    /// Nothing ends the input.
    void supplyInput(const std::optional<QString>& input);
    void collectNow();

    Machine* machine() const { return m_explorer ? m_explorer->machine() : nullptr; }

private:
    /// A step to go to, or a goal to run to, unless a breakpoint comes first.
    using Errand = std::variant<Step, Goal>;

    bool isUnderWay() const { return m_errand && m_stop != Stop::NeedsInput; }
    void start(Errand errand);
    void schedule();
    Stop approach(Step step);
    void runSlice();
    void publish();

    std::function<void(SnapshotPointer)> m_publish;
    std::atomic<bool> m_interrupted = false;
    std::unique_ptr<Explorer> m_explorer;
    Focus m_focus;
    std::optional<Errand> m_errand;
    Stop m_stop = Stop::Arrived;
    bool m_scheduled = false;
    QDeadlineTimer m_nextGlance;
};

} // namespace jvmscope
