#include "diagrams/Diagrams.h"
#include "model/classfiles/ClassFileSpot.h"

#include <algorithm>

namespace jvmscope {
namespace {

/// From the left: jumps, the pc, the instruction and its meaning, the verifier's stack, the ranges of handlers.
class InstructionsPicture {
public:
    explicit InstructionsPicture(const Viewpoint& viewpoint)
        : m_view(viewpoint), m_spot(*viewpoint.classFile), m_listing(*m_spot.listing), m_rows(m_listing.rows) {}

    Scene draw() {
        for (const MethodListing::Jump& jump : m_listing.jumps)
            m_left = std::max(m_left, 22 + levelPitch * jump.level);
        m_right = m_view.size.width() - 8 -
                  levelPitch * static_cast<qreal>(std::min(m_listing.handlers.size(), handlerLevels));
        const ItemId instruction = (*m_spot.page).itemAt((*m_spot.page)[m_spot.item].range.offset);
        if (raw(instruction) >= raw(m_rows.front().item) && raw(instruction) <= raw(m_rows.back().item))
            m_current = raw(instruction) - raw(m_rows.front().item);
        for (std::size_t row = 0; row < m_rows.size(); ++row)
            if (m_view.shows(topOf(row), rowHeight))
                drawRow(row);
        drawJumps();
        for (std::size_t index = 0; index < m_listing.handlers.size(); ++index)
            drawHandler(index);
        drawHeader(m_rows[m_current]);
        m_scene.size = {m_view.size.width(), topOf(m_rows.size() + m_listing.handlers.size()) + 6};
        m_scene.rowPitch = rowHeight;
        m_scene.interest = QRectF(raw(m_listing.method), topOf(m_current) - headerHeight, 1, headerHeight + rowHeight);
        m_scene.note = m_listing.title;
        return std::move(m_scene);
    }

private:
    static constexpr qreal rowHeight = 20;
    static constexpr qreal headerHeight = 3 * rowHeight + 6;
    static constexpr qreal levelPitch = 7;
    static constexpr std::size_t handlerLevels = 6;

    static qreal topOf(std::size_t row) { return headerHeight + static_cast<qreal>(row) * rowHeight; }
    static qreal middleOf(std::size_t row) { return topOf(row) + rowHeight / 2; }
    qreal stackLeft() const { return m_left + (m_right - m_left) * 0.72; }

    void activates(const QRectF& rect, ItemId item, const QString& label, const QString& tip = {}) {
        m_scene.targets.push_back({.rect = rect,
                                   .label = label,
                                   .tip = tip,
                                   .action = Target::Action::Activate,
                                   .number = (*m_spot.page)[item].range.offset});
    }

    void drawRow(std::size_t index) {
        const MethodListing::Row& row = m_rows[index];
        const QRectF rect(m_left, topOf(index), m_right - m_left, rowHeight);
        const bool isFaulty = m_spot.page->fault() == row.item;
        if (isFaulty || index == m_current)
            m_scene.box(rect, isFaulty ? theme::tint(theme::danger) : theme::selection, {}, 3);
        const qreal pcWidth = widthOf(digits(m_rows.back().pc), Face::SmallCode) + 5;
        m_scene.text({m_left, rect.top(), pcWidth, rowHeight}, digits(row.pc), Face::SmallCode, theme::muted,
                     Qt::AlignRight);
        const QRectF words(QPointF(m_left + pcWidth + 8, rect.top()), QPointF(stackLeft() - 6, rect.bottom()));
        m_scene.text(words, row.text, Face::SmallCode, isFaulty ? theme::danger : theme::ink);
        m_scene.text(words.adjusted(widthOf(row.text, Face::SmallCode) + 8, 0, 0, 0), row.meaning, Face::Small,
                     theme::muted);
        // Where the stack does not fit, its top matters most.
        const QRectF stack(QPointF(stackLeft(), rect.top()), rect.bottomRight());
        QString types = row.stack.right(120);
        while (widthOf(types, Face::Small) + 2 > stack.width() && types.mid(3).contains(", "))
            types = "…, " + types.mid(3).section(", ", 1);
        m_scene.text(stack, types, Face::Small, theme::literal);
        activates(rect, row.item, row.text, QString(row.meaning + '\n' + row.description).trimmed());
    }

