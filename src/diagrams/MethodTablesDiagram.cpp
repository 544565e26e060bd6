#include "diagrams/dispatch/Parts.h"
#include "model/dispatch/SlotWording.h"

#include <algorithm>

namespace jvmscope {
namespace {

/// The name of a slot, where all classes that have it agree.
QString slotName(const TableRow& row) {
    QString name;
    for (const auto& cell : row.cells) {
        if (!cell || cell->name.isEmpty())
            continue;
        if (!name.isEmpty() && cell->name != name)
            return {};
        name = cell->name;
    }
    return name;
}

/// A heading, a row of cells, or a run of rows that is folded.
struct GridLine {
    QString heading;
    const TableRow* row = nullptr;
    std::size_t folded = 0;
    bool hasSlot = true;
};

/// Decides which rows are shown, in which order.
class GridLines {
public:
    GridLines(const Snapshot& snapshot, const Viewpoint& viewpoint)
        : m_snapshot(snapshot), m_tables(snapshot.tables), m_view(viewpoint) {
        const std::span<const TableRow> rows = m_tables.rows;
        for (auto first = rows.begin(); first != rows.end();) {
            const QString& interface = first->slot.interface;
            const auto end =
                std::find_if(first, rows.end(), [&](const TableRow& row) { return row.slot.interface != interface; });
            addTable(interface.isEmpty() ? vtable : itables,
                     interface.isEmpty() ? QString() : Text::tr("itable of %1").arg(shortName(interface)), {first, end},
                     true);
            first = end;
        }
        addTable(slotless, Text::tr("Methods without a slot"), m_tables.slotless, false);
    }

    bool isLong() const { return m_tables.rows.size() + m_tables.slotless.size() > 48; }
    /// The grid's second stage.
    bool isUnfolded() const { return m_view.stage == 1U; }

    std::vector<GridLine> vtable;
    std::vector<GridLine> itables;
    std::vector<GridLine> slotless;

private:
    /// In a long grid, the rows that the program's classes or the class in focus have a hand in.
    bool isWanted(const TableRow& row) const {
        const auto hasCell = [&row](const auto& test) {
            return std::ranges::any_of(row.cells, [&](const auto& cell) { return cell && test(*cell); });
        };
        if (!m_view.filter.isEmpty())
            return hasCell(
                [this](const TableCell& cell) { return cell.name.contains(m_view.filter, Qt::CaseInsensitive); });
        return !isLong() || isUnfolded() || row.slot == m_tables.call.slot || row.slot == m_view.selected.slot ||
               hasCell([this](const TableCell& cell) {
                   return cell.owner == m_tables.subject || m_snapshot.colours.contains(cell.owner);
               });
    }

    void addTable(std::vector<GridLine>& lines, const QString& heading, std::span<const TableRow> rows,
                  bool hasSlots) const {
        std::vector<bool> wanted;
        for (const TableRow& row : rows)
            wanted.push_back(isWanted(row));
        const bool isSearch = !m_view.filter.isEmpty();
        if (!heading.isEmpty() && !rows.empty() && (!isSearch || std::ranges::count(wanted, true) > 0))
            lines.push_back({heading});
        for (const auto [first, count] : parts::foldRows(wanted))
            if (!isSearch || wanted[first])
                lines.push_back({{}, &rows[first], count > 1 ? count : 0, hasSlots});
    }

    const Snapshot& m_snapshot;
    const TablesSnapshot& m_tables;
    const Viewpoint& m_view;
};

class TablesPicture {
public:
    TablesPicture(const Snapshot& snapshot, const Viewpoint& viewpoint)
        : m_snapshot(snapshot), m_tables(snapshot.tables), m_view(viewpoint), m_lines(snapshot, viewpoint) {
        for (const QString& name : m_tables.columns)
            if (theme::classColour(snapshot, name) == theme::library && name != "java.lang.Object")
                m_jdkColumns << name;
    }

