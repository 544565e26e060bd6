#pragma once

#include "model/Explorer.h"
#include "model/Session.h"
#include "model/travel/EventWatch.h"

#include <QDeadlineTimer>
#include <deque>
#include <mutex>

namespace jvmscope {

/// The half of a Session that lives on the worker thread. A request only sets the errand; the machine then runs in
/// slices, between which further requests are heard and snapshots are taken.
class SessionWorker : public QObject {
public:
    /// `publish` is given nothing while no program is open.
    explicit SessionWorker(std::function<void(SnapshotPointer)> publish) : m_publish(std::move(publish)) {}

    // Another thread may call these four.
    /// Ends the current slice.
    void interrupt() { m_interrupted = true; }
    /// The same, unless the errand needs longer slices.
    void glance();
    /// Until the `allowSearches` that answers it. A search of the past cannot be resumed, so it is not cut into slices.
    void cancelSearches();
    bool isSearching() const { return m_searching; }

    void allowSearches();
    void perform(const std::function<void(SessionWorker&)>& job);
    std::uint64_t requestsHeard() const { return m_requestsHeard; }
    SnapshotPointer look(Freshness freshness);

    /// Opening the same program `again` keeps its breakpoints.
    Result<const Explorer*> open(const Launch& launch, bool again);
    void move(Move move, Direction direction);
    void ask(const Question& question);
    void giveTurnTo(ThreadId thread);
    void goTo(Step step);
    void pause();
    void setFocus(const Focus& focus) { m_focus = focus; }
    Result<void> changeBreakpoint(const Breakpoint& breakpoint, BreakpointChange change);
    /// Nothing ends the input.
    void supplyInput(const std::optional<QString>& input);
    void collectNow();

    std::vector<Breakpoint>& breakpoints() { return m_breakpoints; }
    Explorer* explorer() const { return m_explorer.get(); }
    Machine* machine() const { return m_explorer ? m_explorer->machine() : nullptr; }

private:
    /// A step to go to, or a goal to run to, unless a breakpoint comes first.
    using Errand = std::variant<Step, Goal>;

    bool isUnderWay() const { return m_errand && m_stop != Stop::NeedsInput; }
    void start(Errand errand);
    void beginMove(Move move, Direction direction);
    Stop stepBack();
    Stop noticeBreak();
    Stop runBack(const Goal& goal);
    Goal withBreakpoints(Goal goal);
    void finishMove(Stop stop);
    void schedule();
    Stop approach(Step step);
    bool isRecordFull() const;
    void runSlice();
    void publish(Freshness freshness);

    std::function<void(SnapshotPointer)> m_publish;
    std::atomic<bool> m_interrupted = false;
    std::atomic<bool> m_cancelled = false;
    std::atomic<bool> m_searching = false;
    std::atomic<int> m_glancesLeft = 0;
    int m_glancesPerSlice = 1;
    std::mutex m_cancelling;
    std::size_t m_cancellations = 0;
    std::uint64_t m_requestsHeard = 0;
    std::unique_ptr<Explorer> m_explorer;
    Focus m_focus;
    std::optional<Errand> m_errand;
    /// Quick presses wait for the errand of the one before, but not for Run, which may have no end.
    std::deque<std::pair<Move, Direction>> m_waitingMoves;
    bool m_isErrandAStep = false;
    Moment m_origin; ///< Of the errand.
    std::vector<Breakpoint> m_breakpoints;
    EventWatch m_events;
    QString m_notice; ///< Why the machine stands where it does.
    bool m_isAtBreakpoint = false;
    Stop m_stop = Stop::Arrived;
    bool m_scheduled = false;
    QDeadlineTimer m_nextGlance;
    std::uint64_t m_published = 0;
};

} // namespace jvmscope
