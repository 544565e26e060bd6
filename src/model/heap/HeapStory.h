#pragma once

#include "model/snapshot/HeapSnapshot.h"

namespace jvmscope {

// The last collection and the last allocation, stage by stage. Each stage applies one more thing that the allocator or
// the collector has recorded to the lane as it was before. All lanes go through the same phase together.

/// 0 if nothing has happened yet, or the heap has too many objects to tell of each.
std::size_t heapStageCount(const HeapSnapshot& heap);
/// Stages count from 0. The last one shows the objects as the snapshot does.
std::vector<LaneSnapshot> lanesAtStage(const HeapSnapshot& heap, std::size_t stage);

} // namespace jvmscope
