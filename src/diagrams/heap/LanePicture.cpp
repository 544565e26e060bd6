#include "diagrams/heap/LanePicture.h"

#include "diagrams/heap/HeapColours.h"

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
    : m_scene(scene), m_snapshot(snapshot), m_view(viewpoint), m_lane(lane) {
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
    const qreal headingEnd = area.top() + drawHeading(area);
    const qreal top = headingEnd + (m_lane.handles ? handleRoom : 0);
    const double span = (m_view.to - m_view.from) * extent;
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

void LanePicture::drawObjects() {
    forVisible(m_lane.objects, [this](const HeapObject& object, const QRectF& rect) {
        if (!originOf(object))
            drawObject(object, rect);
    });
}

const HeapObject* LanePicture::originOf(const HeapObject& object) const {
    const HeapObject* origin = m_origin ? m_origin->find(object.number) : nullptr;
    return origin && origin->address != object.address ? origin : nullptr;
}

/// Those that will be in sight, and those that were. One that stands for its neighbours takes them along.
void LanePicture::drawGliding() {
    struct Glider {
        const HeapObject* object;
        double address;
        double size;
    };
    std::vector<Glider> gliders;
    const auto follow = [&](const HeapObject& object, const QRectF& rect) {
        if (const HeapObject* origin = originOf(object))
            gliders.push_back(
                {&object, std::lerp(origin->address, object.address, m_view.heap.progress),
                 std::max<double>(object.size, m_row.addressAt(rect.right()) - m_row.addressAt(rect.left()))});
    };
    for (const Row& row : m_rows) {
        m_row = row;
        forVisible(m_lane.objects, follow);
        forVisible(m_origin->objects, [&](const HeapObject& origin, const QRectF& rect) {
            if (const HeapObject* object = m_lane.find(origin.number); object && !anchorOf(object->place()))
                follow(*object, rect);
        });
    }
    for (const Row& row : m_rows) {
        m_row = row;
        for (const auto& [object, address, size] : gliders)
            if (row.meets(address, size))
                drawObject(*object, row.rectOf(address, size));
    }
}

void LanePicture::drawObject(const HeapObject& object, const QRectF& rect) {
    using Mark = HeapObject::Mark;
    const QString& type = m_snapshot.heap.types[object.type];
    const QColor colour = heapObjectColour(m_snapshot, m_view.heap.colouring, object);
    const bool isGarbage = !object.reachable && object.mark == Mark::None;
    const bool isPale = isGarbage || object.mark == Mark::NotYet;
    const QRectF body = rect.adjusted(0.7, 0, -0.7, 0);
    if (rect.width() < 6) {
        // Neighbours overlap, or the seams between them would show as stripes.
        m_scene.box(rect.adjusted(0, 0, rect.width() < 3 ? 1 : -0.7, 0), theme::tint(colour, isPale ? 0.25F : 0.85F),
                    {}, 0);
    } else if (isPale) {
        m_scene.box(body, theme::paper, theme::tint(colour, 0.5F), 3);
        if (isGarbage)
            m_scene.hatch(body, theme::tint(colour, 0.25F));
    } else {
        const bool isStrong = object.mark == Mark::Marked || type == m_view.selected.className ||
                              m_view.heap.colouring != HeapColouring::Class;
        m_scene.box(body, theme::tint(colour, isStrong ? 0.3F : 0.16F), colour, 3);
        const double hidden = originOf(object) ? 0 : std::max(0.0, m_row.from - object.address);
        const qreal header = (m_snapshot.heap.headerSize - hidden) * m_row.bar.width() / (m_row.to - m_row.from);
        if (header > 0)
            m_scene.box({body.topLeft(), QSizeF(std::min(header, body.width()), 4)}, colour, {}, 1.5);
    }
    const QString number = '#' + digits(object.number);
    const QString age = Text::tr("age %1").arg(object.age);
    QRectF nameRect = body.adjusted(0, 3, 0, 0);
    if (drawBytes(object, body)) {
        nameRect.setBottom(body.bottom() - 14);
    } else if (m_lane.generations && object.age > 0 && body.height() >= 44 && widthOf(age, Face::Tiny) < body.width()) {
        nameRect.setBottom(body.bottom() - 11);
        m_scene.text({nameRect.bottomLeft() - QPointF(0, 2), body.bottomRight()}, age, Face::Tiny, theme::shade(colour),
                     Qt::AlignHCenter);
    }
    drawName(nameRect, shortName(type), number, isPale ? theme::muted : theme::ink);
    const QString tip = object.reachable ? Text::tr("%1 at %2") : Text::tr("%1 at %2. Garbage: nothing reaches it.");
    m_scene.targets.push_back({rect,
                               {.className = type, .object = ObjectKey{object.number}},
                               shortName(type) + ' ' + number,
                               tip.arg(byteCount(object.size), digits(object.address)) + '\n' + age});
}

/// Only the real lane has bytes, and only as the snapshot found them.
bool LanePicture::drawBytes(const HeapObject& object, const QRectF& rect) {
    const QByteArray& bytes = m_snapshot.heap.bytes;
    const qreal width = m_row.bar.width() / (m_row.to - m_row.from);
    if (width < 16 || !m_lane.real || m_lane.isStage || m_origin || object.address + object.size > bytes.size())
        return false;
    const auto end = std::min(object.address + object.size, static_cast<std::uint32_t>(m_row.to));
    for (auto address = std::max(object.address, static_cast<std::uint32_t>(std::ceil(m_row.from))); address < end;
         ++address)
        m_scene.text({m_row.xOf(address), rect.bottom() - 15, width, 14},
                     QString::fromLatin1(bytes.mid(address, 1).toHex()), Face::SmallCode,
                     bytes[address] == 0 ? theme::muted : theme::ink, Qt::AlignHCenter);
    return true;
}

/// On one line, on two, or as much as fits.
void LanePicture::drawName(const QRectF& rect, const QString& first, const QString& second, const QColor& colour) {
    if (rect.width() < 14)
        return;
    const auto fits = [&rect](const QString& text, Face face) { return widthOf(text, face) <= rect.width() - 2; };
    const auto write = [&](const QString& text, Face face, qreal shift) {
        m_scene.text(rect.translated(0, shift), text, face, colour, Qt::AlignHCenter);
    };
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
    std::vector<std::uint32_t> starts;
    const auto collect = [&](const auto& block, const QRectF&) {
        if (block.address >= m_row.from)
            starts.push_back(block.address);
    };
    forVisible(m_lane.objects, collect);
    forVisible(m_lane.gaps, collect);
    std::ranges::sort(starts);
    const auto nameOf = [this](std::uint32_t address) {
        return m_row.to - m_row.from > 100'000 && m_view.from == 0 ? byteCount(address) : digits(address);
    };
    const QString end = nameOf(std::min(static_cast<std::uint32_t>(m_row.to), m_lane.capacity));
    const qreal endLeft = m_row.xOf(m_lane.capacity) - widthOf(end, Face::SmallCode);
    const qreal y =
        m_row.bar.bottom() + 2 + (m_lane.generations && m_row.from < m_lane.generations->old.end ? cardRoom : 0);
    qreal labelEnd = 0;
    const auto write = [&](qreal x, const QString& text) {
        const qreal width = widthOf(text, Face::SmallCode);
        m_scene.text({x, y, width, addressRoom - 2}, text, Face::SmallCode, theme::muted);
        labelEnd = x + width * 1.4 + 10;
    };
    for (const std::uint32_t address : starts) {
        const qreal x = m_row.xOf(address);
        if (x >= labelEnd && x + widthOf(nameOf(address), Face::SmallCode) + 10 < endLeft)
            write(x, nameOf(address));
    }
    write(endLeft, end);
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
