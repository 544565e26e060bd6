#include "diagrams/heap/HeapPlots.h"

#include <cmath>

namespace jvmscope {
namespace {

struct LaneStyle {
    QString name;
    QColor colour;
    Qt::PenStyle pen;
};

LaneStyle laneStyleOf(AllocatorKind kind) {
    switch (kind) {
    case AllocatorKind::Bump: return {Text::tr("bump"), theme::ink, Qt::SolidLine};
    case AllocatorKind::Tlab: return {Text::tr("buffers"), {0x00, 0x9e, 0x73}, Qt::DashLine};
    case AllocatorKind::FirstFit: return {Text::tr("first fit"), theme::accent, Qt::DotLine};
    case AllocatorKind::NextFit: return {Text::tr("next fit"), {0xcc, 0x79, 0xa7}, Qt::DashDotLine};
    case AllocatorKind::BestFit: return {Text::tr("best fit"), {0xe6, 0x9f, 0x00}, Qt::DashDotDotLine};
    default: return {Text::tr("generations"), {0xd5, 0x5e, 0x00}, Qt::SolidLine};
    }
}

double plottedValue(HeapPlot plot, const LaneSample& sample) {
    const double free = sample.capacity - sample.used;
    switch (plot) {
    case HeapPlot::BytesUsed: return sample.used;
    case HeapPlot::Fragmentation: return free == 0 ? 0 : 100 * (1 - sample.largestFreeBlock / free);
    case HeapPlot::BlocksSearched: return sample.blocksSearched;
    case HeapPlot::BytesMoved: return static_cast<double>(sample.bytesMoved);
    default: return sample.largestFreeBlock;
    }
}

QString plottedText(HeapPlot plot, double value) {
    const auto whole = static_cast<std::uint64_t>(value);
    return plot == HeapPlot::Fragmentation    ? digits(whole) + " %"
           : plot == HeapPlot::BlocksSearched ? digits(whole)
                                              : byteCount(whole);
}

void addStair(QList<QPointF>& points, double x, double y) {
    if (!points.isEmpty())
        points << QPointF(x, points.back().y());
    points << QPointF(x, y);
}

/// The run so far in full colour, and what is known of the rest pale.
void addRunSeries(Plot& plot, HeapPlot kind, const LaneSnapshot& lane, const LaneHistory& history, double now) {
    const LaneStyle style = laneStyleOf(lane.kind);
    const std::uint32_t capacity = history.samples.empty() ? lane.capacity : history.samples.front().capacity;
    QList<QPointF> past{{0, plottedValue(kind, {.capacity = capacity,
                                                .largestFreeBlock = lane.generations && !history.samples.empty()
                                                                        ? history.samples.front().largestFreeBlock
                                                                        : capacity})}};
    // What a step does shows at the step after it.
    const auto add = [&](QList<QPointF>& points, std::span<const LaneSample> samples, double limit) {
        for (const LaneSample& sample : samples)
            addStair(points, std::min(limit, static_cast<double>(raw(sample.moment.step) + 1)),
                     plottedValue(kind, sample));
        if (lane.failure.isEmpty())
            points << QPointF(limit, points.back().y());
    };
    add(past, std::span(history.samples).first(history.soFar), now);
    QList<QPointF> future{past.back()};
    add(future, std::span(history.samples).subspan(history.soFar), plot.maximum.x());
    plot.series.insert(plot.series.begin(), {future, theme::tint(style.colour, 0.25F), style.pen});
    plot.series.push_back({past, style.colour, style.pen});
}

void addAgeSeries(Plot& plot, const LaneSnapshot& lane) {
    const LaneStyle style = laneStyleOf(lane.kind);
    PlotSeries& series = plot.series.emplace_back(PlotSeries{{{0, 0}}, style.colour, style.pen});
    for (std::size_t age = 0; static_cast<double>(age) < plot.maximum.x(); ++age)
        addStair(series.points, static_cast<double>(age), static_cast<double>(lane.bytesByAge[age]));
    addStair(series.points, plot.maximum.x(), 0);
}

Plot plotOf(const Snapshot& snapshot, HeapPlot kind) {
    const HeapSnapshot& heap = snapshot.heap;
    Plot plot{.maximum = {kind == HeapPlot::Ages ? 4 : std::max(1.0, static_cast<double>(raw(snapshot.furthest))), 0}};
    for (const LaneSnapshot& lane : kind == HeapPlot::Ages ? heap.lanes : std::span<const LaneSnapshot>())
        for (std::size_t age = 0; age < lane.bytesByAge.size(); ++age)
            if (lane.bytesByAge[age] != 0)
                plot.maximum.rx() = std::max(plot.maximum.x(), static_cast<double>(age + 1));
    for (std::size_t index = 0; index < heap.histories.size(); ++index) {
        if (kind == HeapPlot::Ages)
            addAgeSeries(plot, heap.lanes[index]);
        else
            addRunSeries(plot, kind, heap.lanes[index], heap.histories[index], static_cast<double>(raw(snapshot.step)));
    }
    double highest = 2;
    for (const PlotSeries& series : plot.series)
        for (const QPointF& point : series.points)
            highest = std::max(highest, point.y());
    plot.maximum.ry() = kind == HeapPlot::Fragmentation ? 100 : std::exp2(std::ceil(std::log2(highest)));
    return plot;
}

/// The same lines on a grid of half pixels, with a point only at each corner. Most steps of a long run then leave the
/// plot as it was.
Plot coarsened(Plot plot) {
    const QPointF cells(std::max(1.0, std::round(2 * plot.rect.width())),
                        std::max(1.0, std::round(2 * plot.rect.height())));
    for (PlotSeries& series : plot.series) {
        for (const QPointF& exact : std::exchange(series.points, {})) {
            const QPoint point(qRound(exact.x() / plot.maximum.x() * cells.x()),
                               qRound(exact.y() / plot.maximum.y() * cells.y()));
            if (const qsizetype count = series.points.size(); count >= 2) {
                const QPoint before = series.points[count - 2].toPoint();
                const QPoint middle = series.points[count - 1].toPoint();
                const bool isStraight = before.x() == point.x() || before.y() == point.y();
                if (isStraight && (middle - before).manhattanLength() + (point - middle).manhattanLength() ==
                                      (point - before).manhattanLength())
                    series.points.removeLast();
            }
            series.points << point;
        }
    }
    plot.maximum = cells;
    return plot;
}

/// A click goes to the step under the pointer.
void drawStepAxis(Scene& scene, const Snapshot& snapshot, const Plot& plot) {
    const QRectF& rect = plot.rect;
    const qreal x =
        rect.left() + rect.width() * std::min(1.0, static_cast<double>(raw(snapshot.step)) / plot.maximum.x());
    scene.line({x, rect.top() - 3}, {x, rect.bottom() + 3}, QPen(theme::accent, 1));
    const QString now = Text::tr("step %1").arg(digits(snapshot.step));
    const qreal width = widthOf(now, Face::Small);
    scene.text({std::min(std::max(x - width / 2, rect.left()), rect.right() - width), rect.bottom() + 4, width, 14},
               now, Face::Small, theme::accent);
    const int strips = std::max(1, qFloor(rect.width() / 3));
    for (int strip = 0; strip < strips; ++strip) {
        const auto step = static_cast<std::uint64_t>(plot.maximum.x() * (strip + 0.5) / strips);
        scene.targets.push_back(
            {.rect = {rect.left() + rect.width() * strip / strips, rect.top(), rect.width() / strips, rect.height()},
             .label = Text::tr("Go to step %1").arg(digits(step)),
             .action = Target::Action::GoToStep,
             .number = step});
    }
}

void drawAgeAxis(Scene& scene, const Plot& plot) {
    const qreal width = plot.rect.width() / plot.maximum.x();
    for (int age = 0; age < qRound(plot.maximum.x()); age += width < 16 ? 3 : 1)
        scene.text({plot.rect.left() + (age + 0.5) * width - 10, plot.rect.bottom() + 4, 20, 14}, digits(age),
                   Face::Small, theme::muted, Qt::AlignHCenter);
}

void drawHeapPlot(Scene& scene, const Snapshot& snapshot, HeapPlot kind, const QRectF& area) {
    const qreal axisWidth = widthOf("888 MB", Face::Small) + 7;
    scene.text({area.topLeft(), QSizeF(area.width(), 19)}, titleOf(kind), Face::Strong);
    Plot plot = plotOf(snapshot, kind);
    plot.rect = area.adjusted(axisWidth, 29, -2, -22);
    for (const int half : {0, 1, 2})
        scene.text({area.left(), plot.rect.bottom() - plot.rect.height() * half / 2 - 8, axisWidth - 5, 16},
                   plottedText(kind, plot.maximum.y() * half / 2), Face::Small, theme::muted, Qt::AlignRight);
    if (kind == HeapPlot::Ages)
        drawAgeAxis(scene, plot);
    else
        scene.clock([&] { drawStepAxis(scene, snapshot, plot); });
    scene.clock([&] { scene.plot(coarsened(std::move(plot))); });
}

/// From the bottom of the area up. Gives the height taken.
qreal drawLaneLegend(Scene& scene, const HeapSnapshot& heap, const QRectF& area) {
    constexpr qreal pitch = 16;
    QPointF place(area.left(), area.bottom() - pitch / 2);
    for (const LaneSnapshot& lane : heap.lanes) {
        const LaneStyle style = laneStyleOf(lane.kind);
        const qreal width = widthOf(style.name, Face::Small);
        if (place.x() + 24 + width > area.right())
            place = {area.left(), place.y() - pitch};
        scene.line(place, place + QPointF(18, 0), QPen(style.colour, 2, style.pen, Qt::FlatCap));
        scene.text({place.x() + 24, place.y() - pitch / 2, width, pitch}, style.name, Face::Small, theme::muted);
        place.rx() += width + 36;
    }
    return area.bottom() - place.y() + pitch / 2;
}

} // namespace

QString titleOf(HeapPlot plot) {
    return QStringList{Text::tr("Largest free block"), Text::tr("Bytes used"),  Text::tr("Fragmentation"),
                       Text::tr("Blocks searched"),    Text::tr("Bytes moved"), Text::tr("Bytes by age")}
        .at(raw(plot));
}

void drawHeapPlots(Scene& scene, const Snapshot& snapshot, HeapPlot first, const QRectF& area) {
    const qreal room = area.height() - drawLaneLegend(scene, snapshot.heap, area);
    const int count = std::clamp(qFloor(room / 135), 1, int{heapPlotCount});
    for (int index = 0; index < count; ++index)
        drawHeapPlot(scene, snapshot, static_cast<HeapPlot>((raw(first) + index) % int{heapPlotCount}),
                     {area.left(), area.top() + room * index / count, area.width(), room / count});
}

} // namespace jvmscope
