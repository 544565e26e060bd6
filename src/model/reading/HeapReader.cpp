#include "interpreter/Roots.h"
#include "memory/Heap.h"
#include "model/Launch.h"
#include "model/reading/Readers.h"

#include <algorithm>

namespace jvmscope {
namespace {

QString laneMethodText(const LaneState& state, bool bumps) {
    QStringList parts{bumps ? Text::tr("mark-compact") : Text::tr("mark-sweep")};
    if (state.collections > 0)
        parts << Text::tr("collections: %1").arg(state.collections);
    if (bumps && state.collections > 0)
        parts << Text::tr("%1 moved").arg(byteCount(state.bytesMoved));
    else if (!bumps && !state.samples.empty())
        parts << Text::tr("blocks searched last: %1").arg(state.blocksSearched);
    return parts.join(" · ");
}

LaneSnapshot laneOf(const LaneState& state) {
    const bool bumps = state.allocator == AllocatorKind::Bump || state.allocator == AllocatorKind::Tlab;
    LaneSnapshot lane{.title = titleOf(state.allocator),
                      .method = laneMethodText(state, bumps),
                      .bumps = bumps,
                      .real = state.isReal,
                      .capacity = state.capacity,
                      .largestGap = state.largestFreeBlock};
    if (state.failure)
        lane.failure = Text::tr("out of memory at step %1: no room for %2")
                           .arg(digits(state.failure->moment.step), byteCount(state.failure->size));
    for (const FreeBlock& block : state.freeBlocks) {
        lane.gaps.push_back({block.address, block.size});
        lane.freeBytes += block.size;
    }
    if (!state.samples.empty())
        lane.history.emplace_back(0, state.samples.front().capacity);
    for (const LaneSample& sample : state.samples)
        lane.history.emplace_back(sample.bytesAllocated, sample.largestFreeBlock);
    return lane;
}

} // namespace

HeapSnapshot readHeap(const Sight& sight) {
    const Heap& heap = sight.vm->heap;
    HeapSnapshot snapshot{.headerSize = heap.profile().headerSize(), .ownObjectsOnly = heap.isSmall()};
    VmRoots roots(*sight.vm);
    const std::vector<ObjectNumber> live = heap.liveSet(roots);
    std::unordered_map<const Shape*, std::uint32_t> types;
    for (std::size_t index = 0; index < heap.laneCount(); ++index) {
        LaneSnapshot& lane = snapshot.lanes.emplace_back(laneOf(heap.laneState(index)));
        const std::vector<Block> blocks = heap.laneBlocks(index);
        lane.objects.reserve(blocks.size());
        auto nextLive = live.begin(); // Both lists are in the order of birth.
        for (const Block& block : blocks) {
            const auto [type, isNew] = types.try_emplace(block.shape, static_cast<std::uint32_t>(types.size()));
            if (isNew)
                snapshot.types << javaName(block.shape->name);
            nextLive = std::find_if(nextLive, live.end(), [&](ObjectNumber each) { return each >= block.object; });
            lane.objects.push_back({block.object, block.address, block.size, type->second,
                                    nextLive != live.end() && *nextLive == block.object});
        }
        if (!std::ranges::is_sorted(lane.objects, {}, &HeapObject::address))
            std::ranges::sort(lane.objects, {}, &HeapObject::address);
    }
    return snapshot;
}

} // namespace jvmscope
