#include "memory/recording/Lane.h"

#include "base/Arena.h"

namespace jvmscope {

Lane::Lane(Arena& arena, Space& space, const BirthLog& log, std::uint32_t heapSize)
    : m_space(space), m_failure(arena.make<std::optional<LaneFailure>>()), m_past(arena.make<Past>(&arena)),
      m_blocks(arena, log, heapSize) {}

void Lane::appendLiveRanges(LiveRanges& ranges) const {
    m_blocks.appendLiveRanges(ranges);
    ranges.push_back(m_history.liveRange());
}

std::uint32_t Lane::place(std::uint32_t size, ThreadId thread, ObjectNumber object) {
    return *m_blocks.addYoung(1) = m_space.place(size, thread, object);
}

void Lane::placeAll(std::span<const Newborn> objects, ThreadId thread) {
    m_space.allocator().placeAll(objects, thread, m_blocks.addYoung(objects.size()));
}

void Lane::collect(std::span<const ObjectNumber> live, LiveMap scratch, const Request& request) {
    m_blocks.keepOnly(live);
    scratch.clear(m_space.allocator().top());
    for (const PlacedObject& survivor : m_blocks.survivors())
        scratch.mark(survivor.address, survivor.size);
    m_space.reclaim(scratch, request);
    slideSurvivors(scratch);
}

void Lane::followCollection(std::span<const ObjectNumber> live, LiveMap marks) {
    m_blocks.keepOnly(live);
    slideSurvivors(marks);
}

void Lane::followMinorCollection(std::span<const ObjectNumber> live, std::span<const std::uint32_t> addresses) {
    m_blocks.keepOnly(live);
    for (std::size_t index = 0; index < addresses.size(); ++index)
        m_blocks.survivors()[index].address = addresses[index];
}

void Lane::describeForTrace(CollectionTrace& trace, const ObjectModel& objects) const {
    LaneState before;
    m_space.allocator().describeFreeSpace(before);
    const std::vector<Block> blocks = listBlocks({}, objects);
    trace.capacity = m_space.allocator().capacity();
    trace.generations = before.generations;
    trace.blocks.assign(blocks.begin(), blocks.end());
    trace.freeBlocks.assign(before.freeBlocks.begin(), before.freeBlocks.end());
    trace.buffers.assign(before.buffers.begin(), before.buffers.end());
}

void Lane::keepTrace(CollectionTrace trace, bool isSmall) {
    auto& born = m_past.bornByCollection;
    born.insert(born.begin(), trace.objectsBorn);
    born.resize(std::min<std::size_t>(born.size(), HeapOptions::oldestAge));
    if (isSmall) {
        m_past.lastCollection = trace;
        return;
    }
    CollectionTrace& head = m_past.lastCollection;
    head.moment = trace.moment;
    head.number = trace.number;
    head.objectsBorn = trace.objectsBorn;
    head.isComplete = false;
    if (trace.isComplete)
        m_largeTrace = std::make_shared<CollectionTrace>(std::move(trace));
}

bool Lane::hasLargeTrace() const {
    const CollectionTrace& head = m_past.lastCollection;
    return m_largeTrace && m_largeTrace->number == head.number && m_largeTrace->objectsBorn == head.objectsBorn;
}

std::optional<Position> Lane::takeUntracedCollection(std::uint64_t objectsBorn) {
    const CollectionTrace& head = m_past.lastCollection;
    if (m_space.collections() == 0 || head.isComplete || head.objectsBorn + 1 < objectsBorn || hasLargeTrace())
        return std::nullopt;
    m_largeTrace = std::make_shared<CollectionTrace>(head);
    return head.moment.position;
}

void Lane::forgetFuture() {
    m_future.clear();
    if (!hasLargeTrace())
        m_largeTrace.reset();
}

void Lane::slideSurvivors(LiveMap marks) {
    if (!m_space.allocator().compacts())
        return;
    const std::uint32_t densePrefix = marks.nextDead(0, m_space.allocator().top());
    for (PlacedObject& survivor : m_blocks.survivors()) {
        if (survivor.address >= densePrefix)
            survivor.address = marks.afterSliding(survivor.address);
    }
}

LaneSample Lane::sample(const Progress& progress) const {
    Allocator& allocator = m_space.allocator();
    return {.moment = progress.moment,
            .bytesAllocated = progress.bytesAllocated,
            .bytesMoved = m_space.bytesMoved(),
            .capacity = allocator.capacity(),
            .used = allocator.used(),
            .usedBefore = allocator.used(),
            .largestFreeBlock = allocator.largestFreeBlock(),
            .blocksSearched = allocator.blocksSearched()};
}

void Lane::sampleCollection(const Progress& progress, std::uint32_t usedBefore) {
    LaneSample collection = sample(progress);
    collection.usedBefore = usedBefore;
    collection.isCollection = true;
    m_history.add(collection);
}

std::vector<std::uint32_t> Lane::play(const Backlog& backlog, Allocator& allocator) const {
    std::vector<std::uint32_t> addresses(isFrozen() ? 0 : backlog.objects.size());
    if (!addresses.empty())
        allocator.placeAll(backlog.objects, backlog.thread, addresses.data());
    return addresses;
}

LaneState Lane::state(const Backlog& backlog) const {
    const std::unique_ptr<Allocator> allocator = m_space.allocator().copy();
    play(backlog, *allocator);
    LaneState state{.allocator = m_space.kind(),
                    .capacity = allocator->capacity(),
                    .top = allocator->top(),
                    .used = allocator->used(),
                    .largestFreeBlock = allocator->largestFreeBlock(),
                    .blocksSearched = allocator->blocksSearched(),
                    .collections = m_space.collections(),
                    .bytesMoved = m_space.bytesMoved(),
                    .bornByCollection = {m_past.bornByCollection.begin(), m_past.bornByCollection.end()},
                    .samples = m_history.samples(),
                    .failure = m_failure};
    allocator->describeFreeSpace(state);
    m_space.describeRaces(state);
    if (state.collections != 0)
        state.lastCollection =
            hasLargeTrace() ? m_largeTrace : std::make_shared<CollectionTrace>(m_past.lastCollection);
    const auto orderOf = [](const LaneSample& each) { return std::pair(each.moment.position, each.bytesAllocated); };
    std::ranges::copy_if(m_future, std::back_inserter(state.laterSamples), [&](const LaneSample& each) {
        return state.samples.empty() || orderOf(each) > orderOf(state.samples.back());
    });
    return state;
}

std::vector<Block> Lane::listBlocks(const Backlog& backlog, const ObjectModel& objects) const {
    const std::vector<std::uint32_t> addresses = play(backlog, *m_space.allocator().copy());
    std::vector<Block> blocks;
    blocks.reserve(m_blocks.size() + addresses.size());
    for (std::size_t index = 0; index < m_blocks.size(); ++index)
        blocks.push_back(m_blocks[index].block(objects));
    for (std::size_t index = 0; index < addresses.size(); ++index)
        blocks.push_back(
            PlacedObject::of(backlog.firstNumber + index, backlog.objects[index], addresses[index]).block(objects));
    return blocks;
}

} // namespace jvmscope
