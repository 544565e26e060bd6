#pragma once

#include <QPolygonF>
#include <QRectF>
#include <vector>

namespace jvmscope {

/// Lays out a graph without cycles in layers, so that each edge leads to an earlier layer and crosses no box.
struct LayeredLayout {
    struct Edge {
        std::size_t from = 0;
        std::size_t to = 0; ///< Less than `from`.
    };

    /// Layers follow one another in the direction of `flow`.
    LayeredLayout(const std::vector<QSizeF>& sizes, const std::vector<Edge>& edges, Qt::Orientation flow);

    std::vector<QRectF> boxes;
    /// For each edge, pairs of points: it runs straight through a layer within a pair, and bends between two pairs.
    std::vector<QPolygonF> routes;
    QSizeF size;
    QPointF upward; ///< The direction in which an edge leaves and arrives.
};

} // namespace jvmscope
