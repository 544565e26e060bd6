#pragma once

#include "memory/allocators/Allocator.h"

namespace jvmscope {

/// All free space is one block above `top`, and a collection slides the live objects down to keep it so.
class BumpAllocator : public Allocator {
public:
    explicit BumpAllocator(std::uint32_t capacity) : Allocator(capacity) {}

    std::unique_ptr<Allocator> copy() const override { return std::make_unique<BumpAllocator>(*this); }
    std::uint32_t place(std::uint32_t size, ThreadId thread) override;
    void placeAll(std::span<const Newborn> objects, ThreadId thread, std::uint32_t* addresses) override;
    FreeBlock window(ThreadId) const override { return rest(); }
    std::optional<std::uint32_t> sharedTopFor(std::uint32_t, ThreadId) override { return m_top; }
    bool compacts() const override { return true; }
    void reclaim(LiveMap live) override { m_used = m_top = live.planSliding(m_top); }
    std::uint32_t largestFreeBlock() override { return rest().size; }
    void describeFreeSpace(LaneState& state) const override;

protected:
    FreeBlock rest() const { return {m_top, m_capacity - m_top}; }
};

} // namespace jvmscope
