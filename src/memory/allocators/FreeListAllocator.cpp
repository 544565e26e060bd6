#include "memory/allocators/FreeListAllocator.h"

namespace jvmscope {

FreeListAllocator::FreeListAllocator(std::uint32_t capacity, std::pmr::memory_resource* memory)
    : Allocator(capacity), m_list(1, FreeBlock{0, capacity}, memory), m_emptied(memory), m_largest(memory) {
    indexList();
}

void FreeListAllocator::reclaim(LiveMap live) {
    m_list.clear();
    m_used = 0;
    std::uint32_t liveEnd = 0;
    for (std::uint32_t run = live.nextLive(0, m_top); run < m_top; run = live.nextLive(liveEnd, m_top)) {
        if (run > liveEnd)
            m_list.push_back({liveEnd, run - liveEnd});
        liveEnd = live.nextDead(run, m_top);
        m_used += liveEnd - run;
    }
    m_top = liveEnd;
    if (m_top < m_capacity)
        m_list.push_back({m_top, m_capacity - m_top});
    indexList();
    restartSearch();
}

void FreeListAllocator::grow(std::uint32_t capacity) {
    if (m_top < m_capacity)
        m_list.pop_back();
    m_capacity = capacity;
    m_list.push_back({m_top, m_capacity - m_top});
    indexList();
    restartSearch();
}

void FreeListAllocator::indexList() {
    m_lastSplit.reset();
    m_emptied.assign(m_list.size() / 64 + 1, 0);
    m_largest.clear();
    for (std::uint32_t index = 0; index < listLength(); ++index)
        m_largest.push_back({sizeAt(index), index});
    std::make_heap(m_largest.begin(), m_largest.end());
}

std::uint32_t FreeListAllocator::largestFreeBlock() {
    if (m_largest.empty())
        return 0;
    while (m_largest.front().size != sizeAt(m_largest.front().index)) {
        std::pop_heap(m_largest.begin(), m_largest.end());
        m_largest.back().size = sizeAt(m_largest.back().index);
        std::push_heap(m_largest.begin(), m_largest.end());
    }
    return m_largest.front().size;
}

std::uint32_t FreeListAllocator::blocksBefore(std::uint32_t index) const {
    int emptied = std::popcount(m_emptied[index / 64] & ((std::uint64_t{1} << index % 64) - 1));
    for (std::uint32_t word = 0; word < index / 64; ++word)
        emptied += std::popcount(m_emptied[word]);
    return index - static_cast<std::uint32_t>(emptied);
}

void FreeListAllocator::describeFreeSpace(LaneState& state) const {
    std::ranges::copy_if(m_list, std::back_inserter(state.freeBlocks),
                         [](const FreeBlock& block) { return block.size != 0; });
    state.lastSearch = lastSearch();
}

std::vector<FreeBlock> FreeListAllocator::lastSearch() const {
    const std::uint32_t count = blocksSearched();
    std::vector<FreeBlock> searched;
    for (std::uint32_t index = searchStart(); searched.size() < count; index = (index + 1) % listLength()) {
        const std::uint32_t taken = index == m_lastSplit ? m_lastSize : 0;
        if (sizeAt(index) + taken != 0)
            searched.push_back({m_list[index].address - taken, sizeAt(index) + taken});
    }
    return searched;
}

} // namespace jvmscope
