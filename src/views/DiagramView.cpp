#include "views/DiagramView.h"

#include "model/Selection.h"
#include "model/Session.h"
#include "views/Glide.h"
#include "views/SubjectMime.h"
#include "views/TargetCursor.h"
#include "views/TargetMenu.h"

#include <QApplication>
#include <QDrag>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>
#include <cmath>

namespace jvmscope {

DiagramView::DiagramView(const Diagram& diagram, Session& session, Selection& selection)
    : m_diagram(diagram), m_session(session), m_selection(selection) {
    setObjectName(diagram.name + "View");
    setAccessibleName(diagram.title);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    viewport()->setMouseTracking(true);
    viewport()->setAutoFillBackground(false);
    connect(&session, &Session::snapshotChanged, this, &DiagramView::rebuild);
    connect(&selection, &Selection::changed, this, &DiagramView::rebuild);
    connect(&session, &Session::opened, this, [this] { showAxis(0, 1); });
    new Glide(*this);
}

QPoint DiagramView::centreOf(const Target& target) const {
    return ((target.rect.center() - toScene({})) * m_scale).toPoint();
}

void DiagramView::setScale(qreal scale) {
    m_scale = scale;
    rebuild();
    viewport()->update();
}

void DiagramView::setHeapLook(const HeapLook& look) {
    m_viewpoint.heap = look;
    rebuild();
}

void DiagramView::setFilter(const QString& filter) {
    m_viewpoint.filter = filter;
    rebuild();
    emit filterChanged(filter);
}

void DiagramView::setStage(std::optional<std::size_t> stage) {
    m_viewpoint.stage = stage;
    m_story.clear(); // The stage is meant for the next scene, also where the view is out of sight.
    rebuild();
}

void DiagramView::setGlide(std::optional<double> place) {
    m_viewpoint.glide = place;
    rebuild();
}

void DiagramView::setClassFile(std::shared_ptr<const ClassFileSpot> spot) {
    m_viewpoint.classFile = std::move(spot);
    rebuild();
}

// A scene depends on what is in sight, and the scroll bars on the scene, so it takes a few rounds to settle.
void DiagramView::rebuild() {
    if (!isVisible() || std::exchange(m_building, true))
        return;
    std::optional<QRectF> revealed = m_scene.interest;
    const Scene painted = std::exchange(m_scene, {});
    const std::optional<QRectF> paintedSight = m_viewpoint.visible;
    const auto sight = [this] { return QRectF(toScene({}), QSizeF(viewport()->size()) / m_scale); };
    for (int round = 0; round < 3 && (round == 0 || m_viewpoint.visible != sight()); ++round) {
        m_viewpoint.visible = sight();
        build();
        if (m_scene.interest && m_scene.interest != std::exchange(revealed, m_scene.interest))
            reveal(*m_scene.interest);
    }
    m_building = false;
    // Painting costs many times more than drawing a scene, and a step leaves most of each picture as it was.
    if (m_viewpoint.visible != paintedSight || (m_showsCursor && hasFocus()))
        viewport()->update();
    else if (const QRectF change = m_scene.changeSince(painted) & sight(); !change.isEmpty())
        viewport()->update(sceneToViewport().mapRect(change).toAlignedRect());
    emit sceneChanged();
}

void DiagramView::build() {
    m_viewpoint.size = m_viewpoint.visible->size();
    m_viewpoint.selected = m_selection.selected();
    m_viewpoint.hovered = m_selection.hovered();
    m_scene = m_diagram.draw(*m_session.snapshot(), m_viewpoint);
    const QString story = std::exchange(m_story, m_scene.story);
    if (!story.isEmpty() && story != m_story && std::exchange(m_viewpoint.stage, std::nullopt))
        m_scene = m_diagram.draw(*m_session.snapshot(), m_viewpoint);
    const auto fit = [this](QScrollBar* bar, qreal content, int room) {
        constexpr int margin = 4; // Not worth a scroll bar.
        const int excess = content * m_scale > room + margin ? qFloor(content * m_scale) - room : 0;
        bar->setRange(0, bar == verticalScrollBar() ? onRow(excess) : excess);
        bar->setPageStep(room);
        bar->setSingleStep(qRound(std::max(m_scene.rowPitch, 20.0) * m_scale));
    };
    fit(verticalScrollBar(), m_scene.size.height(), viewport()->height());
    fit(horizontalScrollBar(), m_scene.size.width(), viewport()->width());
}

/// Scrolls as little as will do; where the rectangle was out of sight, it comes to the middle.
void DiagramView::reveal(const QRectF& rect) {
    QScrollBar* bar = verticalScrollBar();
    const int top = qFloor(rect.top() * m_scale);
    const int bottom = qCeil(rect.bottom() * m_scale);
    const int room = viewport()->height();
    const bool far = bottom < bar->value() || top > bar->value() + room;
    bar->setValue(onRow(std::min(top, far ? (top + bottom - room) / 2 : std::max(bar->value(), bottom - room))));
}

/// The next scroll position that cuts no row at the top.
int DiagramView::onRow(int position) const {
    const qreal pitch = m_scene.rowPitch * m_scale;
    return pitch > 0 ? qRound(std::ceil((position - 1) / pitch) * pitch) : position;
}

QPointF DiagramView::toScene(const QPointF& point) const {
    return (point + QPointF(horizontalScrollBar()->value(), verticalScrollBar()->value())) / m_scale;
}

QTransform DiagramView::sceneToViewport() const {
    return QTransform::fromTranslate(-horizontalScrollBar()->value(), -verticalScrollBar()->value())
        .scale(m_scale, m_scale);
}

bool DiagramView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave)
        m_selection.hover({});
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const Target* target = m_scene.targetAt(toScene(help->pos()));
    if (target && !target->label.isEmpty())
        QToolTip::showText(help->globalPos(),
                           "<b>" + target->label.toHtmlEscaped() + "</b>" +
                               ('\n' + target->tip).toHtmlEscaped().replace('\n', target->tip.isEmpty() ? "" : "<br>"),
                           this);
    else
        QToolTip::hideText();
    return true;
}

