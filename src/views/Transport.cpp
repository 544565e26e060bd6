#include "views/Transport.h"

#include "model/Session.h"
#include "model/Text.h"
#include "ui_Transport.h"

#include <QRegularExpressionValidator>

namespace jvmscope {
namespace {

/// A slider counts in ints and a run does not, so in a long run a notch is several steps.
std::uint64_t stepsPerNotch(Step furthest) {
    return raw(furthest) / 1'000'000'000 + 1;
}

} // namespace

Transport::Transport(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::Transport>()) {
    m_ui->setupUi(this);
    m_ui->stepNumber->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{1,18}"), this));
}

Transport::~Transport() = default;

void Transport::follow(Session& session) {
    m_session = &session;
    connect(&session, &Session::snapshotChanged, this, &Transport::showSnapshot);
    connect(m_ui->slider, &QSlider::valueChanged, this, &Transport::slideTo);
    connect(m_ui->stepNumber, &QLineEdit::returnPressed, this, [this] {
        m_ui->stepNumber->setModified(false);
        m_session->goTo(Step{m_ui->stepNumber->text().toULongLong()});
    });
    showSnapshot();
}

void Transport::editStep() {
    m_ui->stepNumber->setFocus();
    m_ui->stepNumber->selectAll();
}

void Transport::slideTo(int value) {
    m_session->goTo(Step{static_cast<std::uint64_t>(value) * stepsPerNotch(m_session->snapshot()->furthest)});
}

void Transport::showSnapshot() {
    const Snapshot& snapshot = *m_session->snapshot();
    setEnabled(snapshot.state != RunState::NoProgram);
    if (!m_ui->slider->isSliderDown()) {
        const QSignalBlocker quiet(m_ui->slider);
        m_ui->slider->setMaximum(static_cast<int>(raw(snapshot.furthest) / stepsPerNotch(snapshot.furthest)));
        m_ui->slider->setValue(static_cast<int>(raw(snapshot.step) / stepsPerNotch(snapshot.furthest)));
    }
    if (!m_ui->stepNumber->hasFocus() || !m_ui->stepNumber->isModified())
        m_ui->stepNumber->setText(digits(snapshot.step));
    const QString widest(std::max(qsizetype{3}, digits(snapshot.furthest).size()) + 3, '0');
    m_ui->stepNumber->setFixedWidth(m_ui->stepNumber->fontMetrics().horizontalAdvance(widest));
    m_ui->stepTotal->setText(
        (snapshot.endKnown || !isEnabled() ? tr("of %1") : tr("of %1 so far")).arg(digits(snapshot.furthest)));
}

} // namespace jvmscope
