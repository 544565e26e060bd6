#pragma once

#include "model/Goals.h"
#include "model/Launch.h"
#include "model/snapshot/Snapshot.h"

#include <QObject>

namespace jvmscope {

class SessionWorker;

enum class Move : std::uint8_t { Back, Run, Step, Over, Out };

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
    const QStringList& mains() const { return m_mains; }
    bool isOpening() const { return m_opening > 0; }
    bool isRunning() const { return m_snapshot->state == RunState::Running; }

    /// If it fails, what was open stays open.
    void open(const Launch& launch);
    void move(Move move);
    /// Voids any earlier goTo that is still waiting.
    void goTo(Step step);
    void pause();
    void setFocus(const Focus& focus);
    void toggleBreakpoint(const SourceLine& line);
    void type(const QString& input);
    void endInput();
    void collectNow();
    /// Puts on disk what the program has written to files by now.
    void keepFiles();

signals:
    void snapshotChanged();
    void aboutToMove();
    void openingChanged();
    /// Another program is open. A fresh start of the same one counts too.
    void opened();
    void severalMainsFound();
    void openingFailed(const QString& message, const jvmscope::Launch& launch);
    void failed(const QString& message);

private:
    struct Backstage;

    /// Interrupts the machine, and has the worker do this next.
    void request(std::function<void(SessionWorker&)> job);
    void finishOpening(const Launch& launch, const Program& program, const QString& mainClass);

    SnapshotPointer m_snapshot;
    Launch m_launch;
    QStringList m_mains;
    int m_opening = 0;
    std::unique_ptr<Backstage> m_backstage;
};

} // namespace jvmscope
