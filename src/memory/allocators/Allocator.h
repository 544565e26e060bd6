#pragma once

#include "memory/HeapView.h"
#include "memory/LiveMap.h"

#include <memory>

namespace jvmscope {

class Arena;

/// A new object, as far as its place and its picture depend on it.
struct Newborn {
    std::uint32_t classWord = 0;
    std::uint32_t size = 0;
};

/// Hands out parts of the range from 0 to its capacity. It never touches the bytes, so one that places real objects
/// and one that only draws a lane are the same code. Sizes are multiples of 8.
class Allocator {
public:
    static constexpr std::uint32_t noPlace = ~std::uint32_t{0};

    static Allocator& createIn(Arena& arena, AllocatorKind kind, std::uint32_t capacity);
    /// How much of an arena one may need at this capacity.
    static std::size_t bookkeepingLimit(AllocatorKind kind, std::uint32_t capacity);

    virtual ~Allocator() = default;
    /// A copy outside any region, for trying things out.
    virtual std::unique_ptr<Allocator> copy() const = 0;

    /// The address, or noPlace.
    virtual std::uint32_t place(std::uint32_t size, ThreadId thread) = 0;
    /// There is at least one object, and their total size is within the headroom.
    virtual void placeAll(std::span<const Newborn> objects, ThreadId thread, std::uint32_t* addresses);
    virtual bool fits(std::uint64_t size, ThreadId thread) { return size <= headroom(thread); }
    /// No sequence of requests can fail that takes this many bytes in all.
    virtual std::uint32_t headroom(ThreadId) { return largestFreeBlock(); }
    /// A range in which the next requests are sure to be placed end to end, as one request for their sum would be.
    virtual FreeBlock window(ThreadId) const { return {}; }

    /// The `top` that all threads share, if this request would have to move it.
    virtual std::optional<std::uint32_t> sharedTopFor(std::uint32_t, ThreadId) { return std::nullopt; }

    /// Whether reclaim expects the live objects to slide down.
    virtual bool compacts() const = 0;
    /// Frees all that is not marked.
    virtual void reclaim(LiveMap live) = 0;
    /// Only right after reclaim.
    virtual void grow(std::uint32_t capacity) { m_capacity = capacity; }
    /// Only right after reclaim: gives up what room it holds back, if this size needs it.
    virtual void makeWayFor(std::uint64_t) {}

    virtual std::uint32_t largestFreeBlock() = 0;
    /// By the last request, had it walked the list.
    virtual std::uint32_t blocksSearched() const { return 0; }
    /// Fills in the free blocks, and what only this kind has.
    virtual void describeFreeSpace(LaneState& state) const = 0;

    std::uint32_t capacity() const { return m_capacity; }
    std::uint32_t top() const { return m_top; }
    std::uint32_t used() const { return m_used; }

protected:
    explicit Allocator(std::uint32_t capacity) : m_capacity(capacity) {}

    std::uint32_t m_capacity;
    std::uint32_t m_top = 0;
    std::uint32_t m_used = 0;
};

} // namespace jvmscope
