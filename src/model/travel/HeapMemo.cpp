#include "model/travel/HeapMemo.h"

#include "memory/Heap.h"
#include "model/reading/Readers.h"

namespace jvmscope {

HeapSnapshot HeapMemo::read(const Sight& sight, Freshness freshness) {
    constexpr qsizetype manyObjects = 10'000;
    constexpr std::uint64_t fewBirths = 50;
    const Heap& heap = sight.vm->heap;
    const std::uint64_t born = heap.objectsBorn();
    const bool isNear = heap.collections() == m_collections &&
                        std::max(born, m_objectsBorn) - std::min(born, m_objectsBorn) <= fewBirths;
    m_lags = m_large && isNear && freshness == Freshness::HeapMayLag;
    if (m_lags)
        return *m_large;
    m_large.reset();
    HeapSnapshot snapshot = readHeap(sight);
    if (!snapshot.lanes.empty() && snapshot.lanes.front().objects.size() > manyObjects)
        m_large = snapshot;
    m_objectsBorn = born;
    m_collections = heap.collections();
    return snapshot;
}

} // namespace jvmscope
