#pragma once

#include "model/Arrangement.h"
#include "model/editing/Rerun.h"
#include "views/classroom/SceneKeeper.h"

#include <QTimer>

class QAction;
class QActionGroup;
class QKeySequence;
class QSplitter;

namespace Ui {
class MainWindow;
}

namespace jvmscope {

class LessonPanel;
class NoticeBar;
class SourceEditor;
class StartPage;

/// What stands around the window's panels for teaching: the start page, lessons, the editor, bookmarks and scenes.
class Classroom : public QObject {
    Q_OBJECT

public:
    Classroom(Ui::MainWindow& ui, Session& session, Selection& selection, QActionGroup& workspaces);

    /// A program, a scene or a lesson.
    void open(const QStringList& paths);
    void showStartPage();
    /// Those that a layout may name.
    QStringList panelNames() const;

private:
    QAction* addFileAction(const QString& text, const char* keys, QAction* before);
    void placeWidgets();
    void createActions();
    void connectLessons();
    void lendKey(const QKeySequence& key, QAction& owner, void (LessonPanel::*act)());
    void showPanels();
    void noticeOpened();
    void lookForChanges();
    void arrange(const Arrangement& layout);
    void shareRoomWithEditor(bool isEditing);
    void showBytecode(bool shown);
    void showProblem(const QString& message);

    Ui::MainWindow& m_ui;
    Session& m_session;
    Selection& m_selection;
    QActionGroup& m_workspaces;
    QAction* m_rerun;
    QSplitter* m_stage;
    StartPage* m_startPage;
    LessonPanel* m_lesson;
    SourceEditor* m_editor;
    NoticeBar* m_changes;
    NoticeBar* m_note;
    Bookmarks* m_bookmarks;
    SceneKeeper m_scenes;
    std::optional<Arrangement> m_layoutBeforeEditing;
    FileStamps m_stamps;
    QTimer m_watch;
};

} // namespace jvmscope
