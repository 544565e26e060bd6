#include "model/heap/HeapStory.h"

#include "model/Text.h"
#include "model/heap/LaneTeller.h"

#include <numeric>

namespace jvmscope {
namespace {

std::array<std::size_t, heapPhaseCount> stagesByPhase(const HeapSnapshot& heap) {
    constexpr std::size_t mostObjects = 5000;
    std::array<std::size_t, heapPhaseCount> counts{};
    if (std::ranges::any_of(heap.lanes, [](const LaneSnapshot& lane) { return lane.objects.size() > mostObjects; }))
        return counts;
    for (const LaneSnapshot& lane : heap.lanes)
        std::ranges::transform(counts, LaneTeller(heap, lane, {}).stageCounts(), counts.begin(), std::ranges::max);
    return counts;
}

} // namespace

LaneTeller::LaneTeller(const HeapSnapshot& heap, const LaneSnapshot& lane, Place wanted)
    : m_heap(heap), m_final(lane), m_wanted(std::move(wanted)), m_lane(beforeAllocation()), m_picture(m_lane) {
    if (lane.collection)
        tellCollection(*lane.collection);
    else if (lane.allocation)
        m_picture.highlights.caption = Text::tr("This lane still has room.");
    if (lane.allocation)
        tellAllocation(*lane.allocation);
}

void LaneTeller::stage(HeapPhase phase, LaneHighlights highlights) {
    if (Place(phase, m_counts[raw(phase)]++) > m_wanted)
        return;
    m_picture = m_lane;
    m_picture.highlights = std::move(highlights);
}

QString LaneTeller::nameOf(const HeapObject& object) const {
    return shortName(m_heap.types[object.type]) + " #" + digits(object.number);
}

std::size_t heapStageCount(const HeapSnapshot& heap) {
    const auto counts = stagesByPhase(heap);
    return std::reduce(counts.begin(), counts.end());
}

std::vector<LaneSnapshot> lanesAtStage(const HeapSnapshot& heap, std::size_t stage) {
    const auto counts = stagesByPhase(heap);
    std::size_t phase = 0;
    for (; phase + 1 < heapPhaseCount && stage >= counts[phase]; ++phase)
        stage -= counts[phase];
    std::vector<LaneSnapshot> lanes;
    lanes.reserve(heap.lanes.size());
    for (const LaneSnapshot& lane : heap.lanes)
        lanes.push_back(std::move(LaneTeller(heap, lane, {static_cast<HeapPhase>(phase), stage}).picture()));
    return lanes;
}

} // namespace jvmscope
