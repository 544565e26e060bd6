#pragma once

#include "memory/allocators/FreeListAllocator.h"

#include <set>

namespace jvmscope {

// Three ways to choose a free block. Each gives the block, and the count of blocks searched, that a plain walk of
// the list would give; first fit and best fit get there without the walk.

/// The first block that is large enough.
class FirstFitAllocator final : public FreeListAllocator {
public:
    FirstFitAllocator(std::uint32_t capacity, std::pmr::memory_resource* memory)
        : FreeListAllocator(capacity, memory) {}

    std::unique_ptr<Allocator> copy() const override { return std::make_unique<FirstFitAllocator>(*this); }
    std::uint32_t place(std::uint32_t size, ThreadId) override { return placeFirst(size); }
    void placeAll(std::span<const Newborn> objects, ThreadId thread, std::uint32_t* addresses) override;
    std::uint32_t blocksSearched() const override { return m_lastSplit ? blocksBefore(*m_lastSplit) + 1 : 0; }

private:
    static constexpr std::uint32_t exactSizes = 128;

    void restartSearch() override { m_rovers = {}; }
    std::uint32_t placeFirst(std::uint32_t size);
    std::uint32_t searchLarge(std::uint32_t size);

    /// Blocks only shrink, so one that was too small for a size stays so. Each small size, and each power of two above
    /// them, remembers where its search ended.
    std::array<std::uint32_t, exactSizes + 32> m_rovers{};
};

/// As first fit, but a search starts where the last one ended, and wraps around.
class NextFitAllocator final : public FreeListAllocator {
public:
    NextFitAllocator(std::uint32_t capacity, std::pmr::memory_resource* memory) : FreeListAllocator(capacity, memory) {}

    std::unique_ptr<Allocator> copy() const override { return std::make_unique<NextFitAllocator>(*this); }
    std::uint32_t place(std::uint32_t size, ThreadId thread) override;
    std::uint32_t blocksSearched() const override;

private:
    void restartSearch() override { m_searchStart = 0; }
    std::uint32_t searchStart() const override { return m_searchStart; }

    std::uint32_t m_searchStart = 0;
};

/// The smallest block that is large enough, and the first of equal ones. Only an exact fit ends a search early.
class BestFitAllocator final : public FreeListAllocator {
public:
    BestFitAllocator(std::uint32_t capacity, std::pmr::memory_resource* memory)
        : FreeListAllocator(capacity, memory), m_bySize({SizeAndIndex{capacity, 0}}, memory) {}

    std::unique_ptr<Allocator> copy() const override { return std::make_unique<BestFitAllocator>(*this); }
    std::uint32_t place(std::uint32_t size, ThreadId thread) override;
    std::uint32_t blocksSearched() const override;

private:
    using SizeAndIndex = std::pair<std::uint32_t, std::uint32_t>;

    void restartSearch() override;

    std::pmr::set<SizeAndIndex> m_bySize;
};

} // namespace jvmscope
