#include "diagrams/Plot.h"

#include "diagrams/Theme.h"

#include <QChart>
#include <QGraphicsLayout>
#include <QGraphicsScene>
#include <QLineSeries>
#include <QValueAxis>

namespace jvmscope {
namespace {

/// The scene labels the axes, so that their text is measured and exported like all other text.
QValueAxis* addPlotAxis(QChart& chart, Qt::Alignment side, qreal maximum) {
    auto* axis = new QValueAxis(&chart);
    axis->setRange(0, maximum);
    axis->setTickCount(3);
    axis->setLabelsVisible(false);
    axis->setLineVisible(false);
    axis->setGridLineVisible(side == Qt::AlignLeft);
    axis->setGridLineColor(theme::rule);
    chart.addAxis(axis, side);
    return axis;
}

} // namespace

void Plot::paint(QPainter& painter) const {
    constexpr qreal bleed = 2; // Room for the pen where a line runs along the edge.
    const QRectF outer = rect.adjusted(-bleed, -bleed, bleed, bleed);
    const QRectF local({}, outer.size());
    QGraphicsScene stage;
    auto* chart = new QChart;
    stage.addItem(chart);
    chart->legend()->hide();
    chart->setBackgroundVisible(false);
    chart->setMargins({});
    chart->layout()->setContentsMargins(0, 0, 0, 0);
    chart->setMinimumSize(1, 1);
    QValueAxis* across = addPlotAxis(*chart, Qt::AlignBottom, maximum.x());
    QValueAxis* up = addPlotAxis(*chart, Qt::AlignLeft, maximum.y());
    for (const PlotSeries& each : series) {
        auto* line = new QLineSeries(chart);
        line->replace(each.points);
        chart->addSeries(line);
        line->setPen(QPen(each.colour, 2, each.style, Qt::FlatCap, Qt::SvgMiterJoin));
        line->attachAxis(across);
        line->attachAxis(up);
    }
    chart->setPos(bleed, bleed);
    chart->resize(rect.size());
    chart->setPlotArea(QRectF({}, rect.size()));
    chart->layout()->activate();
    stage.render(&painter, outer, local);
}

} // namespace jvmscope