void DiagramView::paintEvent(QPaintEvent* event) {
    QPainter painter(viewport());
    painter.setTransform(sceneToViewport());
    m_scene.paint(painter, sceneToViewport().inverted().mapRect(QRectF(event->rect())));
    if (const Target* target = m_showsCursor && hasFocus() ? cursorTarget() : nullptr) {
        Scene ring;
        ring.box(target->rect, {}, theme::ink, 3, 1.5);
        ring.paint(painter);
    }
}

void DiagramView::focusInEvent(QFocusEvent*) {
    if (m_showsCursor)
        viewport()->update();
}

void DiagramView::focusOutEvent(QFocusEvent* event) {
    focusInEvent(event);
}

void DiagramView::resizeEvent(QResizeEvent*) {
    m_scene.interest.reset();
    rebuild();
}

void DiagramView::showEvent(QShowEvent*) {
    rebuild();
    emit visibilityChanged(true);
}

void DiagramView::hideEvent(QHideEvent*) {
    emit visibilityChanged(false);
}

void DiagramView::scrollContentsBy(int, int) {
    rebuild();
}

void DiagramView::mousePressEvent(QMouseEvent* event) {
    m_pressedAt = toScene(event->position());
    m_pressedOnScreen = event->pos();
    m_cursor.reset();
    if (std::exchange(m_showsCursor, false))
        viewport()->update();
    if (const Target* target = m_scene.targetAt(m_pressedAt); target && event->button() == Qt::LeftButton) {
        m_cursor = *target;
        press(*m_cursor);
    }
}

void DiagramView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = toScene(event->position());
    if (!event->buttons().testFlag(Qt::LeftButton)) {
        const Target* target = m_scene.targetAt(point);
        viewport()->setCursor(!target                                    ? Qt::ArrowCursor
                              : target->subject.object                   ? Qt::OpenHandCursor
                              : target->action == Target::Action::Select ? Qt::ArrowCursor
                                                                         : Qt::PointingHandCursor);
        m_selection.hover(target ? target->subject : Subject{});
    } else if (m_cursor &&
               (m_cursor->subject.object || (m_scene.axis.empty() && !m_cursor->subject.className.isEmpty()))) {
        if ((point - m_pressedAt).manhattanLength() * m_scale >= QApplication::startDragDistance())
            startDrag(Target(*m_cursor));
    } else if (const AxisStretch* stretch = axisAt(m_pressedAt)) {
        const double shift = (m_pressedAt.x() - point.x()) / stretch->rect.width() * (stretch->to - stretch->from);
        m_pressedAt.setX(std::clamp(point.x(), stretch->rect.left(), stretch->rect.right()));
        showAxis(m_viewpoint.from + shift, m_viewpoint.to - m_viewpoint.from);
    }
}

