#pragma once

#include "model/Selection.h"
#include "model/Session.h"

#include <QMainWindow>
#include <memory>

class QActionGroup;

namespace Ui {
class MainWindow;
}

namespace jvmscope {

class Classroom;
class DiagramView;
class Panel;
struct Example;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `launch` holds the settings for whatever is opened.
    explicit MainWindow(const Launch& launch = Launch::forLecture());
    ~MainWindow() override;

    void open(const QStringList& paths);
    void openExample(const Example& example);
    Classroom& classroom() { return *m_classroom; }
    Session& session() { return m_session; }

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void createPanels();
    Panel* addPanel(const QString& name, const QString& title);
    Panel* addDiagramPanel(const QString& name);
    DiagramView* createView(const QString& name);
    void createClassFilePanels();
    void createWorkspaceButtons();
    void showWorkspace(const QString& title);
    void connectFileActions();
    void connectRunActions();
    void connectViewActions();

    void showOpened();
    void showSnapshot();
    Sentence sentence() const;
    void showProblem(const QString& message);
    void offerToOpenAgain(const QString& message, const Launch& launch);
    void chooseMain();
    void chooseMachine();
    void offerToKeepFiles();
    void exportView(DiagramView* view);
    void applyScale();

    std::unique_ptr<Ui::MainWindow> m_ui;
    Session m_session;
    Selection m_selection;
    std::unique_ptr<Classroom> m_classroom;
    QActionGroup* m_workspaces = nullptr;
    std::optional<std::size_t> m_explainedEvent; ///< Selected since the last move, so the sentence is about it.
    qreal m_zoom = 1;                            ///< The user's choice.
    qreal m_scale = 0;                           ///< That, and the window's size.
};

} // namespace jvmscope
