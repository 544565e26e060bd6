#include "model/travel/Player.h"

#include "model/Session.h"

namespace jvmscope {

Player::Player(Session& session, QObject* parent) : QObject(parent), m_session(session) {
    m_beat.setSingleShot(true);
    m_beat.setTimerType(Qt::PreciseTimer);
    connect(&m_beat, &QTimer::timeout, this, &Player::advance);
    connect(&session, &Session::snapshotChanged, this, &Player::noteSnapshot);
    connect(&session, &Session::opened, this, &Player::stop);
    connect(&session, &Session::aboutToMove, this, [this] {
        if (!m_isAsking)
            stop();
    });
}

void Player::setDirection(std::optional<Direction> direction) {
    if (std::exchange(m_direction, direction) == direction)
        return;
    m_beat.stop();
    m_leaving.reset();
    emit playingChanged(direction);
    advance();
}

/// The next move waits both for the beat and for the last move, so none pile up.
void Player::advance() {
    if (!m_direction || m_leaving || m_beat.isActive())
        return;
    m_leaving = Moment{m_session.snapshot()->position, m_session.snapshot()->step};
    m_beat.start(1000 / m_pace.perSecond);
    m_isAsking = true;
    m_session.move(m_pace.move, *m_direction);
    m_isAsking = false;
}

void Player::noteSnapshot() {
    const Snapshot& snapshot = *m_session.snapshot();
    if (!m_leaving || !m_session.hasCaughtUp() || snapshot.state == RunState::WaitingForInput)
        return;
    const bool hasMoved = std::exchange(m_leaving, std::nullopt) != Moment{snapshot.position, snapshot.step};
    const bool isAtStart = m_direction == Direction::Backward && snapshot.step == Step{0};
    if (!hasMoved || isAtStart || snapshot.isAtBreakpoint || snapshot.state != RunState::Paused)
        stop();
    advance();
}

} // namespace jvmscope
