#pragma once

#include "model/snapshot/TimelineSnapshot.h"

#include <span>

namespace jvmscope {

/// From the fullest to the briefest. In all but the first, the marks of resolutions in a row overlap.
enum class SpanWording : std::uint8_t { Roomy, AllCauses, CausesOfInitializing, StemsAndCauses, Words, Stems };

QString spanLabel(const PhaseSpan& span, SpanWording wording = SpanWording::AllCauses);

/// Where the ticks of some rows lie if every bar is as long as its label needs. Other ticks take no room, so the cost
/// follows the rows in sight and not the length of the run.
class TimelineAxis {
public:
    TimelineAxis() = default;
    TimelineAxis(const TimelineSnapshot& timeline, std::span<const TimelineRow> rows, SpanWording wording);

    /// Of the tick, or of the last one before it that has a place.
    qreal placeOf(std::size_t tick) const;
    qreal length() const { return m_marks.empty() ? 0 : m_marks.back().place; }

private:
    struct Mark {
        std::size_t tick;
        const PhaseSpan* span;
        std::size_t row;
        qreal place = 0;
    };

    std::vector<Mark> m_marks; ///< By tick.
};

} // namespace jvmscope
