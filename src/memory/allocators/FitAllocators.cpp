#include "memory/allocators/FitAllocators.h"

namespace jvmscope {

std::uint32_t FirstFitAllocator::searchLarge(std::uint32_t size) {
    const std::uint32_t power = std::bit_floor(size);
    std::uint32_t& rover = m_rovers[exactSizes + static_cast<std::uint32_t>(std::countr_zero(power))];
    rover = search(power, rover, listLength());
    return search(size, rover, listLength());
}

[[gnu::flatten]] void FirstFitAllocator::placeAll(std::span<const Newborn> objects, ThreadId,
                                                  std::uint32_t* addresses) {
    for (const Newborn& object : objects)
        *addresses++ = placeFirst(object.size);
}

std::uint32_t FirstFitAllocator::placeFirst(std::uint32_t size) {
    std::uint32_t index = 0;
    if (size / objectAlignment < exactSizes) [[likely]] {
        std::uint32_t& rover = m_rovers[size / objectAlignment];
        index = rover = search(size, rover, listLength());
    } else {
        index = searchLarge(size);
    }
    return index < listLength() ? split(index, size) : noPlace;
}

std::uint32_t NextFitAllocator::place(std::uint32_t size, ThreadId) {
    const std::uint32_t start = m_lastSplit.value_or(0);
    std::uint32_t index = search(size, start, listLength());
    if (index == listLength()) {
        index = search(size, 0, start);
        if (index == start)
            return noPlace;
    }
    m_searchStart = start;
    return split(index, size);
}

std::uint32_t NextFitAllocator::blocksSearched() const {
    if (!m_lastSplit)
        return 0;
    if (*m_lastSplit >= m_searchStart)
        return blocksBefore(*m_lastSplit) - blocksBefore(m_searchStart) + 1;
    return blocksBefore(listLength()) - blocksBefore(m_searchStart) + blocksBefore(*m_lastSplit) + 1;
}

void BestFitAllocator::restartSearch() {
    m_bySize.clear();
    for (std::uint32_t index = 0; index < listLength(); ++index)
        m_bySize.emplace(sizeAt(index), index);
}

std::uint32_t BestFitAllocator::place(std::uint32_t size, ThreadId) {
    const auto best = m_bySize.lower_bound({size, 0});
    if (best == m_bySize.end())
        return noPlace;
    const auto [blockSize, index] = *best;
    const auto next = m_bySize.erase(best);
    if (blockSize > size)
        m_bySize.emplace_hint(next, blockSize - size, index);
    return split(index, size);
}

std::uint32_t BestFitAllocator::blocksSearched() const {
    if (!m_lastSplit)
        return 0;
    const bool wasExact = sizeAt(*m_lastSplit) == 0;
    return wasExact ? blocksBefore(*m_lastSplit) + 1 : blocksBefore(listLength());
}

} // namespace jvmscope
