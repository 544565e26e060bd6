#include "memory/allocators/BumpAllocator.h"

#include <utility>

namespace jvmscope {

std::uint32_t BumpAllocator::place(std::uint32_t size, ThreadId) {
    if (size > rest().size)
        return noPlace;
    m_used += size;
    return std::exchange(m_top, m_top + size);
}

void BumpAllocator::placeAll(std::span<const Newborn> objects, ThreadId thread, std::uint32_t* addresses) {
    const std::uint32_t first = window(thread).address;
    std::uint32_t next = first;
    for (const Newborn& object : objects)
        *addresses++ = std::exchange(next, next + object.size);
    place(next - first, thread);
}

void BumpAllocator::describeFreeSpace(LaneState& state) const {
    if (rest().size != 0)
        state.freeBlocks.push_back(rest());
}

} // namespace jvmscope
