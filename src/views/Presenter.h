#pragma once

#include <QObject>

class QMenu;

namespace jvmscope {

class Panel;

/// Brings back the theme and the language that the user last chose. A language that is named here comes first.
void restorePresentation(const QString& language);

/// The part of the View menu that serves a lecture: theme, language, and the keys that do without a mouse.
class Presenter : public QObject {
    Q_OBJECT

public:
    Presenter(QWidget& window, QMenu& menu);

signals:
    void themeChanged();
    void zoomResetRequested();

private:
    void addPanelActions(QMenu& menu);
    void addThemeAction(QMenu& menu);
    void addLanguageMenu(QMenu& menu);
    /// The one with the keyboard's focus, else the first.
    Panel* currentPanel() const;
    void focusPanel(qsizetype distance);
    void outlineFocus();

    QWidget& m_window;
};

} // namespace jvmscope
