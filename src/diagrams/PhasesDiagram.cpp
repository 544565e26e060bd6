#include "diagrams/Diagrams.h"

#include <algorithm>

namespace jvmscope {
namespace {

/// A staircase of at most a few hundred steps, up to the current tick.
QList<QPointF> staircaseOf(std::span<const PhaseTotals> past, Phase phase, std::size_t now) {
    constexpr std::size_t mostSteps = 200;
    const std::size_t stride = past.size() / mostSteps + 1;
    QList<QPointF> points{{0, 0}};
    const auto stepTo = [&](std::size_t tick, int count) {
        points << QPointF(static_cast<qreal>(tick), points.back().y()) << QPointF(static_cast<qreal>(tick), count);
    };
    for (std::size_t index = 0; index < past.size(); index += stride)
        stepTo(past[index].tick, past[index].counts[raw(phase)]);
    stepTo(now, past.back().counts[raw(phase)]);
    return points;
}

QColor lineColourOf(Phase phase) {
    return QColor::fromHslF(theme::phaseColour(phase).hslHueF(), 0.65F, 0.44F);
}

} // namespace

Scene drawPhases(const Snapshot& snapshot, const Viewpoint& viewpoint) {
    const TimelineSnapshot& timeline = snapshot.timeline;
    const std::span<const PhaseTotals> past(
        timeline.totals.begin(), std::ranges::lower_bound(timeline.totals, timeline.now, {}, &PhaseTotals::tick));
    if (past.empty())
        return hintScene(viewpoint, Text::tr("The number of classes that have passed each phase is plotted here."));
    constexpr qreal legendWidth = 104;
    Scene scene;
    scene.size = {viewpoint.size.width(), std::max(viewpoint.size.height(), 96.0)};
    const int most = std::max(timeline.totals.back().counts[raw(Phase::Load)], 1);
    const qreal left = widthOf(digits(most), Face::Small) + 18;
    Plot plot{.rect = {left, 12, scene.size.width() - left - legendWidth - 14, scene.size.height() - 32},
              .maximum = QPointF(static_cast<qreal>(timeline.ticks.size()), most)};
    const qreal pitch = std::min(22.0, (scene.size.height() - 8) / 5);
    QRectF row(plot.rect.right() + 10, 4, legendWidth - 4, pitch);
    for (const Phase phase : {Phase::Load, Phase::Verify, Phase::Prepare, Phase::Initialize, Phase::Resolve}) {
        // Resolutions count entries, not classes, and would dwarf the rest.
        const QColor colour = phase == Phase::Resolve ? theme::muted : lineColourOf(phase);
        if (phase != Phase::Resolve)
            plot.series.push_back({staircaseOf(past, phase, timeline.now), colour,
                                   phase == Phase::Prepare ? Qt::DotLine : Qt::SolidLine});
        scene.text(row, phaseWord(phase), Face::SmallStrong, colour);
        scene.text(row, digits(past.back().counts[raw(phase)]), Face::Small, theme::ink, Qt::AlignRight);
        row.translate(0, pitch);
    }
    for (const auto& [y, count] : {std::pair(plot.rect.top(), most), std::pair(plot.rect.bottom(), 0)})
        scene.text({0, y - 8, left - 6, 16}, digits(count), Face::Small, theme::muted, Qt::AlignRight);
    scene.text({left, plot.rect.bottom() + 3, plot.rect.width(), 16}, Text::tr("events"), Face::Small, theme::muted,
               Qt::AlignHCenter);
    scene.plot(std::move(plot));
    scene.note = Text::tr("classes so far");
    return scene;
}

} // namespace jvmscope
