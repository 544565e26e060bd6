#pragma once

#include "base/Event.h"

#include <QStringList>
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
    Step step{};
    QString cause; ///< A word or two: "new".
    QString sentence;
    QString section;
};

struct TimelineSnapshot {
    QStringList lanes;              ///< Classes in the order of their first event.
    std::vector<PhaseSpan> spans;   ///< By begin.
    std::vector<std::size_t> ticks; ///< For each, the index of its event.
    std::size_t now = 0;            ///< The number of ticks that have passed.
};

QString phaseWord(Phase phase);

} // namespace jvmscope
