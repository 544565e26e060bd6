#pragma once

#include "diagrams/Plot.h"
#include "diagrams/Theme.h"
#include "model/Subject.h"

#include <QPainterPath>
#include <QPen>
#include <QSet>
#include <variant>

namespace jvmscope {

/// How a picture is looked at. With a snapshot, it decides the scene.
struct Viewpoint {
    QSizeF size;                   ///< The room to fill. A scene that needs more is scrolled.
    std::optional<QRectF> visible; ///< A builder may skip what lies outside.
    Subject selected;
    Subject hovered;
    QSet<QString> collapsed; ///< Classes whose subclasses are hidden.
    QString filter;
    /// The part of an axis (addresses, time) that is shown, as fractions of the whole.
    double from = 0;
    double to = 1;

    bool shows(qreal top, qreal height) const {
        return !visible || (top <= visible->bottom() && top + height >= visible->top());
    }
    bool marks(const ObjectKey& object) const { return selected.object == object || hovered.object == object; }
};

/// A part of a scene that answers to the pointer and the keys.
struct Target {
    enum class Action : std::uint8_t { Select, Collapse, FoldJdk, GoToStep, ShowFrame, ToggleBreakpoint };

    QRectF rect;
    Subject subject;
    QString label; ///< What a drag carries under the pointer, and the first line of the tooltip.
    QString tip;
    Action action = Action::Select;
    std::optional<std::uint64_t> number; ///< The step, frame or line that the action is about.
};

/// Where a stretch of the zoomable axis lies.
struct AxisStretch {
    QRectF rect;
    double from = 0;
    double to = 1;
};

/// A picture as a list of shapes. The screen and every export format paint the same list.
class Scene {
public:
    QSizeF size;
    QString note;                   ///< A few words for the panel's header.
    std::optional<QRectF> interest; ///< What a view should keep in sight.
    qreal rowPitch = 0;             ///< Where rows are alike, a view scrolls by whole ones.
    std::vector<Target> targets;    ///< Later ones lie on top.
    std::vector<AxisStretch> axis;
    double finestSpan = 1; ///< The smallest fraction of the axis that is worth filling the view with.

    void box(const QRectF& rect, const QColor& fill, const QColor& edge = {}, qreal radius = 4, qreal edgeWidth = 1);
    /// Diagonal lines, for bytes that hold nothing of use.
    void hatch(const QRectF& rect, const QColor& colour);
    void line(const QPointF& from, const QPointF& to, const QPen& pen);
    void polygon(const QPolygonF& corners, const QColor& fill);
    void arrow(const QPointF& from, const QPointF& bend, const QPointF& to, const QColor& colour);
    void plot(Plot plot);

    /// One line, centred vertically and cut with an ellipsis where it does not fit.
    void text(const QRectF& rect, const QString& text, Face face, const QColor& colour = theme::ink,
              Qt::AlignmentFlag alignment = Qt::AlignLeft);
    /// Wraps at spaces, and gives the height that it took.
    qreal paragraph(const QPointF& corner, qreal width, const QString& text, Face face, const QColor& colour);

    void paint(QPainter& painter) const;
    const Target* targetAt(const QPointF& point) const;
    QStringList texts() const;

private:
    struct Box {
        QRectF rect;
        QColor fill;
        QPen pen;
        qreal radius;
        void paint(QPainter& painter) const;
    };
    struct Figure {
        QPainterPath path;
        QColor fill;
        QPen pen;
        void paint(QPainter& painter) const;
    };
    struct Label {
        QRectF rect;
        QString text;
        Face face;
        QColor colour;
        Qt::AlignmentFlag alignment;
        void paint(QPainter& painter) const;
    };

    std::vector<std::variant<Box, Figure, Label, Plot>> m_shapes;
};

/// A scene that holds only a hint, for a picture that has nothing to show yet.
Scene hintScene(const Viewpoint& viewpoint, const QString& hint);

} // namespace jvmscope