    Scene draw() {
        measure();
        const std::vector<std::vector<GridLine>> blocks = arrangeBlocks();
        const auto lines = static_cast<qreal>(std::ranges::max(blocks, {}, &std::vector<GridLine>::size).size());
        const qreal fitting = (m_view.size.height() - headerHeight - 4) / std::max(lines, 1.0);
        m_rowHeight = m_view.visible ? std::clamp(fitting, 20.0, 34.0) : m_view.isSlide ? slideRowHeight : 30;
        for (const std::vector<GridLine>& block : blocks) {
            qreal y = headerHeight;
            for (const GridLine& line : block)
                drawLine(line, std::exchange(y, y + m_rowHeight));
            drawHeader();
            m_x += m_width;
        }
        drawCorner();
        if (lines == 0)
            m_scene.text({12, headerHeight, m_width - 24, 30}, Text::tr("No method here has such a name."), Face::Small,
                         theme::muted);
        m_scene.size = {m_x, headerHeight + std::max(lines, 1.0) * m_rowHeight + 2};
        m_scene.topic = m_tables.call.slot ? Scene::Topic::NextStep : Scene::Topic::Nothing;
        m_scene.rowPitch = m_rowHeight;
        m_scene.note = m_lines.itables.empty() ? Text::tr("vtables") : Text::tr("vtables and itables");
        return std::move(m_scene);
    }

private:
    static constexpr qreal headerHeight = 26;
    static constexpr qreal slideRowHeight = 22;

    qreal columnCount() const { return static_cast<qreal>(m_tables.columns.size()); }

    /// The JDK's classes are grey everywhere else. Where several are columns, they need telling apart.
    QColor colourOf(const QString& className) const {
        const QColor usual = theme::classColour(m_snapshot, className);
        const qsizetype rank = m_jdkColumns.size() > 1 ? m_jdkColumns.indexOf(className) : -1;
        return rank < 0 ? usual : QColor::fromHsv(static_cast<int>((215 + 137 * rank) % 360), 160, 175);
    }

    static QString reasonWord(const TableCell& cell) {
        return cell.reason == SlotReason::Inherited ? QString() : wordFor(cell.reason);
    }

    /// Where "Owner.method" and its reason do not fit in every cell, the cells whose row is named give only the owner.
    void measure() {
        qreal names = 0;
        qreal full = 0;
        qreal brief = 0;
        const qreal letter = widthOf("m", Face::SmallCode);
        const auto lengthOf = [letter](const QString& text) { return static_cast<qreal>(text.size()) * letter; };
        for (const auto* lines : {&m_lines.vtable, &m_lines.itables, &m_lines.slotless}) {
            for (const GridLine& line : *lines) {
                if (!line.row || line.folded > 0)
                    continue;
                const QString name = line.hasSlot ? slotName(*line.row) : QString();
                names = std::max(names, lengthOf(name));
                for (const auto& cell : line.row->cells) {
                    if (!cell)
                        continue;
                    const QString word = reasonWord(*cell);
                    full = std::max(full, lengthOf(line.hasSlot ? labelOf(*cell) : cell->name) + 18 +
                                              (word.isEmpty() ? 0 : lengthOf(word) * 0.85 + 8));
                    brief = std::max(brief, lengthOf(shortName(cell->owner)) + 15);
                }
            }
        }
        const qreal spare = m_view.size.width() - columnCount() * brief - 52;
        m_left = 44 + std::clamp(names, 40.0, m_view.visible ? std::clamp(spare, 80.0, 190.0) : 400.0);
        m_isBeside = !m_lines.itables.empty() &&
                     (m_view.visible ? 2 * (m_left + columnCount() * (brief + 66) + 8) <= m_view.size.width()
                                     : !m_view.isSlide || isLargerBeside(m_left + columnCount() * full));
        const qreal share = (m_view.size.width() / (m_isBeside ? 2 : 1) - m_left - 8) / columnCount();
        m_brief = m_view.visible && share < full;
        m_columnWidth = m_brief ? std::max(share, std::min(brief, 130.0)) : std::max(full, std::min(share, 240.0));
        m_width = m_left + columnCount() * m_columnWidth + 8;
    }

    /// On a slide, whose room is nearly three times as wide as high.
    bool isLargerBeside(qreal blockWidth) const {
        const std::size_t lines = m_lines.vtable.size() + m_lines.itables.size() + m_lines.slotless.size();
        return 2 * blockWidth < 2.7 * (headerHeight + static_cast<qreal>(lines) * slideRowHeight);
    }

