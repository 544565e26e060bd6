#include "diagrams/Canvas.h"

#include <QPaintEngine>
#include <QPainter>

namespace jvmscope {
namespace {

QBrush brushOf(const QColor& fill) {
    return fill.isValid() ? QBrush(fill) : QBrush();
}

class FigureTracer : public QPaintDevice, private QPaintEngine {
public:
    explicit FigureTracer(const FigureSink& sink) : QPaintEngine(AllFeatures), m_sink(sink) {}

    QPaintEngine* paintEngine() const override { return const_cast<FigureTracer*>(this); }

private:
    int metric(PaintDeviceMetric metric) const override {
        constexpr int roomEnough = 1 << 20;
        switch (metric) {
        case PdmWidth:
        case PdmHeight: return roomEnough;
        case PdmDevicePixelRatio: return 1;
        case PdmDevicePixelRatioScaled: return qRound(devicePixelRatioFScale());
        default: return 96;
        }
    }

    bool begin(QPaintDevice*) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState&) override {}
    void drawPixmap(const QRectF&, const QPixmap&, const QRectF&) override {}
    void drawPath(const QPainterPath& path) override { trace(path, painter()->brush()); }

    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QList<QPointF>(points, points + count));
        if (mode != PolylineMode)
            path.closeSubpath();
        trace(path, mode == PolylineMode ? QBrush() : painter()->brush());
    }

    void trace(const QPainterPath& path, const QBrush& brush) const {
        m_sink(painter()->combinedTransform().map(path), brush.style() == Qt::NoBrush ? QColor() : brush.color(),
               painter()->pen());
    }

    const FigureSink& m_sink;
};

} // namespace

PainterCanvas::PainterCanvas(QPainter& painter) : m_painter(painter) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
}

void PainterCanvas::beginLayer(const QPointF& corner, qreal scale) {
    m_painter.save();
    m_painter.translate(corner);
    m_painter.scale(scale, scale);
}

void PainterCanvas::endLayer() {
    m_painter.restore();
}

void PainterCanvas::box(const QRectF& rect, qreal radius, const QColor& fill, const QPen& pen) {
    if (radius == 0 && pen.style() == Qt::NoPen && fill.isValid()) {
        // Tiles come in thousands and touch. Smoothing their edges would be slow, and show seams between them.
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        m_painter.fillRect(rect, fill);
        m_painter.setRenderHint(QPainter::Antialiasing);
        return;
    }
    m_painter.setPen(pen);
    m_painter.setBrush(brushOf(fill));
    m_painter.drawRoundedRect(rect, radius, radius);
}

void PainterCanvas::figure(const QPainterPath& path, const QColor& fill, const QPen& pen) {
    m_painter.setPen(pen);
    m_painter.setBrush(brushOf(fill));
    m_painter.drawPath(path);
}

void PainterCanvas::text(const QPointF& anchor, const QString& text, Face face, const QColor& colour,
                         Qt::AlignmentFlag alignment) {
    const qreal before = alignment == Qt::AlignLeft ? 0 : shareBeforeAnchor(alignment) * widthOf(text, face);
    m_painter.setFont(fontOf(face));
    m_painter.setPen(colour);
    m_painter.drawText(anchor - QPointF(before, 0), text);
}

void traceFigures(const std::function<void(QPainter&)>& paint, const FigureSink& sink) {
    FigureTracer tracer(sink);
    QPainter painter(&tracer);
    paint(painter);
}

qreal shareBeforeAnchor(Qt::AlignmentFlag alignment) {
    return alignment == Qt::AlignLeft ? 0 : alignment == Qt::AlignRight ? 1 : 0.5;
}

} // namespace jvmscope
