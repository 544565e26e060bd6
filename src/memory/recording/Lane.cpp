#include "memory/recording/Lane.h"

#include "base/Arena.h"

namespace jvmscope {

Lane::Lane(Arena& arena, Space& space, const BirthLog& log, std::uint32_t heapSize)
    : m_space(space), m_failure(arena.make<std::optional<LaneFailure>>()), m_blocks(arena, log, heapSize) {}

void Lane::appendLiveRanges(LiveRanges& ranges) const {
    m_blocks.appendLiveRanges(ranges);
    ranges.push_back(m_history.liveRange());
}

std::uint32_t Lane::place(std::uint32_t size, ThreadId thread) {
    return *m_blocks.addYoung(1) = m_space.allocator().place(size, thread);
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
                    .samples = m_history.samples(),
                    .failure = m_failure};
    allocator->describeFreeSpace(state);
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
