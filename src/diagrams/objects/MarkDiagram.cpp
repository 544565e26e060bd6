#include "diagrams/objects/ObjectShapes.h"

namespace jvmscope {
namespace {

class MarkPicture {
public:
    MarkPicture(const Snapshot& snapshot, const Viewpoint& viewpoint)
        : m_snapshot(snapshot), m_object(snapshot.object), m_mark(snapshot.mark),
          m_width(std::max(viewpoint.size.width(), 470.0) - 2 * margin) {}

    Scene draw() {
        if (!m_object.markFields.empty()) {
            drawTitle();
            drawBits();
            drawLock();
            drawHistory();
        }
        drawForms();
        m_scene.size = {m_width + 2 * margin, m_y + margin};
        m_scene.note = m_snapshot.profile;
        return std::move(m_scene);
    }

private:
    static constexpr qreal margin = 12;
    static constexpr qreal rowHeight = 22;

    void drawHeading(const QString& heading) {
        m_scene.text({margin, m_y + 8, m_width, 22}, heading, Face::Strong);
        m_y += 32;
    }

    void drawRemark(const QString& remark) {
        if (!remark.isEmpty())
            m_y += m_scene.paragraph({margin, m_y + 4}, m_width, remark, Face::Small, theme::muted) + 4;
    }

    void drawTitle() {
        const QRectF row(margin, m_y + 8, m_width, 24);
        const QString word = m_mark.state + "  " + m_object.markWord;
        m_scene.box({margin, row.center().y() - 6, 12, 12}, theme::classColour(m_snapshot, m_object.className), {}, 3);
        m_scene.text(row.adjusted(19, 0, -widthOf(word, Face::SmallCode) - 8, 0), m_object.title, Face::Title);
        m_scene.text(row, word, Face::SmallCode, theme::ink, Qt::AlignRight);
        m_scene.targets.push_back({row, {.className = m_object.className, .object = m_object.object}, m_object.title});
        m_y = row.bottom() + 2;
    }

    /// Lines of 32 bits, the highest first. A field that crosses from one to the next is named in both.
    void drawBits() {
        constexpr int perLine = 32;
        constexpr qreal lineHeight = 53;
        const qreal cell = m_width / perLine;
        int all = 0;
        for (const MarkBits& field : m_object.markFields)
            all += field.bits;
        int done = 0;
        for (const MarkBits& field : m_object.markFields) {
            for (int first = 0; first < field.bits;) {
                const int line = done / perLine;
                const int count = std::min(field.bits - first, perLine - done % perLine);
                const QRectF rect(margin + cell * (done % perLine), m_y + 14 + lineHeight * line, cell * count, 22);
                m_scene.box(rect, markFieldColour(field), theme::faint, 0);
                m_scene.text({rect.left() - 2, rect.top() - 14, cell + 4, 14}, digits(all - 1 - done), Face::Tiny,
                             theme::muted, Qt::AlignHCenter);
                for (int bit = 0; bit < count; ++bit)
                    m_scene.text({rect.left() + cell * bit, rect.top(), cell, rect.height()}, field.binary[first + bit],
                                 Face::Code, field.name.isEmpty() ? theme::faint : theme::ink, Qt::AlignHCenter);
                const bool isRoomy = widthOf(field.name, Face::Small) + 4 < rect.width();
                m_scene.text(rect.adjusted(-6, 20, 6, 18), field.name, isRoomy ? Face::Small : Face::Tiny, theme::muted,
                             Qt::AlignHCenter);
                first += count;
                done += count;
            }
        }
        m_y += lineHeight * all / perLine;
    }

    void drawLock() {
        if (m_mark.lockTitle.isEmpty())
            return;
        constexpr qreal line = 18;
        const QRectF card(margin, m_y + 8, m_width, 32 + line * static_cast<qreal>(m_mark.lockFacts.size()));
        m_scene.box(card, theme::tint(theme::accent, 0.05F), theme::accent, 6);
        m_scene.text({margin + 10, card.top() + 4, m_width - 20, 22}, m_mark.lockTitle, Face::Strong);
        QRectF row(margin + 10, card.top() + 26, m_width - 20, line);
        for (const auto& [name, value] : m_mark.lockFacts) {
            m_scene.text(row, name, Face::Small, theme::muted);
            m_scene.text(row.adjusted(120, 0, 0, 0), value, Face::SmallCode);
            row.translate(0, line);
        }
        m_y = card.bottom();
    }

    /// A small word, whose boxes hold values, or else names.
    void drawWord(const QRectF& rect, std::vector<MarkBits> fields, bool withValues) {
        for (MarkBits& field : fields)
            if (!withValues && field.name != Text::tr("lock") && field.name != Text::tr("bias"))
                field.value = field.name;
        const std::vector<QRectF> places = placeMarkFields(rect.adjusted(0, 1, 0, -1), fields);
        for (std::size_t index = 0; index < fields.size(); ++index) {
            m_scene.box(places[index], markFieldColour(fields[index]), theme::rule, 0);
            m_scene.text(places[index], fields[index].value, Face::SmallCode, theme::ink, Qt::AlignHCenter);
        }
    }

    qreal wordLeft() const { return margin + std::max(205.0, m_width * 0.4); }

    void drawHistory() {
        if (m_mark.history.empty() && m_mark.historyRemark.isEmpty())
            return;
        drawHeading(Text::tr("History"));
        const qreal steps = widthOf(digits(m_snapshot.step), Face::SmallCode);
        for (const MarkMoment& moment : m_mark.history) {
            const QRectF row(margin, m_y, m_width, rowHeight);
            m_scene.text({margin, m_y, steps, rowHeight}, digits(moment.step), Face::SmallCode, theme::accent,
                         Qt::AlignRight);
            m_scene.text({margin + steps + 8, m_y, wordLeft() - margin - steps - 12, rowHeight}, moment.cause,
                         Face::Small);
            drawWord({QPointF(wordLeft(), m_y), row.bottomRight()}, moment.form.fields, true);
            m_scene.targets.push_back({.rect = row,
                                       .label = moment.cause,
                                       .tip = moment.form.state + '\n' + Text::tr("Go to that step"),
                                       .action = Target::Action::GoToStep,
                                       .number = raw(moment.step)});
            m_y += rowHeight;
        }
        drawRemark(m_mark.historyRemark);
    }

    void drawForms() {
        drawHeading(Text::tr("The forms of a mark word"));
        for (const MarkForm& form : m_mark.forms) {
            const bool isNow = form.state == m_mark.state;
            const QRectF row(margin, m_y, m_width, rowHeight);
            m_scene.text(row, form.state, isNow ? Face::SmallStrong : Face::Small, isNow ? theme::accent : theme::ink);
            drawWord({QPointF(wordLeft(), m_y), row.bottomRight()}, form.fields, false);
            m_y += rowHeight;
        }
        drawRemark(
            Text::tr("The bits are HotSpot’s; addresses and hashes are jvmscope’s own. A minor collection leaves the "
                     "last form where it has copied an object from. A full one marks in a bitmap, as G1 does."));
    }

    const Snapshot& m_snapshot;
    const ObjectSnapshot& m_object;
    const MarkSnapshot& m_mark;
    Scene m_scene;
    qreal m_width;
    qreal m_y = 0;
};

} // namespace

Scene drawMarkWord(const Snapshot& snapshot, const Viewpoint& viewpoint) {
    if (snapshot.mark.forms.empty())
        return hintScene(viewpoint, Text::tr("Open a program to see the mark words of its objects."));
    return MarkPicture(snapshot, viewpoint).draw();
}

} // namespace jvmscope
