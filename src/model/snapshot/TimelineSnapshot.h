#pragma once

#include "base/Event.h"

#include <QStringList>
#include <array>
#include <optional>
#include <vector>

namespace jvmscope {

/// A phase of a class. Time is counted in ticks: each begin and each end takes one, however long the run between.
struct PhaseSpan {
    std::size_t event = 0; ///< The index of its beginning in the machine's log.
    qsizetype lane = 0;
    Phase phase{};
    std::size_t begin = 0;
    std::size_t end = 0;
    bool failed = false;
    bool waits = false; ///< The thread is blocked while another initializes the class.
    ThreadId thread{};
    std::optional<qsizetype> causeLane; ///< The class whose code or phase has brought it about.
    Step step{};
    QString cause; ///< A word or two: "new".
    QString sentence;
    QString section;
};

/// The heading of a group, or a lane's spans in that group.
struct TimelineRow {
    QString heading;
    qsizetype lane = 0;
    std::vector<qsizetype> spans;
    std::vector<std::optional<qsizetype>> causeRows; ///< For each of the spans.
};

/// A use of a class that has not initialized it.
struct PassiveUse {
    std::size_t tick = 0;
    QString word;
    QString sentence;
};

/// How many of each phase have ended well, by Phase, once a tick has passed.
struct PhaseTotals {
    std::size_t tick = 0;
    std::array<int, 5> counts{};
};

// The lists share their data, so a snapshot of ten thousand classes is cheap to copy.
struct TimelineSnapshot {
    QStringList lanes;                        ///< Classes in the order of their first event.
    QList<std::optional<LoaderId>> namesakes; ///< For each lane: its loader, if another lane has the same name.
    QList<QList<PassiveUse>> passiveUses;     ///< For each lane.
    QStringList notes;                        ///< For each lane: why it is not initialized, or nothing.
    QList<PhaseSpan> spans;                   ///< By begin.
    QList<TimelineRow> byLoader;
    QList<TimelineRow> byThread;
    QList<PhaseTotals> totals;
    QList<std::size_t> ticks; ///< For each, the index of its event.
    std::size_t now = 0;      ///< The number of ticks that have passed.
    bool hasWaits = false;
};

QString phaseWord(Phase phase);

} // namespace jvmscope
