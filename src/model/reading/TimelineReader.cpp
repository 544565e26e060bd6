#include "model/narration/Narration.h"
#include "model/reading/Readers.h"

#include <map>
#include <set>

namespace jvmscope {
namespace {

class TimelineReader {
public:
    void add(std::size_t index, const Event& event, const PhaseEvent& phase) {
        // A thread's loads nest, and are not told apart by name: a hidden class gets its own only at the end.
        const Key key{phase.phase == Phase::Load ? std::string_view() : phase.className, phase.loaderId, phase.phase,
                      phase.poolIndex, event.thread};
        std::vector<qsizetype>& open = m_open[key];
        // A resolution is reported only when it is over.
        if (phase.edge == Edge::Begin || open.empty()) {
            open.push_back(m_timeline.spans.size());
            PhaseSpan& span = begin(index, event, laneOf(phase), narratePhase(event, phase));
            span.phase = phase.phase;
            span.cause = causeWord(phase);
            if (phase.phase == Phase::Load || phase.phase == Phase::Initialize)
                span.causeLane =
                    findLane(phase.subject.empty() ? event.place.className : phase.subject, phase.loaderId);
            noteQuestion(event, phase);
        }
        if (phase.edge != Edge::Begin) {
            end(index, m_timeline.spans[open.back()], phase);
            open.pop_back();
        }
        if (open.empty())
            m_open.erase(key);
    }

    void add(std::size_t index, const Event& event, const InitWaitEvent& wait) {
        const qsizetype lane = laneOf(wait);
        m_waiting.emplace(lane, m_timeline.spans.size());
        PhaseSpan& span = begin(index, event, lane, narrateWait(event, wait));
        span.phase = Phase::Initialize;
        span.waits = m_timeline.hasWaits = true;
        span.cause = Text::tr("%1 waits for %2").arg(toText(event.threadName), toText(wait.holder));
    }

    /// A class whose constants are all that the program uses has no event, and still deserves a lane.
    void addUnloaded(const Sight& sight) {
        constexpr std::size_t smallProgram = 300;
        if (sight.program.classes.size() > smallProgram || m_timeline.spans.empty())
            return;
        std::set<std::string_view> named; // javac leaves an entry for the class whose constant it has copied.
        for (const ProgramClass& each : sight.program.classes) {
            const std::string name = internalName(each.name);
            const Class* user = findLane(name, {}) ? sight.catalog.load(name).value_or(nullptr) : nullptr;
            for (std::size_t number = 1; user && number < user->file->pool.size(); ++number)
                if (const auto index = static_cast<PoolIndex>(number);
                    user->file->pool.tag(index) == ConstantTag::Class)
                    named.insert(user->file->pool.className(index));
        }
        for (const ProgramClass& each : sight.program.classes) {
            const std::string name = internalName(each.name);
            const Class* type =
                named.contains(name) && !findLane(name, {}) ? sight.catalog.load(name).value_or(nullptr) : nullptr;
            if (const auto use = type ? inlinedConstantUse(*type) : std::nullopt) {
                m_unloaded.push_back(m_timeline.lanes.size());
                m_timeline.lanes << each.name;
                m_timeline.passiveUses.append(QList{*use});
                m_timeline.notes << Text::tr("not loaded: %1").arg(use->word);
            }
        }
    }

    /// Phases that are still going on end beyond all that is known, the innermost first.
    TimelineSnapshot finish(std::size_t eventCount) {
        for (auto span = m_timeline.spans.rbegin(); span != m_timeline.spans.rend(); ++span)
            if (span->end == 0)
                span->end = tick(eventCount);
        markNamesakes();
        m_timeline.byLoader = group(m_loaderHeadings, [this](const PhaseSpan& span) { return m_loaders[span.lane]; });
        m_timeline.byThread = group(m_threadHeadings, [](const PhaseSpan& span) { return span.thread; });
        return std::move(m_timeline);
    }

private:
    using Key = std::tuple<std::string_view, LoaderId, Phase, std::uint16_t, ThreadId>;

    std::size_t tick(std::size_t event) {
        m_timeline.ticks.push_back(event);
        return static_cast<std::size_t>(m_timeline.ticks.size() - 1);
    }

