#include "model/snapshot/HeapSnapshot.h"

#include <numeric>

namespace jvmscope {
namespace {

/// By their upper halves. A radix sort, because std::sort took a third of a seek in a heap of 8 MB.
void sortByAddress(std::vector<std::uint64_t>& keys) {
    constexpr unsigned digitBits = 11;
    constexpr std::size_t digitMask = (1U << digitBits) - 1;
    std::vector<std::uint64_t> sorted(keys.size());
    for (unsigned shift = 32; shift < 64; shift += digitBits) {
        std::array<std::size_t, digitMask + 1> places{};
        for (const std::uint64_t key : keys)
            ++places[key >> shift & digitMask];
        std::exclusive_scan(places.begin(), places.end(), places.begin(), std::size_t{0});
        for (const std::uint64_t key : keys)
            sorted[places[key >> shift & digitMask]++] = key;
        keys.swap(sorted);
    }
}

} // namespace

void LaneSnapshot::setObjects(QList<HeapObject> inOrderOfBirth) {
    bytesByAge = {};
    for (const HeapObject& object : std::as_const(inOrderOfBirth))
        bytesByAge[object.age] += object.size;
    byBirth = QList<std::uint32_t>(inOrderOfBirth.size());
    const std::span<std::uint32_t> indices = byBirth;
    std::iota(indices.begin(), indices.end(), 0);
    if (std::ranges::is_sorted(inOrderOfBirth, {}, &HeapObject::address)) {
        objects = std::move(inOrderOfBirth);
        return;
    }
    std::vector<std::uint64_t> order; // The address, then the index: these sort much faster than the objects.
    order.reserve(indices.size());
    for (const HeapObject& object : std::as_const(inOrderOfBirth))
        order.push_back(std::uint64_t{object.address} << 32 | order.size());
    sortByAddress(order);
    objects = QList<HeapObject>(inOrderOfBirth.size());
    const std::span<HeapObject> byAddress = objects;
    for (std::uint32_t place = 0; place < order.size(); ++place) {
        const auto index = static_cast<std::uint32_t>(order[place]);
        indices[index] = place;
        byAddress[place] = inOrderOfBirth.at(index);
    }
}

const HeapObject* LaneSnapshot::find(ObjectNumber object) const {
    const auto found =
        std::ranges::lower_bound(byBirth, object, {}, [this](std::uint32_t index) { return objects[index].number; });
    return found == byBirth.end() || objects[*found].number != object ? nullptr : &objects[*found];
}

bool LaneSnapshot::hasMovedSince(const LaneSnapshot& earlier) const {
    if (objects.isSharedWith(earlier.objects))
        return false;
    auto other = earlier.byBirth.begin();
    for (const std::uint32_t index : byBirth) {
        const HeapObject& object = objects[index];
        while (other != earlier.byBirth.end() && earlier.objects[*other].number < object.number)
            ++other;
        if (other == earlier.byBirth.end())
            return false;
        if (const HeapObject& was = earlier.objects[*other];
            was.number == object.number && was.address != object.address)
            return true;
    }
    return false;
}

} // namespace jvmscope
