#include "diagrams/Diagrams.h"

#include <algorithm>
#include <array>

namespace jvmscope {
namespace {

QString spanLabel(const PhaseSpan& span) {
    return span.cause.isEmpty() ? phaseWord(span.phase) : phaseWord(span.phase) + ": " + span.cause;
}

/// From the fullest to the briefest.
enum class Wording : std::uint8_t { AllCauses, CausesOfInitializing, Words, Stems };

QString spanLabel(const PhaseSpan& span, Wording wording) {
    if (wording == Wording::AllCauses || (wording == Wording::CausesOfInitializing && span.phase == Phase::Initialize))
        return spanLabel(span);
    return wording == Wording::Stems && span.phase != Phase::Verify ? phaseWord(span.phase).left(4)
                                                                    : phaseWord(span.phase);
}

constexpr std::array wordings{Wording::AllCauses, Wording::CausesOfInitializing, Wording::Words, Wording::Stems};

/// Where each tick lies if every bar is as long as its label needs. The last entry is the whole length.
/// The events of lanes outside the given ones take no room.
std::vector<qreal> placeTicks(const TimelineSnapshot& timeline, Wording wording, qsizetype firstLane = 0,
                              qsizetype lastLane = std::numeric_limits<qsizetype>::max()) {
    const auto counts = [=](const PhaseSpan* span) {
        return span && span->lane >= firstLane && span->lane <= lastLane;
    };
    const qreal gap = wording >= Wording::Words ? 3 : 4;
    QHash<QString, qreal> widths; // There may be ten thousand labels, but few that differ.
    std::vector<const PhaseSpan*> ending(timeline.ticks.size() + 1);
    for (const PhaseSpan& span : timeline.spans)
        ending[span.end] = &span;
    std::vector<qreal> places(timeline.ticks.size() + 1);
    std::vector<qreal> labelEnds(static_cast<std::size_t>(timeline.lanes.size()));
    auto next = timeline.spans.begin();
    for (std::size_t tick = 0; tick < places.size(); ++tick) {
        const PhaseSpan* beginning = next != timeline.spans.end() && next->begin == tick ? &*next++ : nullptr;
        places[tick] = tick == 0 ? 0 : places[tick - 1] + (counts(beginning) || counts(ending[tick]) ? gap : 0);
        if (const PhaseSpan* span = ending[tick]; counts(span))
            places[tick] = std::max(places[tick], labelEnds[static_cast<std::size_t>(span->lane)]) +
                           (span->phase == Phase::Resolve ? gap : 0);
        if (!counts(beginning))
            continue;
        const PhaseSpan& span = *beginning;
        const QString label = spanLabel(span, wording);
        qreal& width = widths[label];
        width = width > 0 ? width : widthOf(label, Face::Small);
        qreal& labelEnd = labelEnds[static_cast<std::size_t>(span.lane)];
        places[tick] = std::max(places[tick], labelEnd);
        if (span.phase != Phase::Resolve)
            labelEnd = places[tick] + width + 3 * gap;
    }
    return places;
}

class TimelinePicture {
public:
    TimelinePicture(const Snapshot& snapshot, const Viewpoint& viewpoint)
        : m_snapshot(snapshot), m_timeline(snapshot.timeline), m_view(viewpoint) {}

    Scene draw() {
        measure();
        for (qsizetype lane = 0; lane < m_timeline.lanes.size(); ++lane)
            drawLane(lane);
        // Resolutions lie on top, as they happen inside other phases.
        for (const bool resolutions : {false, true})
            for (const PhaseSpan& span : m_timeline.spans)
                if ((span.phase == Phase::Resolve) == resolutions)
                    drawSpan(span);
        drawNow();
        drawLegend();
        return std::move(m_scene);
    }

private:
    static constexpr qreal legendHeight = 20;

    void measure() {
        qreal names = 0;
        for (const QString& name : m_timeline.lanes.mid(0, 200))
            names = std::max(names, widthOf(shortName(name), Face::Strong));
        const auto count = static_cast<qreal>(m_timeline.lanes.size());
        m_rowHeight = m_view.visible ? std::clamp((m_view.size.height() - legendHeight - 2) / count, 18.0, 36.0) : 32;
        m_left = std::min(names, 190.0) + 28;
        m_places = placeTicks(m_timeline, Wording::AllCauses);
        // A page grows to hold its labels, within reason; the window is zoomed instead.
        const qreal width = m_view.visible ? m_view.size.width()
                                           : std::clamp(m_left + m_places.back() + 40, 700.0, m_view.size.width());
        m_right = width - 40;
        for (const Wording wording : std::span(wordings).subspan(1)) {
            // Bars may shrink by their padding before a briefer wording is called for.
            if (m_places.back() * (m_view.to - m_view.from) * 0.9 > m_right - m_left)
                m_places = placeTicks(m_timeline, wording);
        }
        if (m_view.visible && m_places.back() > 2 * (m_right - m_left)) {
            const auto laneAt = [this](qreal y) { return qsizetype{qFloor((y - legendHeight) / m_rowHeight)}; };
            m_places =
                placeTicks(m_timeline, Wording::Words, laneAt(m_view.visible->top()), laneAt(m_view.visible->bottom()));
        }
        m_length = std::max(m_places.back(), (m_right - m_left) / 1.4);
        m_scene.size = {width, legendHeight + count * m_rowHeight + 2};
        m_scene.axis.push_back({{m_left, 0, m_right - m_left, m_scene.size.height()}, m_view.from, m_view.to});
        m_scene.finestSpan = std::min(1.0, (m_right - m_left) / m_length / 2);
        m_scene.rowPitch = m_rowHeight;
        m_scene.note = Text::tr("in order of events, not to scale");
    }

