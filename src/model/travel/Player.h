#pragma once

#include "model/Goals.h"

#include <QTimer>

namespace jvmscope {

class Session;

struct Pace {
    Move move = Move::Step;
    int perSecond = 2;

    friend bool operator==(const Pace&, const Pace&) = default;
};

/// Repeats a move until a breakpoint, the end or any other move.
class Player : public QObject {
    Q_OBJECT

public:
    explicit Player(Session& session, QObject* parent = nullptr);

    bool isPlaying() const { return m_isPlaying; }
    void setPlaying(bool playing);
    void setPace(Pace pace) { m_pace = pace; }

signals:
    void playingChanged(bool playing);

private:
    void advance();
    void noteSnapshot();

    Session& m_session;
    Pace m_pace;
    QTimer m_beat;
    bool m_isPlaying = false;
    bool m_isAsking = false;
    std::optional<Moment> m_leaving; ///< Set until the last move has been made.
};

} // namespace jvmscope
