#pragma once

#include "memory/allocators/Allocator.h"

#include <algorithm>
#include <memory_resource>

namespace jvmscope {

/// Objects never move. A sweep lists the free blocks in address order, neighbours joined, and a request splits the
/// front off one of them. The list is kept beside the heap, as an array: until the next sweep its blocks only shrink,
/// and one that is used up stays as an empty entry, so that indices hold.
class FreeListAllocator : public Allocator {
public:
    bool compacts() const final { return false; }
    void reclaim(LiveMap live) final;
    void grow(std::uint32_t capacity) final;
    std::uint32_t largestFreeBlock() final;
    void describeFreeSpace(LaneState& state) const final;

protected:
    FreeListAllocator(std::uint32_t capacity, std::pmr::memory_resource* memory);

    /// The list is new, so all that is known about its indices is void.
    virtual void restartSearch() = 0;
    /// The index at which the last search began.
    virtual std::uint32_t searchStart() const { return 0; }

    std::uint32_t listLength() const { return static_cast<std::uint32_t>(m_list.size()); }
    std::uint32_t sizeAt(std::uint32_t index) const { return m_list[index].size; }
    /// The first block from `begin` on that holds the size, or else `end`.
    std::uint32_t search(std::uint32_t size, std::uint32_t begin, std::uint32_t end) const {
        while (begin < end && m_list[begin].size < size)
            ++begin;
        return begin;
    }
    /// How many entries before this one are still blocks.
    std::uint32_t blocksBefore(std::uint32_t index) const;

    std::uint32_t split(std::uint32_t index, std::uint32_t size) {
        FreeBlock& block = m_list[index];
        const std::uint32_t address = block.address;
        block.address += size;
        block.size -= size;
        if (block.size == 0)
            m_emptied[index / 64] |= std::uint64_t{1} << index % 64;
        m_used += size;
        m_top = std::max(m_top, address + size);
        m_lastSplit = index;
        m_lastSize = size;
        return address;
    }

    std::optional<std::uint32_t> m_lastSplit;

private:
    struct SizeBound {
        std::uint32_t size;
        std::uint32_t index;

        friend bool operator<(const SizeBound& left, const SizeBound& right) { return left.size < right.size; }
    };

    void indexList();
    std::vector<FreeBlock> lastSearch() const;

    std::uint32_t m_lastSize = 0;
    std::pmr::vector<FreeBlock> m_list;
    std::pmr::vector<std::uint64_t> m_emptied; ///< A bit for each entry.
    std::pmr::vector<SizeBound> m_largest;     ///< A max-heap of sizes, each corrected only when it comes on top.
};

} // namespace jvmscope