    PhaseSpan& begin(std::size_t index, const Event& event, qsizetype lane, const Sentence& sentence) {
        if (!m_threadHeadings.contains(event.thread))
            m_threadHeadings[event.thread] = Text::tr("thread %1").arg(toText(event.threadName));
        return m_timeline.spans.emplace_back(PhaseSpan{.event = index,
                                                       .lane = lane,
                                                       .begin = tick(index),
                                                       .thread = event.thread,
                                                       .step = event.moment.step,
                                                       .sentence = sentence.text,
                                                       .section = sentence.section});
    }

    void end(std::size_t index, PhaseSpan& span, const PhaseEvent& phase) {
        if (phase.phase == Phase::Load)
            renameLane(span.lane, phase);
        span.end = tick(index);
        span.failed = phase.edge == Edge::Fail;
        if (span.failed) {
            const QString error = shortName(javaName(phase.error));
            constexpr qsizetype longestReason = 300;
            const QString reason = printable(fromClassFile(phase.reason).left(longestReason));
            span.sentence += ' ' + (reason.isEmpty() ? Text::tr("It fails with %1.").arg(error)
                                                     : Text::tr("It fails with %1: %2").arg(error, reason));
            if (phase.phase != Phase::Resolve)
                m_timeline.notes[span.lane] = error;
        } else {
            PhaseTotals totals = m_timeline.totals.empty() ? PhaseTotals{} : m_timeline.totals.back();
            totals.tick = span.end;
            ++totals.counts[raw(phase.phase)];
            m_timeline.totals << totals;
            notePassiveUse(span, phase);
        }
        if (phase.phase != Phase::Initialize)
            return;
        const auto [first, last] = m_waiting.equal_range(span.lane);
        for (auto waiter = first; waiter != last; ++waiter)
            m_timeline.spans[waiter->second].end = tick(index);
        m_waiting.erase(first, last);
    }

    void notePassiveUse(const PhaseSpan& span, const PhaseEvent& phase) {
        const auto lane = phase.phase == Phase::Resolve ? findLane(phase.subject, phase.loaderId) : span.lane;
        if (phase.phase == Phase::Initialize)
            m_timeline.notes[span.lane].clear();
        if (auto use = passiveUseIn(phase); use && lane && !m_begunInitializing.contains(*lane)) {
            use->tick = span.end;
            m_timeline.passiveUses[*lane] << *use;
            m_timeline.notes[*lane] = Text::tr("not initialized: %1").arg(use->word);
        }
    }

    /// The verifier's bar asks the question for which it has loaded its first classes.
    void noteQuestion(const Event& event, const PhaseEvent& phase) {
        PhaseSpan& newest = m_timeline.spans.back();
        if (phase.phase == Phase::Initialize) {
            m_begunInitializing.insert(newest.lane);
            m_timeline.notes[newest.lane].clear();
        }
        if (phase.phase == Phase::Verify)
            m_verifying[event.thread] = {m_timeline.spans.size() - 1, {}};
        const auto verifying = m_verifying.find(event.thread);
        if (phase.question.from.empty() || verifying == m_verifying.end())
            return;
        auto& [span, questions] = verifying->second;
        questions.push_back(phase.question);
        m_timeline.spans[span].cause = questionText(questions);
    }

    template <typename Detail>
    qsizetype laneOf(const Detail& detail) {
        const auto [lane, isNew] = m_lanes.try_emplace({detail.className, detail.loaderId}, m_timeline.lanes.size());
        if (!isNew)
            return lane->second;
        m_timeline.lanes << javaName(detail.className);
        m_timeline.passiveUses.emplace_back();
        m_timeline.notes.emplace_back();
        m_loaders << detail.loaderId;
        if (!m_loaderHeadings.contains(detail.loaderId))
            m_loaderHeadings[detail.loaderId] = Text::tr("%1 loader").arg(shortName(toText(detail.loader)));
        return lane->second;
    }

    /// Of namesakes, that of the given loader, or else of the youngest.
    std::optional<qsizetype> findLane(std::string_view name, LoaderId loader) const {
        auto found = m_lanes.find({name, loader});
        if (found == m_lanes.end() && !m_lanes.empty() && m_lanes.begin()->first.first <= name)
            found = std::prev(m_lanes.upper_bound({name, LoaderId{std::numeric_limits<std::uint32_t>::max()}}));
        return found != m_lanes.end() && found->first.first == name ? std::optional(found->second) : std::nullopt;
    }

