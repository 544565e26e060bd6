#pragma once

#include <QColor>
#include <QList>
#include <QRectF>
#include <vector>

class QPainter;

namespace jvmscope {

struct PlotSeries {
    QList<QPointF> points;
    QColor colour;
    Qt::PenStyle style = Qt::SolidLine;

    bool operator==(const PlotSeries&) const = default;
};

/// Lines over two axes that start at zero. Plot.cpp is the only user of Qt Charts.
struct Plot {
    QRectF rect;
    std::vector<PlotSeries> series;
    QPointF maximum;

    void paint(QPainter& painter) const;
    bool operator==(const Plot&) const = default;
};

} // namespace jvmscope
