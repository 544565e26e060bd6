#include "memory/allocators/GenerationalAllocator.h"

#include <algorithm>
#include <utility>

namespace jvmscope {

GenerationalAllocator::GenerationalAllocator(std::uint32_t capacity, std::optional<ThreadBuffers> buffers)
    : Allocator(capacity), m_buffers(std::move(buffers)) {
    drawBorders(0);
}

// HotSpot's NewRatio=2 and SurvivorRatio=8. On a slide no object would fit such a survivor space, so there they are 1
// and 2.
void GenerationalAllocator::drawBorders(std::uint32_t leastOld) {
    const bool isLecture = m_capacity <= HeapOptions::lectureSize;
    const auto aligned = [](std::uint32_t size) { return size / objectAlignment * objectAlignment; };
    const std::uint32_t young = std::min(aligned(m_capacity / (isLecture ? 2 : 3)), m_capacity - leastOld);
    const std::uint32_t survivor = aligned(young / (isLecture ? 4 : 10));
    const auto empty = [](std::uint32_t start, std::uint32_t size) { return Generation{start, start, start + size}; };
    m_spaces = {.old = {0, m_used, m_capacity - young},
                .eden = empty(m_capacity - young, young - 2 * survivor),
                .from = empty(m_capacity - 2 * survivor, survivor),
                .to = empty(m_capacity - survivor, survivor)};
    m_top = m_capacity;
}

std::uint32_t GenerationalAllocator::take(Generation& space, std::uint32_t size) {
    m_used += size;
    return std::exchange(space.top, space.top + size);
}

std::uint32_t GenerationalAllocator::place(std::uint32_t size, ThreadId thread) {
    if (!fits(size, thread))
        return noPlace;
    if (!m_buffers || size > m_spaces.eden.size())
        return take(spaceFor(size), size);
    m_used += size;
    return m_buffers->place(size, thread, m_spaces.eden);
}

std::optional<std::uint32_t> GenerationalAllocator::sharedTopFor(std::uint32_t size, ThreadId thread) {
    return m_buffers && size <= headroom(thread) ? std::nullopt : std::optional(spaceFor(size).top);
}

void GenerationalAllocator::reclaim(LiveMap live) {
    m_used = live.planSliding(m_top);
    if (m_buffers)
        m_buffers->retireAll();
    drawBorders(m_used);
}

void GenerationalAllocator::grow(std::uint32_t capacity) {
    m_capacity = capacity;
    drawBorders(m_used);
}

void GenerationalAllocator::makeWayFor(std::uint64_t size) {
    if (!fits(size, {}) && m_used + size <= m_capacity)
        drawBorders(static_cast<std::uint32_t>(m_used + size));
}

std::uint32_t GenerationalAllocator::largestFreeBlock() {
    const std::uint32_t inOld = m_spaces.old.rest().size;
    return inOld > m_spaces.eden.size() ? inOld : m_spaces.eden.rest().size;
}

void GenerationalAllocator::describeFreeSpace(LaneState& state) const {
    state.generations = m_spaces;
    if (m_buffers)
        m_buffers->describe(state);
    for (const Generation& space : {m_spaces.old, m_spaces.eden, m_spaces.from, m_spaces.to}) {
        if (space.rest().size != 0)
            state.freeBlocks.push_back(space.rest());
    }
    std::ranges::sort(state.freeBlocks, {}, &FreeBlock::address);
}

bool GenerationalAllocator::canScavenge(std::uint64_t request) const {
    return request <= m_spaces.eden.size() && m_spaces.eden.used() + m_spaces.from.used() <= m_spaces.old.rest().size;
}

std::uint32_t GenerationalAllocator::placeSurvivor(std::uint32_t size, bool isTenured) {
    return take(isTenured || size > m_spaces.to.rest().size ? m_spaces.old : m_spaces.to, size);
}

void GenerationalAllocator::finishScavenge() {
    for (Generation* space : {&m_spaces.eden, &m_spaces.from})
        space->top = space->start;
    m_used = m_spaces.old.used() + m_spaces.to.used();
    if (m_buffers)
        m_buffers->retireAll();
    std::swap(m_spaces.from, m_spaces.to);
}

} // namespace jvmscope
