#include "diagrams/Scene.h"

#include "diagrams/Canvas.h"
#include "model/Text.h"

#include <QPainter>
#include <QTextLayout>
#include <algorithm>
#include <cmath>
#include <deque>
#include <span>

namespace jvmscope {

struct Scene::Drawer {
    Canvas& canvas;
    Theme theme;

    QPen adapted(QPen pen) const {
        pen.setColor(theme::adapt(pen.color(), theme));
        return pen;
    }

    void operator()(const Box& box) const {
        canvas.box(box.rect, box.radius, theme::adapt(box.fill, theme), adapted(box.pen));
    }

    void operator()(const Figure& figure) const {
        canvas.figure(figure.path, theme::adapt(figure.fill, theme), adapted(figure.pen));
    }

    void operator()(const Label& label) const {
        const QFont& font = fontOf(label.face);
        // Nested classes differ at the end of their names.
        const Qt::TextElideMode cut = label.text.contains('$') ? Qt::ElideMiddle : Qt::ElideRight;
        const QString shown = widthOf(label.text, label.face) <= label.rect.width()
                                  ? label.text
                                  : QFontMetricsF(font).elidedText(label.text, cut, label.rect.width() + 1);
        const QPointF anchor(label.rect.left() + shareBeforeAnchor(label.alignment) * label.rect.width(),
                             label.rect.center().y() + font.pixelSize() * 0.36);
        if (!shown.isEmpty())
            canvas.text(anchor, shown, label.face, theme::adapt(label.colour, theme), label.alignment);
    }

    void operator()(const Plot& plot) const {
        for (const Figure& figure : figuresOf(plot))
            (*this)(figure);
    }

    /// Qt Charts takes several milliseconds for a plot, so the latest are kept.
    static const std::vector<Figure>& figuresOf(const Plot& plot) {
        using Traced = std::pair<Plot, std::vector<Figure>>;
        constexpr std::size_t mostKept = 8;
        thread_local std::deque<Traced> kept;
        if (const auto found = std::ranges::find(kept, plot, &Traced::first); found != kept.end())
            return found->second;
        kept.resize(std::min(kept.size(), mostKept - 1));
        std::vector<Figure>& figures = kept.emplace_front(plot, std::vector<Figure>()).second;
        traceFigures([&plot](QPainter& painter) { plot.paint(painter); },
                     [&figures](const QPainterPath& path, const QColor& fill, const QPen& pen) {
                         figures.push_back({path, fill, pen});
                     });
        return figures;
    }
};

/// A rectangle that holds all the ink of a shape.
struct Scene::Reach {
    static QRectF grown(const QRectF& rect, qreal margin) {
        return rect.normalized().adjusted(-margin, -margin, margin, margin);
    }

