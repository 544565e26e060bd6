#pragma once

#include <QWidget>
#include <memory>

namespace Ui {
class StartPage;
}

namespace jvmscope {

/// The bundled lessons by topic, and the recent files.
class StartPage : public QWidget {
    Q_OBJECT

public:
    StartPage();
    ~StartPage() override;

    /// Reads the lists again.
    void refresh(bool canGoBack);

signals:
    void chosen(const QStringList& paths);
    void dismissed();

private:
    QWidget* createCard(const QString& title, const QString& text, const QStringList& paths);
    void listLessons();
    void listRecentFiles();

    std::unique_ptr<Ui::StartPage> m_ui;
};

} // namespace jvmscope
