#include "diagrams/Diagrams.h"

#include <algorithm>
#include <cmath>

namespace jvmscope {
namespace {

/// One lane's addresses, wrapped over as many rows as there is room for.
class LanePicture {
public:
    LanePicture(Scene& scene, const Snapshot& snapshot, const Viewpoint& viewpoint, const LaneSnapshot& lane)
        : m_scene(scene), m_snapshot(snapshot), m_view(viewpoint), m_lane(lane) {}

    /// All lanes share the scale of the largest, so that equal sizes look equal.
    void draw(const QRectF& area, double extent) {
        drawTitle({area.topLeft(), QSizeF(area.width(), titleHeight)});
        constexpr double comfortablePixelsPerByte = 3;
        const double span = (m_view.to - m_view.from) * extent;
        const qreal room = area.height() - titleHeight;
        const double wanted = std::ceil(span * comfortablePixelsPerByte / area.width());
        // A power of two keeps the rows' first addresses round.
        const int rows = 1 << static_cast<int>(std::log2(std::max(1.0, std::min(wanted, room / leastPitch))));
        const qreal pitch = std::min(room / rows, 84.0);
        for (int row = 0; row < rows; ++row) {
            m_from = m_view.from * extent + span * row / rows;
            m_to = m_from + span / rows;
            m_bar = {area.left(), area.top() + titleHeight + row * pitch + arrowRoom, area.width(),
                     pitch - arrowRoom - addressRoom};
            m_scene.axis.push_back({m_bar, m_from / extent, m_to / extent});
            if (m_from < m_lane.capacity)
                drawRow();
        }
    }

private:
    static constexpr qreal titleHeight = 17;
    static constexpr qreal arrowRoom = 13;
    static constexpr qreal addressRoom = 15;
    static constexpr qreal leastPitch = 62;

    qreal xOf(double address) const {
        return m_bar.left() + (std::clamp(address, m_from, m_to) - m_from) / (m_to - m_from) * m_bar.width();
    }
    double addressAt(qreal x) const { return m_from + (x - m_bar.left()) / m_bar.width() * (m_to - m_from); }

    template <typename Block>
    QRectF rectOf(const Block& block) const {
        return {QPointF(xOf(block.address), m_bar.top()), QPointF(xOf(block.address + block.size), m_bar.bottom())};
    }

    /// Visits at most one block for each two pixels, so a million objects cost no more than a few hundred.
    template <typename Block, typename Visit>
    void forVisible(const std::vector<Block>& blocks, Visit visit) const {
        auto block = blocks.begin();
        for (double address = m_from;;) {
            block = std::partition_point(block, blocks.end(),
                                         [address](const Block& each) { return each.address + each.size <= address; });
            if (block == blocks.end() || block->address >= m_to)
                return;
            const double next = addressAt(xOf(block->address) + 2);
            const auto last = std::partition_point(
                block, blocks.end(), [next](const Block& each) { return each.address + each.size <= next; });
            QRectF rect = rectOf(*block);
            if (last > block + 1)
                rect.setRight(rectOf(*(last - 1)).right());
            visit(*block++, rect);
            address = next;
        }
    }

    void drawTitle(const QRectF& rect) {
        m_scene.text(rect, m_lane.title, Face::Strong);
        const bool failed = !m_lane.failure.isEmpty();
        m_scene.text(rect.adjusted(widthOf(m_lane.title, Face::Strong) + 12, 0, 0, 0),
                     failed ? m_lane.failure : m_lane.method, Face::Small, failed ? theme::danger : theme::muted);
        m_scene.targets.push_back(
            {rect,
             {},
             m_lane.title,
             m_lane.real ? Text::tr("This allocator places the program’s real objects.")
                         : Text::tr("A second allocator, given the same allocations and the same live objects.")});
    }

    void drawRow() {
        m_scene.box({m_bar.topLeft(), QPointF(xOf(m_lane.capacity), m_bar.bottom())}, theme::wash, theme::rule, 3);
        m_labelEnd = 0;
        forVisible(m_lane.objects, [this](const HeapObject& object, const QRectF& rect) { drawObject(object, rect); });
        forVisible(m_lane.gaps, [this](const HeapGap& gap, const QRectF& rect) { drawGap(gap, rect); });
        drawAddresses();
        drawMarks();
        if (m_lane.bumps)
            drawTop();
        else
            drawLinks();
    }

