#pragma once

#include "memory/allocators/Allocator.h"
#include "memory/recording/RegionVector.h"

#include <map>
#include <memory_resource>

namespace jvmscope {

/// The shapes and sizes of the newest objects, by number. It is shared by the lanes, and reaches back to the earliest
/// of their last collections.
class BirthLog {
public:
    BirthLog(Arena& arena, std::uint32_t heapSize);

    void appendLiveRanges(LiveRanges& ranges) const;
    std::uint64_t nextNumber() const { return m_state.firstNumber + m_entries.size(); }
    const Newborn& operator[](std::uint64_t number) const { return m_entries[number - m_state.firstNumber]; }

    void add(const Newborn& object) { *m_entries.extend(1) = object; }
    /// Adds the objects that lie end to end from `begin` to `end`.
    std::span<const Newborn> add(const ObjectModel& objects, Address begin, Address end);
    void forgetBefore(std::uint64_t number);

    /// Of the objects that are added next.
    void setMaker(ThreadId thread);
    std::span<const MakerRun> makers() const { return {m_makers.begin(), m_makers.end()}; }

    /// Only the first objects get a moment and a place, because asking for them costs more than allocating.
    bool wantsStamps() const { return m_stamps.size() < stampedObjects; }
    void stamp(const Birth& birth);
    std::optional<Birth> birthOf(ObjectNumber object) const;
    bool hasStamp(ObjectNumber object) const { return raw(object) != 0 && raw(object) <= m_stamps.size(); }
    /// Only for an object with a stamp.
    void addCopying(const Copying& copying) { *m_copyings.extend(1) = copying; }
    std::vector<Copying> copyingsOf(ObjectNumber object) const;

private:
    static constexpr std::size_t stampedObjects = 50'000;
    static constexpr std::size_t mostMakerRuns = 200'000;

    struct PlaceOrder {
        bool operator()(const CodePlace& left, const CodePlace& right) const;
    };
    struct Stamp {
        Moment moment;
        ThreadId thread{};
        std::uint32_t place = 0;
        CreationWay way{};
    };
    struct State {
        explicit State(std::pmr::memory_resource* memory) : places(memory), placeIndices(memory) {}

        std::uint64_t firstNumber = 1;
        std::pmr::vector<const CodePlace*> places;
        std::pmr::map<CodePlace, std::uint32_t, PlaceOrder> placeIndices;
    };

    State& m_state;
    RegionVector<Newborn> m_entries;
    RegionVector<MakerRun> m_makers{mostMakerRuns};
    RegionVector<Stamp> m_stamps{stampedObjects};
    RegionVector<Copying> m_copyings{stampedObjects * (HeapOptions::oldestAge + 1)};
};

/// Reads the objects that lie end to end from `begin` to `end`, and gives the place after the last one written.
Newborn* readNewborns(const ObjectModel& objects, Address begin, Address end, Newborn* output);

} // namespace jvmscope
