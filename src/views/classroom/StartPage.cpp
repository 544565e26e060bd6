#include "views/classroom/StartPage.h"

#include "model/RecentFiles.h"
#include "model/Text.h"
#include "model/lessons/Lesson.h"
#include "ui_StartPage.h"

#include <QFileDialog>
#include <QPushButton>

namespace jvmscope {
namespace {

/// A button that is as large as the labels in it.
class CardButton : public QPushButton {
public:
    CardButton() {
        setObjectName("card");
        setAutoDefault(true);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        (new QVBoxLayout(this))->setContentsMargins(10, 6, 10, 6);
        layout()->setSpacing(1);
    }

    QSize sizeHint() const override { return layout()->sizeHint(); }
    QSize minimumSizeHint() const override { return layout()->minimumSize(); }
};

QLabel* createPlainLabel(const char* name, const QString& text) {
    auto* label = new QLabel(text);
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

void emptyLayout(QLayout& layout) {
    while (const std::unique_ptr<QLayoutItem> item{layout.takeAt(0)})
        delete item->widget();
}

} // namespace

StartPage::StartPage() : m_ui(std::make_unique<Ui::StartPage>()) {
    m_ui->setupUi(this);
    connect(m_ui->closeButton, &QToolButton::clicked, this, &StartPage::dismissed);
    connect(m_ui->openLessonButton, &QToolButton::clicked, this, [this] {
        emit chosen(QFileDialog::getOpenFileNames(this, tr("Open a lesson"), {}, tr("Lessons (*.md)")).mid(0, 1));
    });
    hide();
}

StartPage::~StartPage() = default;

void StartPage::refresh(bool canGoBack) {
    m_ui->closeButton->setVisible(canGoBack);
    listLessons();
    listRecentFiles();
}

QWidget* StartPage::createCard(const QString& title, const QString& text, const QStringList& paths) {
    auto* card = new CardButton;
    card->layout()->addWidget(createPlainLabel("cardTitle", title));
    card->layout()->addWidget(createPlainLabel("cardText", text));
    card->setAccessibleName(title);
    card->setAccessibleDescription(text);
    connect(card, &QPushButton::clicked, this, [this, paths] { emit chosen(paths); });
    return card;
}

void StartPage::listLessons() {
    emptyLayout(*m_ui->topicsLayout);
    QHash<QString, QVBoxLayout*> columns;
    int number = 0;
    for (const QString& path : bundledLessons()) {
        const Result<Lesson> lesson = readLesson(path);
        if (!lesson)
            continue;
        QVBoxLayout*& column = columns[lesson->topic];
        if (!column) {
            auto* holder = new QWidget;
            column = new QVBoxLayout(holder);
            column->setContentsMargins({});
            column->addWidget(createPlainLabel("topic", lesson->topic));
            m_ui->topicsLayout->addWidget(holder, 1);
        }
        column->addWidget(createCard(digits(++number) + ". " + lesson->title, lesson->summary, {path}));
    }
    for (QVBoxLayout* column : std::as_const(columns))
        column->addStretch(1);
}

void StartPage::listRecentFiles() {
    emptyLayout(*m_ui->filesLayout);
    for (const QStringList& paths : recentFiles()) {
        const QFileInfo first(paths.front());
        const QString title =
            paths.size() == 1 ? first.fileName() : tr("%1 and %2 more").arg(first.fileName(), digits(paths.size() - 1));
        QWidget* card = createCard(title, first.dir().dirName(), paths);
        card->setToolTip("<p>" + QDir::toNativeSeparators(first.filePath()).toHtmlEscaped());
        m_ui->filesLayout->addWidget(card);
    }
}

} // namespace jvmscope
