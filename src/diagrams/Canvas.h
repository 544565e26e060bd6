#pragma once

#include "diagrams/Theme.h"

#include <QPainterPath>
#include <QPen>
#include <functional>

namespace jvmscope {

/// What a scene is drawn on: a painter, or the text of a vector format. An invalid fill is none.
class Canvas {
public:
    virtual ~Canvas() = default;

    /// What is drawn between these two is scaled, then moved.
    virtual void beginLayer(const QPointF& corner, qreal scale) = 0;
    virtual void endLayer() = 0;
    virtual void box(const QRectF& rect, qreal radius, const QColor& fill, const QPen& pen) = 0;
    virtual void figure(const QPainterPath& path, const QColor& fill, const QPen& pen) = 0;
    /// The anchor lies on the baseline, at the end or the middle that the alignment names.
    virtual void text(const QPointF& anchor, const QString& text, Face face, const QColor& colour,
                      Qt::AlignmentFlag alignment) = 0;
};

class PainterCanvas : public Canvas {
public:
    explicit PainterCanvas(QPainter& painter);

    void beginLayer(const QPointF& corner, qreal scale) override;
    void endLayer() override;
    void box(const QRectF& rect, qreal radius, const QColor& fill, const QPen& pen) override;
    void figure(const QPainterPath& path, const QColor& fill, const QPen& pen) override;
    void text(const QPointF& anchor, const QString& text, Face face, const QColor& colour,
              Qt::AlignmentFlag alignment) override;

private:
    QPainter& m_painter;
};

using FigureSink = std::function<void(const QPainterPath& path, const QColor& fill, const QPen& pen)>;

/// Turns what a library paints into figures, which every canvas can draw.
void traceFigures(const std::function<void(QPainter&)>& paint, const FigureSink& sink);

/// The share of a text's width that lies left of its anchor.
qreal shareBeforeAnchor(Qt::AlignmentFlag alignment);

} // namespace jvmscope