    void renameLane(qsizetype lane, const PhaseEvent& phase) {
        if (!m_lanes.try_emplace({phase.className, phase.loaderId}, lane).second)
            return;
        const std::string provisional = internalName(std::exchange(m_timeline.lanes[lane], javaName(phase.className)));
        m_lanes.erase({provisional, phase.loaderId});
    }

    void markNamesakes() {
        m_timeline.namesakes.resize(m_timeline.lanes.size());
        const auto sameName = [](const auto& one, const auto& other) { return one.first.first == other.first.first; };
        for (auto lane = m_lanes.begin(); (lane = std::adjacent_find(lane, m_lanes.end(), sameName)) != m_lanes.end();
             ++lane)
            for (const auto& [key, index] : {*lane, *std::next(lane)})
                m_timeline.namesakes[index] = key.second;
    }

    /// A single group needs no heading.
    template <typename Group, typename GroupOf>
    QList<TimelineRow> group(const std::map<Group, QString>& headings, const GroupOf& groupOf) const {
        const QList<PhaseSpan>& spans = m_timeline.spans;
        std::map<std::pair<Group, qsizetype>, std::vector<qsizetype>> cells;
        for (qsizetype span = 0; span < spans.size(); ++span)
            cells[{groupOf(spans[span]), spans[span].lane}].push_back(span);
        QList<TimelineRow> rows;
        std::map<std::pair<qsizetype, Group>, qsizetype> rowOf;
        std::optional<Group> current;
        for (auto& [cell, members] : cells) {
            if (std::exchange(current, cell.first) != cell.first && headings.size() > 1)
                rows.push_back({headings.at(cell.first)});
            rowOf[{cell.second, cell.first}] = rows.size();
            rows.push_back({{}, cell.second, std::move(members)});
        }
        const auto causeRowOf = [&](const PhaseSpan& span) -> std::optional<qsizetype> {
            if (!span.causeLane)
                return std::nullopt;
            const auto beside = rowOf.find({*span.causeLane, groupOf(span)});
            return (beside != rowOf.end() ? beside : rowOf.lower_bound({*span.causeLane, Group{}}))->second;
        };
        for (TimelineRow& row : rows)
            for (const qsizetype span : row.spans)
                row.causeRows.push_back(causeRowOf(spans[span]));
        if (!m_unloaded.empty() && headings.size() > 1)
            rows.push_back({Text::tr("never loaded")});
        for (const qsizetype lane : m_unloaded)
            rows.push_back({{}, lane});
        return rows;
    }

    TimelineSnapshot m_timeline;
    std::map<Key, std::vector<qsizetype>> m_open;
    std::map<std::pair<std::string_view, LoaderId>, qsizetype> m_lanes;
    QList<LoaderId> m_loaders; ///< For each lane.
    std::vector<qsizetype> m_unloaded;
    std::set<qsizetype> m_begunInitializing;
    std::multimap<qsizetype, qsizetype> m_waiting; ///< From a lane to the spans that wait for it.
    std::map<ThreadId, std::pair<qsizetype, std::vector<VerifierQuestion>>> m_verifying;
    std::map<LoaderId, QString> m_loaderHeadings;
    std::map<ThreadId, QString> m_threadHeadings;
};

} // namespace

TimelineSnapshot readTimeline(const Sight& sight) {
    TimelineReader reader;
    const std::span<const Event> events = sight.machine->events();
    for (std::size_t index = 0; index < events.size(); ++index) {
        const Event& event = events[index];
        const auto* phase = std::get_if<PhaseEvent>(&event.detail);
        if (event.origin == Origin::Jdk && !sight.focus.unfoldJdk)
            continue;
        if (phase)
            reader.add(index, event, *phase);
        else if (const auto* wait = std::get_if<InitWaitEvent>(&event.detail))
            reader.add(index, event, *wait);
    }
    reader.addUnloaded(sight);
    return reader.finish(events.size());
}

} // namespace jvmscope