void DiagramView::mouseReleaseEvent(QMouseEvent* event) {
    if (m_cursor && m_cursor->opensOnClick &&
        (event->pos() - m_pressedOnScreen).manhattanLength() < QApplication::startDragDistance()) {
        open(*m_cursor);
        press(*m_cursor); // Moving has dropped the sentence about it.
    }
}

void DiagramView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const Target* target = m_scene.targetAt(toScene(event->position())))
        open(Target(*target));
}

void DiagramView::contextMenuEvent(QContextMenuEvent* event) {
    const bool byKey = event->reason() == QContextMenuEvent::Keyboard;
    const Target* target = byKey ? cursorTarget() : m_scene.targetAt(toScene(event->pos()));
    if (!target)
        return;
    auto menu = std::make_unique<QMenu>(this);
    fillTargetMenu(*menu, *target, m_session, m_selection);
    if (menu->isEmpty())
        return;
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu.release()->popup(byKey ? viewport()->mapToGlobal(centreOf(*target)) : event->globalPos());
}

const AxisStretch* DiagramView::axisAt(const QPointF& point) const {
    const auto found =
        std::ranges::find_if(m_scene.axis, [&](const AxisStretch& each) { return each.rect.contains(point); });
    return found == m_scene.axis.end() ? nullptr : &*found;
}

void DiagramView::wheelEvent(QWheelEvent* event) {
    const QPointF point = toScene(event->position());
    const AxisStretch* stretch = axisAt(point);
    const QPointF notches = QPointF(event->angleDelta()) / 120;
    const double span = m_viewpoint.to - m_viewpoint.from;
    if (stretch && (event->modifiers().testFlag(Qt::ShiftModifier) || std::abs(notches.x()) > std::abs(notches.y())))
        showAxis(m_viewpoint.from - (notches.x() + notches.y()) * span / 8, span);
    else if (stretch && (event->modifiers().testFlag(Qt::ControlModifier) || verticalScrollBar()->maximum() == 0))
        zoomAxis(std::pow(1.4, notches.y()),
                 std::lerp(stretch->from, stretch->to, (point.x() - stretch->rect.left()) / stretch->rect.width()));
    else
        QAbstractScrollArea::wheelEvent(event);
}

void DiagramView::zoomAxis(double factor, double around) {
    const double before = m_viewpoint.to - m_viewpoint.from;
    const double after = std::clamp(before / factor, m_scene.finestSpan, 1.0);
    showAxis(around - (around - m_viewpoint.from) * after / before, after);
}

void DiagramView::showAxis(double from, double span) {
    m_viewpoint.from = std::max(0.0, std::min(from, 1 - span));
    m_viewpoint.to = m_viewpoint.from + span;
    rebuild();
}

void DiagramView::keyPressEvent(QKeyEvent* event) {
    const double middle = (m_viewpoint.from + m_viewpoint.to) / 2;
    switch (event->key()) {
    case Qt::Key_Left: return goSideways(-1, event->modifiers());
    case Qt::Key_Right: return goSideways(1, event->modifiers());
    case Qt::Key_Up: return moveCursor({0, -1});
    case Qt::Key_Down: return moveCursor({0, 1});
    case Qt::Key_Plus:
    case Qt::Key_Equal: return zoomAxis(2, middle);
    case Qt::Key_Minus: return zoomAxis(0.5, middle);
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (const Target* target = cursorTarget())
            open(Target(*target));
        return;
    default: QAbstractScrollArea::keyPressEvent(event);
    }
}

void DiagramView::goSideways(int sign, Qt::KeyboardModifiers modifiers) {
    const double span = m_viewpoint.to - m_viewpoint.from;
    const auto stages = static_cast<std::ptrdiff_t>(m_scene.stageCount);
    if (modifiers.testFlag(Qt::ControlModifier)) {
        const Target* from = cursorTarget();
        if (const Target* next = from ? targetInTurn(m_scene, *from, sign) : firstTarget(m_scene, toScene({})))
            putCursorOn(*next);
    } else if (modifiers.testFlag(Qt::ShiftModifier)) {
        horizontalScrollBar()->triggerAction(sign < 0 ? QScrollBar::SliderPageStepSub : QScrollBar::SliderPageStepAdd);
        showAxis(m_viewpoint.from + sign * span / 4, span);
    } else if (stages > 0 && (m_scene.axis.empty() || m_viewpoint.stage)) {
        setStage((static_cast<std::ptrdiff_t>(m_viewpoint.stage.value_or(m_scene.stageCount - 1)) + sign + stages) %
                 stages);
    } else {
        moveCursor(QPointF(sign, 0));
    }
}

