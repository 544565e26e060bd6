#include "model/heap/HeapStory.h"

#include "model/heap/Storyboard.h"

#include <mutex>
#include <numeric>

namespace jvmscope {

struct HeapStages {
    std::vector<StagesByPhase> ofLanes;
    StagesByPhase ofAll{};

    // Each frame of a zoom or a glide asks for the same stage again, and that of a large heap is slow to make.
    std::mutex mutex;
    std::optional<std::size_t> lastStage;
    std::vector<LaneSnapshot> lastLanes;
};

namespace {

Storyboard tellLane(const HeapSnapshot& heap, const LaneSnapshot& lane, std::optional<std::size_t> wanted) {
    Storyboard board(heap, wanted);
    tellCollection(board, lane);
    tellAllocation(board, lane);
    return board;
}

/// How many of a lane's own stages there have been by this stage of all lanes.
std::size_t ownStagesBy(std::size_t stage, const StagesByPhase& own, const StagesByPhase& all) {
    std::size_t count = 0;
    std::size_t left = stage + 1;
    for (std::size_t phase = 0; phase < all.size(); ++phase) {
        count += std::min(left, own[phase]);
        left -= std::min(left, all[phase]);
    }
    return count;
}

LaneSnapshot laneAfter(const HeapSnapshot& heap, const LaneSnapshot& lane, std::size_t ownStages) {
    LaneSnapshot picture =
        ownStages == 0
            ? highlighted(beforeAllocation(lane), {lane.allocation ? Text::tr("This lane still has room.") : QString()})
            : tellLane(heap, lane, ownStages - 1).picture().value_or(lane);
    picture.isStage = true;
    return picture;
}

} // namespace

std::shared_ptr<HeapStages> planHeapStages(const HeapSnapshot& heap) {
    auto stages = std::make_shared<HeapStages>();
    for (const LaneSnapshot& lane : heap.lanes) {
        const StagesByPhase& own = stages->ofLanes.emplace_back(tellLane(heap, lane, std::nullopt).counts());
        std::ranges::transform(stages->ofAll, own, stages->ofAll.begin(), std::ranges::max);
    }
    return stages;
}

std::size_t heapStageCount(const HeapSnapshot& heap) {
    return heap.stages ? std::reduce(heap.stages->ofAll.begin(), heap.stages->ofAll.end()) : 0;
}

std::vector<LaneSnapshot> lanesAtStage(const HeapSnapshot& heap, std::size_t stage) {
    HeapStages& stages = *heap.stages;
    const std::lock_guard lock(stages.mutex);
    if (std::exchange(stages.lastStage, stage) != stage) {
        stages.lastLanes.clear();
        for (std::size_t lane = 0; lane < heap.lanes.size(); ++lane)
            stages.lastLanes.push_back(
                laneAfter(heap, heap.lanes[lane], ownStagesBy(stage, stages.ofLanes[lane], stages.ofAll)));
    }
    return stages.lastLanes;
}

} // namespace jvmscope
