#include "memory/Space.h"

#include "base/Arena.h"

#include <algorithm>

namespace jvmscope {
namespace {

constexpr std::uint32_t efficientHeapSize = 16U << 20;

} // namespace

Space::Space(Arena& arena, AllocatorKind kind, const HeapOptions& options)
    : m_kind(kind), m_allocator(Allocator::createIn(arena, kind, options.initialSize)), m_maximum(options.maximumSize),
      m_readings(&arena) {}

void Space::readTop(std::uint32_t size, ThreadId thread) {
    const auto top = m_allocator.sharedTopFor(size, thread);
    if (top && m_allocator.fits(size, thread) && !hasReadTop(thread))
        m_readings.push_back({thread, *top});
}

bool Space::hasReadTop(ThreadId thread) const {
    return std::ranges::find(m_readings, thread, &TopReading::thread) != m_readings.end();
}

// The retry reads `top` again and swaps within the same turn, so it cannot fail.
void Space::compareWithReading(std::uint32_t size, ThreadId thread, ObjectNumber object) {
    const auto reading = std::ranges::find(m_readings, thread, &TopReading::thread);
    if (reading == m_readings.end())
        return;
    if (const auto found = m_allocator.sharedTopFor(size, thread); found && found != reading->top) {
        ++m_failedSwaps;
        m_lastFailedSwap = {object, reading->top, *found};
    }
    m_readings.erase(reading);
}

void Space::describeRaces(LaneState& state) const {
    state.readings.assign(m_readings.begin(), m_readings.end());
    state.failedSwaps = m_failedSwaps;
    state.lastFailedSwap = m_lastFailedSwap;
}

void Space::countMinorCollection(std::uint64_t bytesCopied) {
    m_readings.clear();
    ++m_collections;
    ++m_fillsAtThisSize;
    m_bytesMoved += bytesCopied;
}

bool Space::isDueToGrow() const {
    const std::uint32_t capacity = m_allocator.capacity();
    return capacity < std::min(efficientHeapSize, m_maximum) &&
           m_fillsAtThisSize > (capacity <= HeapOptions::lectureSize ? HeapOptions::oldestAge + 1 : 1);
}

void Space::reclaim(LiveMap live, const Request& request) {
    const std::uint32_t densePrefix = live.nextDead(0, m_allocator.top());
    const bool doubles = request.size != 0 && fillsTooSoon(request);
    m_allocator.reclaim(live);
    m_readings.clear();
    ++m_collections;
    if (m_allocator.compacts())
        m_bytesMoved += m_allocator.used() - densePrefix;

    std::uint64_t wanted = std::uint64_t{m_allocator.used()} * 3;
    if (doubles)
        wanted = std::max(wanted, std::uint64_t{m_allocator.capacity()} * 2);
    const std::uint64_t neededOnTop = (m_allocator.compacts() ? m_allocator.used() : m_allocator.top()) + request.size;
    if (!m_allocator.fits(request.size, request.thread) && neededOnTop <= m_maximum)
        wanted = std::max(wanted, neededOnTop);

    if (const std::uint32_t capacity = capacityFor(wanted); capacity > m_allocator.capacity()) {
        m_allocator.grow(capacity);
        m_fillsAtThisSize = 0;
    }
    m_allocator.makeWayFor(request.size);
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
    const std::uint32_t capacity = m_allocator.capacity();
    if (capacity >= efficientHeapSize)
        return !isGenerational(m_kind) && m_allocator.used() + request.size < capacity / 2;
    return ++m_fillsAtThisSize >= (capacity <= HeapOptions::lectureSize ? 4U : 1U);
}

} // namespace jvmscope
