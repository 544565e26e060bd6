#pragma once

#include "memory/allocators/Allocator.h"

namespace jvmscope {

/// The allocation that a collection has to make room for. Its size is 0 if the collection has another cause.
struct Request {
    std::uint64_t size = 0;
    ThreadId thread{};
};

/// An allocator, and the policy by which its range grows. The program heap is one, and so is each further lane.
class Space {
public:
    Space(Arena& arena, AllocatorKind kind, const HeapOptions& options);

    AllocatorKind kind() const { return m_kind; }
    Allocator& allocator() const { return m_allocator; }
    std::uint32_t collections() const { return m_collections; }
    std::uint64_t bytesMoved() const { return m_bytesMoved; }

    /// The first half of an allocation, by a thread that is about to lose its turn.
    void readTop(std::uint32_t size, ThreadId thread);
    bool hasReadTop(ThreadId thread) const;
    /// The address, or Allocator::noPlace. `object` is its number, if objects are numbered.
    std::uint32_t place(std::uint32_t size, ThreadId thread, ObjectNumber object = {}) {
        if (!m_readings.empty()) [[unlikely]]
            compareWithReading(size, thread, object);
        return m_allocator.place(size, thread);
    }
    const std::optional<FailedSwap>& lastFailedSwap() const { return m_lastFailedSwap; }
    void describeRaces(LaneState& state) const;

    void countMinorCollection(std::uint64_t bytesCopied);
    /// Minor collections come so often that a full one should take the place of the next, and grow the heap.
    bool isDueToGrow() const;
    /// Frees what is not marked, and grows. If the allocator compacts, `live` then tells where each object belongs.
    void reclaim(LiveMap live, const Request& request);

private:
    void compareWithReading(std::uint32_t size, ThreadId thread, ObjectNumber object);
    std::uint32_t capacityFor(std::uint64_t wanted) const;
    bool fillsTooSoon(const Request& request);

    AllocatorKind m_kind;
    Allocator& m_allocator;
    std::uint32_t m_maximum;
    std::uint32_t m_collections = 0;
    std::uint32_t m_fillsAtThisSize = 0;
    std::uint64_t m_bytesMoved = 0;
    std::pmr::vector<TopReading> m_readings;
    std::uint64_t m_failedSwaps = 0;
    std::optional<FailedSwap> m_lastFailedSwap;
};

} // namespace jvmscope
