#include "views/ConsoleView.h"

#include "diagrams/Theme.h"
#include "model/Session.h"
#include "ui_ConsoleView.h"

#include <QScrollBar>

namespace jvmscope {

ConsoleView::ConsoleView(Session& session) : m_ui(std::make_unique<Ui::ConsoleView>()), m_session(session) {
    m_ui->setupUi(this);
    m_ui->inputRow->hide();
    m_ui->files->hide();
    connect(&session, &Session::snapshotChanged, this, &ConsoleView::showSnapshot);
    connect(m_ui->input, &QLineEdit::returnPressed, this, [this] {
        m_session.type(m_ui->input->text() + '\n');
        m_ui->input->clear();
    });
    connect(m_ui->endInput, &QToolButton::clicked, &session, &Session::endInput);
    QScrollBar* bar = m_ui->output->verticalScrollBar();
    connect(bar, &QScrollBar::rangeChanged, bar, [bar](int, int maximum) { bar->setValue(maximum); });
}

ConsoleView::~ConsoleView() = default;

void ConsoleView::changeEvent(QEvent* event) {
    // The theme may be another.
    if (event->type() == QEvent::StyleChange && !std::exchange(m_shown, {}).empty())
        showSnapshot();
}

void ConsoleView::showSnapshot() {
    const Snapshot& snapshot = *m_session.snapshot();
    const bool waiting = snapshot.state == RunState::WaitingForInput;
    if (waiting && m_ui->inputRow->isHidden()) {
        m_ui->inputRow->show();
        m_ui->input->setFocus();
    } else if (!waiting && snapshot.state != RunState::Running) {
        m_ui->inputRow->hide();
    }
    m_ui->files->setText(tr("Files changed in memory: %1").arg(snapshot.writtenFiles.size()));
    m_ui->files->setHidden(snapshot.writtenFiles.isEmpty());
    if (std::exchange(m_shown, snapshot.console) == snapshot.console)
        return;
    m_ui->output->clear();
    QTextCursor cursor(m_ui->output->document());
    cursor.beginEditBlock();
    for (const ConsolePiece& piece : m_shown) {
        QTextCharFormat format;
        const QColor colour = piece.stream == Stream::Err  ? theme::danger
                              : piece.stream == Stream::In ? theme::accent
                                                           : theme::ink;
        format.setForeground(theme::adapt(colour, theme::shown()));
        const bool endsAll = &piece == &m_shown.back() && piece.text.endsWith('\n');
        cursor.insertText(endsAll ? piece.text.chopped(1) : piece.text, format);
    }
    cursor.endEditBlock();
}

} // namespace jvmscope