const Target* DiagramView::cursorTarget() const {
    return m_cursor ? findTargetAgain(m_scene, *m_cursor) : nullptr;
}

/// To the nearest target in that direction. A scene may lack what is out of sight, so where there is none, it scrolls.
void DiagramView::moveCursor(const QPointF& direction) {
    const auto next = [&] {
        const Target* from = cursorTarget();
        return from ? targetToward(m_scene, *from, direction) : firstTarget(m_scene, toScene({}));
    };
    if (QScrollBar* bar = verticalScrollBar(); !next())
        bar->setValue(bar->value() + qRound(direction.y()) * bar->singleStep());
    if (const Target* target = next()) {
        putCursorOn(*target);
        if (selectsSomething(*m_cursor))
            press(*m_cursor);
    }
}

void DiagramView::putCursorOn(const Target& target) {
    m_cursor = target;
    m_showsCursor = true;
    setAccessibleDescription((target.label + '\n' + target.tip).trimmed());
    reveal(m_cursor->rect);
    viewport()->update();
}

void DiagramView::press(const Target& target) {
    switch (target.action) {
    case Target::Action::Select: return m_selection.select(target.subject);
    case Target::Action::Activate: emit activated(*target.number); return;
    case Target::Action::GroupByThread: m_viewpoint.groupsByThread = target.number == 1; return rebuild();
    case Target::Action::FoldJdk: return m_selection.setJdkUnfolded(!m_selection.focus().unfoldJdk);
    case Target::Action::GoToStep: return m_session.goTo(Step{*target.number});
    case Target::Action::ShowFrame: return m_selection.showFrame(target.number);
    case Target::Action::ShowThread: return m_selection.showThread(static_cast<ThreadId>(*target.number));
    case Target::Action::GiveTurn: return m_session.giveTurnTo(static_cast<ThreadId>(*target.number));
    case Target::Action::ToggleBreakpoint:
        return m_session.toggleBreakpoint(
            {m_session.snapshot()->code.sourceFile, static_cast<std::uint32_t>(*target.number)});
    case Target::Action::ToggleBytecodeBreakpoint:
        return m_session.changeBreakpoint(
            m_session.snapshot()->code.breakpointAt(static_cast<std::uint32_t>(*target.number)),
            BreakpointChange::Toggle);
    case Target::Action::Grow: return m_selection.grow(target.subject);
    case Target::Action::Dismiss: return m_selection.dismiss(*target.subject.object);
    case Target::Action::ShowStage: return setStage(target.number);
    case Target::Action::ToggleColumn:
        return m_selection.toggleColumn(target.subject.className, m_session.snapshot()->tables.columns);
    case Target::Action::Collapse:
        if (!m_viewpoint.collapsed.remove(target.subject.className))
            m_viewpoint.collapsed << target.subject.className;
        return rebuild();
    }
}

void DiagramView::open(const Target& target) {
    if (target.action != Target::Action::Select)
        press(target);
    else if (target.number)
        m_session.goTo(Step{*target.number});
    else if (!target.subject.className.isEmpty())
        m_selection.inspect(target.subject);
}

void DiagramView::startDrag(const Target& target) {
    const QColor colour = theme::classColour(*m_session.snapshot(), target.subject.className);
    const QRectF rect(1, 1, std::min(widthOf(target.label, Face::Code), 300.0) + 24, 24);
    Scene chip;
    chip.box(rect, theme::tint(colour), colour, 12);
    chip.text(rect, target.label, Face::Code, theme::ink, Qt::AlignHCenter);
    QPixmap picture(((rect.size() + QSizeF(2, 2)) * m_scale).toSize());
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.scale(m_scale, m_scale);
    chip.paint(painter);
    painter.end();

    auto* drag = new QDrag(this);
    drag->setMimeData(new SubjectMime(target.subject, target.label));
    drag->setPixmap(picture);
    drag->setHotSpot(picture.rect().center());
    drag->exec(Qt::CopyAction);
}

} // namespace jvmscope
