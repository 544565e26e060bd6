#include "memory/recording/BlockTable.h"

#include "base/Arena.h"

#include <algorithm>

namespace jvmscope {

BlockTable::BlockTable(Arena& arena, const BirthLog& log, std::uint32_t heapSize)
    : m_log(log), m_firstYoung(arena.make<std::uint64_t>(log.nextNumber())), m_survivors(heapSize / objectAlignment),
      m_young(heapSize / objectAlignment) {}

void BlockTable::appendLiveRanges(LiveRanges& ranges) const {
    ranges.push_back(m_survivors.liveRange());
    ranges.push_back(m_young.liveRange());
}

PlacedObject BlockTable::operator[](std::size_t index) const {
    if (index < m_survivors.size())
        return m_survivors[index];
    const std::size_t young = index - m_survivors.size();
    return PlacedObject::of(m_firstYoung + young, m_log[m_firstYoung + young], m_young[young]);
}

std::optional<std::uint32_t> BlockTable::addressOf(ObjectNumber object) const {
    if (raw(object) >= m_firstYoung) {
        const std::uint64_t young = raw(object) - m_firstYoung;
        return young < m_young.size() ? std::optional(m_young[young]) : std::nullopt;
    }
    const PlacedObject* found = std::ranges::partition_point(
        m_survivors, [&](const PlacedObject& survivor) { return survivor.number() < object; });
    if (found == m_survivors.end() || found->number() != object)
        return std::nullopt;
    return found->address;
}

void BlockTable::listMarked(LiveMap live, std::vector<ObjectNumber>& numbers) const {
    for (const PlacedObject& survivor : m_survivors) {
        if (live.isMarked(survivor.address))
            numbers.push_back(survivor.number());
    }
    std::uint64_t number = m_firstYoung;
    for (const std::uint32_t address : m_young) {
        if (live.isMarked(address))
            numbers.push_back(ObjectNumber{number});
        ++number;
    }
}

void BlockTable::keepOnly(std::span<const ObjectNumber> numbers) {
    const std::uint64_t firstYoung = m_firstYoung;
    const PlacedObject* next = m_survivors.begin();
    const PlacedObject* const end = m_survivors.end();
    PlacedObject* kept = m_survivors.begin();
    for (const ObjectNumber object : numbers) {
        const std::uint64_t number = raw(object);
        if (number >= firstYoung) {
            *kept++ = PlacedObject::of(number, m_log[number], m_young[number - firstYoung]);
            continue;
        }
        while (next != end && next->number() < object)
            ++next;
        if (next != end && next->number() == object)
            *kept++ = *next++;
    }
    m_survivors.resize(static_cast<std::size_t>(kept - m_survivors.begin()));
    m_young.resize(0);
    m_firstYoung = m_log.nextNumber();
}

} // namespace jvmscope
