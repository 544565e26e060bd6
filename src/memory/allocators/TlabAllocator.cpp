#include "memory/allocators/TlabAllocator.h"

namespace jvmscope {

std::uint32_t TlabAllocator::place(std::uint32_t size, ThreadId thread) {
    if (!fits(size, thread))
        return noPlace;
    Generation shared{0, m_top, m_capacity};
    const std::uint32_t address = m_buffers.place(size, thread, shared);
    m_top = shared.top;
    m_used += size;
    return address;
}

void TlabAllocator::reclaim(LiveMap live) {
    BumpAllocator::reclaim(live);
    m_buffers.retireAll();
}

void TlabAllocator::describeFreeSpace(LaneState& state) const {
    BumpAllocator::describeFreeSpace(state);
    m_buffers.describe(state);
}

} // namespace jvmscope
