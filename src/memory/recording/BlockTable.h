#pragma once

#include "memory/recording/BirthLog.h"

namespace jvmscope {

/// One object in one lane.
struct PlacedObject {
    static constexpr std::uint32_t shapeBits = 32 - classWordShift;

    std::uint64_t numberAndShape = 0; ///< Packed, because a large heap has millions of these in each lane.
    std::uint32_t address = 0;
    std::uint32_t size = 0;

    static PlacedObject of(std::uint64_t number, const Newborn& object, std::uint32_t address) {
        return {number << shapeBits | object.classWord >> classWordShift, address, object.size};
    }

    ObjectNumber number() const { return ObjectNumber{numberAndShape >> shapeBits}; }
    Block block(const ObjectModel& objects) const {
        return {number(), &objects.shapeNamedBy(static_cast<std::uint32_t>(numberAndShape) << classWordShift), address,
                size};
    }
};

/// Where a lane's objects lie, in order of birth: the survivors of its last collection, then the young.
/// Most objects die young, so a young one costs only its address here, and nothing when it dies.
class BlockTable {
public:
    BlockTable(Arena& arena, const BirthLog& log, std::uint32_t heapSize);

    void appendLiveRanges(LiveRanges& ranges) const;
    std::size_t size() const { return m_survivors.size() + m_young.size(); }
    PlacedObject operator[](std::size_t index) const;
    std::optional<std::uint32_t> addressOf(ObjectNumber object) const;
    std::uint64_t firstYoung() const { return m_firstYoung; }
    std::span<PlacedObject> survivors() const { return {m_survivors.begin(), m_survivors.end()}; }

    /// Room for the addresses of the log's newest objects.
    std::uint32_t* addYoung(std::size_t count) { return m_young.extend(count); }
    /// Appends the numbers of those that are marked, in ascending order.
    void listMarked(LiveMap live, std::vector<ObjectNumber>& numbers) const;
    /// Makes the listed objects the survivors. It ignores a number that it no longer has.
    void keepOnly(std::span<const ObjectNumber> numbers);

private:
    const BirthLog& m_log;
    std::uint64_t& m_firstYoung;
    RegionVector<PlacedObject> m_survivors;
    RegionVector<std::uint32_t> m_young;
};

} // namespace jvmscope
