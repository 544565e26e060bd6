#include "memory/Space.h"

#include <algorithm>

namespace jvmscope {

Space::Space(Arena& arena, AllocatorKind kind, const HeapOptions& options)
    : m_kind(kind), m_allocator(Allocator::createIn(arena, kind, options.initialSize)), m_maximum(options.maximumSize) {
}

void Space::reclaim(LiveMap live, const Request& request) {
    const std::uint32_t densePrefix = live.nextDead(0, m_allocator.top());
    const bool doubles = request.size != 0 && fillsTooSoon(request);
    m_allocator.reclaim(live);
    ++m_collections;
    if (m_allocator.compacts())
        m_bytesMoved += m_allocator.used() - densePrefix;

    std::uint64_t wanted = std::uint64_t{m_allocator.used()} * 3;
    if (doubles)
        wanted = std::max(wanted, std::uint64_t{m_allocator.capacity()} * 2);
    const std::uint64_t neededOnTop = m_allocator.top() + request.size;
    if (!m_allocator.fits(request.size, request.thread) && neededOnTop <= m_maximum)
        wanted = std::max(wanted, neededOnTop);

    if (const std::uint32_t capacity = capacityFor(wanted); capacity > m_allocator.capacity()) {
        m_allocator.grow(capacity);
        m_fillsAtThisSize = 0;
    }
}

std::uint32_t Space::capacityFor(std::uint64_t wanted) const {
    std::uint64_t capacity = m_allocator.capacity();
    while (capacity < wanted)
        capacity *= 2;
    return static_cast<std::uint32_t>(std::min<std::uint64_t>(capacity, m_maximum));
}

/// Each collection also traces the system space, so a small heap that keeps filling must grow even if all dies; at the
/// sizes that fit a slide it first fills a few times, for the audience to see. A large one must grow if it is so
/// fragmented that a request fails while half of it is free.
bool Space::fillsTooSoon(const Request& request) {
    constexpr std::uint32_t lectureSize = 4U << 10;
    constexpr std::uint32_t efficientSize = 16U << 20;
    const std::uint32_t capacity = m_allocator.capacity();
    if (capacity >= efficientSize)
        return m_allocator.used() + request.size < capacity / 2;
    return ++m_fillsAtThisSize >= (capacity <= lectureSize ? 4U : 1U);
}

} // namespace jvmscope
