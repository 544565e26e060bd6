#include "views/classroom/LessonPanel.h"

#include "model/lessons/Answers.h"
#include "ui_LessonPanel.h"

#include <QRegularExpression>
#include <QScrollBar>
#include <QStyle>
#include <QTextDocument>

namespace jvmscope {
namespace {

/// In the label's own size and colour. HTML in the Markdown stays text, and pictures are not fetched.
QString richTextOf(const QString& markdown) {
    static const QRegularExpression unwanted(R"((?<=<body) style="[^"]*"| font-size:[^;"]*;|<img [^>]*>)");
    static const QRegularExpression codeFont(R"(font-family:[^;"]*;)");
    QTextDocument document;
    document.setMarkdown(markdown, {QTextDocument::MarkdownDialectCommonMark | QTextDocument::MarkdownNoHTML});
    return document.toHtml().remove(unwanted).replace(codeFont, "font-family:'JetBrains Mono','monospace';");
}

QString escapedForMarkdown(QString text) {
    static const QRegularExpression punctuation("([[:punct:]])");
    return text.replace(punctuation, "\\\\1");
}

} // namespace

LessonPanel::LessonPanel(Session& session) : m_ui(std::make_unique<Ui::LessonPanel>()), m_player(session) {
    m_ui->setupUi(this);
    const auto checkTyped = [this] { guess(m_ui->guess->text()); };
    connect(m_ui->checkButton, &QPushButton::clicked, this, checkTyped);
    connect(m_ui->guess, &QLineEdit::returnPressed, this, checkTyped);
    connect(m_ui->nextButton, &QPushButton::clicked, this, &LessonPanel::advance);
    connect(m_ui->previousButton, &QPushButton::clicked, this, &LessonPanel::retreat);
    connect(m_ui->closeButton, &QToolButton::clicked, &m_player, &LessonPlayer::close);
    connect(&m_player, &LessonPlayer::changed, this, &LessonPanel::refresh);
    connect(m_ui->lessonScroll->verticalScrollBar(), &QScrollBar::rangeChanged, this, &LessonPanel::scrollToNews);
    hide();
}

LessonPanel::~LessonPanel() = default;

void LessonPanel::advance() {
    if (m_player.isBusy())
        return;
    if (isAsking())
        return guess({});
    if (!isAtLastStop())
        return m_player.visit(m_player.index() + 1);
    m_player.close();
    emit completed();
}

void LessonPanel::retreat() {
    m_player.visit(m_player.index() - (m_player.answer() || m_player.index() == 0 ? 0 : 1));
}

void LessonPanel::guess(const QString& text) {
    m_guess = text.trimmed();
    m_ui->nextButton->setFocus();
    m_player.reveal();
}

void LessonPanel::refresh() {
    const bool begins = isHidden();
    setVisible(m_player.lesson().has_value());
    if (!m_player.lesson())
        return;
    if (begins)
        m_ui->nextButton->setFocus();
    const LessonStop& stop = m_player.stop();
    const bool isAnswered = m_player.answer().has_value();
    m_ui->title->setText(m_player.lesson()->title);
    m_ui->stopTitle->setText(stop.title);
    m_ui->prose->setText(richTextOf(stop.text));
    m_ui->prose->setHidden(stop.text.isEmpty());
    m_ui->questionBox->setVisible(stop.prediction.has_value());
    m_ui->explanation->setVisible(isAnswered);
    if (stop.prediction)
        showPrediction(*stop.prediction);
    m_ui->fault->setText(tr("This stop cannot be shown: %1").arg(m_player.problem()));
    m_ui->fault->setHidden(m_player.problem().isEmpty());
    m_ui->progress->setText(tr("%1 of %2").arg(m_player.index() + 1).arg(m_player.lesson()->stops.size()));
    m_ui->previousButton->setEnabled(m_player.index() > 0 || isAnswered);
    m_ui->nextButton->setText(isAsking() ? tr("Show me") : isAtLastStop() ? tr("Finish") : tr("Next"));
    scrollToNews();
}

void LessonPanel::scrollToNews() {
    QScrollBar* bar = m_ui->lessonScroll->verticalScrollBar();
    bar->setValue(m_player.answer() ? std::min(bar->maximum(), m_ui->questionBox->y()) : 0);
}

void LessonPanel::showPrediction(const Prediction& prediction) {
    const std::optional<QString>& answer = m_player.answer();
    m_ui->question->setText(richTextOf(prediction.question));
    while (const std::unique_ptr<QLayoutItem> item{m_ui->choicesLayout->takeAt(0)}) {
        item->widget()->hide();
        item->widget()->deleteLater();
    }
    for (const QString& choice : answer ? QStringList() : prediction.choices) {
        const QString text = choiceText(prediction.reading, choice);
        auto* button = new QPushButton(QString(text).replace('&', "&&"));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QPushButton::clicked, this, [this, text] { guess(text); });
        m_ui->choicesLayout->addWidget(button);
    }
    m_ui->guess->clear();
    m_ui->typing->setVisible(!answer && prediction.choices.isEmpty());
    m_ui->verdict->setVisible(answer.has_value());
    if (!answer)
        return;
    showVerdict(*answer);
    m_ui->explanation->setText(
        richTextOf(QString(prediction.explanation).replace("{answer}", escapedForMarkdown(*answer))));
}

void LessonPanel::showVerdict(const QString& answer) {
    const bool isRight = isSameAnswer(m_guess, answer);
    m_ui->verdict->setText(m_guess.isEmpty() ? tr("The machine says: %1").arg(answer)
                           : isRight         ? tr("Right: %1").arg(answer)
                                             : tr("You said: %1\nThe machine says: %2").arg(m_guess, answer));
    m_ui->verdict->setProperty("outcome", m_guess.isEmpty() ? "" : isRight ? "right" : "wrong");
    style()->polish(m_ui->verdict);
}

} // namespace jvmscope
