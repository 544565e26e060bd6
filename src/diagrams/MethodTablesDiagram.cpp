#include "diagrams/Diagrams.h"

#include <algorithm>

namespace jvmscope {
namespace {

QString cellText(const TableCell& cell) {
    return cell.owner.isEmpty() ? Text::tr("none") : shortName(cell.owner) + '.' + cell.name;
}

/// The name of a slot, where all classes that have it agree.
QString slotName(const TableRow& row) {
    QString name;
    for (const auto& cell : row.cells) {
        if (cell && !name.isEmpty() && cell->name != name)
            return {};
        if (cell)
            name = cell->name;
    }
    return name;
}

class TablesPicture {
public:
    TablesPicture(const Snapshot& snapshot, const Viewpoint& viewpoint)
        : m_snapshot(snapshot), m_tables(snapshot.tables), m_view(viewpoint) {}

    Scene draw() {
        measure();
        qreal y = headerHeight;
        QString interface;
        for (const TableRow& row : m_tables.rows) {
            if (std::exchange(interface, row.slot.interface) != row.slot.interface) {
                m_scene.text({12, y + 2, m_width - 24, m_rowHeight - 2},
                             Text::tr("itable of %1").arg(shortName(interface)), Face::SmallStrong, theme::muted);
                y += m_rowHeight;
            }
            drawRow(row, y);
            y += m_rowHeight;
        }
        drawHeader();
        m_scene.size = {m_width, y + 2};
        m_scene.topic = m_tables.call.slot ? Scene::Topic::NextStep : Scene::Topic::Nothing;
        m_scene.rowPitch = m_rowHeight;
        m_scene.note = interface.isEmpty() ? Text::tr("vtables") : Text::tr("vtables and itables");
        return std::move(m_scene);
    }

private:
    static constexpr qreal headerHeight = 26;

    /// Where "Owner.method" does not fit in every cell, the cells whose row is named give only the owner.
    void measure() {
        qreal names = 0;
        qreal full = 0;
        qreal brief = 0;
        const qreal letter = widthOf("m", Face::SmallCode);
        const auto lengthOf = [letter](const QString& text) { return static_cast<qreal>(text.size()) * letter; };
        for (const TableRow& row : m_tables.rows) {
            const QString name = slotName(row);
            names = std::max(names, lengthOf(name));
            for (const auto& cell : row.cells) {
                if (!cell)
                    continue;
                full = std::max(full, lengthOf(cellText(*cell)) + 14);
                brief = std::max(brief, lengthOf(name.isEmpty() ? cell->name : shortName(cell->owner)) + 14);
            }
        }
        const auto count = static_cast<qreal>(m_tables.columns.size());
        m_left = 44 + std::min(names, m_view.visible ? 150.0 : 400.0);
        const qreal share = (m_view.size.width() - m_left - 8) / count;
        m_brief = m_view.visible && share < full;
        m_columnWidth = m_brief ? std::max(share, std::min(brief, 130.0)) : std::max(full, std::min(share, 240.0));
        m_width = m_left + count * m_columnWidth + 8;
        const auto startsItable = [](const TableRow& row) {
            return row.slot.index == 0 && !row.slot.interface.isEmpty();
        };
        const auto lines =
            static_cast<qreal>(std::ssize(m_tables.rows) + std::ranges::count_if(m_tables.rows, startsItable));
        const qreal fitting = (m_view.size.height() - headerHeight - 4) / lines;
        m_rowHeight = m_view.visible ? std::clamp(fitting, 20.0, 34.0) : 30;
    }

    qreal columnLeft(qsizetype column) const { return m_left + static_cast<qreal>(column) * m_columnWidth; }

