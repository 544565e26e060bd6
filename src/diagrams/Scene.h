#pragma once

#include "diagrams/Plot.h"
#include "diagrams/Theme.h"
#include "diagrams/heap/HeapLook.h"
#include "model/travel/Variable.h"

#include <QPainterPath>
#include <QPen>
#include <QSet>
#include <functional>
#include <variant>

namespace jvmscope {

class Canvas;

struct ClassFileSpot;

/// How a picture is looked at. With a snapshot, it decides the scene.
struct Viewpoint {
    QSizeF size;                   ///< The room to fill. A scene that needs more is scrolled.
    std::optional<QRectF> visible; ///< A builder may skip what lies outside.
    Subject selected;
    Subject hovered;
    QSet<QString> collapsed; ///< Classes whose subclasses are hidden.
    QString filter;
    std::optional<bool> groupsByThread; ///< The timeline's lanes. Without a choice, where a thread has to wait.
    std::shared_ptr<const ClassFileSpot> classFile; ///< What the pictures of a class file show; they need no snapshot.
    std::optional<std::size_t> stage;               ///< Of a picture that has steps or forms of its own.
    /// The part of an axis (addresses, time) that is shown, as fractions of the whole.
    double from = 0;
    double to = 1;
    const Snapshot* finale = nullptr; ///< The last moment of a series. An axis that grows takes its scale from there.
    bool isSlide = false;             ///< What does not fit a 16:9 page is shrunk, so a picture should be brief.
    HeapLook heap;
    std::optional<double> glide; ///< While something moves on screen: where it is, between two stages.

    bool shows(qreal top, qreal height) const {
        return !visible || (top <= visible->bottom() && top + height >= visible->top());
    }
    bool marks(const ObjectKey& object) const { return selected.object == object || hovered.object == object; }
};

/// A part of a scene that answers to the pointer and the keys.
struct Target {
    enum class Action : std::uint8_t {
        Select,
        Activate,
        GroupByThread,
        Collapse,
        ShowStage,
        ToggleColumn,
        FoldJdk,
        GoToStep,
        ShowFrame,
        ToggleBreakpoint,
        ToggleBytecodeBreakpoint,
        ShowThread,
        GiveTurn,
        Grow,
        Dismiss,
    };

    QRectF rect;
    Subject subject;
    QString label; ///< What a drag carries under the pointer, and the first line of the tooltip.
    QString tip;
    Action action = Action::Select;
    std::optional<std::uint64_t> number; ///< The step, frame, line, pc or thread that the action is about.
    std::optional<Variable> variable;    ///< Where the value that it shows lies.
    bool opensOnClick = false;           ///< A click that is no drag does what a double click does.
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
    /// What a picture tells of, which decides its caption in a series.
    enum class Topic : std::uint8_t {
        LastStep, ///< It shows what has been done.
        NextStep, ///< It marks what is about to be done.
        Nothing,  ///< It only waits for the next thing to mark, and gets no page.
    };

    /// Something that the picture shows. A series tells it on the page where it first holds.
    struct Fact {
        QString sentence; ///< With %1 for the things that it holds for.
        QString thing;
        bool operator==(const Fact&) const = default;
    };

    QSizeF size;
    QString note;                   ///< A few words for the panel's header.
    std::optional<QRectF> interest; ///< What a view should keep in sight.
    qreal rowPitch = 0;             ///< Where rows are alike, a view scrolls by whole ones.
    std::vector<Target> targets;    ///< Later ones lie on top.
    std::vector<AxisStretch> axis;
    std::size_t stageCount = 0; ///< How many stages the arrow keys go through.
    QString story;              ///< What the stages are about. When that changes, a view forgets its stage.
    double finestSpan = 1;      ///< The smallest fraction of the axis that is worth filling the view with.
    Topic topic = Topic::LastStep;
    bool glides = false; ///< Something moves from stage to stage, and through all of them when the story is new.
    std::vector<Fact> facts;
    bool growsUpward = false; ///< The pages of a series then share their lower edge.

    void box(const QRectF& rect, const QColor& fill, const QColor& edge = {}, qreal radius = 4, qreal edgeWidth = 1);
    /// Diagonal lines, for bytes that hold nothing of use.
    void hatch(const QRectF& rect, const QColor& colour);
    void line(const QPointF& from, const QPointF& to, const QPen& pen);
    void curve(const QPainterPath& path, const QPen& pen);
    void polygon(const QPolygonF& corners, const QColor& fill);
    void arrow(const QPointF& from, const QPointF& bend, const QPointF& to, const QColor& colour);
    void plot(Plot plot);

    /// One line, centred vertically and cut with an ellipsis where it does not fit.
    void text(const QRectF& rect, const QString& text, Face face, const QColor& colour = theme::ink,
              Qt::AlignmentFlag alignment = Qt::AlignLeft);
    /// Wraps at spaces, and gives the height that it took.
    qreal paragraph(const QPointF& corner, qreal width, const QString& text, Face face, const QColor& colour);

    /// In the window's theme. What lies outside `part` may be left out.
    void paint(QPainter& painter, const std::optional<QRectF>& part = {}) const;
    /// What has to be painted anew where `earlier` is shown: a null rectangle if nothing.
    QRectF changeSince(const Scene& earlier) const;
    void draw(Canvas& canvas, Theme theme) const;
    const Target* targetAt(const QPointF& point) const;
    QStringList texts() const;
    /// For what moves with every step, such as a plot over time. It gives a series no new page.
    void clock(const std::function<void()>& draw);
    bool looksLike(const Scene& other) const;
    bool usesColour(const QColor& colour) const;

    // Worksheets name a text by its index in `texts`.
    std::optional<qsizetype> textAt(const QPointF& point) const;
    /// Puts an empty frame in place of each of these texts.
    void blankOut(const QSet<qsizetype>& indices);
    /// Draws the same frames around them.
    void markAnswers(const QSet<qsizetype>& indices);

private:
    struct Box {
        QRectF rect;
        QColor fill;
        QPen pen;
        qreal radius;
        bool operator==(const Box&) const = default;
    };
    struct Figure {
        QPainterPath path;
        QColor fill;
        QPen pen;
        bool operator==(const Figure&) const = default;
    };
    struct Label {
        QRectF rect;
        QString text;
        Face face;
        QColor colour;
        Qt::AlignmentFlag alignment;
        bool operator==(const Label&) const = default;
        QRectF frame() const;
    };

    using Element = std::variant<Box, Figure, Label, Plot>;

    struct Drawer;
    struct Reach;

    void frameTexts(const QSet<qsizetype>& indices, const std::function<void(Label&)>& change);

    std::vector<Element> m_shapes;
    QSet<std::size_t> m_clockShapes;
};

/// A scene that holds only a hint, for a picture that has nothing to show yet.
Scene hintScene(const Viewpoint& viewpoint, const QString& hint);

} // namespace jvmscope
