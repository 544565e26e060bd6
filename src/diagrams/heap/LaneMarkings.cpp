// The part of LanePicture that shows what an allocator keeps beside the objects.

#include "diagrams/heap/LanePicture.h"

namespace jvmscope {

void LanePicture::drawBookkeeping() {
    m_labelEnd = 0;
    // While a collection works, `top` and the list mean nothing, and the room is needed for references.
    const bool isTracing = !m_lane.highlights.roots.empty() || !m_lane.highlights.links.empty();
    drawBuffers();
    if (hasThreadBuffers(m_lane.kind) && !m_lane.isUntidy)
        drawWaste();
    if (m_lane.generations)
        return drawGenerations(*m_lane.generations);
    if (isTracing)
        return;
    if (m_lane.hasFreeList())
        return drawFreeListLinks();
    const std::uint32_t top = m_lane.gaps.empty() ? m_lane.capacity : m_lane.gaps.back().address;
    for (const TopReading& reading : m_lane.readings)
        drawPointer(Text::tr("“%1” read").arg(m_snapshot.heap.threads[qsizetype(threadIndex(reading.thread))].left(16)),
                    reading.top, theme::danger);
    drawPointer("top", top, theme::accent);
}

/// `top` has its name on the right, and any other pointer on the left, where there is room.
void LanePicture::drawPointer(const QString& name, double address, const QColor& colour) {
    if (address < m_row.from || address > m_row.to || (address == m_row.to && address < m_lane.capacity))
        return;
    const QRectF& bar = m_row.bar;
    const qreal x = m_row.xOf(address);
    const qreal top = bar.top() - arrowRoom + 1;
    m_scene.arrow({x, top}, {x, top + 1}, {x, bar.top() - 1}, colour);
    const qreal width = widthOf(name, Face::SmallStrong);
    const bool isLeft = x + width + 7 > bar.right() || (name != "top" && x - width - 7 > bar.left());
    const qreal left = isLeft ? x - width - 7 : x + 7;
    if (left >= m_labelEnd)
        m_scene.text({left, top - 1, width, 12}, name, Face::SmallStrong, colour);
    m_labelEnd = isLeft ? x : x + width + 9;
}

/// An arrow from each free block to the next one in the list.
void LanePicture::drawFreeListLinks() {
    if (m_lane.gaps.empty())
        return;
    drawPointer("head", m_lane.gaps.front().address, theme::accent);
    if (m_isCrowded)
        return;
    const qreal y = m_row.bar.top() - 1;
    const auto link = [&](qreal from, qreal to) {
        from = std::max(from, m_labelEnd);
        if (to - from > 16)
            m_scene.arrow({from, y}, {(from + to) / 2, y - 1.6 * arrowRoom}, {to, y}, theme::accent);
    };
    const FreeBlock* previous = nullptr;
    const auto start = [&] { return m_row.rectOf(previous->address, previous->size).center().x() + 2; };
    forVisible(m_lane.gaps, [&](const FreeBlock& gap, const QRectF& rect) {
        if (&gap != m_lane.gaps.data() && gap.address >= m_row.from && (!previous || previous + 1 == &gap))
            link(previous ? start() : m_row.bar.left(), rect.left() + std::min(rect.width() / 3, 14.0));
        previous = &gap;
    });
    if (previous && previous != &m_lane.gaps.back())
        link(start(), m_row.bar.right());
}

void LanePicture::drawBuffers() {
    for (const ThreadBuffer& buffer : m_lane.buffers) {
        if (!m_row.meets(buffer.start, buffer.end - buffer.start))
            continue;
        const QRectF rect = m_row.rectOf(buffer.start, buffer.end - buffer.start);
        const QColor colour = heapThreadColour(threadIndex(buffer.thread));
        const QString name = m_snapshot.heap.threads[qsizetype(threadIndex(buffer.thread))];
        m_scene.box(rect.adjusted(0, -arrowRoom + 1, 0, 1), theme::tint(colour, 0.1F), colour, 3);
        if (rect.width() > 20)
            m_scene.text({rect.left() + 2, rect.top() - arrowRoom + 1, rect.width() - 4, arrowRoom - 1}, name,
                         Face::Tiny, theme::shade(colour), Qt::AlignHCenter);
        m_scene.targets.push_back({rect.adjusted(0, -arrowRoom, 0, 0),
                                   {},
                                   Text::tr("The buffer of “%1”").arg(name),
                                   Text::tr("%1 of %2 are left.")
                                       .arg(byteCount(buffer.end - buffer.top), byteCount(buffer.end - buffer.start))});
    }
}

/// What is neither an object, nor free, nor in a buffer is the end of a buffer that has been retired.
void LanePicture::drawWaste() {
    const std::uint32_t top = m_lane.gaps.empty() ? m_lane.capacity : m_lane.gaps.back().address;
    const Generation shared = m_lane.generations ? m_lane.generations->eden : Generation{0, top, m_lane.capacity};
    forVisible(m_lane.objects, [&](const HeapObject& object, const QRectF&) {
        if (!shared.holds(object.address))
            return;
        const std::uint32_t start = object.end();
        const std::uint32_t end =
            &object == &m_lane.objects.back() ? shared.top : std::min(shared.top, (&object + 1)->address);
        const QRectF waste = m_row.rectOf(start, end - start);
        if (waste.width() < 3 ||
            std::ranges::any_of(m_lane.buffers, [start](const ThreadBuffer& each) { return each.top == start; }))
            return;
        m_scene.box(waste.adjusted(0.7, 0, -0.7, 0), theme::rule, {}, 0);
        drawName(waste, Text::tr("waste"), byteCount(end - start), theme::muted);
        m_scene.targets.push_back({waste,
                                   {},
                                   Text::tr("The end of a retired buffer"),
                                   Text::tr("%1 at %2").arg(byteCount(end - start), digits(start))});
    });
}

void LanePicture::drawForwardings() {
    forVisible(m_lane.forwardings, [this](const Forwarding& left, const QRectF& rect) {
        const QRectF body = rect.width() < 6 ? rect : rect.adjusted(0.7, 0, -0.7, 0);
        m_scene.box(body, theme::current, rect.width() < 6 ? QColor() : theme::faint, rect.width() < 6 ? 0 : 3);
        if (rect.width() < 6)
            return;
        drawName(body, Text::tr("marked"), "→" + digits(left.to), theme::ink);
        m_scene.targets.push_back(
            {rect,
             {},
             Text::tr("The place that an object has left"),
             Text::tr("Its mark word holds the tag 11 and the copy’s address, %1, for other references to find.")
                 .arg(left.to)});
    });
}

void LanePicture::drawGenerations(const Generations& spaces) {
    const auto survivor = [&](const Generation& space, const QString& role) {
        return std::pair(space, role.arg(space.start == spaces.eden.end ? 0 : 1));
    };
    for (const auto& [space, name] :
         {std::pair(spaces.old, Text::tr("old generation")), std::pair(spaces.eden, Text::tr("eden")),
          survivor(spaces.from, Text::tr("S%1 (from)")), survivor(spaces.to, Text::tr("S%1 (to)"))}) {
        if (space.size() == 0 || !m_row.meets(space.start, space.size()))
            continue;
        const QRectF rect = m_row.rectOf(space.start, space.size());
        if (space.start >= m_row.from)
            m_scene.line(rect.topLeft() - QPointF(0, headroom() - 1), rect.bottomLeft(), QPen(theme::muted, 1.4));
        const QRectF label(rect.left() + 4, rect.top() - headroom(), rect.width() - 6, arrowRoom - 1);
        const QString shown = widthOf(name, Face::SmallStrong) <= label.width() ? name : name.section(' ', 0, 0);
        if (widthOf(shown, Face::SmallStrong) <= label.width())
            m_scene.text(label, shown, Face::SmallStrong, theme::muted);
        m_scene.targets.push_back(
            {label,
             {},
             name,
             Text::tr("%1 of %2 are left.").arg(byteCount(space.rest().size), byteCount(space.size()))});
    }
    drawCards(spaces.old);
}

void LanePicture::drawCards(const Generation& old) {
    const std::uint32_t size = m_snapshot.heap.cardSize;
    const auto cellOf = [&](std::uint32_t address) {
        const QRectF above = m_row.rectOf(address, std::min(size, old.end - address));
        return QRectF(above.left(), above.bottom() + 2, std::max(above.width() - 1.5, 1.0), cardRoom - 2);
    };
    if (size / (m_row.to - m_row.from) * m_row.bar.width() > 5) {
        for (auto address = static_cast<std::uint32_t>(m_row.from) / size * size;
             address < std::min<double>(old.end, m_row.to); address += size) {
            m_scene.box(cellOf(address), theme::rule, {}, 1);
            m_scene.targets.push_back({cellOf(address),
                                       {},
                                       Text::tr("Clean card"),
                                       Text::tr("A minor collection skips these %1.").arg(byteCount(size))});
        }
    }
    qreal drawnUpTo = 0;
    for (const std::uint32_t address : m_lane.dirtyCards) {
        if (!m_row.meets(address, size) || m_row.xOf(address) < drawnUpTo)
            continue;
        drawnUpTo = cellOf(address).right();
        m_scene.box(cellOf(address), theme::danger, {}, 1);
        m_scene.targets.push_back(
            {cellOf(address),
             {},
             Text::tr("Dirty card"),
             Text::tr("An object that starts here may refer to a young one, so a minor collection reads it.")});
    }
}

std::optional<QPointF> LanePicture::anchorOf(const FreeBlock& object) const {
    for (const Row& row : m_rows) {
        if (row.meets(object.address, object.size))
            return QPointF(row.rectOf(object.address, object.size).center().x(), row.bar.top());
    }
    return std::nullopt;
}

void LanePicture::drawHandles(const QRectF& strip) {
    constexpr qreal width = 46;
    const QString label = Text::tr("handles: 2 loads for a field, not 1");
    const qreal labelWidth = widthOf(label, Face::Small);
    m_scene.text(strip, label, Face::Small, theme::muted, Qt::AlignRight);
    QRectF cell(strip.topLeft(), QSizeF(width - 2, strip.height()));
    for (const ObjectNumber number : *m_lane.handles) {
        if (cell.right() > strip.right() - labelWidth - 8)
            break;
        const HeapObject* object = number == ObjectNumber{} ? nullptr : m_lane.find(number);
        const QColor colour = object ? m_palette(*object) : theme::faint;
        m_scene.box(cell, theme::tint(colour), colour, 3);
        m_scene.text(cell, object ? "→" + digits(object->address) : Text::tr("free"), Face::Tiny,
                     object ? theme::ink : theme::muted, Qt::AlignHCenter);
        if (const auto anchor = object ? anchorOf(object->place()) : std::nullopt;
            anchor && anchor->y() == m_rows.front().bar.top()) {
            const QPointF start(cell.center().x(), cell.bottom());
            m_scene.arrow(start, {anchor->x(), (start.y() + anchor->y()) / 2}, *anchor, colour);
        }
        if (object)
            m_scene.targets.push_back(
                {cell,
                 {.className = m_snapshot.heap.types[object->type], .object = ObjectKey{number}},
                 Text::tr("The handle of #%1").arg(digits(number)),
                 Text::tr("Each reference to the object leads here, and only this leads on to it.")});
        cell.translate(width, 0);
    }
}

void LanePicture::drawReferences() {
    for (const FreeBlock& root : m_lane.highlights.roots) {
        if (const auto anchor = anchorOf(root)) {
            const QPointF start = *anchor - QPointF(0, arrowRoom - 4);
            m_scene.box({start - QPointF(3, 3), QSizeF(6, 6)}, theme::ink, {}, 3);
            m_scene.arrow(start, start + QPointF(0, 1), *anchor + QPointF(0, 6), theme::ink);
        }
    }
    for (const auto& [holder, target] : m_lane.highlights.links) {
        const auto from = anchorOf(holder);
        const auto to = anchorOf(target);
        if (from && to && holder != target)
            m_scene.arrow(*from,
                          {(from->x() + to->x()) / 2,
                           from->y() == to->y() ? to->y() - 1.9 * arrowRoom : (from->y() + to->y()) / 2},
                          *to, theme::ink);
    }
}

} // namespace jvmscope
