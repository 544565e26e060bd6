#pragma once

#include "model/Goals.h"

#include <QWidget>

class QMenu;
class QToolButton;

namespace jvmscope {

class Player;
class Session;

/// A button for each way of moving, with a narrow one before it that goes backward, and Play.
class StepButtons : public QWidget {
    Q_OBJECT

public:
    explicit StepButtons(QWidget* parent = nullptr);

    /// Puts the same commands at the top of the menu.
    void follow(Session& session, QMenu& menu);

private:
    struct Command;

    QToolButton* addButton(const QString& name, QAction* action, const char* side);
    QAction* addCommand(const Command& command, Direction direction);
    QAction* addPlay(Direction direction);
    QAction* addPaces();
    void showSnapshot();

    Session* m_session = nullptr;
    Player* m_player = nullptr;
    QList<QAction*> m_forward; ///< Run is the first.
    QList<QAction*> m_backward;
};

} // namespace jvmscope
