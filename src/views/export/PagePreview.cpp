#include "views/export/PagePreview.h"

#include "diagrams/Canvas.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>

namespace jvmscope {

PagePreview::PagePreview(QWidget* parent) : QWidget(parent) {
    setMouseTracking(true);
    setMinimumSize(320, 240);
}

void PagePreview::setPage(Page page) {
    m_page = std::move(page);
    update();
}

QTransform PagePreview::pageTransform() const {
    constexpr qreal margin = 12;
    const QSizeF page = m_page.size;
    const qreal scale = std::min({(width() - 2 * margin) / page.width(), (height() - 2 * margin) / page.height(), 2.0});
    return {scale, 0, 0, scale, (width() - page.width() * scale) / 2, (height() - page.height() * scale) / 2};
}

QTransform PagePreview::bodyTransform() const {
    const Layer& body = m_page.body;
    return pageTransform().translate(body.corner.x(), body.corner.y()).scale(body.scale, body.scale);
}

std::optional<qsizetype> PagePreview::textAt(const QPointF& point) const {
    return m_page.body.scene.textAt(bodyTransform().inverted().map(point));
}

void PagePreview::paintEvent(QPaintEvent*) {
    QPainter painter(this);
    painter.fillRect(rect(), theme::adapt(theme::rule, theme::shown()));
    painter.setTransform(pageTransform());
    PainterCanvas canvas(painter);
    m_page.draw(canvas);
}

void PagePreview::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton)
        m_pressedAt = event->position();
}

void PagePreview::mouseMoveEvent(QMouseEvent* event) {
    if (!m_pressedAt) {
        setCursor(textAt(event->position()) ? Qt::PointingHandCursor : Qt::OpenHandCursor);
    } else if ((event->position() - *m_pressedAt).manhattanLength() >= QApplication::startDragDistance()) {
        m_pressedAt.reset();
        emit dragged();
    }
}

void PagePreview::mouseReleaseEvent(QMouseEvent* event) {
    const auto index = textAt(event->position());
    if (std::exchange(m_pressedAt, std::nullopt) && index)
        emit textClicked(*index);
}

} // namespace jvmscope
