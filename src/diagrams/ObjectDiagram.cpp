#include "diagrams/Diagrams.h"

#include <algorithm>

namespace jvmscope {
namespace {

class ObjectPicture {
public:
    ObjectPicture(const Snapshot& snapshot, const Viewpoint& viewpoint)
        : m_snapshot(snapshot), m_object(snapshot.object), m_view(viewpoint),
          m_width(viewpoint.size.width() - 2 * margin) {}

    Scene draw() {
        drawTitle();
        drawParts();
        if (!m_object.markFields.empty())
            drawMarkWord();
        if (!m_object.keptAliveBy.isEmpty()) {
            drawHeading(Text::tr("Kept alive by"));
            m_y += m_scene.paragraph({margin, m_y}, m_width, m_object.keptAliveBy, Face::Small, theme::muted);
        }
        m_scene.size = {m_view.size.width(), m_y + 8};
        m_scene.note = m_view.visible ? Text::tr("drop an object here") : m_snapshot.profile;
        return std::move(m_scene);
    }

private:
    static constexpr qreal margin = 12;

    void drawTitle() {
        const QRectF row(margin, m_y, m_width, 24);
        m_scene.box({margin, row.center().y() - 6, 12, 12}, theme::classColour(m_snapshot, m_object.className), {}, 3);
        m_scene.text(row.adjusted(19, 0, -widthOf(m_object.place, Face::Small) - 8, 0), m_object.title, Face::Title);
        m_scene.text(row, m_object.place, Face::Small, theme::muted, Qt::AlignRight);
        m_scene.targets.push_back(
            {row, {.className = m_object.className, .object = m_object.object}, m_object.title, m_object.className});
        m_y += row.height();
        const qreal height = m_scene.paragraph({margin, m_y}, m_width, m_object.remark, Face::Small,
                                               m_object.birth ? theme::accent : theme::muted);
        if (m_object.birth)
            m_scene.targets.push_back({.rect = {margin, m_y, m_width, height},
                                       .label = Text::tr("Go to that step"),
                                       .action = Target::Action::GoToStep,
                                       .number = raw(*m_object.birth)});
        m_y += height + 8;
    }

    static QString valueText(const ObjectPart& part) {
        return part.value.className.isEmpty() ? part.value.text : "→ " + part.value.text;
    }

    /// A field's owner then stands above its name.
    bool needsTwoLines(const ObjectPart& part) const {
        constexpr qreal offsetAndInsets = 52;
        return part.label.contains('.') &&
               widthOf(part.label + valueText(part), Face::SmallCode) + offsetAndInsets > m_width;
    }

    /// Heights follow sizes as far as the room and the text allow.
    void drawParts() {
        if (m_object.parts.empty())
            return;
        const auto heightAt = [this](const ObjectPart& part, qreal perByte) {
            return std::max(needsTwoLines(part) ? 36.0 : 22.0, std::min(part.size, 8U) * perByte);
        };
        const auto totalAt = [&](qreal perByte) {
            qreal total = 0;
            for (const ObjectPart& part : m_object.parts)
                total += heightAt(part, perByte);
            return total;
        };
        constexpr qreal roomBelow = 150;
        int perByte = 8;
        while (perByte > 3 && m_y + totalAt(perByte) + roomBelow > m_view.size.height())
            --perByte;
        const qreal offsets = widthOf(digits(m_object.parts.back().offset), Face::SmallCode);
        for (const ObjectPart& part : m_object.parts) {
            const qreal height = heightAt(part, perByte);
            if (m_view.shows(m_y - height, 3 * height)) {
                m_scene.text({margin, m_y, offsets, 18}, digits(part.offset), Face::SmallCode, theme::muted,
                             Qt::AlignRight);
                drawPart(part, {margin + offsets + 7, m_y + 1, m_width - offsets - 7, height - 2});
            }
            m_y += height;
        }
    }

