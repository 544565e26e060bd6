#pragma once

#include "model/Text.h"
#include "model/snapshot/HeapSnapshot.h"

namespace jvmscope {

enum class HeapPhase : std::uint8_t { Start, Roots, Tracing, Reclaiming, Tidying, Collected, Search, Placing };
using StagesByPhase = std::array<std::size_t, raw(HeapPhase::Placing) + 1>;

/// Takes the stages of one lane in their order. It counts them all, and asks only the wanted one for its picture.
class Storyboard {
public:
    Storyboard(const HeapSnapshot& heap, std::optional<std::size_t> wanted) : m_heap(heap), m_wanted(wanted) {}

    template <typename Draw>
    void add(HeapPhase phase, const Draw& draw) {
        ++m_counts[raw(phase)];
        if (m_next++ == m_wanted)
            m_picture = draw();
    }

    /// Few things are told one by one, and many in batches. `tell` takes each batch.
    template <typename Thing, typename Tell>
    void inBatches(std::span<const Thing> things, const Tell& tell) const {
        constexpr std::size_t mostSingly = 64;
        constexpr std::size_t batches = 16;
        const std::size_t count = things.size() <= mostSingly ? things.size() : batches;
        for (std::size_t batch = 0; batch < count && !m_picture; ++batch) {
            const std::size_t first = things.size() * batch / count;
            tell(things.subspan(first, things.size() * (batch + 1) / count - first));
        }
    }

    const HeapSnapshot& heap() const { return m_heap; }
    QString nameOf(const HeapObject& object) const {
        return shortName(m_heap.types[object.type]) + " #" + digits(object.number);
    }
    const StagesByPhase& counts() const { return m_counts; }
    std::optional<LaneSnapshot>& picture() { return m_picture; }

private:
    const HeapSnapshot& m_heap;
    std::optional<std::size_t> m_wanted;
    std::size_t m_next = 0;
    StagesByPhase m_counts{};
    std::optional<LaneSnapshot> m_picture;
};

inline LaneSnapshot highlighted(LaneSnapshot lane, LaneHighlights highlights) {
    lane.highlights = std::move(highlights);
    return lane;
}

/// The lane without its newest object, if that has just been placed.
LaneSnapshot beforeAllocation(const LaneSnapshot& lane);
// Each adds no stage unless that has just happened in the lane.
void tellAllocation(Storyboard& board, const LaneSnapshot& lane);
void tellCollection(Storyboard& board, const LaneSnapshot& lane);

} // namespace jvmscope
