#include "diagrams/heap/LanePicture.h"

#include <cmath>

namespace jvmscope {
namespace {

struct LaneSource {
    QString label;
    QString meaning;
};

LaneSource laneSourceOf(const LaneSnapshot& lane) {
    const QString teaching = Text::tr("teaching model");
    if (lane.handles)
        return {teaching, Text::tr("Sun’s first JVM had handles. HotSpot has direct pointers.")};
    if (lane.hasFreeList())
        return {teaching, Text::tr("The textbook’s free list. HotSpot had a more intricate one in CMS, until JDK 14.")};
    if (lane.kind == AllocatorKind::Bump)
        return {teaching, Text::tr("One space with one top. HotSpot does this only within a generation.")};
    return {Text::tr("HotSpot, scaled down"),
            lane.generations
                ? Text::tr("As the Serial collector. Up to 4 KB, the survivor spaces are larger and the cards smaller.")
                : Text::tr("As HotSpot’s TLABs, but all of one size.")};
}

} // namespace

LanePicture::LanePicture(Scene& scene, const Snapshot& snapshot, const Viewpoint& viewpoint, const LaneSnapshot& lane,
                         std::size_t index)
    : m_scene(scene), m_snapshot(snapshot), m_view(viewpoint), m_lane(lane),
      m_palette(snapshot, viewpoint.heap.colouring) {
    if (const auto& origins = viewpoint.heap.origins; origins && index < origins->size())
        m_origin = &(*origins)[index];
    if (const auto& key = viewpoint.selected.object)
        m_selected = lane.find(key->number);
    if (const auto& key = viewpoint.hovered.object)
        m_hovered = lane.find(key->number);
}

qreal LanePicture::leastHeight(const LaneSnapshot& lane) {
    return 63 + headroomOf(lane) + (lane.handles ? handleRoom : 0) + (lane.generations ? cardRoom : 0);
}

void LanePicture::draw(const QRectF& area, double extent) {
    constexpr double comfortablePixelsPerByte = 3;
    constexpr std::ptrdiff_t mostInDetail = 70;
    const qreal headingEnd = area.top() + drawHeading(area);
    const qreal top = headingEnd + (m_lane.handles ? handleRoom : 0);
    const double span = (m_view.to - m_view.from) * extent;
    const Objects objects = m_lane.objects;
    m_isCrowded = firstBeyond(objects, m_view.to * extent) - firstBeyond(objects, m_view.from * extent) > mostInDetail;
    const qreal room = area.bottom() - top;
    const double wanted = std::ceil(span * comfortablePixelsPerByte / area.width());
    // A power of two keeps the rows' first addresses round.
    const int rows =
        1 << static_cast<int>(std::log2(std::max(1.0, std::min(wanted, room / (leastPitch + headroom() - arrowRoom)))));
    const qreal pitch = std::min(room / rows, 104.0);
    const qreal height = pitch - headroom() - addressRoom - (m_lane.generations ? cardRoom : 0);
    for (int row = 0; row < rows; ++row) {
        const double from = m_view.from * extent + span * row / rows;
        m_row = {{area.left(), top + row * pitch + headroom(), area.width(), height}, from, from + span / rows};
        m_rows.push_back(m_row);
        m_scene.axis.push_back({m_row.bar, m_row.from / extent, m_row.to / extent});
        if (from < m_lane.capacity)
            drawRow();
    }
    if (m_origin)
        drawGliding();
    if (m_lane.handles)
        drawHandles({area.left(), headingEnd + 3, area.width(), 18});
    drawReferences();
}

qreal LanePicture::drawHeading(const QRectF& area) {
    const QRectF line(area.topLeft(), QSizeF(area.width(), lineHeight));
    m_scene.text(line, m_lane.title, Face::Strong);
    const QRectF title(line.topLeft(), QSizeF(widthOf(m_lane.title, Face::Strong), lineHeight));
    m_scene.targets.push_back(
        {title,
         {},
         m_lane.title,
         m_lane.real ? Text::tr("This allocator places the program’s real objects.")
                     : Text::tr("A further allocator, given the same allocations and the same live objects.")});
    QRectF rest = line.adjusted(title.width() + 12, 0, 0, 0);

    // Where there is room the caption has a line of its own, whether or not there is one, so that nothing jumps.
    const bool hasSecondLine = area.height() >= leastHeight(m_lane) + lineHeight + 4;
    const bool isCaptioned = !m_lane.highlights.caption.isEmpty();
    const QString news = isCaptioned ? m_lane.highlights.caption : m_lane.failure;
    const QRectF newsRect = hasSecondLine ? line.translated(0, lineHeight) : rest;
    m_scene.text(newsRect, news, Face::Small,
                 isCaptioned && !m_lane.highlights.isRefusal ? theme::accent : theme::danger);
    if (!news.isEmpty())
        m_scene.targets.push_back({newsRect, {}, news});
    if (!hasSecondLine && !news.isEmpty())
        return lineHeight;

    const LaneSource source = laneSourceOf(m_lane);
    const qreal tagWidth = widthOf(source.label, Face::Tiny) + 14;
    const QRectF tag(rest.right() - tagWidth, rest.top() + 1, tagWidth, lineHeight - 3);
    m_scene.box(tag, theme::wash, theme::rule, 7);
    m_scene.text(tag, source.label, Face::Tiny, theme::muted, Qt::AlignHCenter);
    m_scene.targets.push_back(
        {tag,
         {},
         source.label,
         source.meaning + '\n' + Text::tr("The specification leaves the heap’s organization open (JVMS §2.5.3).")});
    rest.setRight(tag.left() - 8);
    QStringList parts = m_lane.method.split(" · ");
    while (parts.size() > 1 && widthOf(parts.join(" · "), Face::Small) > rest.width())
        parts.removeFirst();
    m_scene.text(rest, parts.join(" · "), Face::Small, theme::muted);
    m_scene.targets.push_back({rest, {}, m_lane.method});
    if (m_lane.lastFailedSwap)
        m_scene.targets.push_back({rest,
                                   {},
                                   m_lane.method,
                                   Text::tr("Click to go to the last failed compare-and-swap."),
                                   Target::Action::GoToStep,
                                   raw(*m_lane.lastFailedSwap)});
    return hasSecondLine ? 2 * lineHeight : lineHeight;
}

void LanePicture::drawRow() {
    m_scene.box(m_row.rectOf(0, m_lane.capacity), theme::wash, theme::rule, 3);
    forVisible(m_lane.gaps, [this](const FreeBlock& gap, const QRectF& rect) { drawGap(gap, rect); });
    drawBookkeeping();
    drawForwardings();
    drawObjects();
    drawAddresses();
    drawMarks();
}

/// On one line, on two, or as much as fits.
void LanePicture::drawName(const QRectF& rect, const QString& first, const QString& second, const QColor& colour) {
    const auto fits = [&rect](const QString& text, Face face) {
        constexpr qreal narrowestLetter = 3;
        return narrowestLetter * static_cast<qreal>(text.size()) < rect.width() &&
               widthOf(text, face) <= rect.width() - 2;
    };
    const auto write = [&](const QString& text, Face face, qreal shift) {
        m_scene.text(rect.translated(0, shift), text, face, colour, Qt::AlignHCenter);
    };
    if (rect.width() < (m_isCrowded ? 3 : 1) * leastNamed)
        return;
    if (fits(first + ' ' + second + ' ', Face::Small))
        return write(first + ' ' + second, Face::Small, 0);
    const Face face = fits(first, Face::Small) && fits(second, Face::Small) ? Face::Small : Face::Tiny;
    const bool firstFits = fits(first, face) || fits(first.left(3) + "…", face);
    if (firstFits && fits(second, face) && rect.height() >= 24) {
        write(first, face, -6.5);
        write(second, face, 6.5);
    } else if (fits(second, face)) {
        write(second, face, 0);
    } else if (firstFits) {
        write(first, face, 0);
    }
}

void LanePicture::drawGap(const FreeBlock& gap, const QRectF& rect) {
    if (rect.width() < (m_isCrowded ? leastNamed : 1))
        return;
    if (m_lane.hasFreeList() && rect.width() > 6)
        m_scene.line(rect.topLeft(), rect.bottomLeft(), QPen(theme::rule));
    // A block that wraps is named once, in the row that has its middle.
    const double middle = gap.address + gap.size / 2.0;
    if ((middle > m_row.from && middle <= m_row.to) || m_view.to - m_view.from < 1)
        drawName(rect, Text::tr("free"), byteCount(gap.size), theme::muted);
    m_scene.targets.push_back(
        {rect, {}, Text::tr("Free block"), Text::tr("%1 at %2").arg(byteCount(gap.size), digits(gap.address))});
}

void LanePicture::drawAddresses() {
    const auto nameOf = [this](std::uint32_t address) {
        return m_row.to - m_row.from > 100'000 && m_view.from == 0 ? byteCount(address) : digits(address);
    };
    const QString end = nameOf(std::min(static_cast<std::uint32_t>(m_row.to), m_lane.capacity));
    const qreal endLeft = m_row.xOf(m_lane.capacity) - widthOf(end, Face::SmallCode);
    const qreal y =
        m_row.bar.bottom() + 2 + (m_lane.generations && m_row.from < m_lane.generations->old.end ? cardRoom : 0);
    const auto write = [&](qreal x, const QString& text, qreal width) {
        m_scene.text({x, y, width, addressRoom - 2}, text, Face::SmallCode, theme::muted);
    };
    const auto firstStartFrom = [this]<typename Pieces>(const Pieces& blocks, double address) {
        const auto found = std::ranges::lower_bound(blocks, address, {}, &Pieces::value_type::address);
        return found == blocks.end() ? m_lane.capacity : found->address;
    };
    // In a crowd nobody can tell where a block starts, so round addresses serve better.
    const double round = std::exp2(std::ceil(std::log2(m_row.addressAt(m_row.bar.left() + 80) - m_row.from)));
    for (double from = m_row.from;;) {
        const std::uint32_t address =
            m_isCrowded ? static_cast<std::uint32_t>(std::min<double>(std::ceil(from / round) * round, m_lane.capacity))
                        : std::min(firstStartFrom(m_lane.objects, from), firstStartFrom(m_lane.gaps, from));
        const qreal x = m_row.xOf(address);
        const qreal width = widthOf(nameOf(address), Face::SmallCode);
        if (x + width + 10 >= endLeft)
            break;
        write(x, nameOf(address), width);
        from = m_isCrowded ? address + round : m_row.addressAt(x + width * 1.4 + 10);
    }
    write(endLeft, end, widthOf(end, Face::SmallCode));
}

/// Apart from the objects, since the selected one may be too small to have been drawn.
void LanePicture::drawMarks() {
    for (const HeapObject* object : {m_selected, m_hovered}) {
        if (object && m_row.meets(object->address, object->size) && !originOf(*object))
            m_scene.box(m_row.rectOf(object->address, object->size), {}, theme::accent, 3,
                        object == m_selected ? 2.5 : 1.5);
    }
    if (const auto& spot = m_lane.highlights.spot; spot && m_row.meets(spot->address, spot->size))
        m_scene.box(m_row.rectOf(spot->address, spot->size), {},
                    m_lane.highlights.isRefusal ? theme::danger : theme::accent, 3, 2.5);
}

} // namespace jvmscope
