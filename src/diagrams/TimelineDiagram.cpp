#include "diagrams/Diagrams.h"
#include "diagrams/TimelineAxis.h"

#include <algorithm>
#include <array>

namespace jvmscope {
namespace {

class TimelinePicture {
public:
    TimelinePicture(const Snapshot& snapshot, const Viewpoint& viewpoint)
        : m_snapshot(snapshot), m_timeline(snapshot.timeline), m_view(viewpoint),
          m_byThread(viewpoint.groupsByThread.value_or(m_timeline.hasWaits)),
          m_rows(m_byThread ? m_timeline.byThread : m_timeline.byLoader) {}

    Scene draw() {
        measureRows();
        measureAxis();
        findInterest();
        // From the bottom layer to the top. Resolutions lie on top, as they happen inside other phases.
        for (const auto layer : {&TimelinePicture::drawBand, &TimelinePicture::drawCauses, &TimelinePicture::drawBars,
                                 &TimelinePicture::drawResolutions})
            for (qsizetype row = m_first; row < m_end; ++row)
                (this->*layer)(row);
        drawNow();
        drawLegend();
        return std::move(m_scene);
    }

private:
    static constexpr qreal legendHeight = 22;

    void measureRows() {
        const auto count = static_cast<qreal>(m_rows.size());
        m_rowHeight = m_view.visible ? std::clamp((m_view.size.height() - legendHeight - 2) / count, 18.0, 36.0) : 32;
        const auto rowAt = [this](qreal y) {
            return std::clamp<qsizetype>(qFloor((y - legendHeight) / m_rowHeight), 0, m_rows.size());
        };
        m_first = m_view.visible ? rowAt(m_view.visible->top() + legendHeight) : 0;
        m_end = m_view.visible ? rowAt(m_view.visible->bottom() + m_rowHeight) : m_rows.size();
        qreal names = 0;
        for (const auto some : {rows(0, std::min<qsizetype>(m_rows.size(), 60)), rows(m_first, m_end)})
            for (const TimelineRow& row : some)
                names = std::max(names, widthOf(shortName(m_timeline.lanes[row.lane]), Face::Strong));
        m_left = std::min(names, 190.0) + 28;
        m_scene.rowPitch = m_rowHeight;
    }

    /// A long run is laid out for the rows in sight only.
    void measureAxis() {
        constexpr qsizetype shortRun = 400;
        const auto placed = m_timeline.spans.size() <= shortRun ? rows(0, m_rows.size()) : rows(m_first, m_end);
        m_axis = TimelineAxis(m_timeline, placed, SpanWording::Roomy);
        // A page grows to hold its labels, within reason; the window is zoomed instead.
        const qreal width = m_view.visible ? m_view.size.width()
                                           : std::clamp(m_left + m_axis.length() + 40, 800.0, m_view.size.width());
        m_right = width - 40;
        for (const SpanWording wording : {SpanWording::AllCauses, SpanWording::CausesOfInitializing,
                                          SpanWording::StemsAndCauses, SpanWording::Stems}) {
            // Bars may shrink by their padding before a briefer wording is called for.
            if (m_axis.length() * (m_view.to - m_view.from) * 0.9 > m_right - m_left)
                m_axis = TimelineAxis(m_timeline, placed, wording);
        }
        m_length = std::max(m_axis.length(), (m_right - m_left) / 1.4);
        m_scene.size = {width, topOf(m_rows.size()) + 2};
        m_scene.axis.push_back({{m_left, 0, m_right - m_left, m_scene.size.height()}, m_view.from, m_view.to});
        m_scene.finestSpan = std::min(1.0, (m_right - m_left) / m_length / 4);
        m_scene.note = Text::tr("in order of events, not to scale");
    }

    /// The selected class, or else the one that has last begun a phase.
    void findInterest() {
        const QList<PhaseSpan>& spans = m_timeline.spans;
        qsizetype lane = m_timeline.lanes.indexOf(m_view.selected.className);
        while (lane >= 0 && !isSelected(lane))
            lane = m_timeline.lanes.indexOf(m_view.selected.className, lane + 1);
        auto past = std::ranges::lower_bound(spans, m_timeline.now, {}, &PhaseSpan::begin);
        while (m_view.selected.className.isEmpty() && lane < 0 && past != spans.begin())
            lane = (--past)->phase == Phase::Resolve ? -1 : past->lane;
        const auto row = std::ranges::find_if(
            m_rows, [lane](const TimelineRow& each) { return each.heading.isEmpty() && each.lane == lane; });
        if (row != m_rows.end() && !m_view.selected.event)
            m_scene.interest = QRectF(0, topOf(row - m_rows.begin()) - legendHeight, 1, legendHeight + m_rowHeight);
    }

