#pragma once

#include "diagrams/Diagrams.h"

#include <QAbstractScrollArea>

namespace jvmscope {

class Selection;
class Session;

/// Shows one diagram of the session's snapshot, and turns clicks, keys and drags on its targets into requests.
class DiagramView : public QAbstractScrollArea {
    Q_OBJECT

public:
    DiagramView(const Diagram& diagram, Session& session, Selection& selection);

    const Diagram& diagram() const { return m_diagram; }
    const Viewpoint& viewpoint() const { return m_viewpoint; }
    /// Only what is in sight, or next to it, is sure to be there.
    const Scene& scene() const { return m_scene; }
    QPoint centreOf(const Target& target) const;
    /// The one that Enter and the menu key act on, if it is still in the scene.
    const Target* cursorTarget() const;

    void setScale(qreal scale);
    void setFilter(const QString& filter);
    void setHeapLook(const HeapLook& look);
    void setStage(std::optional<std::size_t> stage);
    void setGlide(std::optional<double> place);
    void setClassFile(std::shared_ptr<const ClassFileSpot> spot);

signals:
    void sceneChanged();
    void activated(std::uint64_t number);
    void filterChanged(const QString& filter);
    void visibilityChanged(bool isVisible);

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void rebuild();
    void build();
    void reveal(const QRectF& rect);
    int onRow(int position) const;
    QPointF toScene(const QPointF& point) const;
    QTransform sceneToViewport() const;
    const AxisStretch* axisAt(const QPointF& point) const;
    void zoomAxis(double factor, double around);
    void showAxis(double from, double span);
    void press(const Target& target);
    void open(const Target& target);
    void goSideways(int sign, Qt::KeyboardModifiers modifiers);
    void moveCursor(const QPointF& direction);
    void putCursorOn(const Target& target);
    void startDrag(const Target& target);

    const Diagram& m_diagram;
    Session& m_session;
    Selection& m_selection;
    Viewpoint m_viewpoint;
    Scene m_scene;
    QString m_story; ///< Of the last scene.
    qreal m_scale = 1;
    bool m_building = false;
    std::optional<Target> m_cursor; ///< The last target that was clicked or reached by the keys.
    bool m_showsCursor = false;
    QPointF m_pressedAt;
    QPoint m_pressedOnScreen;
};

} // namespace jvmscope
