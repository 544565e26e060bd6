#include "diagrams/dispatch/Parts.h"
#include "model/dispatch/SlotWording.h"

#include <algorithm>

namespace jvmscope {
namespace {

/// The types to choose from, the object's fields and its class's vtable, side by side.
class StaticTypePicture {
public:
    StaticTypePicture(const Snapshot& snapshot, const Viewpoint& viewpoint)
        : m_snapshot(snapshot), m_seen(snapshot.dispatch.staticType), m_view(viewpoint),
          m_unit(std::clamp((viewpoint.size.width() - 2 * parts::margin) / 100, 5.6, 11.0)) {}

    Scene draw() {
        m_top = parts::caption(m_scene, m_view.size.width(), m_seen.explanation) + 20;
        const std::vector<parts::RowRun> runs = chooseSlots();
        const auto lines = static_cast<qreal>(
            std::max({runs.size(), m_seen.fields.size(), static_cast<std::size_t>(m_seen.supertypes.size())}));
        m_pitch = m_view.visible ? std::clamp((m_view.size.height() - m_top - 4) / lines, 19.0, 30.0) : 28;
        drawTypes();
        drawFields();
        drawSlots(runs);
        m_scene.size = {std::max(m_view.size.width(), 100 * m_unit + 2 * parts::margin), m_top + lines * m_pitch + 4};
        m_scene.topic = Scene::Topic::NextStep;
        m_scene.note = Text::tr("%1 as %2").arg(m_seen.object.text, shortName(m_seen.type));
        return std::move(m_scene);
    }

private:
    /// Left and width are in hundredths of the picture.
    QRectF cell(qreal left, qreal width, qreal line) const {
        return {parts::margin + left * m_unit, m_top + line * m_pitch, width * m_unit, m_pitch - 2};
    }

    void drawHeading(qreal left, qreal width, const QString& text) {
        parts::heading(m_scene, {cell(left, width, 0).left(), m_top - 22, width * m_unit, 20}, text);
    }

    void drawNumber(const QRectF& rect, std::size_t number) {
        m_scene.text({rect.left() - 34, rect.top(), 29, rect.height()}, digits(number), Face::SmallCode, theme::muted,
                     Qt::AlignRight);
    }

    void drawTypes() {
        drawHeading(0, 19, Text::tr("Static type"));
        qreal line = 0;
        for (const QString& type : m_seen.supertypes) {
            const QRectF rect = cell(0, 17, line++);
            parts::chip(m_scene, rect, theme::classColour(m_snapshot, type), shortName(type), {},
                        type == m_seen.type ? parts::Emphasis::Lit : parts::Emphasis::Plain);
            Subject subject = m_seen.object.subject();
            subject.seenAs = type;
            m_scene.targets.push_back(
                {rect, subject, shortName(type), Text::tr("Look at the object through this type")});
        }
    }

    void drawFields() {
        drawHeading(23, 40, Text::tr("Fields of %1").arg(m_seen.object.text));
        if (m_seen.fields.empty())
            m_scene.text(cell(23, 25, 0), Text::tr("It has none."), Face::Small, theme::muted);
        qreal line = 0;
        for (const SeenField& field : m_seen.fields) {
            const QRectF rect = cell(23, 26, line);
            if (m_view.shows(rect.top(), m_pitch)) {
                drawNumber(rect, field.offset);
                parts::fieldChip(m_scene, m_snapshot, rect, field, shortName(field.owner) + '.' + field.name);
                m_scene.text(cell(50, 14, line), field.isAccessed ? Text::tr("← this one") : field.whyUnnamed,
                             Face::Small, field.isAccessed ? theme::accent : theme::muted);
            }
            ++line;
        }
    }

    /// The JDK's slots are folded where they would push the program's out of sight.
    std::vector<parts::RowRun> chooseSlots() const {
        const qreal room = m_view.visible ? m_view.size.height() - m_top : 20 * 19;
        const bool fits = static_cast<qreal>(m_seen.vtable.size()) * 19 <= room;
        std::vector<bool> wanted;
        for (const StaticTypeSnapshot::Slot& slot : m_seen.vtable) {
            const bool isAtEdge = !wanted.empty() && slot.isNamed != m_seen.vtable[slot.index - 1].isNamed;
            wanted.push_back(fits || isAtEdge || slot.isCalled || m_snapshot.colours.contains(slot.method.owner));
        }
        return parts::foldRows(wanted);
    }

    void drawSlots(const std::vector<parts::RowRun>& runs) {
        drawHeading(68, 32, Text::tr("vtable of %1").arg(shortName(m_seen.object.className)));
        qreal line = 0;
        for (const auto [first, count] : runs) {
            const StaticTypeSnapshot::Slot& slot = m_seen.vtable[first];
            const QRectF rect = cell(68, 32, line++);
            const auto emphasis = slot.isCalled  ? parts::Emphasis::Lit
                                  : slot.isNamed ? parts::Emphasis::Plain
                                                 : parts::Emphasis::Dimmed;
            const QString remark = slot.isNamed ? QString() : Text::tr("not in %1").arg(shortName(m_seen.type));
            if (count > 1) {
                parts::chip(m_scene, rect, theme::library, Text::tr("slots %1 to %2").arg(first).arg(first + count - 1),
                            remark, emphasis);
            } else if (m_view.shows(rect.top(), m_pitch)) {
                drawNumber(rect, first);
                parts::chip(m_scene, rect, theme::classColour(m_snapshot, slot.method.owner), labelOf(slot.method),
                            remark, emphasis);
                m_scene.targets.push_back({rect, {}, labelOf(slot.method) + slot.method.parameters, remark});
            }
        }
    }

    const Snapshot& m_snapshot;
    const StaticTypeSnapshot& m_seen;
    const Viewpoint& m_view;
    qreal m_unit;
    qreal m_top = 0;
    qreal m_pitch = 0;
    Scene m_scene;
};

} // namespace

Scene drawStaticType(const Snapshot& snapshot, const Viewpoint& viewpoint) {
    if (snapshot.dispatch.staticType.type.isEmpty())
        return hintScene(viewpoint, Text::tr("Click a variable in the stack that holds one of your objects, or step to "
                                             "a field access or a call, to see what its static type can name."));
    return StaticTypePicture(snapshot, viewpoint).draw();
}

void veilByStaticType(Scene& scene, const Snapshot& snapshot, const ObjectSnapshot& object, std::uint32_t offset,
                      const QRectF& rect) {
    const StaticTypeSnapshot& seen = snapshot.dispatch.staticType;
    const auto field = std::ranges::find(seen.fields, offset, &SeenField::offset);
    if (field == seen.fields.end() || seen.object.object != object.object)
        return;
    if (field->isAccessed) {
        scene.box(rect, {}, theme::accent, 3, 2.5);
    } else if (!field->whyUnnamed.isEmpty() && !snapshot.focus.seenAs.isEmpty()) {
        QColor veil = theme::paper;
        veil.setAlpha(160);
        scene.box(rect.adjusted(-1, -1, 1, 1), veil);
        scene.targets.back().tip.prepend(field->whyUnnamed + '\n');
    }
}

QString explainVeil(const Snapshot& snapshot, const ObjectSnapshot& object) {
    const StaticTypeSnapshot& seen = snapshot.dispatch.staticType;
    if (snapshot.focus.seenAs.isEmpty() || seen.object.object != object.object ||
        std::ranges::all_of(seen.fields, &QString::isEmpty, &SeenField::whyUnnamed))
        return {};
    return Text::tr("Pale: what the type %1 cannot name").arg(shortName(seen.type));
}

} // namespace jvmscope