    std::span<const TimelineRow> rows(qsizetype first, qsizetype end) const {
        return {m_rows.constData() + first, m_rows.constData() + end};
    }
    qreal xOf(std::size_t tick) const {
        return m_left +
               (m_axis.placeOf(tick) / m_length - m_view.from) / (m_view.to - m_view.from) * (m_right - m_left);
    }
    qreal topOf(qsizetype row) const { return legendHeight + static_cast<qreal>(row) * m_rowHeight; }
    qreal inset() const { return m_rowHeight > 26 ? 5 : 2; }
    bool isInSight(const PhaseSpan& span) const { return xOf(span.end) >= m_left && xOf(span.begin) <= m_right; }
    Subject subjectOf(qsizetype lane, std::optional<std::size_t> event = {}) const {
        return {.className = m_timeline.lanes[lane], .event = event, .loader = m_timeline.namesakes.value(lane)};
    }
    bool isSelected(qsizetype lane) const {
        const Subject& selected = m_view.selected;
        return m_timeline.lanes[lane] == selected.className &&
               (!selected.loader || selected.loader == m_timeline.namesakes.value(lane));
    }
    bool isMarked(const PhaseSpan& span) const {
        return m_view.selected.event == span.event || m_view.hovered.event == span.event;
    }

    void drawBand(qsizetype index) {
        const TimelineRow& row = m_rows[index];
        const QRectF band(4, topOf(index), m_scene.size.width() - 8, m_rowHeight);
        if (!row.heading.isEmpty()) {
            m_scene.box(band.adjusted(0, m_rowHeight - 18, 0, 0), theme::tint(theme::rule, 0.4F));
            return m_scene.text(band.adjusted(10, m_rowHeight - 18, 0, 0), row.heading, Face::SmallStrong,
                                theme::muted);
        }
        const QString& name = m_timeline.lanes[row.lane];
        if (isSelected(row.lane))
            m_scene.box(band, theme::tint(theme::selection, 0.6F));
        m_scene.line({m_left, band.bottom()}, {band.right() - 8, band.bottom()}, QPen(theme::tint(theme::rule, 0.6F)));
        const QRectF label(14, band.top(), m_left - 22, m_rowHeight);
        m_scene.text(label, shortName(name), Face::Strong, theme::shade(theme::classColour(m_snapshot, name)));
        const QList<PassiveUse>& uses = m_timeline.passiveUses[row.lane];
        const bool explains = !m_timeline.notes[row.lane].isEmpty() && !uses.isEmpty();
        m_scene.targets.push_back({label, subjectOf(row.lane), name, explains ? uses.back().sentence : QString()});
    }

    /// Beside the bars, on the side that has more room unless it fits after them.
    void drawNote(qsizetype index) {
        const TimelineRow& row = m_rows[index];
        const QString& note = m_timeline.notes[row.lane];
        if (note.isEmpty() || !row.heading.isEmpty())
            return;
        qreal first = m_right;
        qreal last = m_left - 8;
        for (const qsizetype span : row.spans) {
            first = std::min(first, xOf(m_timeline.spans[span].begin));
            last = std::max(last, xOf(m_timeline.spans[span].end));
        }
        const QRectF after(last + 8, topOf(index), m_right + 24 - last, m_rowHeight);
        const QRectF before(m_left, topOf(index), first - 8 - m_left, m_rowHeight);
        const qreal width = widthOf(note, Face::Small) + 2;
        const bool isBefore = after.width() < width && before.width() > after.width();
        const bool failed = std::ranges::any_of(row.spans, [this](qsizetype span) {
            return m_timeline.spans[span].failed && m_timeline.spans[span].phase != Phase::Resolve;
        });
        const QRectF& room = isBefore ? before : after;
        if (room.width() < 60)
            return;
        const qreal taken = std::min(width, room.width());
        const QRectF place(isBefore ? room.right() - taken : room.left(), room.center().y() - 7, taken, 15);
        m_scene.box(place, theme::paper); // Arrows pass behind it.
        m_scene.text(place, note, Face::Small, failed ? theme::danger : theme::muted);
    }

