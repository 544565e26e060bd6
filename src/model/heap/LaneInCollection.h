#pragma once

#include "model/snapshot/HeapSnapshot.h"

namespace jvmscope {

/// A lane somewhere between the start of a collection and its end. Objects keep their indices in
/// LaneCollection::before, so that each change costs the same in a heap of any size; only a picture puts them in order.
class LaneInCollection {
public:
    explicit LaneInCollection(const LaneSnapshot& lane);

    std::uint32_t size() const { return static_cast<std::uint32_t>(m_objects.size()); }
    HeapObject& operator[](std::uint32_t index) { return m_objects[index]; }
    /// As the collection leaves it. Null if it dies.
    const HeapObject* fateOf(std::uint32_t index) const;
    bool isToMove(std::uint32_t index) const;

    void move(std::uint32_t index);
    void sweepUpTo(std::uint32_t address) { m_sweptUpTo = address; }
    void coalesceUpTo(std::uint32_t address) { m_coalescedUpTo = address; }

    std::vector<FreeBlock> gaps() const;
    LaneSnapshot picture(LaneHighlights highlights) const;

private:
    bool isSwept(const HeapObject& object) const { return !object.reachable && object.address < m_sweptUpTo; }

    const LaneSnapshot& m_final;
    const LaneCollection& m_collection;
    std::vector<HeapObject> m_objects;
    std::vector<std::uint32_t> m_moved;
    std::uint32_t m_sweptUpTo = 0;
    std::uint32_t m_coalescedUpTo = 0;
};

} // namespace jvmscope
