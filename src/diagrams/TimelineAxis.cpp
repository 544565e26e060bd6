#include "diagrams/TimelineAxis.h"

#include "diagrams/Theme.h"
#include "model/Text.h"

#include <QHash>
#include <algorithm>

namespace jvmscope {

QString spanLabel(const PhaseSpan& span, SpanWording wording) {
    if (span.waits)
        return wording <= SpanWording::CausesOfInitializing ? span.cause : Text::tr("wait");
    const bool saysCause = wording <= SpanWording::AllCauses ||
                           (wording <= SpanWording::StemsAndCauses && span.phase == Phase::Initialize);
    const bool isCut =
        (wording == SpanWording::StemsAndCauses || wording == SpanWording::Stems) && span.phase != Phase::Verify;
    const QString word = isCut ? phaseWord(span.phase).left(4) : phaseWord(span.phase);
    return saysCause && !span.cause.isEmpty() ? word + ": " + span.cause : word;
}

TimelineAxis::TimelineAxis(const TimelineSnapshot& timeline, std::span<const TimelineRow> rows, SpanWording wording) {
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (const qsizetype index : rows[row].spans) {
            const PhaseSpan& span = timeline.spans[index];
            if (span.phase != Phase::Resolve)
                m_marks.push_back({span.begin, &span, row});
            m_marks.push_back({span.end, &span, row});
        }
    }
    std::ranges::sort(m_marks, {}, &Mark::tick);

    const qreal gap = wording >= SpanWording::StemsAndCauses ? 3 : 4;
    QHash<QString, qreal> widths;
    std::vector<qreal> labelEnds(rows.size());
    qreal place = -gap;
    std::optional<std::size_t> resolvingRow;
    for (Mark& mark : m_marks) {
        const PhaseSpan& span = *mark.span;
        qreal& labelEnd = labelEnds[mark.row];
        const bool resolves = span.phase == Phase::Resolve;
        const bool crowds = resolves && resolvingRow == mark.row && wording != SpanWording::Roomy;
        resolvingRow = resolves ? std::optional(mark.row) : std::nullopt;
        place = crowds ? place + 2 : std::max(place + gap, labelEnd) + (resolves ? gap + 2 : 0);
        mark.place = place;
        if (mark.tick != span.begin)
            continue;
        const QString label = spanLabel(span, wording);
        qreal& width = widths[label];
        width = width > 0 ? width : widthOf(label, Face::Small);
        labelEnd = place + width + 3 * gap;
    }
}

qreal TimelineAxis::placeOf(std::size_t tick) const {
    const auto after = std::ranges::upper_bound(m_marks, tick, {}, &Mark::tick);
    return after == m_marks.begin() ? 0 : std::prev(after)->place;
}

} // namespace jvmscope