    void drawObject(const HeapObject& object, const QRectF& rect) {
        const QString& type = m_snapshot.heap.types[object.type];
        const QColor colour = theme::classColour(m_snapshot, type);
        const bool tiny = rect.width() < 6;
        const QRectF body = rect.adjusted(0.7, 0, -0.7, 0);
        if (tiny) {
            // Neighbours overlap, or the seams between them would show as stripes.
            m_scene.box(rect.adjusted(0, 0, rect.width() < 3 ? 1 : -0.7, 0),
                        theme::tint(colour, object.reachable ? 0.85F : 0.25F), {}, 0);
        } else if (object.reachable) {
            m_scene.box(body, theme::tint(colour, type == m_view.selected.className ? 0.3F : 0.16F), colour, 3);
            const qreal header = std::min(xOf(object.address + m_snapshot.heap.headerSize), body.right()) - body.left();
            if (header > 0)
                m_scene.box({body.topLeft(), QSizeF(header, 4)}, colour, {}, 1.5);
        } else {
            m_scene.box(body, theme::paper, theme::tint(colour, 0.5F), 3);
            m_scene.hatch(body, theme::tint(colour, 0.25F));
        }
        const QString number = '#' + digits(object.number);
        drawName(body.adjusted(0, 3, 0, 0), shortName(type), number, object.reachable ? theme::ink : theme::muted);
        const QString tip =
            object.reachable ? Text::tr("%1 at %2") : Text::tr("%1 at %2. Garbage: nothing reaches it.");
        m_scene.targets.push_back({rect,
                                   {.className = type, .object = ObjectKey{object.number}},
                                   shortName(type) + ' ' + number,
                                   tip.arg(byteCount(object.size), digits(object.address))});
    }

    /// On one line, on two, or as much as fits.
    void drawName(const QRectF& rect, const QString& first, const QString& second, const QColor& colour) {
        if (rect.width() < 14)
            return;
        const auto fits = [&rect](const QString& text, Face face) { return widthOf(text, face) <= rect.width() - 2; };
        const auto write = [&](const QString& text, Face face, qreal shift) {
            m_scene.text(rect.translated(0, shift), text, face, colour, Qt::AlignHCenter);
        };
        if (fits(first + ' ' + second + ' ', Face::Small))
            return write(first + ' ' + second, Face::Small, 0);
        const Face face = fits(first, Face::Small) && fits(second, Face::Small) ? Face::Small : Face::Tiny;
        const bool firstFits = fits(first, face) || fits(first.left(2) + "…", face);
        if (firstFits && fits(second, face) && rect.height() >= 24) {
            write(first, face, -6.5);
            write(second, face, 6.5);
        } else if (fits(second, face)) {
            write(second, face, 0);
        } else if (firstFits) {
            write(first, face, 0);
        }
    }

    void drawGap(const HeapGap& gap, const QRectF& rect) {
        // A block that wraps is named once, in the row that has its middle.
        const double middle = gap.address + gap.size / 2.0;
        if ((middle > m_from && middle <= m_to) || m_view.to - m_view.from < 1)
            drawName(rect, Text::tr("free"), byteCount(gap.size), theme::muted);
        m_scene.targets.push_back(
            {rect, {}, Text::tr("Free block"), Text::tr("%1 at %2").arg(byteCount(gap.size), digits(gap.address))});
    }

    void drawAddresses() {
        std::vector<std::uint32_t> starts;
        const auto collect = [&](const auto& block, const QRectF&) {
            if (block.address >= m_from)
                starts.push_back(block.address);
        };
        forVisible(m_lane.objects, collect);
        forVisible(m_lane.gaps, collect);
        std::ranges::sort(starts);
        const auto nameOf = [this](std::uint32_t address) {
            return m_to - m_from > 100'000 && m_view.from == 0 ? byteCount(address) : digits(address);
        };
        const QString end = nameOf(std::min(static_cast<std::uint32_t>(m_to), m_lane.capacity));
        const qreal endLeft = xOf(m_lane.capacity) - widthOf(end, Face::SmallCode);
        const auto write = [this](qreal x, const QString& text) {
            const qreal width = widthOf(text, Face::SmallCode);
            m_scene.text({x, m_bar.bottom() + 2, width, addressRoom - 2}, text, Face::SmallCode, theme::muted);
            m_labelEnd = x + width * 1.4 + 10;
        };
        for (const std::uint32_t address : starts)
            if (xOf(address) >= m_labelEnd && xOf(address) + widthOf(nameOf(address), Face::SmallCode) + 10 < endLeft)
                write(xOf(address), nameOf(address));
        write(endLeft, end);
    }