    /// It stays in sight while the rows scroll.
    void drawHeader() {
        const qreal top = m_view.visible ? m_view.visible->top() : 0;
        m_scene.box({0, top - 1, m_width, headerHeight}, theme::paper, {}, 0);
        for (qsizetype column = 0; column < m_tables.columns.size(); ++column) {
            const QString& name = m_tables.columns[column];
            const QRectF rect(columnLeft(column) + 2, top + 3, m_columnWidth - 4, headerHeight - 5);
            if (name == m_view.selected.className)
                m_scene.box(rect, theme::selection);
            m_scene.text(rect, shortName(name), Face::Strong, theme::shade(theme::classColour(m_snapshot, name)),
                         Qt::AlignHCenter);
            m_scene.targets.push_back({rect, {name}, name});
        }
    }

    void drawRow(const TableRow& row, qreal y) {
        const QRectF band(4, y, m_width - 8, m_rowHeight);
        const bool selected = m_view.selected.slot == row.slot;
        const bool called = m_tables.call.slot == row.slot;
        const bool lastOfVtable = row.slot.interface.isEmpty() && !m_tables.call.slot && !m_view.selected.slot;
        if (called || (selected && !m_tables.call.slot) || (lastOfVtable && row.slot.index < 10))
            m_scene.interest = QRectF(0, y - headerHeight, 1, m_rowHeight + headerHeight);
        if (!m_view.shows(y - m_rowHeight, 3 * m_rowHeight))
            return;
        if (selected || called)
            m_scene.box(band, called ? theme::current : theme::selection);
        const QString name = slotName(row);
        m_scene.text({4, y, 24, m_rowHeight}, digits(row.slot.index), Face::SmallCode, theme::muted, Qt::AlignRight);
        m_scene.text({36, y, m_left - 40, m_rowHeight}, name, Face::SmallCode);
        for (qsizetype column = 0; column < m_tables.columns.size(); ++column)
            if (const auto& cell = row.cells[static_cast<std::size_t>(column)])
                drawCell(*cell, {m_tables.columns[column], row.slot},
                         {columnLeft(column) + 2, y + 1.5, m_columnWidth - 4, m_rowHeight - 3}, !name.isEmpty());
    }

    void drawCell(const TableCell& cell, const Subject& subject, const QRectF& rect, bool rowIsNamed) {
        const QColor colour = theme::classColour(m_snapshot, cell.owner);
        const bool marked = subject == m_tables.call || subject == m_view.selected;
        const QColor edge = marked ? theme::accent : subject == m_view.hovered ? colour : QColor();
        m_scene.box(rect, theme::tint(colour), edge, 4, marked ? 2 : 1);
        if (cell.isAbstract)
            m_scene.hatch(rect, theme::tint(colour, 0.3F));
        QString label = cellText(cell);
        if (m_brief && !cell.owner.isEmpty() && (rowIsNamed || widthOf(label, Face::SmallCode) > rect.width() - 6))
            label = rowIsNamed ? shortName(cell.owner) : cell.name;
        m_scene.text(rect.adjusted(3, 0, -3, 0), label, Face::SmallCode,
                     colour == theme::library ? theme::muted : theme::ink, Qt::AlignHCenter);
        m_scene.targets.push_back({rect, subject, cellText(cell) + cell.parameters, explain(cell, subject.className)});
    }

    static QString explain(const TableCell& cell, const QString& className) {
        if (cell.owner.isEmpty())
            return Text::tr("No method can be selected, so a call fails.");
        if (cell.isAbstract)
            return Text::tr("Abstract: a subclass has to fill this slot.");
        if (cell.isSecondSlot)
            return Text::tr(
                "A second slot: the overridden method is package-private, so its slot is not open to all overriders.");
        return cell.owner == className ? Text::tr("Declared by %1 itself.").arg(shortName(className))
                                       : Text::tr("Inherited from %1.").arg(cell.owner);
    }

    const Snapshot& m_snapshot;
    const TablesSnapshot& m_tables;
    const Viewpoint& m_view;
    Scene m_scene;
    qreal m_left = 0;
    qreal m_columnWidth = 0;
    qreal m_width = 0;
    qreal m_rowHeight = 0;
    bool m_brief = false;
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
