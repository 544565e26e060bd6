#include "model/travel/Player.h"

#include "model/Session.h"

namespace jvmscope {

Player::Player(Session& session, QObject* parent) : QObject(parent), m_session(session) {
    m_beat.setSingleShot(true);
    m_beat.setTimerType(Qt::PreciseTimer);
    connect(&m_beat, &QTimer::timeout, this, &Player::advance);
    connect(&session, &Session::snapshotChanged, this, &Player::noteSnapshot);
    connect(&session, &Session::opened, this, [this] { setPlaying(false); });
    connect(&session, &Session::aboutToMove, this, [this] { setPlaying(m_isPlaying && m_isAsking); });
}

void Player::setPlaying(bool playing) {
    if (std::exchange(m_isPlaying, playing) == playing)
        return;
    m_beat.stop();
    m_leaving.reset();
    emit playingChanged(playing);
    advance();
}

/// The next move waits both for the beat and for the last move, so none pile up.
void Player::advance() {
    if (!m_isPlaying || m_leaving || m_beat.isActive())
        return;
    m_leaving = Moment{m_session.snapshot()->position, m_session.snapshot()->step};
    m_beat.start(1000 / m_pace.perSecond);
    m_isAsking = true;
    m_session.move(m_pace.move);
    m_isAsking = false;
}

void Player::noteSnapshot() {
    const Snapshot& snapshot = *m_session.snapshot();
    if (snapshot.state == RunState::Ended || snapshot.state == RunState::Deadlocked)
        return setPlaying(false);
    if (!m_leaving || snapshot.state != RunState::Paused || m_leaving == Moment{snapshot.position, snapshot.step})
        return;
    m_leaving.reset();
    if (snapshot.isAtBreakpoint)
        setPlaying(false);
    advance();
}

} // namespace jvmscope