    /// The itables stand beside the vtables where there is room, and else below them.
    std::vector<std::vector<GridLine>> arrangeBlocks() const {
        std::vector<std::vector<GridLine>> blocks{m_lines.vtable};
        if (m_isBeside)
            blocks.emplace_back();
        for (const auto* lines : {&m_lines.itables, &m_lines.slotless})
            blocks.back().insert(blocks.back().end(), lines->begin(), lines->end());
        return blocks;
    }

    qreal columnLeft(qsizetype column) const { return m_x + m_left + static_cast<qreal>(column) * m_columnWidth; }
    qreal headerTop() const { return m_view.visible ? m_view.visible->top() : 0; }

    /// It stays in sight while the rows scroll.
    void drawHeader() {
        m_scene.box({m_x, headerTop() - 1, m_width, headerHeight}, theme::paper, {}, 0);
        for (qsizetype column = 0; column < m_tables.columns.size(); ++column) {
            const QString& name = m_tables.columns[column];
            const QRectF rect(columnLeft(column) + 2, headerTop() + 3, m_columnWidth - 4, headerHeight - 5);
            const bool isRemovable = m_view.visible && m_tables.columns.size() > 1 &&
                                     (name == m_view.selected.className || name == m_view.hovered.className);
            if (name == m_view.selected.className)
                m_scene.box(rect, theme::selection);
            m_scene.text(isRemovable ? rect.adjusted(0, 0, -14, 0) : rect, shortName(name), Face::Strong,
                         theme::shade(colourOf(name)), Qt::AlignHCenter);
            m_scene.targets.push_back({rect, {name}, name});
            if (!isRemovable)
                continue;
            const QRectF cross(rect.right() - 16, rect.top(), 16, rect.height());
            m_scene.text(cross, "×", Face::Body, theme::muted, Qt::AlignHCenter);
            m_scene.targets.push_back(
                {cross, {name}, Text::tr("Remove this column"), {}, Target::Action::ToggleColumn});
        }
    }

    void drawCorner() {
        QPointF corner(12, headerTop() + 3);
        if (m_view.visible && !m_snapshot.focus.columns.isEmpty())
            corner.setX(parts::link(m_scene, corner, Text::tr("Reset"),
                                    {.tip = Text::tr("Let the columns follow the selection again"),
                                     .action = Target::Action::ToggleColumn})
                            .right() +
                        10);
        if (m_view.visible && m_lines.isLong() && m_lines.isUnfolded())
            parts::link(m_scene, corner, Text::tr("Fold"), {.action = Target::Action::ShowStage, .number = 0});
    }

    void drawLine(const GridLine& line, qreal y) {
        if (line.row && line.hasSlot && line.folded == 0)
            noteInterest(*line.row, y);
        if (!m_view.shows(y - m_rowHeight, 3 * m_rowHeight))
            return;
        if (!line.row)
            parts::heading(m_scene, {m_x + 12, y + 2, m_width - 24, m_rowHeight - 2}, line.heading);
        else if (line.folded > 0)
            drawFold(line, y);
        else
            drawRow(line, y);
    }

    void noteInterest(const TableRow& row, qreal y) {
        const std::optional<SlotKey>& marked = m_tables.call.slot ? m_tables.call.slot : m_view.selected.slot;
        if (marked ? marked == row.slot : row.slot.interface.isEmpty() && row.slot.index < 10)
            m_scene.interest = QRectF(0, y - headerHeight, 1, m_rowHeight + headerHeight);
    }

    void drawFold(const GridLine& line, qreal y) {
        const std::size_t first = line.row->slot.index;
        const QRectF rect(m_x + m_left + 2, y + 1.5, m_width - m_left - 12, m_rowHeight - 3);
        const QString label = line.hasSlot ? Text::tr("slots %1 to %2").arg(first).arg(first + line.folded - 1)
                                           : Text::tr("%1 more rows").arg(line.folded);
        m_scene.box(rect, theme::wash, theme::rule);
        m_scene.text(rect.adjusted(6, 0, 0, 0), label, Face::Small, m_view.visible ? theme::accent : theme::muted);
        m_scene.targets.push_back({rect, {}, label, Text::tr("Click to show all rows"), Target::Action::ShowStage, 1});
    }

