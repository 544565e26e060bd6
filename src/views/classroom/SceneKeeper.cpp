#include "views/classroom/SceneKeeper.h"

#include "model/SessionWorker.h"
#include "model/Text.h"
#include "model/scenes/Staging.h"
#include "views/DiagramView.h"
#include "views/Workspace.h"
#include "views/classroom/Bookmarks.h"
#include "views/classroom/SceneDialog.h"

#include <QProgressDialog>

namespace jvmscope {

SceneKeeper::SceneKeeper(Session& session, Selection& selection, WorkspaceArea& area, Bookmarks& bookmarks)
    : m_session(session), m_selection(selection), m_area(area), m_bookmarks(bookmarks) {
    connect(&session, &Session::opened, this, &SceneKeeper::stage);
    connect(&session, &Session::snapshotChanged, this, &SceneKeeper::restoreStages);
}

SceneKeeper::~SceneKeeper() {
    *m_cancelled = true;
}

void SceneKeeper::save() {
    const Focus& focus = m_selection.focus();
    const bool isFromScene = m_session.launch().unpacked != nullptr;
    const SavedScene draft{.data = isFromScene ? m_opened.data : FileSet(),
                           .bookmarks = m_bookmarks.all(),
                           .breakpoints = m_session.snapshot()->breakpoints,
                           .layout = notationOf(m_area.shown()),
                           .selectedClass = focus.className,
                           .selectedObject = focus.inspected.value_or(focus.object.value_or(ObjectKey{})).number,
                           .seenAs = focus.seenAs,
                           .columns = focus.columns,
                           .stages = chosenStages()};
    replay(
        tr("Gathering the scene…"),
        [draft, launch = m_session.launch()](Explorer& explorer, const std::atomic<bool>& cancelled) {
            return captureScene(explorer, launch, draft, cancelled);
        },
        &SceneKeeper::offerToSave);
}

Result<void> SceneKeeper::open(const QString& path) {
    return readScene(path).and_then([this](const SavedScene& scene) {
        return unpackScene(scene, m_session.launch()).map([&](const Launch& launch) {
            *m_cancelled = true;
            m_opened = scene;
            m_folder = launch.unpacked;
            m_awaitsStaging = true;
            m_session.open(launch);
        });
    });
}

void SceneKeeper::stage() {
    const auto& unpacked = m_session.launch().unpacked;
    if (!unpacked || unpacked != m_folder.lock() || !std::exchange(m_awaitsStaging, false))
        return;
    replay(
        tr("Running to the scene’s moment…"),
        [scene = m_opened](Explorer& explorer, const std::atomic<bool>& cancelled) {
            return stageScene(explorer, scene, cancelled);
        },
        &SceneKeeper::showStaged);
}

void SceneKeeper::replay(const QString& purpose, const Replay& job, void (SceneKeeper::*then)(const SavedScene&)) {
    *m_cancelled = true;
    const auto cancelled = m_cancelled = std::make_shared<std::atomic<bool>>();
    auto* progress = new QProgressDialog(purpose, tr("Cancel"), 0, 0, m_area.window());
    progress->setWindowModality(Qt::WindowModal);
    progress->setMinimumDuration(700);
    progress->setValue(0);
    connect(progress, &QProgressDialog::canceled, this, [cancelled] { *cancelled = true; });
    m_session.fetch<Result<SavedScene>>(
        [job, cancelled](SessionWorker& worker) {
            worker.pause();
            auto scene = job(*worker.explorer(), *cancelled);
            if (scene) {
                worker.breakpoints() = scene->breakpoints;
                worker.goTo(scene->position.step);
            }
            return scene;
        },
        this,
        [this, progress, cancelled, then](const Result<SavedScene>& scene) {
            delete progress;
            if (*cancelled)
                return;
            if (scene)
                (this->*then)(*scene);
            else
                emit failed(toText(scene.error().message));
        });
}

void SceneKeeper::offerToSave(const SavedScene& scene) {
    (new SceneDialog(scene, m_area.window()))->open();
}

void SceneKeeper::showStaged(const SavedScene& scene) {
    m_bookmarks.replace(scene.bookmarks);
    if (const auto layout = parseArrangement(scene.layout))
        emit layoutWanted(*layout);
    Subject subject{.className = scene.selectedClass, .seenAs = scene.seenAs};
    if (scene.selectedObject != ObjectNumber{})
        subject.object = ObjectKey{scene.selectedObject};
    m_selection.inspect(subject);
    m_selection.setColumns(scene.columns);
    m_wantedStages = scene.stages;
    m_stagedStep = scene.position.step;
    restoreStages();
}

QMap<QString, std::size_t> SceneKeeper::chosenStages() const {
    QMap<QString, std::size_t> stages;
    for (const DiagramView* view : m_area.findChildren<DiagramView*>())
        if (view->isVisible() && view->viewpoint().stage)
            stages[view->diagram().name] = *view->viewpoint().stage;
    return stages;
}

/// A view forgets its stage when its subject changes, so this waits for the scene's step and selection.
void SceneKeeper::restoreStages() {
    const Snapshot& shown = *m_session.snapshot();
    if (m_wantedStages.isEmpty() || shown.step != m_stagedStep || shown.focus != m_selection.focus())
        return;
    const auto stages = std::exchange(m_wantedStages, {});
    for (DiagramView* view : m_area.findChildren<DiagramView*>())
        if (stages.contains(view->diagram().name))
            view->setStage(stages[view->diagram().name]);
}

} // namespace jvmscope