    /// Of a thousand jumps that pass by on one level, one line is enough.
    void drawJumps() {
        std::array<bool, MethodListing::levelCount> passesBy{};
        for (const bool isCurrent : {false, true}) {
            for (const auto& [from, to, level] : m_listing.jumps) {
                const qreal top = topOf(std::min(from, to));
                if ((from == m_current || to == m_current) != isCurrent ||
                    !m_view.shows(top, topOf(std::max(from, to) + 1) - top))
                    continue;
                const bool endsInSight = m_view.shows(topOf(from), rowHeight) || m_view.shows(topOf(to), rowHeight);
                if (!endsInSight && std::exchange(passesBy[static_cast<std::size_t>(level)], true))
                    continue;
                const QPen pen(isCurrent ? theme::accent : theme::library, isCurrent ? 1.6 : 1);
                const qreal x = m_left - 13 - levelPitch * level;
                const QPointF start(m_left - 2, middleOf(from) + 3);
                const QPointF tip(m_left - 1, middleOf(to) - 2);
                m_scene.line(start, {x, start.y()}, pen);
                m_scene.line({x, start.y()}, {x, tip.y()}, pen);
                m_scene.line({x, tip.y()}, tip - QPointF(4, 0), pen);
                m_scene.polygon({tip, tip + QPointF(-6, -3.5), tip + QPointF(-6, 3.5)}, pen.color());
            }
        }
    }

    /// A bar along what it guards, a line to where it catches, and a row in words below the code.
    void drawHandler(std::size_t index) {
        const MethodListing::Handler& handler = m_listing.handlers[index];
        if (handler.first >= handler.end || handler.target >= m_rows.size())
            return;
        const bool guards = m_current >= handler.first && m_current < handler.end;
        const QColor colour = theme::tint(theme::keyword, guards ? 1 : 0.55F);
        const QString text = Text::tr("From %1 to %2, the handler at %3 catches %4.")
                                 .arg(digits(m_rows[handler.first].pc), digits(m_rows[handler.end - 1].pc),
                                      digits(m_rows[handler.target].pc), handler.catches);
        const qreal x = m_right + 6 + levelPitch * static_cast<qreal>(index % handlerLevels);
        const QRectF bar(x - 2, topOf(handler.first) + 2, 4, topOf(handler.end) - topOf(handler.first) - 4);
        if (m_view.shows(bar.top(), bar.height()) || m_view.shows(topOf(handler.target), rowHeight)) {
            const QPointF tip(m_right - 4, middleOf(handler.target));
            m_scene.box(bar, colour, {}, 2);
            m_scene.line({x, bar.center().y()}, {x, tip.y()}, QPen(colour, 1, Qt::DotLine));
            m_scene.line({x, tip.y()}, tip, QPen(colour));
            m_scene.polygon({tip, tip + QPointF(6, -3.5), tip + QPointF(6, 3.5)}, colour);
            activates(bar.adjusted(-1, 0, 1, 0), handler.item, text);
        }
        if (const QRectF row(12, topOf(m_rows.size() + index) + 4, m_right - 12, rowHeight);
            m_view.shows(row.top(), rowHeight)) {
            m_scene.text(row, text, Face::Small, theme::keyword);
            activates(row, handler.item, text);
        }
    }

    /// It stays in sight while the rows scroll.
    void drawHeader(const MethodListing::Row& row) {
        const qreal top = m_view.visible ? m_view.visible->top() : 0;
        const QRectF whole(0, top - 1, m_view.size.width(), headerHeight - 1);
        m_scene.box(whole, theme::wash, {}, 0);
        m_scene.line(whole.bottomLeft(), whole.bottomRight(), QPen(theme::rule));
        m_scene.targets.push_back({.rect = whole,
                                   .subject = m_view.selected,
                                   .label = row.description,
                                   .tip = row.locals + '\n' + row.stack});
        QRectF line(12, top + 2, whole.width() - 20, rowHeight);
        const auto write = [&](const QString& name, const QString& text, const QColor& colour) {
            m_scene.text(line, name, Face::SmallStrong);
            m_scene.text(line.adjusted(widthOf(name, Face::SmallStrong) + 8, 0, 0, 0), text, Face::Small, colour);
            line.translate(0, rowHeight);
        };
        const auto types = [&row](const QString& list) {
            return !row.isTyped ? Text::tr("not known") : list.isEmpty() ? Text::tr("none") : list;
        };
        write(row.text.section(' ', 0, 0), row.description, theme::ink);
        write(Text::tr("Verifier's locals"), types(row.locals), theme::literal);
        m_scene.text(line.adjusted(stackLeft() - line.left(), 0, 0, 0), Text::tr("stack before"), Face::Small,
                     theme::muted);
        line.setRight(stackLeft() - 6);
        write(Text::tr("Verifier's stack"), types(row.stack), theme::literal);
    }

    const Viewpoint& m_view;
    const ClassFileSpot& m_spot;
    const MethodListing& m_listing;
    const std::vector<MethodListing::Row>& m_rows;
    Scene m_scene;
    std::size_t m_current = 0;
    qreal m_left = 8;
    qreal m_right = 0;
};

} // namespace

Scene drawInstructions(const Snapshot&, const Viewpoint& viewpoint) {
    const MethodListing* listing = viewpoint.classFile ? viewpoint.classFile->listing.get() : nullptr;
    if (!listing)
        return hintScene(viewpoint, Text::tr("Select a method to see its instructions."));
    if (listing->rows.empty())
        return hintScene(viewpoint, Text::tr("%1 has no code.").arg(listing->title));
    return InstructionsPicture(viewpoint).draw();
}

} // namespace jvmscope
