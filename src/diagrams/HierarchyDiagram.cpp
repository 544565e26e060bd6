#include "diagrams/Diagrams.h"

#include <algorithm>

namespace jvmscope {
namespace {

class HierarchyPicture {
public:
    HierarchyPicture(const Snapshot& snapshot, const Viewpoint& viewpoint) : m_snapshot(snapshot), m_view(viewpoint) {}

    Scene draw() {
        drawClasses();
        drawInterfaces();
        drawFoldLink();
        m_scene.size = {m_view.size.width(), m_y + 4};
        return std::move(m_scene);
    }

private:
    static constexpr qreal rowHeight = 24;
    static constexpr qreal indent = 14;
    static constexpr int deepestIndent = 8;

    bool matches(const ClassNode& node) const { return node.name.contains(m_view.filter, Qt::CaseInsensitive); }

    void drawClasses() {
        const auto& classes = m_snapshot.hierarchy.classes;
        const bool searching = !m_view.filter.isEmpty();
        for (auto node = classes.begin(); node != classes.end();) {
            const auto next = node + 1;
            const bool parent = !searching && next != classes.end() && next->depth > node->depth;
            const bool collapsed = parent && m_view.collapsed.contains(node->name);
            if (matches(*node)) {
                const qreal x = 20 + (searching ? 0 : std::min(node->depth, deepestIndent) * indent);
                if (const auto row = takeRow(*node)) {
                    m_scene.box({x, row->center().y() - 5.5, 11, 11}, swatchOf(*node), {}, 3);
                    drawNameAndState(*node, *row, x + 17, node->state);
                    if (parent)
                        drawChevron(*node, {x - 9, row->center().y()}, collapsed);
                }
            }
            const int depth = node->depth;
            node = collapsed ? std::find_if(next, classes.end(),
                                            [depth](const ClassNode& each) { return each.depth <= depth; })
                             : next;
        }
    }

    void drawInterfaces() {
        bool headed = false;
        for (const InterfaceNode& node : m_snapshot.hierarchy.interfaces) {
            if (!matches(node))
                continue;
            if (!std::exchange(headed, true)) {
                m_scene.text({12, m_y + 4, 200, 20}, Text::tr("Interfaces"), Face::SmallStrong, theme::muted);
                m_y += rowHeight;
            }
            if (const auto row = takeRow(node)) {
                m_scene.box({20, row->center().y() - 5.5, 11, 11}, theme::paper, swatchOf(node), 5.5, 1.8);
                QStringList names = node.implementers.mid(0, 8);
                std::ranges::transform(names, names.begin(), shortName);
                drawNameAndState(node, *row, 37, names.isEmpty() ? node.state : names.join(", "));
            }
        }
    }

    void drawFoldLink() {
        const std::size_t count = m_snapshot.hierarchy.foldedCount;
        if (count == 0 && !m_snapshot.focus.unfoldJdk)
            return;
        const QString label = count > 0 ? Text::tr("+ %1 JDK classes").arg(count) : Text::tr("Fold the JDK’s classes");
        const QRectF rect(12, m_y + 2, widthOf(label, Face::Small), rowHeight - 2);
        m_scene.text(rect, label, Face::Small, theme::accent);
        m_scene.targets.push_back({.rect = rect, .label = label, .action = Target::Action::FoldJdk});
        m_y += rowHeight;
    }

    /// The next row, unless it is out of sight. Rows next to the selected one stay targets, for the arrow keys.
    std::optional<QRectF> takeRow(const ClassNode& node) {
        const QRectF row(4, m_y, m_view.size.width() - 8, rowHeight);
        m_y += rowHeight;
        const bool selected = node.name == m_view.selected.className;
        if (selected)
            m_scene.interest = row;
        if (!m_view.shows(row.top() - rowHeight, 3 * rowHeight))
            return std::nullopt;
        if (selected || node.name == m_view.hovered.className)
            m_scene.box(row, selected ? theme::selection : theme::wash);
        QStringList tip{node.problem.isEmpty() ? node.state : node.problem};
        if (!node.interfaces.isEmpty())
            tip << Text::tr("Interfaces: %1").arg(node.interfaces.join(", "));
        m_scene.targets.push_back({row, {node.name}, node.name, tip.join('\n')});
        return row;
    }

    QColor swatchOf(const ClassNode& node) const {
        return theme::tint(theme::classColour(m_snapshot, node.name), node.loaded ? 1 : 0.4F);
    }

    void drawNameAndState(const ClassNode& node, const QRectF& row, qreal x, const QString& state) {
        const QString name = shortName(node.name);
        const QRectF room(x, row.top(), row.right() - 6 - x, rowHeight);
        m_scene.text(room, name, Face::Body, node.loaded ? theme::ink : theme::muted);
        const QRectF rest = room.adjusted(widthOf(name, Face::Body) + 8, 0, 0, 0);
        if (rest.width() > 30)
            m_scene.text(rest, state, Face::Small, node.problem.isEmpty() ? theme::muted : theme::danger,
                         Qt::AlignRight);
    }

    void drawChevron(const ClassNode& node, const QPointF& centre, bool collapsed) {
        const QPolygonF shape = collapsed ? QPolygonF{{-2, -4}, {3, 0}, {-2, 4}} : QPolygonF{{-4, -2}, {4, -2}, {0, 3}};
        m_scene.polygon(shape.translated(centre), collapsed ? theme::muted : theme::faint);
        m_scene.targets.push_back({.rect = {centre - QPointF(8, 10), QSizeF(16, 20)},
                                   .subject = {node.name},
                                   .action = Target::Action::Collapse});
    }

    const Snapshot& m_snapshot;
    const Viewpoint& m_view;
    Scene m_scene;
    qreal m_y = 6;
};

} // namespace

Scene drawHierarchy(const Snapshot& snapshot, const Viewpoint& viewpoint) {
    if (snapshot.hierarchy.classes.empty())
        return hintScene(viewpoint, Text::tr("Drop class files, a folder, a jar or Java sources on this window."));
    return HierarchyPicture(snapshot, viewpoint).draw();
}

} // namespace jvmscope
