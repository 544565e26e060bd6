#include "model/Text.h"
#include "model/heap/LaneTeller.h"

namespace jvmscope {
namespace {

/// Joins the range to the free block that it was cut from.
void giveBack(std::vector<FreeBlock>& gaps, FreeBlock range, bool joins) {
    const auto next = std::ranges::lower_bound(gaps, range.address, {}, &FreeBlock::address);
    if (joins && next != gaps.end() && next->address == range.address + range.size)
        *next = {range.address, range.size + next->size};
    else
        gaps.insert(next, range);
}

template <typename Buffers>
auto bufferAround(Buffers& buffers, std::uint32_t address) {
    return std::ranges::find_if(
        buffers, [address](const ThreadBuffer& each) { return address >= each.start && address < each.end; });
}

} // namespace

LaneSnapshot LaneTeller::beforeAllocation() const {
    LaneSnapshot lane = m_final;
    if (!lane.allocation)
        return lane;
    const HeapObject& object = *m_final.find(lane.allocation->object);
    std::erase_if(lane.objects, [&](const HeapObject& each) { return each.number == object.number; });
    if (lane.handles)
        std::ranges::replace(*lane.handles, object.number, ObjectNumber{});
    const auto buffer = bufferAround(lane.buffers, object.address);
    if (lane.generations) {
        Generation& space =
            lane.generations->old.holds(object.address) ? lane.generations->old : lane.generations->eden;
        giveBack(lane.gaps, {object.address, object.size}, std::exchange(space.top, object.address) != space.end);
    } else if (buffer == lane.buffers.end()) {
        giveBack(lane.gaps, {object.address, object.size}, true);
    } else if (buffer->start == object.address) {
        giveBack(lane.gaps, {buffer->start, buffer->end - buffer->start}, true);
        lane.buffers.erase(buffer);
    } else {
        buffer->top = object.address;
    }
    return lane;
}

void LaneTeller::tellAllocation(const LaneAllocation& allocation) {
    const HeapObject& object = *m_final.find(allocation.object);
    const FreeBlock place{object.address, object.size};
    if (m_lane.hasFreeList())
        tellSearch(allocation, object);
    else if (allocation.failedSwap)
        tellRace(*allocation.failedSwap, object);
    else
        stage(HeapPhase::Search, {Text::tr("%1 needs %2. There is nothing to search: the next free byte is at %3.")
                                      .arg(nameOf(object), byteCount(object.size), digits(object.address)),
                                  place});
    m_lane = m_final;
    stage(HeapPhase::Placing, {placingCaption(allocation, object), place});
}

void LaneTeller::tellSearch(const LaneAllocation& allocation, const HeapObject& object) {
    if (allocation.searched.empty())
        stage(HeapPhase::Search, {Text::tr("%1 needs %2. The search goes through more than 64 blocks.")
                                      .arg(nameOf(object), byteCount(object.size))});
    for (const FreeBlock& block : allocation.searched) {
        const bool goesOn = m_lane.kind == AllocatorKind::BestFit && block.size != object.size;
        const QString verdict = block.size < object.size ? Text::tr("%1 needs %2. The block at %3 has only %4.")
                                : goesOn
                                    ? Text::tr("%1 needs %2. The block at %3 has %4, but another may fit more tightly.")
                                    : Text::tr("%1 needs %2. The block at %3 has %4, which is enough.");
        stage(HeapPhase::Search,
              {verdict.arg(nameOf(object), byteCount(object.size), digits(block.address), byteCount(block.size)), block,
               block.size < object.size});
    }
}

void LaneTeller::tellRace(const FailedSwap& swap, const HeapObject& object) {
    const QString thread = m_heap.threads[object.thread];
    const FreeBlock wanted{swap.expected, object.size};
    stage(HeapPhase::Search,
          {Text::tr("“%1” read top = %2 and lost its turn. Meanwhile another thread allocated there.")
               .arg(thread, digits(swap.expected)),
           wanted});
    stage(HeapPhase::Search,
          {Text::tr("Its compare-and-swap expects %1, finds %2 and fails. Without it, both would have address %1.")
               .arg(digits(swap.expected), digits(swap.found)),
           wanted, true});
    stage(HeapPhase::Search,
          {Text::tr("“%1” tries again: it reads top = %2, and this swap succeeds.").arg(thread, digits(swap.found)),
           FreeBlock{object.address, object.size}});
}

QString LaneTeller::placingCaption(const LaneAllocation& allocation, const HeapObject& object) const {
    const QString name = nameOf(object);
    const QString from = digits(object.address);
    const QString to = digits(object.address + object.size);
    if (m_lane.hasFreeList()) {
        const auto block = std::ranges::find(allocation.searched, object.address, &FreeBlock::address);
        if (block == allocation.searched.end())
            return Text::tr("%1 is placed at %2.").arg(name, from);
        if (block->size == object.size)
            return Text::tr("%1 takes the whole block at %2, which leaves the list.").arg(name, from);
        return Text::tr("The block at %1 is split: %2 takes its front, and %3 stay in the list.")
            .arg(from, name, byteCount(block->size - object.size));
    }
    if (m_lane.generations)
        return (m_lane.generations->old.holds(object.address)
                    ? Text::tr("%1 is larger than eden, so it is born old: that top moves from %2 to %3.")
                    : Text::tr("%1 is born in eden, at age 0: top moves from %2 to %3."))
            .arg(name, from, to);
    const auto buffer = bufferAround(m_lane.buffers, object.address);
    if (buffer == m_lane.buffers.end())
        return Text::tr("One compare-and-swap moves top from %1 to %2. The bytes between are %3.").arg(from, to, name);
    const QString thread = m_heap.threads[m_heap.threadIndices.value(raw(buffer->thread))];
    if (buffer->start == object.address)
        return Text::tr("“%1” takes a new buffer of %2 with one compare-and-swap, and puts %3 in it.")
            .arg(thread, byteCount(buffer->end - buffer->start), name);
    return Text::tr("%1 goes into the buffer of “%2”. No other thread uses that, so no swap is needed.")
        .arg(name, thread);
}

} // namespace jvmscope
