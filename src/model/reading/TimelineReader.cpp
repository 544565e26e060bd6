#include "model/narration/Narration.h"
#include "model/reading/Readers.h"

#include <map>

namespace jvmscope {
namespace {

class TimelineReader {
public:
    void add(std::size_t index, const Event& event, const PhaseEvent& phase) {
        // A thread's loads nest, and are not told apart by name: a hidden class gets its own only at the end.
        const Key key{phase.phase == Phase::Load ? std::string_view() : phase.className, phase.loader, phase.phase,
                      phase.poolIndex, event.thread};
        std::vector<std::size_t>& open = m_open[key];
        // A resolution is reported only when it is over.
        if (phase.edge == Edge::Begin || open.empty()) {
            open.push_back(m_timeline.spans.size());
            const Sentence sentence = narratePhase(event, phase);
            m_timeline.spans.push_back({.event = index,
                                        .lane = laneOf(phase),
                                        .phase = phase.phase,
                                        .begin = tick(index),
                                        .step = event.moment.step,
                                        .cause = causeWord(phase),
                                        .sentence = sentence.text,
                                        .section = sentence.section});
        }
        if (phase.edge == Edge::Begin)
            return;
        PhaseSpan& span = m_timeline.spans[open.back()];
        open.pop_back();
        if (phase.phase == Phase::Load)
            renameLane(span.lane, phase);
        span.end = tick(index);
        span.failed = phase.edge == Edge::Fail;
        if (span.failed)
            span.sentence += ' ' + Text::tr("It fails with %1.").arg(shortName(javaName(phase.error)));
    }

    /// Phases that are still going on end beyond all that is known, the innermost first.
    TimelineSnapshot finish(std::size_t eventCount) {
        for (auto span = m_timeline.spans.rbegin(); span != m_timeline.spans.rend(); ++span)
            if (span->end == 0)
                span->end = tick(eventCount);
        return std::move(m_timeline);
    }

private:
    using Key = std::tuple<std::string_view, std::string_view, Phase, std::uint16_t, ThreadId>;

    std::size_t tick(std::size_t event) {
        m_timeline.ticks.push_back(event);
        return m_timeline.ticks.size() - 1;
    }

    qsizetype laneOf(const PhaseEvent& phase) {
        const auto [lane, isNew] = m_lanes.try_emplace({phase.className, phase.loader}, m_timeline.lanes.size());
        if (isNew)
            m_timeline.lanes << javaName(phase.className);
        return lane->second;
    }

    void renameLane(qsizetype lane, const PhaseEvent& phase) {
        if (!m_lanes.try_emplace({phase.className, phase.loader}, lane).second)
            return;
        const std::string provisional = internalName(std::exchange(m_timeline.lanes[lane], javaName(phase.className)));
        m_lanes.erase({provisional, phase.loader});
    }

    TimelineSnapshot m_timeline;
    std::map<Key, std::vector<std::size_t>> m_open;
    std::map<std::pair<std::string_view, std::string_view>, qsizetype> m_lanes;
};

} // namespace

TimelineSnapshot readTimeline(const Sight& sight) {
    TimelineReader reader;
    const std::span<const Event> events = sight.machine->events();
    for (std::size_t index = 0; index < events.size(); ++index) {
        const auto* phase = std::get_if<PhaseEvent>(&events[index].detail);
        if (phase && (events[index].origin == Origin::Program || sight.focus.unfoldJdk))
            reader.add(index, events[index], *phase);
    }
    return reader.finish(events.size());
}

} // namespace jvmscope
