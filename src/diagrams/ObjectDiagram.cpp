#include "diagrams/dispatch/DispatchDiagrams.h"
#include "diagrams/objects/ObjectShapes.h"
#include "model/heap/CreationStory.h"

#include <algorithm>

namespace jvmscope {
namespace {

/// One object, in a column of the inspector.
class ObjectPicture {
public:
    ObjectPicture(Scene& scene, const Snapshot& snapshot, const ObjectSnapshot& object, const Viewpoint& viewpoint,
                  const QPointF& corner, qreal width)
        : m_scene(scene), m_snapshot(snapshot), m_now(object),
          m_object(objectAtStage(object, viewpoint.stage.value_or(CreationStage::Constructor))), m_view(viewpoint),
          m_left(corner.x()), m_width(width), m_top(corner.y()), m_y(corner.y()) {}

    /// A key gives the title a cross. Gives the lower edge.
    qreal draw(const std::optional<ObjectKey>& dropped) {
        drawTitle(dropped);
        drawParts();
        // A slide is too low for more than the layout and, where stages are shown, their names.
        if (!m_object.markFields.empty() && !m_view.isSlide)
            drawMarkWord();
        if (!m_object.creation.empty() && (!m_view.isSlide || m_view.stage))
            drawCreation();
        if (!m_object.keptAliveBy.isEmpty() && !m_view.isSlide)
            drawPath();
        return m_y;
    }

private:
    Subject self() const { return {.className = m_object.className, .object = m_object.object}; }
    /// A narrow column leaves the bytes and the rules to the tooltips.
    bool showsDetail() const { return m_width >= 350; }

    void write(const QString& text, Face face, const QColor& colour) {
        m_y += m_scene.paragraph({m_left, m_y}, m_width, text, face, colour);
    }

    void drawTitle(const std::optional<ObjectKey>& dropped) {
        const qreal cross = dropped && m_view.visible ? 22 : 0;
        const QRectF row(m_left, m_y, m_width - cross, 24);
        m_scene.box({m_left, row.center().y() - 6, 12, 12}, theme::classColour(m_snapshot, m_object.className), {}, 3);
        m_scene.text(row.adjusted(19, 0, -widthOf(m_object.place, Face::Small) - 8, 0), m_object.title, Face::Title);
        m_scene.text(row, m_object.place, Face::Small, theme::muted, Qt::AlignRight);
        m_scene.targets.push_back({row, self(), m_object.title, m_object.className});
        if (cross > 0)
            drawDismiss(m_scene, {row.right() + 4, m_y, cross, 24}, *dropped, m_object.title);
        m_y += row.height();
        const qreal top = m_y;
        write(m_object.remark, Face::Small, m_object.birth ? theme::accent : theme::muted);
        if (m_object.birth)
            m_scene.targets.push_back({.rect = {m_left, top, m_width, m_y - top},
                                       .label = Text::tr("Go to that step"),
                                       .action = Target::Action::GoToStep,
                                       .number = raw(*m_object.birth)});
        if (const QString veil = explainVeil(m_snapshot, m_object); !veil.isEmpty())
            write(veil, Face::Small, theme::muted);
        if (!m_now.reading.isEmpty()) {
            Scene unseen; // A stage has no value yet, but keeps its room so that nothing jumps.
            m_y += 4 + (m_object.reading.isEmpty() ? unseen : m_scene)
                           .paragraph({m_left, m_y + 4}, m_width, m_now.reading, Face::SmallCode, theme::literal);
        }
        m_y += 8;
    }

    static QString valueText(const ObjectPart& part) {
        constexpr qsizetype longestInline = 22;
        if (part.value.className.isEmpty())
            return part.value.text;
        const bool isShort = !part.reading.isEmpty() && part.reading.size() <= longestInline;
        return "→ " + (isShort ? part.reading : part.value.text);
    }

    /// A field's owner then stands above its name.
    bool needsTwoLines(const ObjectPart& part) const {
        return part.label.contains('.') && widthOf(part.label + valueText(part), Face::SmallCode) + 22 > m_boxWidth;
    }

    /// Four bytes make a line.
    qreal heightOf(const ObjectPart& part, qreal perByte) const {
        const bool isTall = needsTwoLines(part) || (showsDetail() && part.bytes.size() > bytesLine);
        return std::max(isTall ? 36.0 : 22.0, std::min(part.size, 8U) * perByte);
    }

