// The functions of Heap that only look. Objects that were made inline since the last settle are in no table yet, so
// each of them also reads the backlog.

#include "memory/Collector.h"
#include "memory/HandleTable.h"
#include "memory/Heap.h"
#include "memory/RootPath.h"
#include "memory/allocators/GenerationalAllocator.h"
#include "memory/recording/Recorder.h"

namespace jvmscope {

Backlog Heap::backlog() const {
    const std::uint32_t begin = m_state.settledTop;
    const std::uint32_t end = m_state.programBuffer.top;
    std::vector<Newborn> objects((end - begin) / objectAlignment);
    const Newborn* last = readNewborns(m_objects, Address{begin}, Address{end}, objects.data());
    objects.resize(static_cast<std::size_t>(last - objects.data()));
    return {std::move(objects), m_recorder->log().nextNumber(), m_state.thread};
}

std::vector<std::uint32_t> Heap::dirtyCards() const {
    std::vector<std::uint32_t> dirty;
    const CardTable& table = m_objects.cardTable;
    const std::uint32_t end = isGenerational() ? generations().spaces().old.top : 0;
    for (std::uint32_t address = 0; address < end; address += table.cardSize()) {
        const std::uint32_t card = table.cardOf(raw(m_programStart) + address);
        if (table.cards[card] != 0 && table.firstDirtyObject(card) < raw(m_programStart) + end)
            dirty.push_back(address);
    }
    return dirty;
}

void Heap::keepFuture() {
    if (m_recorder)
        m_recorder->forEachLane(&Lane::keepFuture);
}

void Heap::forgetFuture() {
    if (m_recorder)
        m_recorder->forEachLane(&Lane::forgetFuture);
}

void Heap::traceAll(bool isOn) {
    if (m_recorder)
        m_recorder->traceAll(isOn);
}

std::vector<Position> Heap::takeUntracedCollections() {
    return m_recorder ? m_recorder->takeUntracedCollections(objectsBorn()) : std::vector<Position>();
}

std::size_t Heap::laneCount() const {
    return m_options.lanes.size();
}

LaneState Heap::laneState(std::size_t lane) const {
    const Lane& chosen = m_recorder->lanes()[lane];
    LaneState state = chosen.state(backlog());
    state.isReal = &chosen == &m_recorder->realLane();
    if (state.isReal && m_handles)
        state.handles = m_recorder->objectsOfHandles(*m_handles);
    return state;
}

std::vector<Block> Heap::laneBlocks(std::size_t lane) const {
    return m_recorder->lanes()[lane].listBlocks(backlog(), m_objects);
}

std::uint64_t Heap::objectsBorn() const {
    return m_recorder ? m_recorder->log().nextNumber() - 1 + backlog().objects.size() : 0;
}

std::optional<ObjectNumber> Heap::numberOf(Address object) const {
    if (!m_recorder || !isInProgramHeap(object))
        return std::nullopt;
    object = m_objects.bodyOf(object);
    if (raw(object) < m_state.settledTop || raw(object) >= m_state.programBuffer.top)
        return m_recorder->numberAt(raw(object) - raw(m_programStart));
    std::uint64_t number = m_recorder->log().nextNumber();
    for (std::uint32_t next = m_state.settledTop; next < raw(object); next += m_objects.sizeOf(Address{next}))
        ++number;
    return ObjectNumber{number};
}

Address Heap::addressOf(ObjectNumber object) const {
    if (!m_recorder)
        return Address::Null;
    std::uint64_t number = m_recorder->log().nextNumber();
    if (raw(object) < number) {
        const auto address = m_recorder->realLane().blocks().addressOf(object);
        if (!address)
            return Address::Null;
        const Address body{raw(m_programStart) + *address};
        return m_handles ? m_handles->handleOf(body) : body;
    }
    for (Address next{m_state.settledTop}; raw(next) < m_state.programBuffer.top; ++number) {
        if (number == raw(object))
            return next;
        next = Address{raw(next) + m_objects.sizeOf(next)};
    }
    return Address::Null;
}

std::optional<Birth> Heap::birthOf(ObjectNumber object) const {
    return m_recorder ? m_recorder->log().birthOf(object) : std::nullopt;
}

std::vector<Copying> Heap::copyingsOf(ObjectNumber object) const {
    return m_recorder ? m_recorder->log().copyingsOf(object) : std::vector<Copying>();
}

std::vector<MakerRun> Heap::makers() const {
    if (!m_recorder)
        return {};
    const BirthLog& log = m_recorder->log();
    std::vector<MakerRun> runs(log.makers().begin(), log.makers().end());
    runs.push_back({ObjectNumber{log.nextNumber()}, m_state.thread}); // What was made inline and is not yet settled.
    return runs;
}

std::vector<ObjectNumber> Heap::liveSet(Roots& roots) const {
    std::vector<ObjectNumber> live;
    if (!m_recorder)
        return live;
    const Extents spaces = extents();
    m_collector->mark(roots, spaces, ReferenceStrength::Soft);
    const LiveMap marks = m_collector->liveMap(spaces.program);
    m_recorder->realLane().blocks().listMarked(marks, live);

    const Backlog newest = backlog();
    std::uint32_t address = m_state.settledTop - raw(m_programStart);
    for (std::size_t index = 0; index < newest.objects.size(); address += newest.objects[index++].size) {
        if (marks.isMarked(address))
            live.push_back(ObjectNumber{newest.firstNumber + index});
    }
    return live;
}

std::optional<RootPath> Heap::pathFromRoot(Address object, Roots& roots) const {
    return findRootPath(m_objects, roots, object);
}

} // namespace jvmscope
