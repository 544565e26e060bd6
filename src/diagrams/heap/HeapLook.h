#pragma once

#include "base/Types.h"

#include <memory>
#include <vector>

namespace jvmscope {

struct LaneSnapshot;

enum class HeapColouring : std::uint8_t { Class, Age, Thread, Reachability };
enum class HeapPlot : std::uint8_t { LargestFreeBlock, BytesUsed, Fragmentation, BlocksSearched, BytesMoved, Ages };
inline constexpr std::size_t heapColouringCount = raw(HeapColouring::Reachability) + 1;
inline constexpr std::size_t heapPlotCount = raw(HeapPlot::Ages) + 1;

/// The heap map's part of a Viewpoint.
struct HeapLook {
    HeapColouring colouring{};
    HeapPlot plot{}; ///< Where there is room, the next ones are shown too.
    /// While objects are on their way to where they lie: the lanes that they come from.
    std::shared_ptr<const std::vector<LaneSnapshot>> origins;
    double progress = 1; ///< Along that way.
};

} // namespace jvmscope
