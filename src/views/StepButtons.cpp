#include "views/StepButtons.h"

#include "model/Session.h"
#include "model/travel/Player.h"

#include <QActionGroup>
#include <QHBoxLayout>
#include <QMenu>
#include <QToolButton>

namespace jvmscope {

struct StepButtons::Command {
    struct Way {
        QString name;
        QString text;
        QList<QKeySequence> keys;
    };

    Move move;
    QString caption;
    Way forward;
    Way backward;
};

StepButtons::StepButtons(QWidget* parent) : QWidget(parent) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(0);
}

void StepButtons::follow(Session& session, QMenu& menu) {
    using namespace Qt;
    m_session = &session;
    // A presenter's clicker sends Page Down and Page Up.
    const std::vector<Command> commands{
        {Move::Run,
         tr("Run"),
         {"run", tr("Run to a breakpoint, or pause"), {Key_F5}},
         {"runBack", tr("Run back to a breakpoint"), {CTRL | Key_F5}}},
        {Move::Step,
         tr("Step"),
         {"step", tr("Step one bytecode"), {Key_F7, Key_PageDown}},
         {"back", tr("Back one bytecode"), {Key_F6, Key_PageUp, CTRL | Key_F7}}},
        {Move::Line,
         tr("Line"),
         {"line", tr("Next line, into calls"), {SHIFT | Key_F7}},
         {"lineBack", tr("Back a line, into calls"), {CTRL | SHIFT | Key_F7}}},
        {Move::Over,
         tr("Over"),
         {"over", tr("Next line, over calls"), {Key_F8}},
         {"overBack", tr("Back a line, over calls"), {CTRL | Key_F8}}},
        {Move::Out,
         tr("Out"),
         {"out", tr("Out of this method"), {SHIFT | Key_F8}},
         {"outBack", tr("Back to the call of this method"), {CTRL | SHIFT | Key_F8}}},
        {Move::Event,
         tr("Event"),
         {"event", tr("Next event"), {Key_F9}},
         {"eventBack", tr("Previous event"), {CTRL | Key_F9}}},
    };
    for (const Command& command : commands) {
        m_backward << addCommand(command, Direction::Backward);
        m_forward << addCommand(command, Direction::Forward);
        static_cast<QHBoxLayout*>(layout())->addSpacing(4);
    }
    m_player = new Player(session, this);
    const QList<QAction*> playing{addPlay(Direction::Backward), addPlay(Direction::Forward), addPaces()};
    QAction* const first = menu.actions().value(0);
    for (const QList<QAction*>& group : {m_forward, m_backward, playing}) {
        menu.insertActions(first, group);
        menu.insertSeparator(first);
    }
    m_backward << playing[0];
    m_forward << playing[1];
    connect(&session, &Session::snapshotChanged, this, &StepButtons::showSnapshot);
    showSnapshot();
}

QToolButton* StepButtons::addButton(const QString& name, QAction* action, const char* side) {
    action->setObjectName(name + "Action");
    auto* button = new QToolButton;
    button->setObjectName(name + "Button");
    button->setProperty("side", side);
    button->setAccessibleName(action->text());
    button->setDefaultAction(action);
    layout()->addWidget(button);
    return button;
}

QAction* StepButtons::addCommand(const Command& command, Direction direction) {
    const bool isForward = direction == Direction::Forward;
    const Command::Way& way = isForward ? command.forward : command.backward;
    auto* action = new QAction(way.text, this);
    action->setIconText(isForward ? command.caption : "‹");
    action->setShortcuts(way.keys);
    action->setToolTip(way.text + " (" + action->shortcut().toString(QKeySequence::NativeText) + ')');
    connect(action, &QAction::triggered, this, [this, move = command.move, direction] {
        if (move != Move::Run || direction != Direction::Forward || !m_session->isRunning())
            return m_session->move(move, direction);
        m_player->stop();
        m_session->pause();
    });
    addButton(way.name, action, isForward ? "right" : "left");
    return action;
}

QAction* StepButtons::addPlay(Direction direction) {
    const bool isForward = direction == Direction::Forward;
    auto* play = new QAction(isForward ? tr("Play") : tr("Play backward"), this);
    play->setIconText(isForward ? tr("Play") : "‹");
    play->setCheckable(true);
    play->setShortcut(isForward ? QKeySequence(Qt::Key_F4) : QKeySequence(Qt::SHIFT | Qt::Key_F4));
    play->setToolTip(isForward ? tr("Step again and again, at the chosen pace (F4)")
                               : tr("Step back again and again, at the chosen pace (Shift+F4)"));
    connect(play, &QAction::triggered, m_player,
            [this, direction](bool isOn) { isOn ? m_player->play(direction) : m_player->stop(); });
    connect(m_player, &Player::playingChanged, play,
            [play, direction](std::optional<Direction> playing) { play->setChecked(playing == direction); });
    addButton(isForward ? "play" : "playBack", play, isForward ? "middle" : "left");
    return play;
}

QAction* StepButtons::addPaces() {
    auto* paces = new QMenu(tr("Pace"), this);
    paces->setObjectName("paceMenu");
    auto* group = new QActionGroup(paces);
    for (const Pace pace : {Pace{Move::Step, 1}, Pace{}, Pace{Move::Step, 5}, Pace{Move::Step, 25}, Pace{Move::Line, 1},
                            Pace{Move::Line, 5}, Pace{Move::Event, 1}, Pace{Move::Event, 5}}) {
        const QString unit = pace.move == Move::Step   ? tr("Bytecodes")
                             : pace.move == Move::Line ? tr("Lines")
                                                       : tr("Events");
        QAction* choice = group->addAction(tr("%1: %2 a second").arg(unit).arg(pace.perSecond));
        choice->setCheckable(true);
        choice->setChecked(pace == Pace{});
        connect(choice, &QAction::triggered, m_player, [this, pace] { m_player->setPace(pace); });
    }
    paces->addActions(group->actions());
    paces->menuAction()->setIconText("▾");
    addButton("pace", paces->menuAction(), "right")->setPopupMode(QToolButton::InstantPopup);
    return paces->menuAction();
}

void StepButtons::showSnapshot() {
    const Snapshot& snapshot = *m_session->snapshot();
    m_forward.front()->setIconText(m_session->isRunning() ? tr("Pause") : tr("Run"));
    for (QAction* action : std::as_const(m_forward))
        action->setEnabled(snapshot.state == RunState::Paused || m_session->isRunning() ||
                           (action->isChecked() && snapshot.state == RunState::WaitingForInput));
    for (QAction* action : std::as_const(m_backward))
        action->setEnabled(snapshot.step != Step{0} ||
                           (snapshot.focus.unfoldJdk && snapshot.state != RunState::NoProgram));
}

} // namespace jvmscope
