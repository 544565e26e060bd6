#include "views/MainWindow.h"

#include "model/Examples.h"
#include "ui_MainWindow.h"
#include "views/BreakpointsView.h"
#include "views/ConsoleView.h"
#include "views/DiagramView.h"
#include "views/DispatchPanels.h"
#include "views/HeapControls.h"
#include "views/MachineDialog.h"
#include "views/OpeningProgress.h"
#include "views/Panel.h"
#include "views/Presenter.h"
#include "views/ProblemDialog.h"
#include "views/Style.h"
#include "views/classfiles/ClassFileBrowser.h"
#include "views/classroom/Classroom.h"
#include "views/export/ExportDialog.h"

#include <QActionGroup>
#include <QDropEvent>
#include <QFileDialog>
#include <QInputDialog>
#include <QMimeData>

namespace jvmscope {
namespace {

QStringList localFilesIn(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    return paths;
}

} // namespace

MainWindow::MainWindow(const Launch& launch) : m_ui(std::make_unique<Ui::MainWindow>()), m_session(launch) {
    installStyle();
    m_ui->setupUi(this);
    m_ui->transport->follow(m_session);
    m_ui->narrationLayout->addWidget(new OpeningProgress(m_session));
    createPanels();
    createClassFilePanels();
    createWorkspaceButtons();
    connectFileActions();
    connectRunActions();
    connectViewActions();

    connect(&m_selection, &Selection::focusChanged, &m_session, &Session::setFocus);
    connect(&m_session, &Session::opened, this, &MainWindow::showOpened);
    connect(&m_session, &Session::snapshotChanged, this, &MainWindow::showSnapshot);
    connect(&m_session, &Session::openingChanged, this, &MainWindow::showSnapshot);
    connect(&m_session, &Session::severalMainsFound, this, &MainWindow::chooseMain);
    connect(&m_session, &Session::openingFailed, this, &MainWindow::offerToOpenAgain);
    connect(&m_session, &Session::failed, this, &MainWindow::showProblem);
    connect(&m_session, &Session::aboutToMove, this, [this] {
        m_explainedEvent.reset();
        m_selection.showThread({});
    });
    connect(&m_selection, &Selection::picked, this, [this](const Subject& subject) {
        m_explainedEvent = subject.event;
        showSnapshot();
    });
    m_classroom = std::make_unique<Classroom>(*m_ui, m_session, m_selection, *m_workspaces);
    showSnapshot();
    applyScale();
}

// The panels refer to the session and the selection, so they go first.
MainWindow::~MainWindow() {
    delete takeCentralWidget();
}

void MainWindow::open(const QStringList& paths) {
    m_classroom->open(paths);
}

void MainWindow::openExample(const Example& example) {
    m_session.open(m_session.launch().openingExample(example.name));
}

void MainWindow::createPanels() {
    addDiagramPanel("hierarchy")->addSearch();
    for (const char* name : {"methods", "timeline", "stack"})
        addDiagramPanel(name);
    for (const char* name : {"loaders", "area", "phases"})
        addDiagramPanel(name);
    Panel* heap = addDiagramPanel("heap");
    heap->addControls(new HeapControls(*heap->findChild<DiagramView*>(), m_session));
    addDispatchPanels([this](const QString& name) { return addDiagramPanel(name); }, *m_ui->area, m_session,
                      m_selection);
    Panel* inspector = addDiagramPanel("object");
    inspector->acceptSubjects();
    connect(inspector, &Panel::subjectDropped, &m_selection, &Selection::inspect);
    Panel* graph = addDiagramPanel("graph");
    graph->acceptSubjects();
    connect(graph, &Panel::subjectDropped, &m_selection, &Selection::grow);
    for (const char* name : {"mark", "profiles", "areas"})
        addDiagramPanel(name);
    Panel* code = addPanel("code", tr("Code"));
    DiagramView* source = createView("source");
    code->add(source);
    connect(&m_session, &Session::snapshotChanged, source,
            [this, source] { source->setHidden(m_session.snapshot()->code.source.isEmpty()); });
    code->add(createView("bytecode"));
    addPanel("console", tr("Console"))->add(new ConsoleView(m_session));
    addDiagramPanel("threads");
    auto* breakpoints = new BreakpointsView(m_session);
    addPanel("breakpoints", tr("Breakpoints"))->add(breakpoints);
    connect(m_ui->breakpointsAction, &QAction::triggered, this, [this, breakpoints] {
        if (!breakpoints->isVisible())
            showWorkspace(Text::tr("Debug"));
        breakpoints->editNew();
    });
}

void MainWindow::createClassFilePanels() {
    auto* browser = new ClassFileBrowser(m_session, m_selection, m_ui->area);
    addPanel("files", tr("Class files"))->add(browser->files());
    addPanel("structure", tr("Structure"))->add(browser->structure());
    for (DiagramView* view : {browser->instructions(), browser->hex()})
        addPanel(view->diagram().name, view->diagram().title)->add(view);
    connect(&m_session, &Session::openingFailed, browser, [this, browser](const QString&, const Launch& launch) {
        if (launch.paths != m_session.launch().paths && browser->showRefused(launch.paths))
            showWorkspace(Text::tr("Class file"));
    });
}

Panel* MainWindow::addPanel(const QString& name, const QString& title) {
    auto* panel = new Panel(name, title, m_ui->area);
    m_ui->area->addPanel(name, panel);
    connect(panel, &Panel::exportRequested, this, &MainWindow::exportView);
    connect(panel, &Panel::maximizeRequested, this, [this, name] { m_ui->area->toggleMaximized(name); });
    return panel;
}

Panel* MainWindow::addDiagramPanel(const QString& name) {
    DiagramView* view = createView(name);
    Panel* panel = addPanel(name, view->diagram().title);
    panel->add(view);
    return panel;
}

DiagramView* MainWindow::createView(const QString& name) {
    auto* view = new DiagramView(*findDiagram(name), m_session, m_selection);
    m_ui->exportMenu->addAction(view->diagram().title + "…", this, [this, view] { exportView(view); });
    return view;
}

void MainWindow::createWorkspaceButtons() {
    auto* tabs = new QWidget;
    tabs->setObjectName("workspaceTabs");
    auto* row = new QHBoxLayout(tabs);
    row->setContentsMargins(0, 2, 8, 0);
    row->setSpacing(2);
    auto* group = m_workspaces = new QActionGroup(this);
    for (const Workspace& workspace : workspaces()) {
        QAction* action = group->addAction(workspace.title);
        action->setCheckable(true);
        action->setShortcut(QKeySequence("Ctrl+" + digits(group->actions().size())));
        connect(action, &QAction::triggered, this, [this, &workspace] { m_ui->area->arrange(workspace.arrangement); });
        m_ui->viewMenu->insertAction(m_ui->viewMenu->actions().at(group->actions().size() - 1), action);
        auto* button = new QToolButton;
        button->setDefaultAction(action);
        row->addWidget(button);
    }
    m_ui->menuBar->setCornerWidget(tabs);
    group->actions().front()->trigger();
}

void MainWindow::showWorkspace(const QString& title) {
    m_workspaces->actions()
        .at(std::ranges::find(workspaces(), title, &Workspace::title) - workspaces().begin())
        ->trigger();
}

void MainWindow::connectFileActions() {
    connect(m_ui->openAction, &QAction::triggered, this, [this] {
        open(QFileDialog::getOpenFileNames(
            this, tr("Open"), {},
            tr("Programs and scenes (*.class *.java *.jar *.war *.jmod *.jvmscene);;All files (*)")));
    });
    connect(m_ui->openFolderAction, &QAction::triggered, this, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Open a folder")); !folder.isEmpty())
            open({folder});
    });
    connect(m_ui->reloadAction, &QAction::triggered, this, [this] { m_session.open(m_session.launch()); });
    connect(m_ui->keepAction, &QAction::triggered, this, &MainWindow::offerToKeepFiles);
    connect(m_ui->quitAction, &QAction::triggered, this, &QWidget::close);
    for (const Example& example : examples())
        m_ui->examplesMenu->addAction(example.title, this, [this, &example] { openExample(example); });
    m_ui->openButton->setDefaultAction(m_ui->openAction);
    m_ui->examplesButton->setMenu(m_ui->examplesMenu);
    m_ui->exportButton->setMenu(m_ui->exportMenu);
}

