#pragma once

#include "model/Arrangement.h"
#include "model/Selection.h"
#include "model/Session.h"
#include "model/scenes/SavedScene.h"

#include <atomic>

namespace jvmscope {

class Bookmarks;
class Explorer;
class WorkspaceArea;

/// Takes the window's state into a scene, and a scene into the window.
class SceneKeeper : public QObject {
    Q_OBJECT

public:
    SceneKeeper(Session& session, Selection& selection, WorkspaceArea& area, Bookmarks& bookmarks);
    ~SceneKeeper() override;

    void save();
    Result<void> open(const QString& path);

signals:
    void layoutWanted(const jvmscope::Arrangement& layout);
    void failed(const QString& message);

private:
    using Replay = std::function<Result<SavedScene>(Explorer& explorer, const std::atomic<bool>& cancelled)>;

    /// On the worker, behind a progress dialog if it takes long.
    void replay(const QString& purpose, const Replay& job, void (SceneKeeper::*then)(const SavedScene&));
    void stage();
    void offerToSave(const SavedScene& scene);
    void showStaged(const SavedScene& scene);
    QMap<QString, std::size_t> chosenStages() const;
    void restoreStages();

    Session& m_session;
    Selection& m_selection;
    WorkspaceArea& m_area;
    Bookmarks& m_bookmarks;
    SavedScene m_opened;
    std::weak_ptr<QTemporaryDir> m_folder; ///< Of m_opened.
    bool m_awaitsStaging = false;
    QMap<QString, std::size_t> m_wantedStages;
    Step m_stagedStep{};
    std::shared_ptr<std::atomic<bool>> m_cancelled = std::make_shared<std::atomic<bool>>();
};

} // namespace jvmscope
