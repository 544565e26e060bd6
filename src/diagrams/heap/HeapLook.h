#pragma once

#include "base/Types.h"

#include <map>
#include <optional>
#include <vector>

namespace jvmscope {

enum class HeapColouring : std::uint8_t { Class, Age, Thread, Reachability };
enum class HeapPlot : std::uint8_t { LargestFreeBlock, BytesUsed, Fragmentation, BlocksSearched, BytesMoved, Ages };
inline constexpr std::size_t heapColouringCount = raw(HeapColouring::Reachability) + 1;
inline constexpr std::size_t heapPlotCount = raw(HeapPlot::Ages) + 1;

/// The heap map's part of a Viewpoint.
struct HeapLook {
    HeapColouring colouring{};
    HeapPlot plot{};                  ///< Where there is room, the next ones are shown too.
    std::optional<std::size_t> stage; ///< Inside the last collection or allocation: see HeapStory.h.
    /// By lane: the objects that are on their way to where they lie, and the addresses that they come from.
    std::vector<std::map<ObjectNumber, std::uint32_t>> origins;
    double progress = 1; ///< Along that way.
};

} // namespace jvmscope
