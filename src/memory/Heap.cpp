#include "memory/Heap.h"

#include "base/Arena.h"
#include "memory/Collector.h"
#include "memory/HandleTable.h"
#include "memory/recording/Recorder.h"

#include <algorithm>

namespace jvmscope {
namespace {

constexpr std::uint32_t firstHandle = Collector::pageSize;

HeapOptions withinBounds(HeapOptions options) {
    const auto bounded = [](std::uint32_t size, std::uint32_t largest) {
        return std::clamp(size, HeapOptions::smallestSize, largest) / objectAlignment * objectAlignment;
    };
    options.maximumSize = bounded(options.maximumSize, HeapOptions::largestSize);
    options.initialSize = bounded(options.initialSize, options.maximumSize);
    options.systemLimit = bounded(options.systemLimit, HeapOptions::largestSystemLimit);
    options.tenuringThreshold = std::min(options.tenuringThreshold, HeapOptions::oldestAge);
    std::erase_if(options.lanes, [&](AllocatorKind lane) { return isGenerational(lane) && lane != options.allocator; });
    if (!options.record)
        options.lanes.clear();
    else if (std::ranges::count(options.lanes, options.allocator) == 0)
        options.lanes.push_back(options.allocator);
    return options;
}

/// After the handles: one for each object that the heap could hold, as far as 32 bits reach.
std::uint32_t systemStartFor(const HeapOptions& options) {
    if (options.references == ReferenceStyle::Direct)
        return firstHandle;
    const std::uint64_t wanted = std::uint64_t{options.maximumSize} / objectAlignment * HandleTable::handleSize;
    const std::uint64_t room = (std::uint64_t{4095} << 20) - options.maximumSize - options.systemLimit;
    return firstHandle + alignUp(static_cast<std::uint32_t>(std::min(wanted, room)), Collector::pageSize);
}

/// HotSpot's cards of 512 bytes would cover half a lecture's heap each, so there they have 64.
std::uint32_t cardShiftFor(const HeapOptions& options) {
    return options.initialSize <= HeapOptions::lectureSize ? 6 : 9;
}

/// A page lies between the spaces, so that they share no word of the live map.
Address programStartFor(const HeapOptions& options) {
    return Address{systemStartFor(options) + alignUp(options.systemLimit, Collector::pageSize) + Collector::pageSize};
}

std::size_t bookkeepingSizeFor(const HeapOptions& options) {
    constexpr std::size_t fixedPart = 16U << 20;
    std::size_t size = fixedPart + Allocator::bookkeepingLimit(options.allocator, options.maximumSize);
    for (const AllocatorKind lane : options.lanes)
        size += Allocator::bookkeepingLimit(lane, options.maximumSize);
    return size;
}

Address initializeObject(std::byte* heapBase, std::uint32_t address, const Shape& shape, std::uint32_t length) {
    AllocationBuffer exact{address, static_cast<std::uint32_t>(address + shape.objectSize(length))};
    return shape.isArray() ? exact.tryArray(heapBase, shape, length) : exact.tryInstance(heapBase, shape);
}

} // namespace

Heap::Heap(const HeapOptions& options, const std::byte* metadataBase, EventSink& events)
    : m_options(withinBounds(options)), m_events(events), m_systemStart(systemStartFor(m_options)),
      m_programStart(programStartFor(m_options)), m_spaces(std::size_t{raw(m_programStart)} + m_options.maximumSize),
      m_bookkeeping(bookkeepingSizeFor(m_options)),
      m_objects{m_spaces.base(), metadataBase, profile().classOffset, m_systemStart == firstHandle ? 0 : m_systemStart},
      m_arena(Arena::createIn(m_bookkeeping)), m_state(m_arena.make<State>()),
      m_program(m_arena.make<Space>(m_arena, m_options.allocator, m_options)),
      m_collector(std::make_unique<Collector>(m_objects, raw(m_programStart) + m_options.maximumSize)) {
    if (isGenerational()) {
        const std::uint32_t shift = cardShiftFor(m_options);
        m_cards = std::make_unique<Region>((m_spaces.bytes().size() >> shift) + 1);
        m_objects.cardTable = {reinterpret_cast<std::uint8_t*>(m_cards->base()), shift};
    }
    if (m_objects.handlesEnd != 0)
        m_handles = &m_arena.make<HandleTable>(m_objects, firstHandle);
    if (m_options.record)
        m_recorder = std::make_unique<Recorder>(m_arena, m_program, m_options, m_objects, m_programStart, events);
    m_state.isSmall = capacity() < HeapOptions::smallSize;
    resetSystemBuffer(0);
}

Heap::~Heap() = default;

Extents Heap::extents() const {
    const std::uint32_t start = raw(m_programStart);
    const std::uint32_t top = std::max(start + m_program.allocator().top(), m_state.programBuffer.top);
    return {{m_systemStart, m_state.systemBuffer.top}, {start, top}};
}

void Heap::appendLiveRanges(LiveRanges& ranges) const {
    const auto [system, program] = extents();
    ranges.push_back(m_spaces.bytes().subspan(system.start, system.size()));
    ranges.push_back(m_spaces.bytes().subspan(program.start, program.size()));
    ranges.push_back(m_arena.used());
    if (m_recorder)
        m_recorder->appendLiveRanges(ranges);
    if (m_handles)
        ranges.push_back(m_handles->liveRange());
    if (isGenerational()) {
        for (const std::span<std::uint8_t> cards : cardsInUse())
            ranges.push_back(std::as_writable_bytes(cards));
    }
}

std::array<std::span<std::uint8_t>, 2> Heap::cardsInUse() const {
    const AllocationBuffer& system = m_state.systemBuffer;
    return {m_objects.cardTable.covering(m_systemStart, std::max(system.top, system.limit)),
            m_objects.cardTable.covering(raw(m_programStart), raw(m_programStart) + capacity())};
}

std::uint32_t Heap::capacity() const {
    return m_program.allocator().capacity();
}

std::uint32_t Heap::used() const {
    return m_program.allocator().used() + (m_state.programBuffer.top - m_state.settledTop);
}

std::uint32_t Heap::systemUsed() const {
    return m_state.systemBuffer.top - m_systemStart;
}

/// The buffer's limit is the soft threshold. It stays short of the hard limit, to leave room until the next safe point.
void Heap::resetSystemBuffer(std::uint32_t liveBytes) {
    constexpr std::uint32_t leastGrowth = 8U << 20;
    const std::uint32_t growth =
        std::min(std::max(leastGrowth, 2 * liveBytes), (m_options.systemLimit - liveBytes) / 2);
    m_state.systemBuffer = {m_systemStart + liveBytes, m_systemStart + liveBytes + growth};
    m_state.wantsCollection = false;
}

Address Heap::allocateSystem(const Shape& shape, std::uint32_t length) {
    AllocationBuffer& buffer = m_state.systemBuffer;
    const std::uint64_t end = buffer.top + shape.objectSize(length);
    m_state.wantsCollection |= end > buffer.limit;
    if (end > m_systemStart + m_options.systemLimit)
        return Address::Null;
    const std::size_t cardsBefore = isGenerational() ? cardsInUse().front().size() : 0;
    const std::uint32_t address = std::exchange(buffer.top, static_cast<std::uint32_t>(end));
    if (isGenerational())
        std::ranges::fill(cardsInUse().front().subspan(cardsBefore), 0);
    return initializeObject(base(), address, shape, length);
}

void Heap::settle() {
    const std::uint32_t begin = std::exchange(m_state.settledTop, 0);
    const std::uint32_t end = std::exchange(m_state.programBuffer, {}).top;
    if (begin == end)
        return;
    if (m_recorder)
        m_recorder->catchUp(Address{begin}, Address{end}, m_state.thread);
    else
        m_program.allocator().place(end - begin, m_state.thread);
}

void Heap::openBuffer() {
    FreeBlock window = m_program.allocator().window(m_state.thread);
    if (window.size == 0 || m_options.stressInterval != 0 || m_options.provokesRaces || m_handles ||
        m_program.hasReadTop(m_state.thread))
        return;
    if (m_recorder)
        window.size = std::min(window.size, m_recorder->headroom(m_state.thread));
    m_state.settledTop = raw(m_programStart) + window.address;
    m_state.programBuffer = {m_state.settledTop, m_state.settledTop + window.size};
}

void Heap::readTop(std::uint32_t size) {
    settle();
    if (m_recorder)
        m_recorder->readTop(size, m_state.thread);
    else
        m_program.readTop(size, m_state.thread);
}

void Heap::setThread(ThreadId thread) {
    if (thread == m_state.thread)
        return;
    settle();
    m_state.thread = thread;
    openBuffer();
}

void Heap::detailChanged() {
    // Without detail, the next allocation opens the buffer again.
    if (m_recorder && m_events.wantsDetail())
        m_state.programBuffer.limit = m_state.programBuffer.top;
}

bool Heap::isStressDue() const {
    return m_state.sinceStress + 1 == m_options.stressInterval;
}

Address Heap::place(const Shape& shape, std::uint32_t length) {
    const std::uint64_t wanted = shape.objectSize(length);
    if (wanted > m_options.maximumSize || (m_handles && m_handles->isFull()) ||
        (m_recorder && !m_recorder->fitsAllLanes({wanted, m_state.thread})))
        return Address::Null;
    const auto size = static_cast<std::uint32_t>(wanted);
    const std::uint32_t address =
        m_recorder ? m_recorder->place(shape, size, m_state.thread) : m_program.place(size, m_state.thread);
    if (address == Allocator::noPlace)
        return Address::Null;
    if (m_options.stressInterval != 0)
        m_state.sinceStress = (m_state.sinceStress + 1) % m_options.stressInterval;
    openBuffer();
    const Address object = initializeObject(base(), raw(m_programStart) + address, shape, length);
    return m_handles ? m_handles->add(object) : object;
}

Address Heap::tryAllocate(const Shape& shape, std::uint32_t length) {
    AllocationBuffer& buffer = m_state.programBuffer;
    const Address object = shape.isArray() ? buffer.tryArray(base(), shape, length) : buffer.tryInstance(base(), shape);
    if (object != Address::Null || isStressDue())
        return object;
    settle();
    return place(shape, length);
}

Address Heap::allocate(const Shape& shape, std::uint32_t length, Roots& roots) {
    if (const Address object = tryAllocate(shape, length); object != Address::Null)
        return object;
    if (isStressDue())
        collect(roots, CollectionCause::Stress);
    const Request request{shape.objectSize(length), m_state.thread};
    if (!makeRoom(request.size, roots))
        return Address::Null;
    if (m_recorder && !m_recorder->fitsAllLanes(request))
        makeRoomInLanes(request, shape, roots);
    return place(shape, length);
}

} // namespace jvmscope