    QRectF operator()(const Box& box) const { return grown(box.rect, box.pen.widthF() + 2); }
    QRectF operator()(const Figure& figure) const {
        return grown(figure.path.controlPointRect(), 2 * figure.pen.widthF() + 2);
    }
    QRectF operator()(const Label& label) const {
        return grown({label.rect.left(), label.rect.center().y(), label.rect.width(), 0},
                     fontOf(label.face).pixelSize());
    }
    QRectF operator()(const Plot& plot) const { return grown(plot.rect, 6); }
};

void Scene::box(const QRectF& rect, const QColor& fill, const QColor& edge, qreal radius, qreal edgeWidth) {
    m_shapes.emplace_back(Box{rect, fill, edge.isValid() ? QPen(edge, edgeWidth) : QPen(Qt::NoPen), radius});
}

// The lines are cut here, so that a canvas needs neither clipping nor patterns.
void Scene::hatch(const QRectF& rect, const QColor& colour) {
    constexpr qreal pitch = 7;
    QPainterPath path;
    for (int i = 1; i * pitch < rect.width() + rect.height(); ++i) {
        const qreal reach = i * pitch;
        const qreal across = std::min(reach, rect.width());
        const qreal down = std::min(reach, rect.height());
        path.moveTo(rect.topLeft() + QPointF(across, reach - across));
        path.lineTo(rect.topLeft() + QPointF(reach - down, down));
    }
    m_shapes.emplace_back(Figure{path, {}, QPen(colour, 1)});
}

void Scene::line(const QPointF& from, const QPointF& to, const QPen& pen) {
    QPainterPath path(from);
    path.lineTo(to);
    m_shapes.emplace_back(Figure{path, {}, pen});
}

void Scene::curve(const QPainterPath& path, const QPen& pen) {
    m_shapes.emplace_back(Figure{path, {}, pen});
}

void Scene::polygon(const QPolygonF& corners, const QColor& fill) {
    QPainterPath path;
    path.addPolygon(corners);
    path.closeSubpath();
    m_shapes.emplace_back(Figure{path, fill, QPen(Qt::NoPen)});
}

void Scene::arrow(const QPointF& from, const QPointF& bend, const QPointF& to, const QColor& colour) {
    const QLineF direction = QLineF(to, bend).unitVector();
    const QPointF back(direction.dx(), direction.dy());
    const QPointF side(-back.y(), back.x());
    const QPointF neck = to + back * 7;
    QPainterPath path(from);
    path.quadTo(bend, neck);
    m_shapes.emplace_back(Figure{path, {}, QPen(colour, 1.4)});
    polygon({to, neck + side * 3.5, neck - side * 3.5}, colour);
}

void Scene::plot(Plot plot) {
    m_shapes.emplace_back(std::move(plot));
}

void Scene::text(const QRectF& rect, const QString& text, Face face, const QColor& colour,
                 Qt::AlignmentFlag alignment) {
    constexpr qsizetype longestLine = 500;
    if (!text.isEmpty())
        m_shapes.emplace_back(Label{rect, printable(text.left(longestLine)), face, colour, alignment});
}

qreal Scene::paragraph(const QPointF& corner, qreal width, const QString& words, Face face, const QColor& colour) {
    constexpr qreal leading = 17;
    QTextLayout layout(words, fontOf(face));
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    layout.setTextOption(option);
    layout.beginLayout();
    qreal height = 0;
    for (QTextLine row = layout.createLine(); row.isValid() && !words.isEmpty(); row = layout.createLine()) {
        row.setLineWidth(width);
        text({corner.x(), corner.y() + height, width + 2, leading},
             words.mid(row.textStart(), row.textLength()).trimmed(), face, colour);
        height += leading;
    }
    layout.endLayout();
    return height;
}

void Scene::paint(QPainter& painter, const std::optional<QRectF>& part) const {
    PainterCanvas canvas(painter);
    for (const Element& shape : m_shapes)
        if (!part || part->intersects(std::visit(Reach{}, shape)))
            std::visit(Drawer{canvas, theme::shown()}, shape);
}

QRectF Scene::changeSince(const Scene& earlier) const {
    const auto [from, earlierFrom] = std::ranges::mismatch(m_shapes, earlier.m_shapes);
    const auto [to, earlierTo] = std::mismatch(m_shapes.rbegin(), std::make_reverse_iterator(from),
                                               earlier.m_shapes.rbegin(), std::make_reverse_iterator(earlierFrom));
    QRectF change;
    for (const std::span<const Element> differing : {std::span(from, to.base()), {earlierFrom, earlierTo.base()}})
        for (const Element& shape : differing)
            change |= std::visit(Reach{}, shape);
    // A clip through a dashed line shifts its dashes, so a plot is painted whole or not at all.
    for (QRectF before; std::exchange(before, change) != change;)
        for (const Element& shape : m_shapes)
            if (const auto* plot = std::get_if<Plot>(&shape); plot && change.intersects(Reach{}(*plot)))
                change |= Reach{}(*plot);
    return change;
}

void Scene::draw(Canvas& canvas, Theme theme) const {
    for (const auto& shape : m_shapes)
        std::visit(Drawer{canvas, theme}, shape);
}

const Target* Scene::targetAt(const QPointF& point) const {
    const auto found =
        std::find_if(targets.rbegin(), targets.rend(), [&](const Target& each) { return each.rect.contains(point); });
    return found == targets.rend() ? nullptr : &*found;
}

QStringList Scene::texts() const {
    QStringList result;
    for (const auto& shape : m_shapes)
        if (const auto* label = std::get_if<Label>(&shape))
            result << label->text;
    return result;
}

void Scene::clock(const std::function<void()>& draw) {
    const std::size_t first = m_shapes.size();
    draw();
    for (std::size_t index = first; index < m_shapes.size(); ++index)
        m_clockShapes << index;
}

bool Scene::looksLike(const Scene& other) const {
    if (m_shapes.size() != other.m_shapes.size())
        return false;
    for (std::size_t index = 0; index < m_shapes.size(); ++index)
        if (!m_clockShapes.contains(index) && m_shapes[index] != other.m_shapes[index])
            return false;
    return true;
}

bool Scene::usesColour(const QColor& colour) const {
    return std::ranges::any_of(m_shapes, [&colour](const auto& shape) {
        const auto* box = std::get_if<Box>(&shape);
        return box && (box->fill == colour || box->pen.color() == colour);
    });
}

/// Widths come in a few sizes, so that a blank does not give away the length of its answer.
QRectF Scene::Label::frame() const {
    constexpr qreal grain = 36;
    constexpr qreal inset = 3;
    const QRectF room = rect.adjusted(-inset, 0, inset, 0);
    const qreal least = alignment == Qt::AlignHCenter ? 5 * grain : 0; // It stands alone in a cell.
    const qreal width =
        std::min(room.width(), std::max(least, std::ceil((widthOf(text, face) + 2 * inset) / grain) * grain));
    const qreal height = std::min(room.height(), 20.0);
    return {room.left() + shareBeforeAnchor(alignment) * (room.width() - width), room.center().y() - height / 2, width,
            height};
}

std::optional<qsizetype> Scene::textAt(const QPointF& point) const {
    std::optional<qsizetype> found;
    qsizetype index = 0;
    for (const auto& shape : m_shapes) {
        const auto* label = std::get_if<Label>(&shape);
        if (label && label->frame().contains(point))
            found = index;
        index += label ? 1 : 0;
    }
    return found;
}

void Scene::frameTexts(const QSet<qsizetype>& indices, const std::function<void(Label&)>& change) {
    qsizetype index = 0;
    std::optional<QRectF> framed;
    for (auto& shape : std::exchange(m_shapes, {})) {
        if (auto* label = std::get_if<Label>(&shape); label && indices.contains(index++)) {
            box(label->frame(), theme::paper, theme::muted, 2);
            change(*label);
            framed = label->rect;
        } else if (label && label->rect == framed) { // A remark in the same cell, such as "override", is a hint.
            label->text.clear();
        }
        m_shapes.push_back(std::move(shape));
    }
}

void Scene::blankOut(const QSet<qsizetype>& indices) {
    frameTexts(indices, [this](Label& label) {
        label.text.clear();
        // The colour of a cell that holds only this text would be a hint.
        auto* cell = m_shapes.size() < 2 ? nullptr : std::get_if<Box>(&m_shapes[m_shapes.size() - 2]);
        if (cell && cell->rect.contains(label.rect) && cell->rect.width() < label.rect.width() + 16)
            cell->fill = theme::wash;
    });
}

void Scene::markAnswers(const QSet<qsizetype>& indices) {
    frameTexts(indices, [](Label& label) { label.colour = theme::danger; });
}

Scene hintScene(const Viewpoint& viewpoint, const QString& hint) {
    constexpr qreal margin = 12;
    Scene scene;
    const qreal height =
        scene.paragraph({margin, margin}, viewpoint.size.width() - 2 * margin, hint, Face::Small, theme::muted);
    scene.size = {viewpoint.size.width(), height + 2 * margin};
    scene.topic = Scene::Topic::Nothing;
    return scene;
}

} // namespace jvmscope
