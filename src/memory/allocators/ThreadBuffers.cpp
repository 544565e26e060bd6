#include "memory/allocators/ThreadBuffers.h"

#include <algorithm>
#include <utility>

namespace jvmscope {

FreeBlock ThreadBuffers::restOf(ThreadId thread) const {
    const auto found = m_buffers.find(thread);
    if (found == m_buffers.end())
        return {};
    return {found->second.top, found->second.end - found->second.top};
}

std::uint32_t ThreadBuffers::place(std::uint32_t size, ThreadId thread, Generation& shared) {
    if (const std::uint32_t left = restOf(thread).size; size > left) {
        const std::uint32_t bufferSize = std::clamp(alignUp(shared.size() / 64, objectAlignment), 64U, 256U << 10);
        // As in HotSpot, a buffer with much room left is kept, and the object goes beside it.
        if (left > std::max(bufferSize / 16, 24U) || size > bufferSize)
            return std::exchange(shared.top, shared.top + size);
        const std::uint32_t start = std::exchange(shared.top, shared.top + std::min(bufferSize, shared.rest().size));
        m_lastRetired = m_buffers.contains(thread) ? std::optional(m_buffers[thread]) : std::nullopt;
        m_buffers[thread] = {thread, start, start, shared.top};
        m_wasted += left;
    }
    ThreadBuffer& buffer = m_buffers[thread];
    return std::exchange(buffer.top, buffer.top + size);
}

void ThreadBuffers::retireAll() {
    m_buffers.clear();
    m_lastRetired.reset();
    m_wasted = 0;
}

void ThreadBuffers::describe(LaneState& state) const {
    state.wasted = m_wasted;
    state.lastRetired = m_lastRetired;
    for (const auto& [thread, buffer] : m_buffers)
        state.buffers.push_back(buffer);
}

} // namespace jvmscope
