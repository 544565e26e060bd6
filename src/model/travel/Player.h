#pragma once

#include "model/Goals.h"

#include <QTimer>
#include <optional>

namespace jvmscope {

class Session;

struct Pace {
    Move move = Move::Step;
    int perSecond = 2;

    friend bool operator==(const Pace&, const Pace&) = default;
};

/// Repeats a move until a breakpoint, either end of the run or any other move.
class Player : public QObject {
    Q_OBJECT

public:
    explicit Player(Session& session, QObject* parent = nullptr);

    void play(Direction direction) { setDirection(direction); }
    void stop() { setDirection(std::nullopt); }
    void setPace(Pace pace) { m_pace = pace; }

signals:
    void playingChanged(std::optional<jvmscope::Direction> direction);

private:
    void setDirection(std::optional<Direction> direction);
    void advance();
    void noteSnapshot();

    Session& m_session;
    Pace m_pace;
    QTimer m_beat;
    std::optional<Direction> m_direction;
    bool m_isAsking = false;
    std::optional<Moment> m_leaving; ///< Set until the last move has been made.
};

} // namespace jvmscope
