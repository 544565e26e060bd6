#include "views/Panel.h"

#include "ui_Panel.h"
#include "views/DiagramView.h"
#include "views/SubjectMime.h"

#include <QDropEvent>
#include <QStyle>

namespace jvmscope {

Panel::Panel(const QString& name, const QString& title, QWidget* parent)
    : QFrame(parent), m_ui(std::make_unique<Ui::Panel>()) {
    setObjectName(name + "Panel");
    m_ui->setupUi(this);
    m_ui->title->setText(title);
    m_ui->search->hide();
    m_ui->exportButton->hide();
    connect(m_ui->exportButton, &QToolButton::clicked, this,
            [this] { emit exportRequested(m_views.front()->isHidden() ? m_views.back() : m_views.front()); });
    connect(m_ui->maximizeButton, &QToolButton::clicked, this, &Panel::maximizeRequested);
}

Panel::~Panel() = default;

void Panel::add(QWidget* content) {
    m_ui->contents->addWidget(content);
    m_ui->contents->setSizes(QList<int>(m_ui->contents->count(), 1000));
    auto* view = qobject_cast<DiagramView*>(content);
    if (!view)
        return;
    m_views << view;
    m_ui->exportButton->show();
    connect(view, &DiagramView::sceneChanged, this, &Panel::showNote);
}

void Panel::addSearch() {
    m_ui->note->hide();
    m_ui->search->show();
    connect(m_ui->search, &QLineEdit::textChanged, m_views.front(), &DiagramView::setFilter);
}

QString Panel::title() const {
    return m_ui->title->text();
}

void Panel::showTabs(const QStringList& titles, int own) {
    delete std::exchange(m_tabs, nullptr);
    m_ui->title->setVisible(titles.isEmpty());
    if (titles.isEmpty())
        return;
    m_tabs = new QWidget;
    m_tabs->setObjectName("tabs");
    auto* row = new QHBoxLayout(m_tabs);
    row->setContentsMargins({});
    row->setSpacing(4);
    for (int index = 0; index < titles.size(); ++index) {
        auto* tab = new QToolButton;
        tab->setText(titles[index]);
        tab->setProperty("chosen", index == own);
        connect(tab, &QToolButton::clicked, this, [this, index] { emit tabChosen(index); });
        row->addWidget(tab);
    }
    m_ui->headerLayout->insertWidget(0, m_tabs);
}

void Panel::addControls(QWidget* controls) {
    m_ui->headerLayout->insertWidget(m_ui->headerLayout->indexOf(m_ui->exportButton), controls);
}

/// A note is a nicety: where it does not fit, its parts are dropped from the front.
void Panel::showNote() {
    QStringList notes;
    for (const DiagramView* view : std::as_const(m_views))
        if (!view->isHidden() && !view->scene().note.isEmpty())
            notes << view->scene().note;
    QString note = notes.join(" · ");
    const int room = m_ui->note->width() - m_ui->note->indent();
    while (m_ui->note->fontMetrics().horizontalAdvance(note) > room && !note.isEmpty())
        note = note.section(" · ", 1);
    m_ui->note->setText(note);
}

void Panel::dragEnterEvent(QDragEnterEvent* event) {
    if (!qobject_cast<const SubjectMime*>(event->mimeData()))
        return;
    event->acceptProposedAction();
    setReceiving(true);
}

void Panel::dragLeaveEvent(QDragLeaveEvent*) {
    setReceiving(false);
}

void Panel::dropEvent(QDropEvent* event) {
    setReceiving(false);
    if (const auto* dropped = qobject_cast<const SubjectMime*>(event->mimeData())) {
        event->acceptProposedAction();
        emit subjectDropped(dropped->subject());
    }
}

void Panel::setReceiving(bool receiving) {
    setProperty("receiving", receiving);
    style()->polish(this);
    update();
}

} // namespace jvmscope