    void drawRow(const GridLine& line, qreal y) {
        const TableRow& row = *line.row;
        const QString name = line.hasSlot ? slotName(row) : QString();
        if (line.hasSlot) {
            if (const bool called = m_tables.call.slot == row.slot; called || m_view.selected.slot == row.slot)
                m_scene.box({m_x + 4, y, m_width - 8, m_rowHeight}, called ? theme::current : theme::selection);
            m_scene.text({m_x + 4, y, 26, m_rowHeight}, digits(row.slot.index), Face::SmallCode, theme::muted,
                         Qt::AlignRight);
            m_scene.text({m_x + 37, y, m_left - 40, m_rowHeight}, name, Face::SmallCode);
        }
        for (qsizetype column = 0; column < m_tables.columns.size(); ++column)
            if (const auto& cell = row.cells[static_cast<std::size_t>(column)])
                drawCell(*cell, {m_tables.columns[column], line.hasSlot ? std::optional(row.slot) : std::nullopt},
                         {columnLeft(column) + 2, y + 1.5, m_columnWidth - 4, m_rowHeight - 3}, !name.isEmpty());
    }

    QString labelIn(const QRectF& rect, const TableCell& cell, bool rowIsNamed) const {
        QString label = labelOf(cell);
        if (!m_brief || cell.owner.isEmpty())
            return label;
        if (rowIsNamed)
            return shortName(cell.owner);
        return parts::chipWidth(label, reasonWord(cell)) > rect.width() ? cell.name : label;
    }

    void drawCell(const TableCell& cell, const Subject& subject, const QRectF& rect, bool rowIsNamed) {
        const QColor colour = colourOf(cell.owner);
        const bool marked = subject.slot && (subject == m_tables.call || subject == m_view.selected);
        const QColor edge = marked                      ? theme::accent
                            : !subject.slot             ? theme::tint(colour, 0.4F)
                            : subject == m_view.hovered ? colour
                                                        : QColor();
        m_scene.box(rect, subject.slot ? theme::tint(colour) : theme::paper, edge, 4, marked ? 2 : 1);
        if (cell.isAbstract)
            m_scene.hatch(rect, theme::tint(colour, 0.3F));
        const QString label = subject.slot ? labelIn(rect, cell, rowIsNamed) : cell.name;
        const QString word = reasonWord(cell);
        const QRectF inner = rect.adjusted(5, 0, -5, 0);
        const qreal spare = inner.width() - widthOf(label, Face::SmallCode) - 5;
        m_scene.text(inner, label, Face::SmallCode, colour == theme::library ? theme::muted : theme::ink);
        if (const Face face = widthOf(word, Face::Small) <= spare ? Face::Small : Face::Tiny;
            widthOf(word, face) <= spare)
            m_scene.text(inner, word, face, theme::muted, Qt::AlignRight);
        m_scene.targets.push_back(
            {rect, subject, labelOf(cell) + cell.parameters, explainCell(cell, subject.className)});
    }

    const Snapshot& m_snapshot;
    const TablesSnapshot& m_tables;
    const Viewpoint& m_view;
    GridLines m_lines;
    QStringList m_jdkColumns;
    Scene m_scene;
    qreal m_x = 0; ///< Of the block that is being drawn.
    qreal m_left = 0;
    qreal m_columnWidth = 0;
    qreal m_width = 0; ///< Of a block.
    qreal m_rowHeight = 0;
    bool m_brief = false;
    bool m_isBeside = false;
};

} // namespace

Scene drawMethodTables(const Snapshot& snapshot, const Viewpoint& viewpoint) {
    const TablesSnapshot& tables = snapshot.tables;
    if (tables.columns.isEmpty())
        return hintScene(viewpoint, tables.problem.isEmpty() ? Text::tr("Select a class to see its method tables.")
                                                             : tables.problem);
    return TablesPicture(snapshot, viewpoint).draw();
}

} // namespace jvmscope
