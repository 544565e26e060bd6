// The part of LanePicture that draws the objects: in detail, as tiles, or by their shares of a crowd.

#include "diagrams/heap/LanePicture.h"

#include <QVarLengthArray>
#include <cmath>

namespace jvmscope {
namespace {

bool looksLikeGarbage(const HeapObject& object) {
    return !object.reachable && object.mark == HeapObject::Mark::None;
}

bool looksPale(const HeapObject& object) {
    return looksLikeGarbage(object) || object.mark == HeapObject::Mark::NotYet;
}

QColor tileColour(const QColor& colour, bool isPale) {
    return theme::tint(colour, isPale ? 0.2F : 0.7F);
}

struct CrowdShare {
    bool isPale = false;
    QRgb colour = 0;
    std::uint64_t bytes = 0;

    auto operator<=>(const CrowdShare&) const = default;
};

struct CrowdSample {
    QVarLengthArray<CrowdShare, 32> shares; ///< The pale ones last.
    std::uint64_t bytes = 0;                ///< With what is free between the objects.
};

/// All of a small crowd. Of a larger one, short runs of neighbours, which lie together in our memory too. The steps
/// between the runs are uneven, so that they do not fall in with a loop of the program.
CrowdSample sampleOf(std::span<const HeapObject> crowd, const HeapPalette& palette) {
    constexpr std::size_t runs = 4;
    constexpr std::size_t runLength = 24;
    CrowdSample sample;
    const auto count = [&](std::span<const HeapObject> run) {
        for (const HeapObject& object : run) {
            const CrowdShare tone{looksPale(object), palette(object).rgb()};
            auto* share = std::ranges::find_if(sample.shares, [&](const CrowdShare& each) {
                return each.colour == tone.colour && each.isPale == tone.isPale;
            });
            (share == sample.shares.end() ? sample.shares.emplace_back(tone) : *share).bytes += object.size;
        }
        sample.bytes +=
            (&run.back() == &crowd.back() ? run.back().end() : (&run.back() + 1)->address) - run.front().address;
    };
    if (crowd.size() <= runs * runLength)
        count(crowd);
    for (std::size_t run = 0; crowd.size() > runs * runLength && run < runs; ++run)
        count(crowd.subspan(crowd.size() / runs * run + (run * run * 7) % (crowd.size() / runs - runLength + 1),
                            runLength));
    std::ranges::sort(sample.shares);
    return sample;
}

} // namespace

void LanePicture::forObjects(const LaneSnapshot& lane, const std::function<void(Objects)>& visit) const {
    constexpr qreal crowdWidth = 10;
    constexpr std::size_t mostApart = 3;
    forGroups<HeapObject>(lane.objects, crowdWidth, [&](Objects group) {
        if (group.size() > mostApart)
            return visit(group);
        for (const HeapObject& object : group)
            visit({&object, 1});
    });
}

void LanePicture::drawObjects() {
    std::optional<std::size_t> crowdTarget;
    forObjects(m_lane, [&](Objects objects) {
        if (originOf(objects.front()))
            return;
        drawAt(objects, objects.front().address);
        if (objects.size() == 1)
            return;
        const QRectF rect = m_row.rectOf(objects.front().address, extentOf(objects).size);
        if (crowdTarget != m_scene.targets.size())
            m_scene.targets.push_back(
                {rect,
                 {},
                 Text::tr("Many small objects"),
                 Text::tr("Each colour is as high as its share of the bytes. Zoom in to tell them apart.")});
        m_scene.targets.back().rect |= rect;
        crowdTarget = m_scene.targets.size();
    });
}

const HeapObject* LanePicture::originOf(const HeapObject& object) const {
    const HeapObject* origin = m_origin ? m_origin->find(object.number) : nullptr;
    return origin && origin->address != object.address ? origin : nullptr;
}

/// Those that will be in sight, and those that were. A crowd goes the way of its first object.
void LanePicture::drawGliding() {
    std::vector<std::pair<Objects, double>> gliders;
    const auto follow = [&](Objects objects, const HeapObject& first) {
        if (const HeapObject* origin = originOf(first))
            gliders.emplace_back(objects, std::lerp(origin->address, first.address, m_view.heap.progress));
    };
    for (const Row& row : m_rows) {
        m_row = row;
        forObjects(m_lane, [&](Objects objects) { follow(objects, objects.front()); });
        forObjects(*m_origin, [&](Objects objects) {
            if (const HeapObject* first = m_lane.find(objects.front().number); first && !anchorOf(first->place()))
                follow(objects.size() == 1 ? Objects(first, 1) : objects, *first);
        });
    }
    for (const Row& row : m_rows) {
        m_row = row;
        for (const auto& [objects, address] : gliders)
            if (row.meets(address, extentOf(objects).size))
                drawAt(objects, address);
    }
}

void LanePicture::drawAt(Objects objects, double address) {
    const QRectF rect = m_row.rectOf(address, extentOf(objects).size);
    if (objects.size() == 1)
        drawObject(objects.front(), rect);
    else
        drawCrowd(objects, rect);
}

void LanePicture::drawCrowd(Objects crowd, const QRectF& rect) {
    const CrowdSample sample = sampleOf(crowd, m_palette);
    std::uint64_t bytes = 0;
    QRectF band(rect.bottomLeft(), QSizeF(std::max(rect.width(), 1.0), 0));
    for (const CrowdShare& share : sample.shares) {
        bytes += share.bytes;
        band.setBottom(band.top());
        band.setTop(rect.bottom() - rect.height() * static_cast<qreal>(bytes) / static_cast<qreal>(sample.bytes));
        m_scene.box(band, tileColour(share.colour, share.isPale), {}, 0);
    }
}

void LanePicture::drawBody(const HeapObject& object, const QRectF& rect) {
    const QColor& colour = m_palette(object);
    if (m_isCrowded || rect.width() < 6) {
        const qreal width = rect.width() < 4 ? std::max(rect.width(), 1.0) : rect.width() - 1;
        return m_scene.box({rect.topLeft(), QSizeF(width, rect.height())}, tileColour(colour, looksPale(object)), {},
                           0);
    }
    const QRectF body = rect.adjusted(0.7, 0, -0.7, 0);
    if (looksPale(object)) {
        m_scene.box(body, theme::paper, theme::tint(colour, 0.5F), 3);
        if (looksLikeGarbage(object))
            m_scene.hatch(body, theme::tint(colour, 0.25F));
        return;
    }
    const bool isStrong = object.mark == HeapObject::Mark::Marked || m_view.heap.colouring != HeapColouring::Class ||
                          m_snapshot.heap.types[object.type] == m_view.selected.className;
    m_scene.box(body, theme::tint(colour, isStrong ? 0.3F : 0.16F), colour, 3);
    const double hidden = originOf(object) ? 0 : std::max(0.0, m_row.from - object.address);
    const qreal header = (m_snapshot.heap.headerSize - hidden) * m_row.bar.width() / (m_row.to - m_row.from);
    if (header > 0)
        m_scene.box({body.topLeft(), QSizeF(std::min(header, body.width()), 4)}, colour, {}, 1.5);
}

void LanePicture::drawObject(const HeapObject& object, const QRectF& rect) {
    drawBody(object, rect);
    const QString& type = m_snapshot.heap.types[object.type];
    const QString name = shortName(type);
    const QString number = '#' + digits(object.number);
    m_scene.targets.push_back({rect, {.className = type, .object = ObjectKey{object.number}}, name + ' ' + number});
    if (m_isCrowded && rect.width() < leastNamed)
        return;
    const QString age = Text::tr("age %1").arg(object.age);
    const QString tip = object.reachable ? Text::tr("%1 at %2") : Text::tr("%1 at %2. Garbage: nothing reaches it.");
    m_scene.targets.back().tip = tip.arg(byteCount(object.size), digits(object.address)) + '\n' + age;

    const QRectF body = rect.adjusted(0.7, 0, -0.7, 0);
    QRectF nameRect = body.adjusted(0, 3, 0, 0);
    if (drawBytes(object, body)) {
        nameRect.setBottom(body.bottom() - 14);
    } else if (m_lane.generations && object.age > 0 && !m_isCrowded && body.height() >= 44 &&
               widthOf(age, Face::Tiny) < body.width()) {
        nameRect.setBottom(body.bottom() - 11);
        m_scene.text({nameRect.bottomLeft() - QPointF(0, 2), body.bottomRight()}, age, Face::Tiny,
                     theme::shade(m_palette(object)), Qt::AlignHCenter);
    }
    drawName(nameRect, name, number, looksPale(object) ? theme::muted : theme::ink);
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

} // namespace jvmscope
