#include "memory/recording/Recorder.h"

#include "base/Arena.h"
#include "memory/Scavenger.h"

#include <algorithm>
#include <ranges>

namespace jvmscope {
namespace {

/// Small enough to be read again from the cache, and for a lookup to walk.
constexpr std::uint64_t largestBacklog = 32U << 10;

bool laneHasRoom(const Lane& lane, const Request& request) {
    return lane.isFrozen() || lane.space().allocator().fits(request.size, request.thread);
}

} // namespace

Recorder::Recorder(Arena& arena, Space& realSpace, const HeapOptions& options, const ObjectModel& objects,
                   Address programStart, EventSink& events)
    : m_objects(objects), m_programStart(programStart), m_profile(profileOf(options.profile)), m_events(events),
      m_counters(arena.make<Counters>()), m_log(arena, options.maximumSize) {
    for (const AllocatorKind kind : options.lanes) {
        const bool isReal = kind == realSpace.kind() && !m_real;
        Space& space = isReal ? realSpace : arena.make<Space>(arena, kind, options);
        m_lanes.emplace_back(arena, space, m_log, options.maximumSize);
        if (isReal)
            m_real = &m_lanes.back();
    }
    if (realSpace.kind() != AllocatorKind::Bump)
        m_blockAt.emplace(options.maximumSize / objectAlignment);
}

void Recorder::appendLiveRanges(LiveRanges& ranges) const {
    m_log.appendLiveRanges(ranges);
    for (const Lane& lane : m_lanes)
        lane.appendLiveRanges(ranges);
    if (m_blockAt)
        ranges.push_back(m_blockAt->liveRange());
}

void Recorder::forEachLane(void (Lane::*act)()) {
    for (Lane& lane : m_lanes)
        (lane.*act)();
}

void Recorder::readTop(std::uint32_t size, ThreadId thread) {
    for (const Lane& lane : m_lanes) {
        if (!lane.isFrozen())
            lane.space().readTop(size, thread);
    }
}

/// It ends before the allocation that is to be sampled, so that samples do not depend on which path objects take.
std::uint32_t Recorder::headroom(ThreadId thread) const {
    if (m_log.wantsStamps() || m_events.wantsDetail())
        return 0;
    auto room =
        static_cast<std::uint32_t>(std::min(largestBacklog, m_counters.nextSample - m_counters.bytesAllocated - 1));
    for (const Lane& lane : m_lanes) {
        if (!lane.isFrozen())
            room = lane.space().hasReadTop(thread) ? 0 : std::min(room, lane.space().allocator().headroom(thread));
    }
    return room;
}

bool Recorder::fitsAllLanes(const Request& request) const {
    return std::ranges::all_of(m_lanes, [&](const Lane& lane) { return laneHasRoom(lane, request); });
}

std::uint32_t Recorder::place(const Shape& shape, std::uint32_t size, ThreadId thread) {
    const ObjectNumber number{m_log.nextNumber()};
    m_log.setMaker(thread);
    m_log.add({shape.classWord, size});
    if (m_log.wantsStamps())
        m_log.stamp({m_events.now(), thread, m_events.place(), m_events.creationWay()});

    const std::uint32_t address = m_real->place(size, thread, number);
    for (Lane& lane : m_lanes) {
        if (&lane != m_real && !lane.isFrozen())
            lane.place(size, thread, number);
    }
    indexAddressesFrom(m_real->blocks().size() - 1);
    m_counters.bytesAllocated += size;
    sampleIfDue();
    if (m_events.wantsDetail()) {
        AllocateEvent event{shape.name, number, address, size};
        if (const auto& swap = m_real->space().lastFailedSwap(); swap && swap->object == number)
            event.staleTop = swap->expected;
        m_events.report(event, Origin::Program);
    }
    return address;
}

void Recorder::catchUp(Address begin, Address end, ThreadId thread) {
    m_log.setMaker(thread);
    const std::span<const Newborn> objects = m_log.add(m_objects, begin, end);
    for (Lane& lane : m_lanes) {
        if (!lane.isFrozen())
            lane.placeAll(objects, thread);
    }
    indexAddressesFrom(m_real->blocks().size() - objects.size());
    m_counters.bytesAllocated += raw(end) - raw(begin);
}

void Recorder::sampleIfDue() {
    if (m_counters.bytesAllocated < m_counters.nextSample)
        return;
    m_counters.nextSample = m_counters.bytesAllocated + History::spacingAt(m_counters.bytesAllocated);
    const Progress now = progress();
    for (Lane& lane : m_lanes) {
        if (!lane.isFrozen())
            lane.sampleAllocation(now);
    }
}

/// In address order, as a sweep or a slide meets them.
template <typename Destination>
void Recorder::reportFreesAndMoves(const Destination& destination) {
    if (!m_events.wantsDetail())
        return;
    std::vector<Block> blocks = m_real->listBlocks({}, m_objects);
    std::ranges::sort(blocks, {}, &Block::address);
    for (const Block& block : blocks) {
        const std::optional<std::uint32_t> to = destination(block.address);
        if (!to)
            m_events.report(FreeEvent{block.shape->name, block.object, block.address, block.size}, Origin::Program);
        else if (to != block.address)
            m_events.report(MoveEvent{block.shape->name, block.object, block.address, *to}, Origin::Program);
    }
}

void Recorder::followMinorCollection(const Scavenger& scavenger, std::uint32_t usedBefore) {
    const auto destination = [&](std::uint32_t address) {
        const Address to = scavenger.forwarded(Address{raw(m_programStart) + address});
        return to == Address::Null ? std::nullopt : std::optional(raw(to) - raw(m_programStart));
    };
    reportFreesAndMoves(destination);
    numberReferences();
    finishTrace(*m_real);
    m_live.clear();
    std::vector<std::uint32_t> addresses;
    for (std::size_t index = 0; index < m_real->blocks().size(); ++index) {
        const PlacedObject object = m_real->blocks()[index];
        if (const auto to = destination(object.address)) {
            m_live.push_back(object.number());
            addresses.push_back(*to);
            noteCopying(object, *to);
        }
    }
    m_real->followMinorCollection(m_live, addresses);
    m_real->sampleCollection(progress(), usedBefore);
    indexAddressesFrom(0);
    trimLog();
}

void Recorder::listLive(LiveMap marks) {
    m_live.clear();
    m_real->blocks().listMarked(marks, m_live);
    numberReferences();
}

void Recorder::collect(Lane& lane, LiveMap scratch, const Request& request) {
    const std::uint32_t usedBefore = lane.space().allocator().used();
    beginTrace(lane, request);
    finishTrace(lane);
    lane.collect(m_live, scratch, request);
    lane.sampleCollection(progress(), usedBefore);
}

void Recorder::makeRoom(LiveMap marks, const Request& request, const Shape& shape) {
    listLive(marks);
    for (Lane& lane : m_lanes) {
        if (laneHasRoom(lane, request))
            continue;
        collect(lane, marks, request);
        if (!laneHasRoom(lane, request))
            lane.freeze({m_events.now(), &shape, request.size});
    }
    trimLog();
}

void Recorder::followCollection(LiveMap marks, const Request& request, std::uint32_t usedBefore) {
    reportFreesAndMoves([&](std::uint32_t address) -> std::optional<std::uint32_t> {
        if (!marks.isMarked(address))
            return std::nullopt;
        return m_real->space().allocator().compacts() ? marks.afterSliding(address) : address;
    });
    listLive(marks);
    finishTrace(*m_real);
    m_real->followCollection(m_live, marks);
    m_real->sampleCollection(progress(), usedBefore);
    indexAddressesFrom(0);
    for (Lane& lane : m_lanes) {
        if (request.size == 0 && &lane != m_real && !lane.isFrozen())
            collect(lane, marks, request);
    }
    trimLog();
}

/// A frozen lane has just collected, so it has no young objects.
void Recorder::trimLog() {
    std::uint64_t oldestNeeded = m_log.nextNumber();
    for (const Lane& lane : m_lanes) {
        if (!lane.isFrozen())
            oldestNeeded = std::min(oldestNeeded, lane.blocks().firstYoung());
    }
    m_log.forgetBefore(oldestNeeded);
}

void Recorder::indexAddressesFrom(std::size_t firstBlock) {
    if (!m_blockAt)
        return;
    m_blockAt->resize(m_real->space().allocator().top() / objectAlignment);
    const BlockTable& blocks = m_real->blocks();
    for (std::size_t index = firstBlock; index < blocks.size(); ++index)
        (*m_blockAt)[blocks[index].address / objectAlignment] = static_cast<std::uint32_t>(index);
}

ObjectNumber Recorder::numberAt(std::uint32_t address) const {
    const BlockTable& blocks = m_real->blocks();
    if (m_blockAt)
        return blocks[(*m_blockAt)[address / objectAlignment]].number();
    const auto indices = std::views::iota(std::uint32_t{0}, static_cast<std::uint32_t>(blocks.size()));
    const auto isBelow = [&](std::uint32_t index) { return blocks[index].address < address; };
    return blocks[*std::ranges::partition_point(indices, isBelow)].number();
}

} // namespace jvmscope
