#pragma once

#include "model/snapshot/HeapSnapshot.h"

namespace jvmscope {

// The last collection and the last allocation, stage by stage. Each stage applies one more thing that the allocator or
// the collector has recorded to the lane as it was before. All lanes go through the same phase together.

/// For HeapSnapshot::stages, once the lanes are read.
std::shared_ptr<HeapStages> planHeapStages(const HeapSnapshot& heap);
/// 0 if nothing has happened yet.
std::size_t heapStageCount(const HeapSnapshot& heap);
/// Stages count from 0. The last one shows the objects as the snapshot does.
std::vector<LaneSnapshot> lanesAtStage(const HeapSnapshot& heap, std::size_t stage);

} // namespace jvmscope
