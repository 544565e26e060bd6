#include "diagrams/objects/ObjectShapes.h"

#include <map>

namespace jvmscope {
namespace {

/// Nodes stand in columns. A reference to the next column crosses the gutter, one within a column bulges into it, and
/// any other travels along a lane above the nodes, so that no arrow crosses a node.
class GraphPicture {
public:
    GraphPicture(const Snapshot& snapshot, const Viewpoint& viewpoint)
        : m_snapshot(snapshot), m_nodes(snapshot.graph.nodes), m_view(viewpoint), m_rects(m_nodes.size()) {}

    Scene draw() {
        findLanes();
        place();
        for (std::size_t index = 0; index < m_nodes.size(); ++index)
            drawNode(index);
        forEachReference([this](std::size_t from, std::size_t row, std::size_t to) { drawEdge(from, row, to); });
        if (std::ranges::count(m_nodes, GraphNode::Kind::Contents, &GraphNode::kind) > 0)
            m_scene.size.rheight() += m_scene.paragraph(
                {margin, m_scene.size.height() - 4}, m_scene.size.width() - 2 * margin,
                Text::tr("A dashed box shows what a collection holds, and leaves out the objects in between."),
                Face::Small, theme::muted);
        m_scene.note = (m_view.visible ? Text::tr("drop an object here, or press +") + " · " : QString()) +
                       Text::tr("references, as in the specification");
        return std::move(m_scene);
    }

private:
    static constexpr qreal margin = 12;
    static constexpr qreal headHeight = 24;
    static constexpr qreal rowHeight = 20;
    static constexpr qreal buttonWidth = 20;
    static constexpr qreal laneWidth = 7;

    template <typename Visit>
    void forEachReference(const Visit& visit) const {
        for (std::size_t from = 0; from < m_nodes.size(); ++from)
            for (std::size_t row = 0; row < m_nodes[from].rows.size(); ++row)
                if (const auto to = m_nodes[from].rows[row].target)
                    visit(from, row, *to);
    }

    bool isFar(std::size_t from, std::size_t to) const {
        return m_nodes[to].column < m_nodes[from].column || m_nodes[to].column > m_nodes[from].column + 1;
    }

    void findLanes() {
        forEachReference([this](std::size_t from, std::size_t, std::size_t to) {
            if (isFar(from, to))
                m_lanes.try_emplace(to, margin + laneWidth * static_cast<qreal>(m_lanes.size()));
        });
    }

    static QString valueOf(const GraphRow& row) {
        return row.target ? QString() : row.reading.isEmpty() ? row.value.text : row.reading;
    }

    static qreal widthOfNode(const GraphNode& node) {
        qreal width =
            widthOf(node.head.text, Face::SmallStrong) + (node.kind == GraphNode::Kind::Root ? 0 : buttonWidth);
        for (const GraphRow& row : node.rows)
            width = std::max(width, widthOf(row.label + ' ' + valueOf(row), Face::SmallCode) +
                                        (row.value.object ? buttonWidth - 4 : 0));
        return std::clamp(width + 16, 80.0, 230.0);
    }

    static qreal heightOfNode(const GraphNode& node) {
        const std::size_t rows = node.rows.size() + (node.rowsLeftOut > 0 ? 1 : 0);
        return headHeight + rowHeight * static_cast<qreal>(rows) + (rows > 0 ? 4 : 0);
    }

    void place() {
        std::map<std::size_t, qreal> widths;
        qreal all = 2 * margin + 30;
        for (const GraphNode& node : m_nodes)
            widths[node.column] = std::max(widths[node.column], widthOfNode(node));
        for (const auto& [column, width] : widths)
            all += width;
        m_gutter =
            std::clamp((m_view.size.width() - all) / std::max(1.0, static_cast<qreal>(widths.size()) - 1), 44.0, 90.0);
        m_top = margin + laneWidth * static_cast<qreal>(m_lanes.size()) + (m_lanes.empty() ? 0 : 4);
        qreal x = margin;
        qreal bottom = 0;
        for (const auto& [column, width] : widths) {
            qreal y = m_top;
            for (std::size_t index = 0; index < m_nodes.size(); ++index) {
                if (m_nodes[index].column != column)
                    continue;
                m_rects[index] = {x, y, width, heightOfNode(m_nodes[index])};
                y = m_rects[index].bottom() + 10;
            }
            bottom = std::max(bottom, y);
            x += width + m_gutter;
        }
        m_scene.size = {std::max(x - m_gutter + margin + 30, std::min(m_view.size.width(), 400.0)), bottom + 4};
    }

    QRectF rowRect(std::size_t node, std::size_t row) const {
        const QRectF& rect = m_rects[node];
        return {rect.left(), rect.top() + headHeight + 2 + rowHeight * static_cast<qreal>(row), rect.width(),
                rowHeight};
    }

    static QRectF buttonIn(const QRectF& row) {
        return {row.right() - buttonWidth, row.top(), buttonWidth, row.height()};
    }

    void drawGrow(const QRectF& rect, const ShownValue& value) {
        const QPointF centre = rect.center();
        m_scene.box({centre - QPointF(6.5, 6.5), QSizeF(13, 13)}, theme::selection, {}, 6.5);
        for (const QPointF& arm : {QPointF(3.5, 0), QPointF(0, 3.5)})
            m_scene.line(centre - arm, centre + arm, QPen(theme::accent, 1.4));
        m_scene.targets.push_back(
            {rect, value.subject(), Text::tr("Open %1").arg(value.text), {}, Target::Action::Grow});
    }

