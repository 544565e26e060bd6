#pragma once

#include "interpreter/Goal.h"

#include <QString>
#include <deque>

namespace jvmscope {

/// Remembers the last events that a goal has accepted, to say why the machine has stopped.
class EventWatch {
public:
    /// The goal refers to this watch.
    Goal remembering(Goal goal);

    /// "Cat #7 has been allocated.", if that was the cause of a break at this moment.
    QString recount(Moment now) const;
    /// Whether the program's last bytecode before its end threw.
    bool lastStepThrew(Moment end) const;
    /// That exception, as seen from before the bytecode.
    QString forecast() const;

private:
    /// A search backward overshoots by a break or two, so the last one is not enough.
    std::deque<Event> m_heard;
};

} // namespace jvmscope
