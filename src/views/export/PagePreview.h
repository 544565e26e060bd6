#pragma once

#include "diagrams/export/Page.h"

#include <QWidget>

namespace jvmscope {

/// Shows a page as large as it fits.
class PagePreview : public QWidget {
    Q_OBJECT

public:
    explicit PagePreview(QWidget* parent = nullptr);

    const Page& page() const { return m_page; }
    void setPage(Page page);
    /// Where a point of the page's body is shown.
    QPointF fromBody(const QPointF& point) const { return bodyTransform().map(point); }

signals:
    /// The index is into the body's texts.
    void textClicked(qsizetype index);
    void dragged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QTransform pageTransform() const;
    QTransform bodyTransform() const;
    std::optional<qsizetype> textAt(const QPointF& point) const;

    Page m_page;
    std::optional<QPointF> m_pressedAt;
};

} // namespace jvmscope