    void drawFrame(const GraphNode& node, const QRectF& rect) {
        const QColor colour = theme::classColour(m_snapshot, node.head.className);
        const bool isRoot = node.kind == GraphNode::Kind::Root;
        const bool marked = node.head.object && m_view.marks(*node.head.object);
        m_scene.box(rect, isRoot ? theme::wash : theme::paper, {}, 5);
        if (!isRoot)
            m_scene.box({rect.topLeft(), QSizeF(rect.width(), headHeight)}, theme::tint(colour), {}, 5);
        QPainterPath outline;
        outline.addRoundedRect(rect, 5, 5);
        m_scene.curve(outline,
                      QPen(marked   ? theme::accent
                           : isRoot ? theme::faint
                                    : colour,
                           marked ? 2 : 1, node.kind == GraphNode::Kind::Contents ? Qt::DashLine : Qt::SolidLine));
    }

    void drawNode(std::size_t index) {
        const GraphNode& node = m_nodes[index];
        const QRectF head(m_rects[index].topLeft(), QSizeF(m_rects[index].width(), headHeight));
        drawFrame(node, m_rects[index]);
        m_scene.text(head.adjusted(8, 0, node.kind == GraphNode::Kind::Root ? -6 : -buttonWidth, 0), node.head.text,
                     Face::SmallStrong);
        m_scene.targets.push_back({head, node.head.subject(), node.head.text, node.head.className});
        if (m_view.visible && node.isAskedFor)
            drawDismiss(m_scene, buttonIn(head), *node.head.object, node.head.text);
        else if (m_view.visible && node.kind == GraphNode::Kind::Contents)
            drawGrow(buttonIn(head), node.head);
        for (std::size_t row = 0; row < node.rows.size(); ++row)
            drawRow(node.head, node.rows[row], rowRect(index, row));
        if (node.rowsLeftOut > 0)
            m_scene.text(rowRect(index, node.rows.size()).adjusted(8, 0, -4, 0),
                         Text::tr("… %1 more").arg(node.rowsLeftOut), Face::Small, theme::muted);
    }

    void drawRow(const ShownValue& holder, const GraphRow& row, const QRectF& rect) {
        const bool hasButton = row.value.object && (m_view.visible || row.target);
        const QRectF inner = rect.adjusted(8, 0, hasButton ? -buttonWidth : -8, 0);
        const qreal label = std::min(widthOf(row.label, Face::SmallCode), inner.width() * (row.target ? 1 : 0.6));
        m_scene.text({inner.topLeft(), QSizeF(label, inner.height())}, row.label, Face::SmallCode, theme::muted);
        m_scene.text(inner.adjusted(label + 6, 0, 0, 0), valueOf(row), Face::SmallCode,
                     row.value.object ? theme::accent : theme::ink, Qt::AlignRight);
        m_scene.targets.push_back({.rect = rect,
                                   .subject = row.value.object ? row.value.subject() : holder.subject(),
                                   .label = row.value.object ? row.value.text : holder.text,
                                   .tip = row.reading,
                                   .variable = row.value.variable});
        if (hasButton && !row.target)
            drawGrow(buttonIn(rect), row.value);
    }

    void drawEdge(std::size_t from, std::size_t row, std::size_t to) {
        const bool marked = m_view.marks(*m_nodes[to].head.object);
        const QPen pen(marked ? theme::accent : theme::muted, marked ? 1.8 : 1.2);
        const QPointF dot = buttonIn(rowRect(from, row)).center();
        m_scene.box({dot - QPointF(3, 3), QSizeF(6, 6)}, pen.color(), {}, 3);
        const QPointF start(m_rects[from].right(), dot.y());
        const bool isForward = m_nodes[to].column > m_nodes[from].column;
        const qreal direction = isForward ? 1 : -1;
        const QPointF neck((isForward ? m_rects[to].left() : m_rects[to].right()) - direction * referenceHeadLength,
                           m_rects[to].top() + headHeight / 2);
        QPainterPath path(dot);
        path.lineTo(start);
        if (isFar(from, to)) {
            const qreal lane = m_lanes.at(to);
            const qreal climb = start.x() + 10;
            const qreal descent = neck.x() - direction * 8;
            for (const QPointF& corner : {QPointF(climb, start.y()), QPointF(climb, lane), QPointF(descent, lane),
                                          QPointF(descent, neck.y()), neck})
                path.lineTo(corner);
        } else {
            const qreal bulge = std::min(44.0, 10 + std::abs(neck.y() - start.y()) / 7);
            const QPointF pull(isForward ? m_gutter / 2 : bulge, 0);
            path.cubicTo(start + pull, neck - direction * pull, neck);
        }
        drawReference(m_scene, path, direction, pen);
    }

    const Snapshot& m_snapshot;
    const std::vector<GraphNode>& m_nodes;
    const Viewpoint& m_view;
    std::vector<QRectF> m_rects;
    std::map<std::size_t, qreal> m_lanes; ///< The height of each, by the node that it leads to.
    Scene m_scene;
    qreal m_gutter = 0;
    qreal m_top = 0;
};

} // namespace

Scene drawObjectGraph(const Snapshot& snapshot, const Viewpoint& viewpoint) {
    if (snapshot.graph.nodes.empty())
        return hintScene(viewpoint, Text::tr("No frame and no static field of the program refers to an object at this "
                                             "step. Drag an object here to follow its references."));
    return GraphPicture(snapshot, viewpoint).draw();
}

} // namespace jvmscope
