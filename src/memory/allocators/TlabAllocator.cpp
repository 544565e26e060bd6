#include "memory/allocators/TlabAllocator.h"

#include <algorithm>
#include <utility>

namespace jvmscope {

std::uint32_t TlabAllocator::bufferSize() const {
    return std::clamp(alignUp(m_capacity / 64, objectAlignment), 64U, 256U << 10);
}

FreeBlock TlabAllocator::window(ThreadId thread) const {
    const auto found = m_buffers.find(thread);
    if (found == m_buffers.end())
        return {};
    return {found->second.top, found->second.end - found->second.top};
}

std::uint32_t TlabAllocator::place(std::uint32_t size, ThreadId thread) {
    if (const std::uint32_t left = window(thread).size; size > left) {
        // As in HotSpot, a buffer with much room left is kept, and the object goes beside it.
        const std::uint32_t wasteLimit = std::max(bufferSize() / 16, 24U);
        if (left > wasteLimit || size > bufferSize() || size > rest().size)
            return BumpAllocator::place(size, thread);
        const std::uint32_t start = std::exchange(m_top, m_top + std::min(bufferSize(), rest().size));
        m_buffers[thread] = {thread, start, start, m_top};
        m_wasted += left;
    }
    ThreadBuffer& buffer = m_buffers[thread];
    m_used += size;
    return std::exchange(buffer.top, buffer.top + size);
}

void TlabAllocator::reclaim(LiveMap live) {
    BumpAllocator::reclaim(live);
    m_buffers.clear();
    m_wasted = 0;
}

void TlabAllocator::describeFreeSpace(LaneState& state) const {
    BumpAllocator::describeFreeSpace(state);
    state.wasted = m_wasted;
    for (const auto& [thread, buffer] : m_buffers)
        state.buffers.push_back(buffer);
}

} // namespace jvmscope