    /// Apart from the objects, since the selected one may be too small to have been drawn.
    void drawMarks() {
        for (const auto& key : {m_view.selected.object, m_view.hovered.object}) {
            const auto object =
                key ? std::ranges::find(m_lane.objects, key->number, &HeapObject::number) : m_lane.objects.end();
            if (object != m_lane.objects.end() && object->address < m_to && object->address + object->size > m_from)
                m_scene.box(rectOf(*object), {}, theme::accent, 3, key == m_view.selected.object ? 2.5 : 1.5);
        }
    }

    void drawPointer(const QString& name, double address) {
        if (address < m_from || address > m_to || (address == m_to && address < m_lane.capacity))
            return;
        const qreal x = xOf(address);
        const qreal top = m_bar.top() - arrowRoom + 1;
        m_scene.arrow({x, top}, {x, top + 1}, {x, m_bar.top() - 1}, theme::accent);
        const qreal width = widthOf(name, Face::SmallStrong);
        const bool leftOfArrow = x + width + 7 > m_bar.right() || (!m_lane.bumps && x - width - 7 > m_bar.left());
        m_labelEnd = leftOfArrow ? x : x + width + 9;
        m_scene.text({leftOfArrow ? x - width - 7 : x + 7, top - 1, width, 12}, name, Face::SmallStrong, theme::accent);
    }

    void drawTop() { drawPointer("top", m_lane.gaps.empty() ? m_lane.capacity : m_lane.gaps.back().address); }

    /// An arrow from each free block to the next one in the list.
    void drawLinks() {
        if (m_lane.gaps.empty())
            return;
        m_labelEnd = 0;
        drawPointer("head", m_lane.gaps.front().address);
        const qreal y = m_bar.top() - 1;
        const auto link = [&](qreal from, qreal to) {
            from = std::max(from, m_labelEnd);
            if (to - from > 16)
                m_scene.arrow({from, y}, {(from + to) / 2, y - 1.6 * arrowRoom}, {to, y}, theme::accent);
        };
        const HeapGap* previous = nullptr;
        forVisible(m_lane.gaps, [&](const HeapGap& gap, const QRectF& rect) {
            if (&gap != m_lane.gaps.data() && gap.address >= m_from && (!previous || previous + 1 == &gap))
                link(previous ? rectOf(*previous).center().x() + 2 : m_bar.left(),
                     rect.left() + std::min(rect.width() / 3, 14.0));
            previous = &gap;
        });
        if (previous && previous != &m_lane.gaps.back())
            link(rectOf(*previous).center().x() + 2, m_bar.right());
    }

