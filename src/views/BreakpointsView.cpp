#include "views/BreakpointsView.h"

#include "model/Session.h"
#include "model/Text.h"
#include "ui_BreakpointsView.h"

#include <QShortcut>

namespace jvmscope {

BreakpointsView::BreakpointsView(Session& session) : m_ui(std::make_unique<Ui::BreakpointsView>()), m_session(session) {
    m_ui->setupUi(this);
    for (const BreakpointForm& form : breakpointForms())
        m_ui->breakKind->addItem(form.title, form.hint);
    const auto remove = [this] { change(m_ui->breakList->currentRow(), BreakpointChange::Remove); };
    new QShortcut(QKeySequence::Delete, m_ui->breakList, remove, Qt::WidgetShortcut);
    connect(m_ui->removeBreakButton, &QToolButton::clicked, this, remove);
    connect(m_ui->addBreakButton, &QToolButton::clicked, this, &BreakpointsView::add);
    connect(m_ui->breakTarget, &QLineEdit::returnPressed, this, &BreakpointsView::add);
    connect(m_ui->breakKind, &QComboBox::currentIndexChanged, this, &BreakpointsView::showKind);
    connect(m_ui->breakList, &QListWidget::currentRowChanged, this,
            [this](int row) { m_ui->removeBreakButton->setEnabled(row >= 0); });
    connect(m_ui->breakList, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        change(m_ui->breakList->row(item),
               item->checkState() == Qt::Checked ? BreakpointChange::Enable : BreakpointChange::Disable);
    });
    connect(&session, &Session::snapshotChanged, this, &BreakpointsView::showSnapshot);
    connect(&session, &Session::breakpointRefused, this, &BreakpointsView::showFault);
    showKind();
    m_ui->breakList->hide();
}

BreakpointsView::~BreakpointsView() = default;

void BreakpointsView::editNew() {
    m_ui->breakKind->setFocus();
}

void BreakpointsView::showKind() {
    const QString hint = m_ui->breakKind->currentData().toString();
    m_ui->breakTarget->clear();
    m_ui->breakTarget->setPlaceholderText(hint);
    m_ui->breakTarget->setEnabled(!hint.isEmpty());
    showFault({});
}

void BreakpointsView::showFault(const QString& fault) {
    m_ui->fault->setText(fault);
    m_ui->fault->setHidden(fault.isEmpty());
}

void BreakpointsView::add() {
    const auto breakpoint =
        Breakpoint::parse(static_cast<Breakpoint::Kind>(m_ui->breakKind->currentIndex()), m_ui->breakTarget->text());
    showFault(breakpoint ? QString() : toText(breakpoint.error().message));
    m_ui->breakTarget->selectAll();
    if (breakpoint)
        m_session.changeBreakpoint(*breakpoint, BreakpointChange::Add);
}

void BreakpointsView::change(int row, BreakpointChange change) {
    if (row >= 0)
        m_session.changeBreakpoint(m_shown.at(static_cast<std::size_t>(row)), change);
}

void BreakpointsView::showSnapshot() {
    if (std::exchange(m_shown, m_session.snapshot()->breakpoints) == m_session.snapshot()->breakpoints)
        return;
    QListWidget& list = *m_ui->breakList;
    const int current = list.currentRow();
    list.clear();
    for (const Breakpoint& breakpoint : m_shown) {
        auto* item = new QListWidgetItem(breakpoint.text());
        item->setCheckState(breakpoint.isEnabled ? Qt::Checked : Qt::Unchecked);
        list.addItem(item);
    }
    list.setCurrentRow(std::min(current, list.count() - 1));
    list.setHidden(m_shown.empty());
    m_ui->breakHint->setVisible(m_shown.empty());
    showFault({});
}

} // namespace jvmscope