    /// Heights follow sizes as far as the room and the text allow.
    int heightPerByte() const {
        const qreal roomBelow = showsDetail() ? 290 : 210;
        const auto totalAt = [&](qreal perByte) {
            qreal total = 0;
            for (const ObjectPart& part : m_now.parts)
                total += heightOf(part, perByte);
            return total;
        };
        int perByte = 8;
        while (perByte > 3 && m_y - m_top + totalAt(perByte) + roomBelow > m_view.size.height())
            --perByte;
        return perByte;
    }

    void drawParts() {
        if (m_object.parts.empty())
            return;
        const qreal offsets = widthOf(digits(m_object.parts.back().offset), Face::SmallCode);
        const qreal bytes =
            showsDetail() && m_object.object ? widthOf(QString(bytesLine, '0'), Face::SmallCode) + 8 : 0;
        const qreal left = m_left + offsets + 7 + bytes;
        m_boxWidth = m_left + m_width - left - (showsDetail() ? RuleLegend::badgeWidth : 0);
        const int perByte = heightPerByte();
        RuleLegend legend;
        auto partNow = m_now.parts.begin();
        for (const ObjectPart& part : m_object.parts) {
            const qreal height = heightOf(*partNow++, perByte);
            const QRectF box(left, m_y + 1, m_boxWidth, height - 2);
            if (m_view.shows(m_y - height, 3 * height)) {
                m_scene.text({m_left, m_y, offsets, 22}, digits(part.offset), Face::SmallCode, theme::muted,
                             Qt::AlignRight);
                for (int line = 0; line < 2 && bytes > 0; ++line)
                    m_scene.text({left - bytes + 2, m_y + 14 * line, bytes, 22},
                                 part.bytes.mid(line * (bytesLine + 1), bytesLine), Face::SmallCode,
                                 part.kind == ObjectPart::Kind::Unused ? theme::faint : theme::ink);
                drawPart(part, box);
                veilByStaticType(m_scene, m_snapshot, m_object, part.offset, box);
            }
            if (showsDetail())
                legend.drawBadge(m_scene, box.translated(box.width(), 0), part.rule);
            m_y += height;
        }
        if (const qreal height = legend.draw(m_scene, {m_left, m_y + 8}, m_width); height > 0)
            m_y += height + 6;
    }

    void drawPart(const ObjectPart& part, const QRectF& rect) {
        if (m_view.stage == CreationStage::ClassCheck && !m_object.creation.empty())
            m_scene.box(rect, {}, theme::rule, 3); // Only the layout is known: there are no bytes yet.
        else
            drawPartBox(m_scene, rect, part, m_snapshot, part.value.object && m_view.marks(*part.value.object));
        const QString value = valueText(part);
        QRectF inner = rect.adjusted(7, 0, -7, 0);
        QString label = part.label;
        if (needsTwoLines(part) && rect.height() >= 30) {
            inner = {inner.left(), inner.center().y() - 15, inner.width(), 15};
            m_scene.text(inner, label.section('.', 0, -2) + '.', Face::SmallCode, theme::muted);
            inner.translate(0, 14);
            label = label.section('.', -1);
        }
        const qreal labelWidth =
            std::min(widthOf(label, Face::SmallCode),
                     std::max(inner.width() - widthOf(value, Face::SmallCode) - 6, inner.width() * 0.55));
        drawPartLabel(m_scene, {inner.topLeft(), QSizeF(labelWidth, inner.height())}, part, label);
        m_scene.text(inner.adjusted(labelWidth + 6, 0, 0, 0), value, Face::SmallCode,
                     !part.value.className.isEmpty() ? theme::accent
                     : m_object.object               ? theme::ink
                                                     : theme::muted,
                     Qt::AlignRight);
        m_scene.targets.push_back({rect, part.value.object ? part.value.subject() : self(),
                                   part.value.object ? part.value.text : m_object.title, tipOf(part)});
        m_scene.targets.back().variable = part.value.variable;
    }

    void drawHeading(const QString& heading) {
        m_scene.text({m_left, m_y + 8, m_width, 22}, heading, Face::Strong);
        m_y += 31;
    }

    void drawMarkWord() {
        m_scene.text({m_left, m_y + 8, m_width, 22}, m_object.markWord, Face::SmallCode, theme::muted, Qt::AlignRight);
        drawHeading(Text::tr("Mark word"));
        const std::vector<QRectF> places = placeMarkFields({m_left, m_y, m_width, 24}, m_object.markFields);
        for (std::size_t index = 0; index < places.size(); ++index) {
            const MarkBits& field = m_object.markFields[index];
            const QRectF& rect = places[index];
            m_scene.box(rect, markFieldColour(field), theme::rule, 0);
            m_scene.text(rect, field.value, Face::SmallCode, theme::ink, Qt::AlignHCenter);
            m_scene.text(rect.translated(0, 21), field.name, Face::Small, theme::muted, Qt::AlignHCenter);
            m_scene.targets.push_back({rect, self(), field.name, field.binary});
        }
        m_y += 40;
    }

