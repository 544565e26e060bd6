#pragma once

#include "memory/allocators/BumpAllocator.h"
#include "memory/allocators/ThreadBuffers.h"

namespace jvmscope {

/// Pointer bumping through thread-local allocation buffers.
class TlabAllocator final : public BumpAllocator {
public:
    TlabAllocator(std::uint32_t capacity, std::pmr::memory_resource* memory)
        : BumpAllocator(capacity), m_buffers(memory) {}

    std::unique_ptr<Allocator> copy() const override { return std::make_unique<TlabAllocator>(*this); }
    std::uint32_t place(std::uint32_t size, ThreadId thread) override;
    bool fits(std::uint64_t size, ThreadId thread) override { return size <= headroom(thread) || size <= rest().size; }
    std::uint32_t headroom(ThreadId thread) override { return window(thread).size; }
    FreeBlock window(ThreadId thread) const override { return m_buffers.restOf(thread); }
    std::optional<std::uint32_t> sharedTopFor(std::uint32_t size, ThreadId thread) override {
        return size > window(thread).size ? std::optional(m_top) : std::nullopt;
    }
    void reclaim(LiveMap live) override;
    void describeFreeSpace(LaneState& state) const override;

private:
    ThreadBuffers m_buffers;
};

} // namespace jvmscope
