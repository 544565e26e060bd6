#include "diagrams/Scene.h"

#include "model/Text.h"

#include <QPainter>
#include <QTextLayout>
#include <algorithm>

namespace jvmscope {
namespace {

QBrush brushOf(const QColor& fill) {
    return fill.isValid() ? QBrush(fill) : QBrush();
}

} // namespace

void Scene::box(const QRectF& rect, const QColor& fill, const QColor& edge, qreal radius, qreal edgeWidth) {
    m_shapes.emplace_back(Box{rect, fill, edge.isValid() ? QPen(edge, edgeWidth) : QPen(Qt::NoPen), radius});
}

// The lines are cut here, because Qt's SVG writer knows neither clipping nor patterns.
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

void Scene::paint(QPainter& painter) const {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    for (const auto& shape : m_shapes)
        std::visit([&painter](const auto& each) { each.paint(painter); }, shape);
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

void Scene::Box::paint(QPainter& painter) const {
    painter.setPen(pen);
    painter.setBrush(brushOf(fill));
    painter.drawRoundedRect(rect, radius, radius);
}

void Scene::Figure::paint(QPainter& painter) const {
    painter.setPen(pen);
    painter.setBrush(brushOf(fill));
    painter.drawPath(path);
}

void Scene::Label::paint(QPainter& painter) const {
    const QFontMetricsF metrics(fontOf(face));
    // Nested classes differ at the end of their names.
    const QString shown =
        metrics.elidedText(text, text.contains('$') ? Qt::ElideMiddle : Qt::ElideRight, rect.width() + 1);
    const qreal spare = rect.width() - metrics.horizontalAdvance(shown);
    const qreal indent = alignment == Qt::AlignLeft ? 0 : alignment == Qt::AlignRight ? spare : spare / 2;
    painter.setFont(fontOf(face));
    painter.setPen(colour);
    painter.drawText(QPointF(rect.left() + indent, rect.center().y() + fontOf(face).pixelSize() * 0.36), shown);
}

Scene hintScene(const Viewpoint& viewpoint, const QString& hint) {
    constexpr qreal margin = 12;
    Scene scene;
    const qreal height =
        scene.paragraph({margin, margin}, viewpoint.size.width() - 2 * margin, hint, Face::Small, theme::muted);
    scene.size = {viewpoint.size.width(), height + 2 * margin};
    return scene;
}

} // namespace jvmscope
