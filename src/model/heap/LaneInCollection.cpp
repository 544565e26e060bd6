#include "model/heap/LaneInCollection.h"

namespace jvmscope {
namespace {

template <typename Pieces>
void putInAddressOrder(Pieces& pieces) {
    using Piece = Pieces::value_type;
    if (!std::ranges::is_sorted(pieces, {}, &Piece::address))
        std::ranges::sort(pieces, {}, &Piece::address);
}

/// Objects land end to end, so they cover a range from its front.
FreeBlock uncoveredPartOf(FreeBlock range, std::span<const FreeBlock> landed) {
    const std::uint32_t end = range.address + range.size;
    const auto beyond = std::ranges::lower_bound(landed, end, {}, &FreeBlock::address);
    if (beyond == landed.begin())
        return range;
    const std::uint32_t start = std::clamp((beyond - 1)->address + (beyond - 1)->size, range.address, end);
    return {start, end - start};
}

} // namespace

LaneInCollection::LaneInCollection(const LaneSnapshot& lane)
    : m_final(lane), m_collection(*lane.collection),
      m_objects(m_collection.before.objects.begin(), m_collection.before.objects.end()) {}

const HeapObject* LaneInCollection::fateOf(std::uint32_t index) const {
    const std::uint32_t fate = m_collection.fates[index];
    return fate == LaneCollection::died ? nullptr : &m_final.objects[fate];
}

bool LaneInCollection::isToMove(std::uint32_t index) const {
    const HeapObject* fate = fateOf(index);
    return fate && fate->address != m_collection.before.objects[index].address;
}

void LaneInCollection::move(std::uint32_t index) {
    HeapObject& object = m_objects[index] = *fateOf(index);
    object.mark = HeapObject::Mark::Marked;
    object.reachable = true;
    m_moved.push_back(index);
}

std::vector<FreeBlock> LaneInCollection::gaps() const {
    std::vector<FreeBlock> freed;
    for (const HeapObject& object : m_objects)
        if (isSwept(object))
            freed.push_back(object.place());
    std::vector<FreeBlock> apart;
    std::ranges::merge(m_collection.before.gaps, freed, std::back_inserter(apart), {}, &FreeBlock::address,
                       &FreeBlock::address);
    std::vector<FreeBlock> gaps;
    for (const FreeBlock& gap : apart) {
        if (gap.address < m_coalescedUpTo && !gaps.empty() && gaps.back().address + gaps.back().size == gap.address)
            gaps.back().size += gap.size;
        else
            gaps.push_back(gap);
    }
    return gaps;
}

LaneSnapshot LaneInCollection::picture(LaneHighlights highlights) const {
    LaneSnapshot lane = m_collection.before;
    lane.highlights = std::move(highlights);
    lane.isUntidy = !m_moved.empty();
    if (lane.isUntidy && !m_collection.isMinor)
        lane.buffers.clear();

    std::vector<FreeBlock> landed;
    landed.reserve(m_moved.size());
    for (const std::uint32_t index : m_moved) {
        const HeapObject& left = m_collection.before.objects[index];
        landed.push_back(m_objects[index].place());
        if (m_collection.isMinor)
            lane.forwardings.push_back({left.address, left.size, landed.back().address});
    }
    putInAddressOrder(landed);
    putInAddressOrder(lane.forwardings);

    QList<HeapObject> remaining;
    remaining.reserve(size());
    for (const std::uint32_t index : m_collection.before.byBirth) {
        const HeapObject& object = m_objects[index];
        if (object.reachable || (!isSwept(object) && uncoveredPartOf(object.place(), landed).size == object.size))
            remaining << object;
    }
    lane.setObjects(std::move(remaining));

    lane.gaps = gaps();
    for (FreeBlock& gap : lane.gaps)
        gap = uncoveredPartOf(gap, landed);
    std::erase_if(lane.gaps, [](const FreeBlock& gap) { return gap.size == 0; });
    return lane;
}

} // namespace jvmscope
