#include "views/classroom/JavaTextEdit.h"

#include "diagrams/JavaColours.h"
#include "diagrams/Theme.h"

#include <QPainter>
#include <QRegularExpression>
#include <QSyntaxHighlighter>

namespace jvmscope {
namespace {

class JavaHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString& line) override {
        for (const ColouredRun& run : colourJavaLine(line))
            setFormat(static_cast<int>(run.start), static_cast<int>(run.end - run.start),
                      theme::adapt(run.colour, theme::shown()));
    }
};

} // namespace

JavaTextEdit::JavaTextEdit(QWidget* parent) : QPlainTextEdit(parent), m_gutter(new QWidget(this)) {
    m_gutter->installEventFilter(this);
    connect(this, &QPlainTextEdit::updateRequest, m_gutter, qOverload<>(&QWidget::update));
    connect(this, &QPlainTextEdit::blockCountChanged, this, &JavaTextEdit::fitToFont);
}

QTextDocument* JavaTextEdit::createDocument(const QString& text) {
    auto* created = new QTextDocument(this);
    created->setDocumentLayout(new QPlainTextDocumentLayout(created));
    created->setPlainText(text);
    created->setModified(false);
    new JavaHighlighter(created);
    return created;
}

void JavaTextEdit::showDocument(QTextDocument* document) {
    setDocument(document);
    fitToFont();
}

void JavaTextEdit::goToLine(int line) {
    const QTextBlock block = document()->findBlockByNumber(line - 1);
    if (!block.isValid())
        return;
    setTextCursor(QTextCursor(block));
    centerCursor();
}

void JavaTextEdit::fitToFont() {
    const int character = fontMetrics().horizontalAdvance('0');
    const int width = character * (static_cast<int>(QString::number(blockCount()).size()) + 2);
    if (document()->defaultFont() != font())
        document()->setDefaultFont(font());
    setTabStopDistance(4 * character);
    setViewportMargins(width, 0, 0, 0);
    m_gutter->setGeometry(0, 0, width, height());
}

void JavaTextEdit::paintGutter() {
    QPainter painter(m_gutter);
    painter.setFont(font());
    painter.setPen(theme::adapt(theme::muted, theme::shown()));
    for (QTextBlock block = firstVisibleBlock(); block.isValid(); block = block.next()) {
        const QRectF place = blockBoundingGeometry(block).translated(contentOffset());
        if (place.top() > height())
            break;
        painter.drawText(QRectF(0, place.top(), m_gutter->width() - 6, place.height()), Qt::AlignRight,
                         QString::number(block.blockNumber() + 1));
    }
}

bool JavaTextEdit::event(QEvent* event) {
    const bool handled = QPlainTextEdit::event(event);
    if (event->type() == QEvent::FontChange)
        fitToFont();
    // The window steps on these two, but here they turn the page.
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_PageUp || key == Qt::Key_PageDown)
            event->accept();
    }
    return handled;
}

bool JavaTextEdit::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_gutter && event->type() == QEvent::Paint)
        paintGutter();
    return QPlainTextEdit::eventFilter(watched, event);
}

void JavaTextEdit::keyPressEvent(QKeyEvent* event) {
    static const QRegularExpression indentation("^[ \t]*");
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        return QPlainTextEdit::keyPressEvent(event);
    const QTextCursor cursor = textCursor();
    insertPlainText('\n' + indentation.match(cursor.block().text().left(cursor.positionInBlock())).captured());
    ensureCursorVisible();
}

void JavaTextEdit::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    fitToFont();
}

QString exactTextOf(const QTextDocument& document) {
    return document.toRawText().replace(QChar::ParagraphSeparator, '\n');
}

} // namespace jvmscope
