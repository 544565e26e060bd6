#pragma once

#include "memory/allocators/Allocator.h"
#include "memory/allocators/ThreadBuffers.h"

namespace jvmscope {

/// The spaces of HotSpot's Serial collector, each with a `top` of its own:
///
///   | old                          | eden          | survivor 0 | survivor 1 |
///
/// A full collection slides all that lives into the old generation, and then draws the borders anew.
class GenerationalAllocator final : public Allocator {
public:
    /// Without buffers, all threads bump eden's own `top`.
    explicit GenerationalAllocator(std::uint32_t capacity, std::optional<ThreadBuffers> buffers = {});

    std::unique_ptr<Allocator> copy() const override { return std::make_unique<GenerationalAllocator>(*this); }
    std::uint32_t place(std::uint32_t size, ThreadId thread) override;
    bool fits(std::uint64_t size, ThreadId thread) override {
        return size <= spaceFor(size).rest().size || size <= headroom(thread);
    }
    std::uint32_t headroom(ThreadId thread) override { return window(thread).size; }
    FreeBlock window(ThreadId thread) const override {
        return m_buffers ? m_buffers->restOf(thread) : m_spaces.eden.rest();
    }
    std::optional<std::uint32_t> sharedTopFor(std::uint32_t size, ThreadId thread) override;
    bool compacts() const override { return true; }
    void reclaim(LiveMap live) override;
    void grow(std::uint32_t capacity) override;
    void makeWayFor(std::uint64_t size) override;
    std::uint32_t largestFreeBlock() override;
    void describeFreeSpace(LaneState& state) const override;

    const Generations& spaces() const { return m_spaces; }
    /// Whether a minor collection would make room, and could promote every young object.
    bool canScavenge(std::uint64_t request) const;
    /// In the empty survivor space, unless the object is tenured or that space is full.
    std::uint32_t placeSurvivor(std::uint32_t size, bool isTenured);
    /// Empties eden and the survivor space that was copied from, and swaps the roles of the two.
    void finishScavenge();

private:
    /// What even an empty eden cannot hold is born old.
    Generation& spaceFor(std::uint64_t size) { return size > m_spaces.eden.size() ? m_spaces.old : m_spaces.eden; }
    std::uint32_t take(Generation& space, std::uint32_t size);
    void drawBorders(std::uint32_t leastOld);

    Generations m_spaces;
    std::optional<ThreadBuffers> m_buffers; ///< In eden.
};

} // namespace jvmscope