    Scene& m_scene;
    const Snapshot& m_snapshot;
    const Viewpoint& m_view;
    const LaneSnapshot& m_lane;
    QRectF m_bar; ///< The row being drawn, which shows the addresses from m_from to m_to.
    double m_from = 0;
    double m_to = 0;
    qreal m_labelEnd = 0;
};

PlotSeries staircaseOf(const LaneSnapshot& lane) {
    PlotSeries series{{}, lane.bumps ? theme::ink : theme::accent, lane.bumps ? Qt::SolidLine : Qt::DotLine};
    for (const auto& [allocations, bytes] : lane.history) {
        if (!series.points.isEmpty())
            series.points << QPointF(allocations, series.points.back().y());
        series.points << QPointF(allocations, bytes);
    }
    if (!series.points.isEmpty() && lane.failure.isEmpty())
        series.points << QPointF(series.points.back().x() * 1.04 + 8, series.points.back().y());
    return series;
}

void drawLargestBlockPlot(Scene& scene, const HeapSnapshot& heap, const QRectF& area, std::uint32_t extent) {
    scene.text({area.topLeft(), QSizeF(area.width(), 19)}, Text::tr("Largest free block"), Face::Strong);
    const qreal axisWidth =
        std::max(widthOf(byteCount(extent), Face::Small), widthOf(byteCount(extent / 2), Face::Small)) + 6;
    Plot plot{.rect = area.adjusted(axisWidth, 32, -2, -42), .maximum = QPointF(extent / 4.0, extent)};
    qreal legendX = area.left();
    for (const LaneSnapshot& lane : heap.lanes) {
        const PlotSeries& series = plot.series.emplace_back(staircaseOf(lane));
        if (!series.points.isEmpty())
            plot.maximum.rx() = std::max(plot.maximum.x(), series.points.back().x());
        const QString name = lane.bumps ? Text::tr("bump") : Text::tr("free list");
        const qreal y = area.bottom() - 9;
        scene.line({legendX, y}, {legendX + 18, y}, QPen(series.colour, 2, series.style, Qt::FlatCap));
        scene.text({legendX + 24, y - 8, 80, 16}, name, Face::Small, theme::muted);
        legendX += widthOf(name, Face::Small) + 40;
    }
    for (const std::uint32_t half : {0U, 1U, 2U})
        scene.text({area.left(), plot.rect.bottom() - plot.rect.height() * half / 2 - 8, axisWidth - 6, 16},
                   byteCount(extent / 2 * half), Face::Small, theme::muted, Qt::AlignRight);
    const double allocated = heap.lanes.front().history.empty() ? 0 : heap.lanes.front().history.back().first;
    scene.text({area.left(), plot.rect.bottom() + 5, area.width() - 2, 16},
               Text::tr("%1 allocated").arg(byteCount(static_cast<std::uint64_t>(allocated))), Face::Small,
               theme::muted, Qt::AlignRight);
    scene.plot(std::move(plot));
}

QString compareLanes(const LaneSnapshot& above, const LaneSnapshot& below) {
    if (above.capacity != below.capacity)
        return Text::tr("For the same objects, the heap takes %1 above and %2 below.")
            .arg(byteCount(above.capacity), byteCount(below.capacity));
    const QString free =
        byteCount(above.freeBytes) == byteCount(below.freeBytes)
            ? Text::tr("Both have %1 free.").arg(byteCount(above.freeBytes))
            : Text::tr("Free: %1 above, %2 below.").arg(byteCount(above.freeBytes), byteCount(below.freeBytes));
    return free + ' ' +
           Text::tr("The largest object that fits: %1 above, %2 below.")
               .arg(byteCount(above.largestGap), byteCount(below.largestGap));
}

} // namespace

Scene drawHeapMap(const Snapshot& snapshot, const Viewpoint& viewpoint) {
    const HeapSnapshot& heap = snapshot.heap;
    if (heap.lanes.empty())
        return hintScene(viewpoint, Text::tr("The heap appears when a program with a main method is open."));
    constexpr qreal captionHeight = 17;
    constexpr qreal leastLaneHeight = 76;
    const auto laneCount = static_cast<qreal>(heap.lanes.size());
    Scene scene;
    scene.size = viewpoint.size.expandedTo({360, leastLaneHeight * laneCount + captionHeight + 10});
    scene.note = heap.ownObjectsOnly ? Text::tr("the program’s own objects on two allocators · hatched is garbage")
                                     : Text::tr("the same program on two allocators · hatched is garbage");
    const QRectF area = QRectF({}, scene.size).adjusted(14, 6, -14, -4);
    const qreal plotWidth = std::clamp(area.width() * 0.23, 150.0, 300.0);
    const qreal laneWidth = area.width() - plotWidth - 22;
    const qreal laneHeight = (area.height() - captionHeight) / laneCount;
    std::uint32_t extent = 1;
    for (const LaneSnapshot& lane : (viewpoint.finale ? viewpoint.finale->heap : heap).lanes)
        extent = std::max(extent, lane.capacity);
    scene.finestSpan = std::min(1.0, 64.0 / extent);
    qreal y = area.top();
    for (const LaneSnapshot& lane : heap.lanes) {
        LanePicture(scene, snapshot, viewpoint, lane).draw({area.left(), y, laneWidth, laneHeight * 0.96}, extent);
        y += laneHeight;
    }
    scene.text({area.left(), y, laneWidth, captionHeight}, compareLanes(heap.lanes.front(), heap.lanes.back()),
               Face::Small, theme::muted);
    drawLargestBlockPlot(scene, heap, {area.right() - plotWidth, area.top(), plotWidth, std::min(area.height(), 420.0)},
                         extent);
    return scene;
}

} // namespace jvmscope
