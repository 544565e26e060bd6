#include "diagrams/dispatch/LayeredLayout.h"

#include <algorithm>
#include <optional>

namespace jvmscope {
namespace {

// All is worked out for layers that run down the page, and transposed at the end if need be.

constexpr qreal layerGap = 44;
constexpr qreal siblingGap = 14;

/// A box, or the place where a long edge passes through a layer.
struct LayoutNode {
    QRectF rect;
    std::size_t layer = 0;
    std::vector<std::size_t> neighbours;
};

/// Each lies just below its lowest parent. One without parents sinks to just above its highest child.
void assignLayers(std::vector<LayoutNode>& nodes, std::vector<LayeredLayout::Edge> edges) {
    std::ranges::sort(edges, {}, &LayeredLayout::Edge::from);
    for (const auto [from, to] : edges)
        nodes[from].layer = std::max(nodes[from].layer, nodes[to].layer + 1);
    for (std::size_t index = nodes.size(); index-- > 0;) {
        std::optional<std::size_t> highest;
        for (const auto [from, to] : edges)
            if (to == index)
                highest = std::min(highest.value_or(nodes[from].layer), nodes[from].layer);
        if (highest && nodes[index].layer == 0)
            nodes[index].layer = *highest - 1;
    }
}

/// Puts each node of a layer as near as there is room to the middle of its neighbours in the layer `beside`.
void arrangeLayer(std::vector<LayoutNode>& nodes, std::size_t layer, std::size_t beside) {
    std::vector<std::pair<qreal, std::size_t>> wishes;
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        qreal sum = 0;
        qreal count = 0;
        for (const std::size_t other : nodes[index].neighbours) {
            if (nodes[other].layer == beside) {
                sum += nodes[other].rect.center().x();
                ++count;
            }
        }
        if (nodes[index].layer == layer)
            wishes.emplace_back(count > 0 ? sum / count : nodes[index].rect.center().x(), index);
    }
    std::ranges::sort(wishes);
    std::optional<qreal> right;
    qreal drift = 0;
    for (const auto& [wish, index] : wishes) {
        QRectF& rect = nodes[index].rect;
        const qreal left = wish - rect.width() / 2;
        rect.moveLeft(right ? std::max(left, *right + siblingGap) : left);
        right = rect.right();
        drift += rect.left() - left;
    }
    for (const auto& [wish, index] : wishes)
        nodes[index].rect.translate(-drift / static_cast<qreal>(wishes.size()), 0);
}

/// Gives the top of each layer, and one more.
std::vector<qreal> placeNodes(std::vector<LayoutNode>& nodes) {
    const std::size_t count = std::ranges::max(nodes, {}, &LayoutNode::layer).layer + 1;
    for (std::size_t layer = 0; layer < count; ++layer)
        arrangeLayer(nodes, layer, layer - 1);
    for (std::size_t layer = count; layer-- > 0;)
        arrangeLayer(nodes, layer, layer + 1);
    for (std::size_t layer = 1; layer < count; ++layer)
        arrangeLayer(nodes, layer, layer - 1);
    std::vector<qreal> tops(count + 1);
    for (std::size_t layer = 0; layer < count; ++layer) {
        for (LayoutNode& node : nodes) {
            if (node.layer == layer) {
                node.rect.moveTop(tops[layer]);
                tops[layer + 1] = std::max(tops[layer + 1], node.rect.bottom() + layerGap);
            }
        }
    }
    const qreal left = std::ranges::min(nodes, {}, [](const LayoutNode& node) { return node.rect.left(); }).rect.left();
    for (LayoutNode& node : nodes)
        node.rect.translate(-left, 0);
    return tops;
}

} // namespace

LayeredLayout::LayeredLayout(const std::vector<QSizeF>& sizes, const std::vector<Edge>& edges, Qt::Orientation flow) {
    const auto turned = [flow](const auto& value) { return flow == Qt::Vertical ? value : value.transposed(); };
    upward = turned(QPointF(0, -1));
    std::vector<LayoutNode> nodes;
    nodes.reserve(sizes.size());
    for (const QSizeF& each : sizes)
        nodes.push_back({{{}, turned(each)}});
    assignLayers(nodes, edges);
    std::vector<std::vector<std::size_t>> chains;
    for (const auto [from, to] : edges) {
        std::vector<std::size_t>& chain = chains.emplace_back(1, from);
        for (std::size_t layer = nodes[from].layer; layer-- > nodes[to].layer;) {
            const std::size_t next = layer == nodes[to].layer ? to : nodes.size();
            if (next != to)
                nodes.push_back({{}, layer});
            nodes[next].neighbours.push_back(chain.back());
            nodes[chain.back()].neighbours.push_back(next);
            chain.push_back(next);
        }
    }
    const std::vector<qreal> tops = placeNodes(nodes);
    for (const std::vector<std::size_t>& chain : chains) {
        QPolygonF& route = routes.emplace_back();
        for (const std::size_t index : chain) {
            const LayoutNode& node = nodes[index];
            const qreal x = node.rect.center().x();
            route << turned(QPointF(x, index == chain.front() ? node.rect.top() : tops[node.layer + 1] - layerGap))
                  << turned(QPointF(x, index == chain.back() ? node.rect.bottom() : node.rect.top()));
        }
    }
    for (const LayoutNode& node : nodes) {
        const QPointF corner = turned(node.rect.bottomRight());
        size = size.expandedTo({corner.x(), corner.y()});
        if (boxes.size() < sizes.size())
            boxes.emplace_back(turned(node.rect.topLeft()), corner);
    }
}

} // namespace jvmscope
