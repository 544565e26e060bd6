#pragma once

#include "model/Goals.h"
#include "model/Launch.h"
#include "model/snapshot/Snapshot.h"
#include "model/travel/Question.h"

#include <QObject>
#include <QPointer>

namespace jvmscope {

class SessionWorker;

/// The opened program as the GUI thread sees it. Requests return at once; the machine runs on a worker thread and
/// answers with snapshots.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(Launch settings);
    ~Session() override;

    const SnapshotPointer& snapshot() const { return m_snapshot; }
    /// What is open, with its main class.
    const Launch& launch() const { return m_launch; }
    const QStringList& mains() const { return m_program.mains; }
    const Program& program() const { return m_program; }
    bool isOpening() const { return m_opening > 0; }
    bool isRunning() const { return m_snapshot->state == RunState::Running; }
    /// Whether the snapshot follows from all that has been asked, and the machine rests.
    bool hasCaughtUp() const { return m_heard == m_asked && !isRunning(); }

    /// If it fails, what was open stays open.
    void open(const Launch& launch);
    void cancelOpening();
    /// Moves are made in the order of asking. With the JDK unfolded they stop in its code too.
    void move(Move move, Direction direction = Direction::Forward);
    /// Goes to the instruction that answers the question. The sentence then tells the answer, or that there is none.
    void ask(const Question& question);
    /// Lets a runnable thread take the next step, and forgets the steps after this one.
    void giveTurnTo(ThreadId thread);
    /// Voids any earlier goTo that is still waiting.
    void goTo(Step step);
    void pause();
    void setFocus(const Focus& focus);
    /// Signals `breakpointRefused` if the program has no such place or class.
    void changeBreakpoint(const Breakpoint& breakpoint, BreakpointChange change);
    void toggleBreakpoint(const SourceLine& line) { changeBreakpoint(Breakpoint::at(line), BreakpointChange::Toggle); }
    void type(const QString& input);
    void endInput();
    void collectNow();
    /// Puts on disk what the program has written to files by now.
    void keepFiles();
    /// Interrupts the machine, and has the worker do this next.
    void request(std::function<void(SessionWorker&)> job);

    /// Has the worker do a job, and hands the result to `receive` on this thread, unless `receiver` is gone by then.
    template <typename Outcome>
    void fetch(std::function<Outcome(SessionWorker&)> job, QObject* receiver,
               std::function<void(const Outcome&)> receive) {
        overrule([this, job = std::move(job), alive = QPointer(receiver),
                  receive = std::move(receive)](SessionWorker& worker) {
            reply([alive, receive, answer = job(worker)] {
                if (alive)
                    receive(answer);
            });
        });
    }

signals:
    void snapshotChanged();
    void aboutToMove();
    void openingChanged();
    /// Another program is open, and the snapshot is its first. A fresh start of the same one counts too.
    void opened();
    void severalMainsFound();
    void openingFailed(const QString& message, const jvmscope::Launch& launch);
    void breakpointRefused(const QString& reason);
    void failed(const QString& message);

private:
    struct Backstage;

    /// The same, after the worker has given up any search of the past.
    void overrule(std::function<void(SessionWorker&)> job);
    /// From the worker's thread. Replies and snapshots arrive in the order of sending.
    void reply(std::function<void()> answer, SnapshotPointer snapshot = {});
    void readLetter();
    void glance();
    void finishOpening(const Launch& launch, const Program& program, const QString& mainClass);

    SnapshotPointer m_snapshot;
    Launch m_launch;
    Program m_program;
    int m_opening = 0;
    std::uint64_t m_asked = 0;
    std::uint64_t m_heard = 0;
    std::unique_ptr<Backstage> m_backstage;
};

} // namespace jvmscope
