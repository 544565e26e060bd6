#pragma once

#include "memory/HeapView.h"

#include <map>

namespace jvmscope {

/// Each thread bumps in a buffer of its own, and goes to the shared `top` only for a new buffer or a large object.
class ThreadBuffers {
public:
    explicit ThreadBuffers(std::pmr::memory_resource* memory) : m_buffers(memory) {}

    FreeBlock restOf(ThreadId thread) const;
    /// The size must fit the rest of the thread's buffer, or that of the space that the buffers are cut from.
    std::uint32_t place(std::uint32_t size, ThreadId thread, Generation& shared);
    void retireAll();
    void describe(LaneState& state) const;

private:
    std::pmr::map<ThreadId, ThreadBuffer> m_buffers;
    std::optional<ThreadBuffer> m_lastRetired;
    std::uint32_t m_wasted = 0;
};

} // namespace jvmscope