    void drawPart(const ObjectPart& part, const QRectF& rect) {
        const QColor colour = theme::classColour(m_snapshot, part.owner);
        const bool unused = part.kind == ObjectPart::Kind::Unused;
        const bool marked = part.value.object && m_view.marks(*part.value.object);
        if (unused)
            m_scene.hatch(rect, theme::tint(theme::faint, 0.7F));
        m_scene.box(rect, unused ? QColor() : theme::tint(colour),
                    marked   ? theme::accent
                    : unused ? theme::rule
                             : colour,
                    3, marked ? 2 : 1);
        const bool points = !part.value.className.isEmpty();
        const QString value = valueText(part);
        QRectF inner = rect.adjusted(7, 0, -7, 0);
        QString label = part.label;
        if (needsTwoLines(part)) {
            inner = {inner.left(), inner.center().y() - 15, inner.width(), 15};
            m_scene.text(inner, label.section('.', 0, -2) + '.', Face::SmallCode, theme::muted);
            inner.translate(0, 14);
            label = label.section('.', -1);
        }
        if (unused)
            m_scene.box({inner.left() - 3, inner.center().y() - 7, widthOf(label, Face::SmallCode) + 6, 14},
                        theme::paper);
        const qreal labelWidth =
            std::min(widthOf(label, Face::SmallCode),
                     std::max(inner.width() - widthOf(value, Face::SmallCode) - 6, inner.width() * 0.55));
        m_scene.text({inner.topLeft(), QSizeF(labelWidth, inner.height())}, label, Face::SmallCode,
                     unused ? theme::muted : theme::ink);
        m_scene.text(inner.adjusted(labelWidth + 6, 0, 0, 0), value, Face::SmallCode,
                     points            ? theme::accent
                     : m_object.object ? theme::ink
                                       : theme::muted,
                     Qt::AlignRight);
        const QString where = Text::tr("%1 at offset %2").arg(byteCount(part.size), digits(part.offset));
        m_scene.targets.push_back({rect,
                                   part.value.object
                                       ? part.value.subject()
                                       : Subject{.className = m_object.className, .object = m_object.object},
                                   part.value.object ? part.value.text : m_object.title,
                                   (part.type + ' ' + part.label).trimmed() + '\n' + where});
    }

    void drawHeading(const QString& heading) {
        m_scene.text({margin, m_y + 10, m_width, 22}, heading, Face::Strong);
        m_y += 34;
    }

    /// Each field is as wide as its text needs, and the spare room goes by the number of bits.
    void drawMarkWord() {
        m_scene.text({margin, m_y + 10, m_width, 22}, m_object.markWord, Face::SmallCode, theme::muted, Qt::AlignRight);
        drawHeading(Text::tr("Mark word"));
        const auto needOf = [](const MarkBits& field) {
            return std::max(widthOf(field.name, Face::Small), widthOf(field.value, Face::SmallCode)) + 6;
        };
        qreal needed = 0;
        int bits = 0;
        for (const MarkBits& field : m_object.markFields) {
            needed += needOf(field);
            bits += field.bits;
        }
        qreal x = margin;
        for (const MarkBits& field : m_object.markFields) {
            const qreal width = needed > m_width ? needOf(field) * m_width / needed
                                                 : needOf(field) + (m_width - needed) * field.bits / bits;
            const QRectF rect(x, m_y, width, 26);
            m_scene.box(rect, theme::wash, theme::rule, 0);
            m_scene.text(rect, field.value, Face::SmallCode, theme::ink, Qt::AlignHCenter);
            m_scene.text(rect.translated(0, 23), field.name, Face::Small, theme::muted, Qt::AlignHCenter);
            m_scene.targets.push_back({rect,
                                       {.className = m_object.className, .object = m_object.object},
                                       field.name,
                                       Text::tr("Bits: %1").arg(field.bits)});
            x += width;
        }
        m_y += 44;
    }

    const Snapshot& m_snapshot;
    const ObjectSnapshot& m_object;
    const Viewpoint& m_view;
    Scene m_scene;
    qreal m_width;
    qreal m_y = 8;
};

} // namespace

Scene drawObject(const Snapshot& snapshot, const Viewpoint& viewpoint) {
    if (snapshot.object.title.isEmpty())
        return hintScene(viewpoint, Text::tr("Drag an object here from the heap map or the stack to see its bytes."));
    return ObjectPicture(snapshot, viewpoint).draw();
}

} // namespace jvmscope