void MainWindow::connectRunActions() {
    m_ui->stepButtons->follow(m_session, *m_ui->runMenu);
    connect(m_ui->restartAction, &QAction::triggered, this, [this] { m_session.goTo(Step{0}); });
    connect(m_ui->goToAction, &QAction::triggered, m_ui->transport, &Transport::editStep);
    connect(m_ui->collectAction, &QAction::triggered, &m_session, &Session::collectNow);
    connect(m_ui->machineAction, &QAction::triggered, this, &MainWindow::chooseMachine);
    connect(m_ui->machineButton, &QToolButton::clicked, this, &MainWindow::chooseMachine);
}

void MainWindow::connectViewActions() {
    const auto zoomBy = [this](qreal factor) {
        m_zoom = std::clamp(m_zoom * factor, 0.7, 2.0);
        applyScale();
    };
    connect(m_ui->zoomInAction, &QAction::triggered, this, [zoomBy] { zoomBy(1.1); });
    connect(m_ui->zoomOutAction, &QAction::triggered, this, [zoomBy] { zoomBy(1 / 1.1); });
    connect(m_ui->fullScreenAction, &QAction::triggered, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    auto* presenter = new Presenter(*this, *m_ui->viewMenu);
    connect(presenter, &Presenter::zoomResetRequested, this, [this, zoomBy] { zoomBy(1 / m_zoom); });
    connect(presenter, &Presenter::themeChanged, this, [this] { setStyleSheet(styleSheetAt(m_scale)); });
    connect(m_ui->unfoldAction, &QAction::triggered, &m_selection, &Selection::setJdkUnfolded);
    connect(&m_selection, &Selection::focusChanged, this,
            [this](const Focus& focus) { m_ui->unfoldAction->setChecked(focus.unfoldJdk); });
}

void MainWindow::showOpened() {
    m_selection.clear();
    const Launch& launch = m_session.launch();
    const QString name = launch.mainClass.isEmpty() ? QFileInfo(launch.paths.value(0)).fileName() : launch.mainClass;
    setWindowTitle(tr("%1 – jvmscope").arg(name));
    const QList<QAction*> actions = m_workspaces->actions();
    const bool couldRun = actions.front()->isEnabled();
    const bool canRun = !launch.mainClass.isEmpty();
    for (qsizetype index = 0; const Workspace& workspace : workspaces())
        actions[index++]->setEnabled(canRun || !workspace.needsMainClass);
    if (canRun != couldRun)
        showWorkspace(canRun ? Text::tr("Overview") : Text::tr("Classes"));
}

Sentence MainWindow::sentence() const {
    if (m_session.isOpening())
        return {tr("Opening…")};
    for (const PhaseSpan& span : m_session.snapshot()->timeline.spans)
        if (span.event == m_explainedEvent)
            return {tr("Step %1: %2").arg(digits(span.step), span.sentence), span.section};
    return m_session.snapshot()->sentence;
}

void MainWindow::showSnapshot() {
    const Snapshot& snapshot = *m_session.snapshot();
    const auto [text, section] = sentence();
    m_ui->sentence->setText(text);
    m_ui->section->setText(section.isEmpty() ? QString() : tr("JVMS §%1").arg(section));
    m_ui->machineButton->setText(snapshot.profile.isEmpty() ? tr("Machine…") : snapshot.profile + "…");
    m_ui->keepAction->setEnabled(!snapshot.writtenFiles.isEmpty() && snapshot.state != RunState::Running);
    const bool canMove = snapshot.state == RunState::Paused || snapshot.state == RunState::Running;
    m_ui->collectAction->setEnabled(canMove);
    m_ui->restartAction->setEnabled(snapshot.step != Step{0});
    m_ui->breakpointsAction->setEnabled(snapshot.state != RunState::NoProgram);
}

void MainWindow::showProblem(const QString& message) {
    (new ProblemDialog(message, this))->open();
}

void MainWindow::offerToOpenAgain(const QString& message, const Launch& launch) {
    auto* dialog = new ProblemDialog(message, this, tr("Try again"));
    connect(dialog, &QDialog::accepted, this, [this, launch] { m_session.open(launch); });
    dialog->open();
}

void MainWindow::chooseMain() {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Main class"));
    dialog->setLabelText(tr("Several classes have a main method. Which one should run?"));
    dialog->setOption(QInputDialog::UseListViewForComboBoxItems);
    dialog->setComboBoxItems(m_session.mains());
    connect(dialog, &QInputDialog::textValueSelected, this, [this](const QString& mainClass) {
        Launch launch = m_session.launch();
        if (std::exchange(launch.mainClass, mainClass) != mainClass)
            m_session.open(launch);
    });
    dialog->open();
}

void MainWindow::chooseMachine() {
    auto* dialog = new MachineDialog(m_session.launch(), m_session.mains(), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { m_session.open(dialog->launch()); });
    dialog->open();
}

void MainWindow::offerToKeepFiles() {
    const QString question = tr("The program has made these changes in memory only. Make them on disk?");
    auto* dialog = new ProblemDialog(question + '\n' + m_session.snapshot()->writtenFiles.join('\n'), this, tr("Save"));
    connect(dialog, &QDialog::accepted, &m_session, &Session::keepFiles);
    dialog->open();
}

void MainWindow::exportView(DiagramView* view) {
    Viewpoint viewpoint = view->viewpoint();
    viewpoint.selected = m_selection.selected();
    (new ExportDialog(view->diagram(), viewpoint, m_session, this))->open();
}

/// Text grows with the window, so that a full screen reads from the back of a room at any resolution.
void MainWindow::applyScale() {
    const qreal natural = std::clamp(std::min(width() / 1500.0, height() / 880.0), 0.92, 2.0);
    const qreal scale = std::round(natural * m_zoom * 12) / 12;
    if (std::exchange(m_scale, scale) == scale)
        return;
    setStyleSheet(styleSheetAt(scale));
    for (DiagramView* view : findChildren<DiagramView*>())
        view->setScale(scale);
}

void MainWindow::resizeEvent(QResizeEvent*) {
    applyScale();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setDropAction(Qt::CopyAction); // After a move, a file manager would delete the file.
    event->setAccepted(!localFilesIn(*event->mimeData()).isEmpty());
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    open(localFilesIn(*event->mimeData()));
}

} // namespace jvmscope
