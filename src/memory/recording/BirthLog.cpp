#include "memory/recording/BirthLog.h"

#include "base/Arena.h"

#include <algorithm>
#include <tuple>

namespace jvmscope {

Newborn* readNewborns(const ObjectModel& objects, Address begin, Address end, Newborn* output) {
    const ObjectModel model = objects;
    for (std::uint32_t next = raw(begin); next < raw(end);) {
        const Shape& shape = model.shapeOf(Address{next});
        const Newborn object{shape.classWord, model.sizeOf(Address{next})};
        // Within a run of one class, the next address does not wait for the loads from the header and the shape.
        do {
            *output++ = object;
            next += object.size;
        } while (next < raw(end) && model.classWordOf(Address{next}) == object.classWord && !shape.isArray());
    }
    return output;
}

BirthLog::BirthLog(Arena& arena, std::uint32_t heapSize)
    : m_state(arena.make<State>(&arena)), m_entries(heapSize / objectAlignment) {}

void BirthLog::appendLiveRanges(LiveRanges& ranges) const {
    ranges.push_back(m_entries.liveRange());
    ranges.push_back(m_makers.liveRange());
    ranges.push_back(m_stamps.liveRange());
    ranges.push_back(m_copyings.liveRange());
}

std::span<const Newborn> BirthLog::add(const ObjectModel& objects, Address begin, Address end) {
    const std::span<const Newborn> added(m_entries.end(), readNewborns(objects, begin, end, m_entries.end()));
    m_entries.extend(added.size());
    return added;
}

void BirthLog::forgetBefore(std::uint64_t number) {
    if (number > m_state.firstNumber)
        m_entries.dropFront(number - std::exchange(m_state.firstNumber, number));
}

void BirthLog::setMaker(ThreadId thread) {
    if (m_makers.size() != 0 && makers().back().thread == thread)
        return;
    if (m_makers.size() == mostMakerRuns)
        m_makers.dropFront(mostMakerRuns / 2);
    *m_makers.extend(1) = {ObjectNumber{nextNumber()}, thread};
}

bool BirthLog::PlaceOrder::operator()(const CodePlace& left, const CodePlace& right) const {
    return std::tie(left.pc, left.line, left.className, left.method, left.descriptor) <
           std::tie(right.pc, right.line, right.className, right.method, right.descriptor);
}

void BirthLog::stamp(const Birth& birth) {
    const auto [entry, isNew] =
        m_state.placeIndices.try_emplace(birth.place, static_cast<std::uint32_t>(m_state.places.size()));
    if (isNew)
        m_state.places.push_back(&entry->first);
    *m_stamps.extend(1) = {birth.moment, birth.thread, entry->second, birth.way};
}

std::optional<Birth> BirthLog::birthOf(ObjectNumber object) const {
    if (!hasStamp(object))
        return std::nullopt;
    const Stamp& stamp = m_stamps[raw(object) - 1];
    return Birth{stamp.moment, stamp.thread, *m_state.places[stamp.place], stamp.way};
}

std::vector<Copying> BirthLog::copyingsOf(ObjectNumber object) const {
    std::vector<Copying> found;
    std::ranges::copy_if(m_copyings, std::back_inserter(found),
                         [object](const Copying& each) { return each.object == raw(object); });
    return found;
}

} // namespace jvmscope
