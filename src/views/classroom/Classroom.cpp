#include "views/classroom/Classroom.h"

#include "model/RecentFiles.h"
#include "model/Text.h"
#include "ui_MainWindow.h"
#include "views/Panel.h"
#include "views/ProblemDialog.h"
#include "views/classroom/Bookmarks.h"
#include "views/classroom/EncodingMenu.h"
#include "views/classroom/LessonPanel.h"
#include "views/classroom/NoticeBar.h"
#include "views/classroom/SourceEditor.h"
#include "views/classroom/StartPage.h"

#include <QActionGroup>
#include <QFileInfo>
#include <QSplitter>

namespace jvmscope {
namespace {

/// Gives nothing if no panel is left. "source" is the code panel, which then hides its bytecode.
std::optional<Arrangement> withKnownPanels(const Arrangement& layout, const QStringList& known) {
    if (layout.panel == "source")
        return Arrangement{layout.weight, "code"};
    if (layout.parts.empty())
        return known.contains(layout.panel) ? std::optional(layout) : std::nullopt;
    Arrangement kept{layout.weight};
    for (const Arrangement& part : layout.parts)
        if (auto each = withKnownPanels(part, known))
            kept.parts.push_back(std::move(*each));
    return kept.parts.empty() ? std::nullopt : std::optional(kept);
}

} // namespace

Classroom::Classroom(Ui::MainWindow& ui, Session& session, Selection& selection, QActionGroup& workspaces)
    : m_ui(ui), m_session(session), m_selection(selection), m_workspaces(workspaces),
      m_rerun(new QAction(tr("Save and rerun"), this)), m_stage(new QSplitter), m_startPage(new StartPage),
      m_lesson(new LessonPanel(session)), m_editor(new SourceEditor(session, *m_rerun)),
      m_changes(new NoticeBar("changes", tr("Reload"))), m_note(new NoticeBar("bookmarkNote", tr("Edit…"))),
      m_bookmarks(new Bookmarks(session, *m_note, ui.central)), m_scenes(session, selection, *ui.area, *m_bookmarks) {
    placeWidgets();
    createActions();
    connectLessons();
    connect(&session, &Session::opened, this, &Classroom::noticeOpened);
    connect(&session, &Session::aboutToMove, this, &Classroom::showPanels);
    connect(&workspaces, &QActionGroup::triggered, this, &Classroom::showPanels);
    connect(&workspaces, &QActionGroup::triggered, this, [this] { showBytecode(true); });
    connect(m_startPage, &StartPage::chosen, this, &Classroom::open);
    connect(m_startPage, &StartPage::dismissed, this, &Classroom::showPanels);
    connect(&m_scenes, &SceneKeeper::layoutWanted, this, &Classroom::arrange);
    connect(&m_scenes, &SceneKeeper::failed, this, &Classroom::showProblem);
    connect(m_editor, &SourceEditor::toggled, this, &Classroom::shareRoomWithEditor);
    connect(m_editor, &SourceEditor::failed, this, &Classroom::showProblem);
    connect(m_editor, &SourceEditor::saved, this, [this] { m_stamps = stampAgain(m_stamps); });
    connect(m_changes, &NoticeBar::accepted, ui.reloadAction, &QAction::trigger);
    connect(&m_watch, &QTimer::timeout, this, &Classroom::lookForChanges);
    m_watch.start(1000);
}

void Classroom::placeWidgets() {
    QVBoxLayout& column = *m_ui.centralLayout;
    const int place = column.indexOf(m_ui.area);
    m_stage->setHandleWidth(6);
    m_stage->setChildrenCollapsible(false);
    for (QWidget* part : std::initializer_list<QWidget*>{m_lesson, m_editor, m_ui.area})
        m_stage->addWidget(part);
    m_stage->setSizes({25'000, 80'000, 75'000}); // More than any screen has, so that only the proportions count.
    column.insertWidget(place, m_stage, 1);
    column.insertWidget(place, m_startPage, 1);
    column.insertWidget(place, m_note);
    column.insertWidget(place, m_changes);
    m_ui.menuBar->insertMenu(m_ui.viewMenu->menuAction(), m_bookmarks);
}

QAction* Classroom::addFileAction(const QString& text, const char* keys, QAction* before) {
    auto* action = new QAction(text, this);
    action->setShortcut(QKeySequence(keys));
    m_ui.fileMenu->insertAction(before, action);
    return action;
}

void Classroom::createActions() {
    QAction* lessons = addFileAction(tr("&Lessons and recent files"), "Ctrl+L", m_ui.examplesMenu->menuAction());
    QAction* edit = addFileAction(tr("E&dit the source"), "Ctrl+E", m_ui.reloadAction);
    QAction* saveScene = addFileAction(tr("Save s&cene…"), "Ctrl+Shift+S", m_ui.keepAction);
    m_ui.fileMenu->insertMenu(edit, new EncodingMenu(m_session, m_ui.fileMenu));
    lessons->setIconText(tr("Lessons"));
    m_ui.lessonsButton->setDefaultAction(lessons);
    m_rerun->setShortcuts({QKeySequence("Ctrl+S"), QKeySequence("Ctrl+Return")});
    m_rerun->setToolTip(tr("Save, compile, and run to the first breakpoint (Ctrl+S)"));
    m_ui.fileMenu->insertAction(m_ui.reloadAction, m_rerun);
    connect(lessons, &QAction::triggered, this, [this] {
        if (m_startPage->isHidden() || m_session.launch().isEmpty())
            showStartPage();
        else
            showPanels();
    });
    connect(edit, &QAction::triggered, this, [this] {
        const bool isShown = m_editor->isVisible();
        showPanels();
        if (isShown)
            m_editor->hide();
        else
            m_editor->start();
    });
    connect(m_rerun, &QAction::triggered, m_editor, &SourceEditor::rerun);
    connect(saveScene, &QAction::triggered, &m_scenes, &SceneKeeper::save);
    for (QAction* action : {edit, m_rerun, saveScene}) {
        action->setEnabled(false);
        connect(&m_session, &Session::opened, action, [action] { action->setEnabled(true); });
    }
}

void Classroom::connectLessons() {
    connect(m_lesson, &LessonPanel::completed, this, &Classroom::showStartPage);
    connect(&m_lesson->player(), &LessonPlayer::arrived, this, [this](const Cue& cue, const Subject& subject) {
        if (cue.layout)
            arrange(*cue.layout);
        m_selection.clear();
        m_selection.inspect(subject);
    });
    connect(&m_lesson->player(), &LessonPlayer::changed, this, [this] {
        if (!m_lesson->player().lesson() && !m_workspaces.checkedAction())
            m_workspaces.actions().front()->trigger();
    });
    lendKey(Qt::Key_PageDown, *m_ui.central->findChild<QAction*>("stepAction"), &LessonPanel::advance);
    lendKey(Qt::Key_PageUp, *m_ui.central->findChild<QAction*>("backAction"), &LessonPanel::retreat);
}

/// During a lesson, a clicker's keys go from stop to stop.
void Classroom::lendKey(const QKeySequence& key, QAction& owner, void (LessonPanel::*act)()) {
    m_lesson->addAction(QString(), key, m_lesson, act);
    connect(&m_lesson->player(), &LessonPlayer::changed, &owner, [this, key, &owner] {
        QList<QKeySequence> keys = owner.shortcuts();
        keys.removeAll(key);
        owner.setShortcuts(m_lesson->player().lesson() ? keys : keys << key);
    });
}

void Classroom::open(const QStringList& paths) {
    if (paths.isEmpty())
        return;
    const QString& path = paths.front();
    const QString ending = paths.size() == 1 && !QFileInfo(path).isDir() ? QFileInfo(path).suffix().toLower() : "";
    if (ending != "jvmscene" && ending != "md")
        return m_session.open(m_session.launch().opening(paths));
    const Result<void> opened =
        ending == "jvmscene" ? m_scenes.open(path) : readLesson(path).and_then([this](Lesson lesson) {
            return checkPanels(lesson, panelNames()).map([&] {
                showPanels();
                m_lesson->player().start(std::move(lesson));
            });
        });
    if (!opened)
        showProblem(toText(opened.error().message));
    else if (!bundledLessons().contains(path))
        rememberFiles(paths);
}

void Classroom::showStartPage() {
    m_startPage->refresh(!m_session.launch().isEmpty());
    for (QWidget* each : std::initializer_list<QWidget*>{m_stage, m_ui.narration, m_note})
        each->hide();
    m_startPage->show();
}

void Classroom::showPanels() {
    m_startPage->hide();
    m_ui.narration->show();
    m_stage->show();
}

void Classroom::noticeOpened() {
    const Launch& launch = m_session.launch();
    showPanels();
    m_changes->hide();
    m_stamps = isBorrowed(launch) ? FileStamps() : stampProgram(m_session.program());
    if (!launch.usersOwn && !launch.paths.isEmpty())
        rememberFiles(launch.paths);
}

void Classroom::lookForChanges() {
    const FileStamps before = std::exchange(m_stamps, stampAgain(m_stamps));
    const auto changed = std::ranges::mismatch(m_stamps, before).in1;
    if (changed != m_stamps.end() && !m_session.isOpening())
        m_changes->tell(
            tr("%1 has changed on disk. Reloading keeps the breakpoints.").arg(QFileInfo(changed.key()).fileName()));
}

/// A scene of a later jvmscope may name panels that this one lacks.
void Classroom::arrange(const Arrangement& layout) {
    const std::optional<Arrangement> known = withKnownPanels(layout, m_ui.area->panelNames());
    if (!known)
        return;
    m_layoutBeforeEditing.reset();
    m_ui.area->arrange(*known);
    showBytecode(!panelsOf(layout).contains("source"));
    if (QAction* workspace = m_workspaces.checkedAction())
        workspace->setChecked(false);
}

/// Half a window is too little for a workspace, so only its largest picture stays, above the code and the console.
void Classroom::shareRoomWithEditor(bool isEditing) {
    if (const std::optional<Arrangement> before = std::exchange(m_layoutBeforeEditing, {}))
        return m_workspaces.checkedAction() ? m_workspaces.checkedAction()->trigger() : arrange(*before);
    const Arrangement shown = m_ui.area->shown();
    if (!isEditing || panelsOf(shown).size() <= 3)
        return;
    m_layoutBeforeEditing = shown;
    const auto areaOf = [this](const QString& name) {
        const QSize size = m_ui.area->findChild<Panel*>(name + "Panel")->size();
        return name == "code" || name == "console" ? 0 : size.width() * size.height();
    };
    const QString largest = std::ranges::max(panelsOf(shown), {}, areaOf);
    if (const auto layout = parseArrangement(largest + "*5 / (code*5 | console*2)*4")) {
        m_ui.area->arrange(*layout);
        showBytecode(false);
    }
}

QStringList Classroom::panelNames() const {
    return m_ui.area->panelNames() << "source";
}

void Classroom::showBytecode(bool shown) {
    m_ui.area->findChild<QWidget*>("bytecodeView")->setVisible(shown);
}

void Classroom::showProblem(const QString& message) {
    (new ProblemDialog(message, m_ui.central->window()))->open();
}

} // namespace jvmscope
