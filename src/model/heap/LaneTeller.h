#pragma once

#include "model/snapshot/HeapSnapshot.h"

#include <array>

namespace jvmscope {

enum class HeapPhase : std::uint8_t { Start, Roots, Tracing, Reclaiming, Tidying, Collected, Search, Placing };
inline constexpr std::size_t heapPhaseCount = raw(HeapPhase::Placing) + 1;

/// Goes once through what has just happened in one lane, and keeps the picture of the wanted stage.
class LaneTeller {
public:
    /// A phase, and a stage within it.
    using Place = std::pair<HeapPhase, std::size_t>;

    LaneTeller(const HeapSnapshot& heap, const LaneSnapshot& lane, Place wanted);

    const std::array<std::size_t, heapPhaseCount>& stageCounts() const { return m_counts; }
    /// At the wanted stage; if the lane has none there, at its last one before.
    LaneSnapshot& picture() { return m_picture; }

private:
    void stage(HeapPhase phase, LaneHighlights highlights);
    QString nameOf(const HeapObject& object) const;
    QString nameOf(ObjectNumber object) const { return nameOf(*m_lane.find(object)); }
    HeapObject& objectAt(ObjectNumber object) {
        return *std::ranges::find(m_lane.objects, object, &HeapObject::number);
    }
    /// To where it lies in the end.
    void move(ObjectNumber object);

    // CollectionStory.cpp
    void tellCollection(const LaneCollection& collection);
    void tellMarking(const LaneCollection& collection);
    void tellSweep();
    void tellSlide(const LaneCollection& collection);
    void tellCopying(const LaneCollection& collection);
    QString copyCaption(const TracedReference& reference) const;
    QString outcomeCaption(const LaneCollection& collection) const;

    // AllocationStory.cpp
    LaneSnapshot beforeAllocation() const;
    void tellAllocation(const LaneAllocation& allocation);
    void tellSearch(const LaneAllocation& allocation, const HeapObject& object);
    void tellRace(const FailedSwap& swap, const HeapObject& object);
    QString placingCaption(const LaneAllocation& allocation, const HeapObject& object) const;

    const HeapSnapshot& m_heap;
    const LaneSnapshot& m_final;
    Place m_wanted;
    LaneSnapshot m_lane;
    LaneSnapshot m_picture;
    std::array<std::size_t, heapPhaseCount> m_counts{};
};

} // namespace jvmscope