    void drawCauses(qsizetype index) {
        const TimelineRow& row = m_rows[index];
        for (std::size_t each = 0; each < row.spans.size(); ++each) {
            const PhaseSpan& span = m_timeline.spans[row.spans[each]];
            const std::optional<qsizetype> cause = row.causeRows[each];
            if (!cause || cause == index)
                continue;
            const qreal x = xOf(span.begin) + 4;
            if (x < m_left || x > m_right)
                continue;
            const qreal down = *cause < index ? 1 : -1;
            const qreal from = topOf(std::clamp(*cause, m_first - 1, m_end)) + m_rowHeight / 2;
            const QPointF tip(x, topOf(index) + m_rowHeight / 2 - down * (m_rowHeight / 2 - inset()));
            const QColor colour =
                isMarked(span) ? theme::accent : theme::tint(theme::library, span.begin < m_timeline.now ? 0.8F : 0.3F);
            m_scene.line({x, from}, tip - QPointF(0, 4 * down), QPen(colour, isMarked(span) ? 1.6 : 1));
            m_scene.box({x - 2, from - 2, 4, 4}, colour, {}, 2);
            m_scene.polygon({tip, tip + QPointF(-3, -5 * down), tip + QPointF(3, -5 * down)}, colour);
        }
    }

    void drawBars(qsizetype row) {
        const std::vector<qsizetype>& spans = m_rows[row].spans;
        for (std::size_t each = 0; each < spans.size(); ++each) {
            const PhaseSpan& span = m_timeline.spans[spans[each]];
            if (span.phase == Phase::Resolve || !isInSight(span))
                continue;
            const PhaseSpan* next = each + 1 < spans.size() ? &m_timeline.spans[spans[each + 1]] : nullptr;
            const bool holdsNext = next && next->begin < span.end;
            drawBar(span, row, !holdsNext ? m_right : next->waits ? xOf(next->begin) : xOf(next->end) - 7);
        }
        drawNote(row);
    }

    void drawBar(const PhaseSpan& span, qsizetype row, qreal labelEnd) {
        QRectF rect(QPointF(std::max(xOf(span.begin), m_left), topOf(row) + inset()),
                    QPointF(std::min(xOf(span.end), m_right), topOf(row + 1) - inset()));
        rect.setWidth(std::max(rect.width(), 1.5));
        const bool future = span.begin >= m_timeline.now;
        const bool alarming = span.failed || span.waits;
        const QColor fill =
            alarming ? theme::tint(theme::danger, span.waits ? 0.05F : 0.18F) : theme::phaseColour(span.phase);
        const QColor edge = span.failed ? theme::tint(theme::danger, future ? 0.35F : 1) : QColor();
        m_scene.box(rect, theme::tint(fill, future ? 0.35F : 1),
                    m_view.selected.event == span.event ? theme::accent : edge, 3, 1.6);
        if (span.waits)
            m_scene.hatch(rect, theme::tint(theme::danger, future ? 0.12F : 0.25F));
        drawSpanLabel(span, rect.adjusted(0, 0, std::min(labelEnd - rect.right(), 0.0), 0),
                      future ? theme::muted : theme::ink);
        addTarget(span, rect);
    }

    /// At the left end, which the axis has kept free of the marks of resolutions.
    void drawSpanLabel(const PhaseSpan& span, const QRectF& rect, const QColor& colour) {
        if (rect.width() < 10)
            return;
        const QString word = spanLabel(span, SpanWording::Words);
        for (const QString& label : {spanLabel(span), spanLabel(span, SpanWording::StemsAndCauses), word,
                                     spanLabel(span, SpanWording::Stems), word.left(1).toUpper()}) {
            const qreal width = widthOf(label, Face::Small);
            const bool isNeedlesslyCut =
                word.startsWith(label) && label != word && widthOf(word, Face::Small) + 2 <= rect.width();
            if (width + 2 <= rect.width() && !isNeedlesslyCut)
                return m_scene.text(rect.adjusted(std::min((rect.width() - width) / 2, 8.0), 0, 0, 0), label,
                                    Face::Small, colour);
        }
    }

    /// Marks that would hide one another are left out until the view is zoomed in; failures never are.
    void drawResolutions(qsizetype row) {
        qreal taken = 0;
        for (const qsizetype index : m_rows[row].spans) {
            const PhaseSpan& span = m_timeline.spans[index];
            if (span.phase != Phase::Resolve)
                continue;
            const qreal x = xOf(span.end);
            if (x < m_left || x > m_right + 1 || (x < taken + 1.5 && !span.failed && !isMarked(span)))
                continue;
            taken = x;
            const QRectF rect(x - 9, topOf(row) + m_rowHeight / 2 - 6, 12, 12);
            if (m_view.selected.event == span.event)
                m_scene.box(rect.adjusted(-2, -2, 2, 2), theme::paper, theme::accent, 8, 2);
            drawDiamond(rect.center(), theme::tint(span.failed ? theme::danger : theme::phaseColour(span.phase),
                                                   span.begin >= m_timeline.now ? 0.35F : 1));
            addTarget(span, rect);
        }
    }

