#pragma once

#include "model/Session.h"
#include "model/scenes/SavedScene.h"

#include <QMenu>

namespace jvmscope {

class NoticeBar;

/// The menu of marked steps. While the run stands at one, its note is shown in the bar.
class Bookmarks : public QMenu {
    Q_OBJECT

public:
    Bookmarks(Session& session, NoticeBar& bar, QWidget* parent);

    std::vector<Bookmark> all() const;
    void replace(const std::vector<Bookmark>& bookmarks);

private:
    void askForNote();
    void goToNeighbour(bool isForward);
    void listAll();
    void showNote();

    Session& m_session;
    NoticeBar& m_bar;
    QMap<Step, QString> m_notes;
    QString m_mainClass;
    QList<QAction*> m_entries;
    QAction* m_add = nullptr;
    QAction* m_remove = nullptr;
    QAction* m_next = nullptr;
    QAction* m_previous = nullptr;
};

} // namespace jvmscope