    qreal xOf(std::size_t tick) const {
        return m_left + (m_places[tick] / m_length - m_view.from) / (m_view.to - m_view.from) * (m_right - m_left);
    }
    qreal topOf(qsizetype lane) const { return legendHeight + static_cast<qreal>(lane) * m_rowHeight; }

    void drawLane(qsizetype lane) {
        const QString& name = m_timeline.lanes[lane];
        const QRectF band(4, topOf(lane), m_scene.size.width() - 8, m_rowHeight);
        const bool selected = name == m_view.selected.className;
        if (selected)
            m_scene.interest = band.adjusted(0, -legendHeight, 0, 0);
        if (!m_view.shows(band.top(), m_rowHeight))
            return;
        if (selected)
            m_scene.box(band, theme::tint(theme::selection, 0.6F));
        m_scene.line({m_left, band.bottom()}, {band.right() - 8, band.bottom()}, QPen(theme::tint(theme::rule, 0.6F)));
        const QRectF label(14, band.top(), m_left - 22, m_rowHeight);
        m_scene.text(label, shortName(name), Face::Strong, theme::shade(theme::classColour(m_snapshot, name)));
        m_scene.targets.push_back({label, {name}, name});
    }

    void drawSpan(const PhaseSpan& span) {
        const qreal top = topOf(span.lane);
        if (m_view.selected.className.isEmpty() && span.phase != Phase::Resolve && span.begin < m_timeline.now)
            m_scene.interest = QRectF(0, top - legendHeight, 1, legendHeight + m_rowHeight);
        if (!m_view.shows(top, m_rowHeight) || xOf(span.end) < m_left || xOf(span.begin) > m_right)
            return;
        const qreal inset = m_rowHeight > 26 ? 4 : 1.5;
        QRectF rect(QPointF(std::max(xOf(span.begin), m_left), top + inset),
                    QPointF(std::min(xOf(span.end), m_right), top + m_rowHeight - inset));
        const bool future = span.begin >= m_timeline.now;
        const bool selected = m_view.selected.event == span.event;
        const QColor colour = theme::tint(theme::phaseColour(span.phase), future ? 0.35F : 1);
        if (span.phase == Phase::Resolve) {
            rect = {std::min(xOf(span.end), m_right) - 9, rect.center().y() - 6, 12, 12};
            if (selected)
                m_scene.box(rect.adjusted(-2, -2, 2, 2), theme::paper, theme::accent, 8, 2);
            drawDiamond(rect.center(), span.failed ? theme::danger : colour);
        } else {
            rect.setWidth(std::max(rect.width(), 1.5));
            m_scene.box(rect, colour, selected ? theme::accent : span.failed ? theme::danger : QColor(), 3, 2);
            drawSpanLabel(span, rect, future ? theme::muted : theme::ink);
        }
        m_scene.targets.push_back(
            {.rect = rect,
             .subject = {.className = m_timeline.lanes[span.lane], .event = span.event},
             .label = spanLabel(span),
             .tip = span.sentence + '\n' + Text::tr("Double-click to go to step %1.").arg(digits(span.step)),
             .number = raw(span.step)});
    }

    /// At the left end, which placeTicks has kept free of the marks of resolutions.
    void drawSpanLabel(const PhaseSpan& span, const QRectF& rect, const QColor& colour) {
        if (rect.width() < 10)
            return;
        const QString word = phaseWord(span.phase);
        for (const QString& label : {spanLabel(span), word, spanLabel(span, Wording::Stems), word.left(1).toUpper()}) {
            const qreal width = widthOf(label, Face::Small);
            if (width + 2 <= rect.width()) {
                m_scene.text(rect.adjusted(std::min((rect.width() - width) / 2, 8.0), 0, 0, 0), label, Face::Small,
                             colour);
                return;
            }
        }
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

    /// It stays in sight while the lanes scroll, and keeps out of the way of "now".
    void drawLegend() {
        const qreal top = m_view.visible ? m_view.visible->top() : 0;
        const qreal width = m_scene.size.width();
        m_scene.box({0, top - 1, width, legendHeight + 1}, theme::paper, {}, 0);
        if (m_nowX)
            m_scene.text({*m_nowX - 30, top + 3, 60, legendHeight - 3}, Text::tr("now"), Face::SmallStrong,
                         theme::accent, Qt::AlignHCenter);
        constexpr std::array phases{Phase::Load, Phase::Verify, Phase::Prepare, Phase::Initialize, Phase::Resolve};
        qreal length = 0;
        for (const Phase phase : phases)
            length += widthOf(phaseWord(phase), Face::Small) + 28;
        qreal x = m_nowX && *m_nowX > width - length - 20 ? 14 : width - length;
        for (const Phase phase : phases) {
            const QRectF swatch(x, top + 7, 10, 10);
            if (phase == Phase::Resolve)
                drawDiamond(swatch.center(), theme::phaseColour(phase));
            else
                m_scene.box(swatch, theme::phaseColour(phase), {}, 2);
            m_scene.text({x + 14, top + 2, 90, legendHeight - 2}, phaseWord(phase), Face::Small, theme::muted);
            x += widthOf(phaseWord(phase), Face::Small) + 28;
        }
    }

    const Snapshot& m_snapshot;
    const TimelineSnapshot& m_timeline;
    const Viewpoint& m_view;
    Scene m_scene;
    std::vector<qreal> m_places;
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
