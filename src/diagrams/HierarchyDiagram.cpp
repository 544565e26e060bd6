#include "diagrams/Diagrams.h"

#include <algorithm>

namespace jvmscope {
namespace {

class HierarchyPicture {
public:
    HierarchyPicture(const Snapshot& snapshot, const Viewpoint& viewpoint) : m_snapshot(snapshot), m_view(viewpoint) {}

    Scene draw() {
        if (m_view.filter.isEmpty()) {
            drawTree();
            drawInterfaces();
            drawFoldLink();
        } else {
            drawMatches();
        }
        m_scene.size = {m_view.size.width(), m_y + 4};
        return std::move(m_scene);
    }

private:
    static constexpr qreal rowHeight = 24;
    static constexpr qreal indent = 14;
    static constexpr int deepestIndent = 8;

    void drawTree() {
        const auto& classes = m_snapshot.hierarchy.classes;
        for (auto node = classes.begin(); node != classes.end();) {
            const auto next = node + 1;
            const bool parent = next != classes.end() && next->depth > node->depth;
            const bool collapsed = parent && m_view.collapsed.contains(node->name);
            const qreal x = 20 + std::min(node->depth, deepestIndent) * indent;
            if (const auto row = takeRow(*node)) {
                drawSwatch(*node, {x, row->center().y()}, false);
                drawNameAndState(*node, *row, x + 17, stateOf(*node));
                if (parent)
                    drawChevron(*node, {x - 9, row->center().y()}, collapsed);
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
            if (!std::exchange(headed, true)) {
                m_scene.text({12, m_y + 4, 200, 20}, Text::tr("Interfaces"), Face::SmallStrong, theme::muted);
                m_y += rowHeight;
            }
            if (const auto row = takeRow(node)) {
                drawSwatch(node, {20, row->center().y()}, true);
                QStringList names = node.implementers.mid(0, 8);
                std::ranges::transform(names, names.begin(), shortName);
                drawNameAndState(node, *row, 37, names.isEmpty() || node.namesake ? stateOf(node) : names.join(", "));
            }
        }
    }

    /// The program's classes first, then the closest names. Each has its package, to tell namesakes apart.
    void drawMatches() {
        const HierarchySnapshot& hierarchy = m_snapshot.hierarchy;
        std::vector<std::tuple<bool, qsizetype, QString, const ClassNode*, bool>> matches;
        const auto consider = [&](const ClassNode& node, bool isInterface) {
            if (node.name.contains(m_view.filter, Qt::CaseInsensitive))
                matches.emplace_back(!m_snapshot.colours.contains(node.name), searchRank(node.name, m_view.filter),
                                     node.name, &node, isInterface);
        };
        for (const ClassNode& node : hierarchy.classes)
            consider(node, false);
        for (const ClassNode& node : hierarchy.interfaces)
            consider(node, true);
        std::ranges::sort(matches);
        for (const auto& [isForeign, rank, name, node, isInterface] : matches) {
            if (const auto row = takeRow(*node)) {
                drawSwatch(*node, {12, row->center().y()}, isInterface);
                drawNameAndState(*node, *row, 29,
                                 name.contains('.') && !node->namesake ? name.section('.', 0, -2) : stateOf(*node));
            }
        }
        const QString rest = hierarchy.unlistedMatches > 0
                                 ? Text::tr("%1 more in the JDK").arg(hierarchy.unlistedMatches)
                             : matches.empty() ? Text::tr("No class has such a name.")
                                               : QString();
        m_scene.text({12, m_y, m_view.size.width() - 24, rowHeight}, rest, Face::Small, theme::muted);
        m_y += rowHeight;
    }

    void drawFoldLink() {
        const std::size_t count = m_snapshot.hierarchy.jdkClasses;
        if (count == 0)
            return;
        const QString label =
            m_snapshot.focus.unfoldJdk ? Text::tr("Fold the JDK’s classes") : Text::tr("+ %1 JDK classes").arg(count);
        const QRectF rect(12, m_y + 2, widthOf(label, Face::Small), rowHeight - 2);
        m_scene.text(rect, label, Face::Small, theme::accent);
        m_scene.targets.push_back({.rect = rect, .label = label, .action = Target::Action::FoldJdk});
        m_y += rowHeight;
    }

    /// The next row, unless it is out of sight. Rows next to the selected one stay targets, for the arrow keys.
    std::optional<QRectF> takeRow(const ClassNode& node) {
        const QRectF row(4, m_y, m_view.size.width() - 8, rowHeight);
        m_y += rowHeight;
        const bool selected = node.name == m_view.selected.className && node.isMeant;
        if (selected)
            m_scene.interest = row;
        if (!m_view.shows(row.top() - rowHeight, 3 * rowHeight))
            return std::nullopt;
        if (selected || isHovered(node))
            m_scene.box(row, selected ? theme::selection : theme::wash);
        QStringList tip{node.problem.isEmpty() ? node.state : node.problem};
        if (!node.loader.isEmpty())
            tip << Text::tr("Loader: %1").arg(node.loader);
        if (instancesOf(node) > 0)
            tip << Text::tr("Live instances in the program heap: %1").arg(instancesOf(node));
        if (!node.interfaces.isEmpty())
            tip << Text::tr("Interfaces: %1").arg(node.interfaces.join(", "));
        m_scene.targets.push_back({row, node.subject(), node.name, tip.join('\n')});
        return row;
    }

    std::size_t instancesOf(const ClassNode& node) const { return m_snapshot.hierarchy.instancesOf(node); }
    bool isHovered(const ClassNode& node) const {
        return node.name == m_view.hovered.className &&
               (m_view.hovered.loader ? m_view.hovered.loader == node.namesake : node.isMeant);
    }

    /// The usual loaders are named only where there is room to spare. In a narrow panel, namesakes show nothing else.
    QString stateOf(const ClassNode& node) const {
        const bool isWide = m_view.size.width() >= 330;
        if (node.namesake && !isWide)
            return node.loader;
        const bool isUsual = node.loader == "app" || node.loader == "bootstrap";
        return !node.loader.isEmpty() && (!isUsual || isWide) ? node.loader + " · " + node.state : node.state;
    }

    void drawSwatch(const ClassNode& node, const QPointF& left, bool isInterface) {
        const QColor colour = theme::tint(theme::classColour(m_snapshot, node.name), node.loaded ? 1 : 0.4F);
        const QRectF rect(left.x(), left.y() - 5.5, 11, 11);
        if (isInterface)
            m_scene.box(rect, theme::paper, colour, 5.5, 1.8);
        else
            m_scene.box(rect, colour, {}, 3);
    }

    /// Under the pointer, a button for the grid's columns takes the place of the state.
    void drawNameAndState(const ClassNode& node, const QRectF& row, qreal x, const QString& state) {
        const QString name = shortName(node.name);
        const QString count = instancesOf(node) > 0 ? "×" + digits(instancesOf(node)) : QString();
        const QRectF room(x, row.top(), row.right() - 6 - x, rowHeight);
        m_scene.text(room, name, Face::Body, node.loaded ? theme::ink : theme::muted);
        QRectF rest = room.adjusted(widthOf(name, Face::Body) + 4, 0, 0, 0);
        if (rest.width() > widthOf(count, Face::Small))
            m_scene.text(rest, count, Face::Small, theme::accent);
        rest.adjust(widthOf(count, Face::Small) + 4, 0, 0, 0);
        if (isHovered(node) && !m_view.hovered.object && !m_view.hovered.slot && node.problem.isEmpty())
            drawColumnButton(node, {row.right() - 24, row.top() + 3, 20, rowHeight - 6});
        else if (rest.width() > 30)
            m_scene.text(rest, state, Face::Small, node.problem.isEmpty() ? theme::muted : theme::danger,
                         Qt::AlignRight);
    }

    void drawColumnButton(const ClassNode& node, const QRectF& rect) {
        const bool isColumn = m_snapshot.tables.columns.contains(node.name);
        m_scene.box(rect, theme::paper, theme::faint);
        m_scene.text(rect, isColumn ? "−" : "+", Face::Body, theme::accent, Qt::AlignHCenter);
        m_scene.targets.push_back(
            {rect,
             node.subject(),
             isColumn ? Text::tr("Remove from the method tables") : Text::tr("Add to the method tables"),
             {},
             Target::Action::ToggleColumn});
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
