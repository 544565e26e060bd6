#pragma once

#include "machine/Machine.h"

#include <vector>

namespace jvmscope {

class Arena;

/// Says when and where each event happens, passes it on, and keeps those that the timeline shows.
class EventLog final : public EventSink {
public:
    /// The count of events so far lives in the arena, so that it rewinds. Without `keeps` nothing is kept.
    EventLog(Arena& arena, bool keeps);

    void report(const EventDetail& detail, Origin origin) override;
    bool wantsDetail() const override { return detail; }
    Moment now() const override;
    CodePlace place() const override;
    CreationWay creationWay() const override;

    std::span<const Event> events() const { return m_events; }
    std::size_t countSoFar() const { return m_countSoFar; }
    void forgetFuture() { m_events.resize(m_countSoFar); }

    const Vm* vm = nullptr;
    bool detail = false;
    Machine::Listener listener;
    Machine::Listener watcher; ///< For the goal of the current run.

private:
    bool m_keeps;
    std::size_t& m_countSoFar;
    std::vector<Event> m_events;
};

} // namespace jvmscope