    void drawCreation() {
        if (m_view.visible)
            m_scene.text({m_left, m_y + 8, m_width, 22}, Text::tr("click a stage"), Face::Small, theme::muted,
                         Qt::AlignRight);
        drawHeading(Text::tr("Creation"));
        qreal x = m_left;
        for (const CreationStage& stage : m_object.creation) {
            using State = CreationStage::State;
            const qreal width = widthOf(stage.name, Face::Small);
            if (x + width > m_left + m_width) {
                x = m_left;
                m_y += 18;
            }
            const QRectF rect(x, m_y, width, 17);
            if (stage.state == State::Running)
                m_scene.box(rect.adjusted(-2, 0, 2, 0), theme::current);
            m_scene.text(rect, stage.name, Face::Small,
                         stage.state == State::Done      ? theme::accent
                         : stage.state == State::Running ? theme::ink
                                                         : theme::library);
            if (stage.state == State::Skipped)
                m_scene.line({x, rect.center().y()}, {x + width, rect.center().y()}, QPen(theme::danger, 1.2));
            if (&stage != &m_object.creation.back())
                m_scene.text({x + width, m_y, 10, 17}, "›", Face::Small, theme::muted, Qt::AlignHCenter);
            m_scene.targets.push_back({rect,
                                       {},
                                       stage.name,
                                       stage.detail,
                                       Target::Action::ShowStage,
                                       static_cast<std::uint64_t>(&stage - m_object.creation.data())});
            x += width + 10;
        }
        m_y += 19;
        write(m_object.madeBy, Face::Small, theme::muted);
    }

    void drawPath() {
        drawHeading(Text::tr("Kept alive by"));
        write(m_object.keptAliveBy, Face::Small, theme::muted);
        for (const PathLink& link : m_object.path) {
            const QRectF row(m_left, m_y, m_width, 18);
            m_scene.text(row, "→ " + link.holder.text + link.via, Face::SmallCode,
                         link.holder.object ? theme::accent : theme::muted);
            if (link.holder.object)
                m_scene.targets.push_back({row, link.holder.subject(), link.holder.text});
            m_y += row.height();
        }
    }

    static constexpr qsizetype bytesLine = 11; ///< Characters of "00 00 00 00".

    Scene& m_scene;
    const Snapshot& m_snapshot;
    const ObjectSnapshot& m_now;
    const ObjectSnapshot m_object; ///< At the stage of its creation that is looked at.
    const Viewpoint& m_view;
    qreal m_left;
    qreal m_width;
    qreal m_top;
    qreal m_y;
    qreal m_boxWidth = 0;
};

} // namespace

/// Objects stand side by side as far as there is room, the latest first.
Scene drawObject(const Snapshot& snapshot, const Viewpoint& viewpoint) {
    if (snapshot.object.title.isEmpty())
        return hintScene(viewpoint, Text::tr("Drag an object here from the heap map or the stack to see its bytes."));
    constexpr qreal margin = 12;
    constexpr qreal narrowest = 230;
    const std::size_t count = 1 + snapshot.compared.size();
    const qreal room = viewpoint.size.width() * (viewpoint.visible ? 1 : static_cast<qreal>(count));
    const std::size_t columns = std::clamp<std::size_t>(static_cast<std::size_t>(room / narrowest), 1, count);
    const qreal pitch = room / static_cast<qreal>(columns);
    Scene scene;
    qreal top = 8;
    qreal bottom = 0;
    for (std::size_t index = 0; index < count; ++index) {
        if (index > 0 && index % columns == 0) {
            scene.line({margin, bottom + 12}, {room - margin, bottom + 12}, QPen(theme::rule));
            top = bottom + 20;
        }
        ObjectPicture picture(scene, snapshot, index == 0 ? snapshot.object : snapshot.compared[index - 1], viewpoint,
                              {margin + pitch * static_cast<qreal>(index % columns), top}, pitch - 2 * margin);
        bottom = std::max(bottom, picture.draw(index == 0 ? snapshot.focus.inspected : snapshot.focus.kept[index - 1]));
    }
    scene.size = {room, bottom + 8};
    scene.stageCount = snapshot.object.creation.size();
    scene.story = snapshot.object.title + '@' + digits(snapshot.step);
    scene.note = viewpoint.visible ? Text::tr("drop an object here") + " · " + snapshot.profile : snapshot.profile;
    return scene;
}

} // namespace jvmscope
