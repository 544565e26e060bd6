#pragma once

#include <QPlainTextEdit>

namespace jvmscope {

/// With line numbers, and a new line that keeps the indentation.
class JavaTextEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    explicit JavaTextEdit(QWidget* parent = nullptr);

    /// A document for this widget, with Java's colours. The widget owns it.
    QTextDocument* createDocument(const QString& text);
    void showDocument(QTextDocument* document);
    void goToLine(int line);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitToFont();
    void paintGutter();

    QWidget* m_gutter = nullptr;
};

/// Unlike toPlainText, this keeps no-break spaces.
QString exactTextOf(const QTextDocument& document);

} // namespace jvmscope