    void addTarget(const PhaseSpan& span, const QRectF& rect) {
        m_scene.targets.push_back(
            {.rect = rect,
             .subject = subjectOf(span.lane, span.event),
             .label = spanLabel(span),
             .tip = span.sentence + '\n' +
                    Text::tr("JVMS §%1. Click to go to step %2.").arg(span.section, digits(span.step)),
             .number = raw(span.step),
             .opensOnClick = true});
    }

    void drawDiamond(const QPointF& centre, const QColor& colour) {
        m_scene.polygon(QPolygonF{{0, -4.5}, {4.5, 0}, {0, 4.5}, {-4.5, 0}}.translated(centre), colour);
    }

    void drawNow() {
        const qreal x = m_timeline.now == 0 ? xOf(0) : xOf(m_timeline.now - 1) + 3;
        if (x < m_left || x > m_right + 4)
            return;
        const qreal bottom =
            m_view.visible ? std::min(m_view.visible->bottom(), m_scene.size.height()) : m_scene.size.height();
        m_scene.line({x, legendHeight}, {x, bottom - 2}, QPen(theme::accent, 2));
        m_nowX = x;
    }

    /// It stays in sight while the lanes scroll.
    void drawLegend() {
        const qreal top = m_view.visible ? m_view.visible->top() : 0;
        const qreal width = m_scene.size.width();
        m_scene.box({0, top - 1, width, legendHeight + 1}, theme::paper, {}, 0);
        qreal x = 14;
        // Each part keeps out of the way of "now".
        const auto take = [&](qreal length) {
            if (m_nowX && *m_nowX + 18 > x && *m_nowX - 18 < x + length)
                x = *m_nowX + 22;
            return QRectF(std::exchange(x, x + length + 14), top + 2, length + 2, legendHeight - 2);
        };
        if (m_nowX)
            m_scene.text({*m_nowX - 30, top + 4, 60, legendHeight - 4}, Text::tr("now"), Face::SmallStrong,
                         theme::accent, Qt::AlignHCenter);
        for (const Phase phase : {Phase::Load, Phase::Verify, Phase::Prepare, Phase::Initialize, Phase::Resolve}) {
            const QRectF place = take(widthOf(phaseWord(phase), Face::Small) + 14);
            const QRectF swatch(place.left(), place.center().y() - 5, 10, 10);
            if (phase == Phase::Resolve)
                drawDiamond(swatch.center(), theme::phaseColour(phase));
            else
                m_scene.box(swatch, theme::phaseColour(phase), {}, 2);
            m_scene.text(place.adjusted(14, 0, 0, 0), phaseWord(phase), Face::Small, theme::muted);
        }
        const auto link = [&](const QString& text, Target::Action action) {
            const QRectF place = take(widthOf(text, Face::Small));
            if (!m_view.visible || place.right() > width)
                return;
            m_scene.text(place, text, Face::Small, theme::accent);
            m_scene.targets.push_back({.rect = place, .label = text, .action = action, .number = m_byThread ? 0 : 1});
        };
        x += 14;
        link(m_byThread ? Text::tr("Group by loader") : Text::tr("Group by thread"), Target::Action::GroupByThread);
        link(m_snapshot.focus.unfoldJdk ? Text::tr("Fold the JDK’s classes")
                                        : Text::tr("+ %1 JDK classes").arg(digits(m_snapshot.hierarchy.jdkClasses)),
             Target::Action::FoldJdk);
    }

    const Snapshot& m_snapshot;
    const TimelineSnapshot& m_timeline;
    const Viewpoint& m_view;
    bool m_byThread;
    const QList<TimelineRow>& m_rows;
    Scene m_scene;
    TimelineAxis m_axis;
    qsizetype m_first = 0; ///< Of the rows in sight.
    qsizetype m_end = 0;
    qreal m_length = 0;
    qreal m_left = 0;
    qreal m_right = 0;
    qreal m_rowHeight = 0;
    std::optional<qreal> m_nowX;
};

} // namespace

Scene drawTimeline(const Snapshot& snapshot, const Viewpoint& viewpoint) {
    if (snapshot.timeline.spans.empty())
        return hintScene(viewpoint,
                         Text::tr("Each class appears here as the program loads, links and initializes it."));
    return TimelinePicture(snapshot, viewpoint).draw();
}

} // namespace jvmscope
