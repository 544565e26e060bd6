#pragma once

#include "diagrams/heap/HeapLook.h"
#include "model/Launch.h"
#include "model/snapshot/Snapshot.h"

#include <QVariantAnimation>
#include <QWidget>

class QMenu;
class QToolButton;

namespace jvmscope {

class DiagramView;
class Session;

/// The buttons in the heap map's header. It also lets objects glide when they are shown at another address.
class HeapControls : public QWidget {
    Q_OBJECT

public:
    HeapControls(DiagramView& view, Session& session);

private:
    QToolButton* addButton(const QString& name, const QString& text, const QString& tip);
    /// The menu is filled each time that it opens.
    QToolButton* addMenuButton(const QString& name, const QString& text, const QString& tip,
                               void (HeapControls::*fill)(QMenu&));
    void fillSizeMenu(QMenu& menu);
    void fillLanesMenu(QMenu& menu);
    void fillShowMenu(QMenu& menu);

    /// Runs the program again with another heap, up to the same step or the given one.
    void reopen(const std::function<void(HeapOptions&)>& change, std::optional<Step> step = {});
    void findTellingSize();
    void showSnapshot();
    /// The view has the stage, which its own keys change too.
    void followStage();
    void glideTo(std::shared_ptr<const std::vector<LaneSnapshot>> lanes);
    void showLook();

    DiagramView& m_view;
    Session& m_session;
    HeapLook m_look;
    SnapshotPointer m_followed; ///< With the stage, what m_shown is of.
    std::optional<std::size_t> m_stage;
    std::shared_ptr<const std::vector<LaneSnapshot>> m_shown;
    QVariantAnimation m_glide;
    QToolButton* m_differ;
    QToolButton* m_earlier;
    QToolButton* m_inside;
    QToolButton* m_later;
    QToolButton* m_collect;
    QToolButton* m_size;
};

} // namespace jvmscope
