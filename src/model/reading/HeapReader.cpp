#include "interpreter/Roots.h"
#include "interpreter/Scheduler.h"
#include "memory/Heap.h"
#include "memory/MarkWord.h"
#include "model/Launch.h"
#include "model/heap/HeapStory.h"
#include "model/reading/Readers.h"

#include <algorithm>

namespace jvmscope {
namespace {

/// A lane may have dropped an object before the real one did, so some references are not its own.
std::vector<LaneCollection::Reference> referencesWithin(const LaneSnapshot& lane,
                                                        std::span<const TracedReference> traced) {
    std::vector<LaneCollection::Reference> references;
    const auto indexOf = [&lane](const HeapObject* object) {
        return static_cast<std::uint32_t>(object - lane.objects.data());
    };
    for (const TracedReference& each : traced) {
        const HeapObject* target = lane.find(each.target);
        const HeapObject* holder = each.from == TracedReference::From::Object ? lane.find(each.holder) : target;
        if (target && holder)
            references.push_back({each.from, indexOf(holder), indexOf(target)});
    }
    return references;
}

/// See LaneCollection::fates.
std::vector<std::uint32_t> fatesOf(const LaneSnapshot& before, const LaneSnapshot& after) {
    std::vector<std::uint32_t> fates(static_cast<std::size_t>(before.objects.size()), LaneCollection::died);
    auto survivor = after.byBirth.begin();
    for (const std::uint32_t index : before.byBirth)
        if (survivor != after.byBirth.end() && after.objects[*survivor].number == before.objects[index].number)
            fates[index] = *survivor++;
    return fates;
}

class HeapReader {
public:
    explicit HeapReader(const Vm& vm) : m_vm(vm), m_heap(vm.heap) {
        VmRoots roots(vm);
        m_live = m_heap.liveSet(roots);
        for (const auto& [object, word] : roots.displacedMarks())
            m_displaced[vm.objects.bodyOf(object)] = word;
    }

    HeapSnapshot read() {
        m_snapshot = {.threads = {Text::tr("not recorded")},
                      .headerSize = m_heap.profile().headerSize(),
                      .cardSize = m_heap.objects().cardTable.cardSize(),
                      .tenuringThreshold = m_heap.options().tenuringThreshold,
                      .ownObjectsOnly = m_heap.isSmall()};
        std::vector<LaneState> states;
        for (std::size_t index = 0; index < m_heap.laneCount(); ++index) {
            const LaneState& state = states.emplace_back(m_heap.laneState(index));
            m_snapshot.lanes.push_back(readLane(state, m_heap.laneBlocks(index)));
            readHistory(state);
        }
        const bool endsInCollection = std::ranges::any_of(states, [this](const LaneState& state) {
            return state.isReal && state.lastCollection && state.lastCollection->objectsBorn == m_born;
        });
        for (std::size_t index = 0; index < states.size(); ++index) {
            readCollection(m_snapshot.lanes[index], states[index], endsInCollection);
            if (!endsInCollection)
                readAllocation(m_snapshot.lanes[index], states[index]);
        }
        m_snapshot.stages = planHeapStages(m_snapshot);
        return std::move(m_snapshot);
    }

private:
    LaneSnapshot readLane(const LaneState& state, std::span<const Block> blocks) {
        LaneSnapshot lane{.kind = state.allocator,
                          .title = titleOf(state.allocator),
                          .real = state.isReal,
                          .capacity = state.capacity,
                          .gaps = state.freeBlocks,
                          .largestGap = state.largestFreeBlock,
                          .buffers = state.buffers,
                          .readings = state.readings,
                          .generations = state.generations};
        QList<HeapObject> objects = objectsOf(blocks, state.bornByCollection);
        for (HeapObject& object : lane.generations ? objects : std::span<HeapObject>())
            object.age = ageInHeader(inHeap(object.address));
        lane.setObjects(std::move(objects));
        lane.method = methodText(lane, state);
        if (state.failure)
            lane.failure = Text::tr("out of memory at step %1: no room for %2")
                               .arg(digits(state.failure->moment.step), byteCount(state.failure->size));
        for (const FreeBlock& block : state.freeBlocks)
            lane.freeBytes += block.size;
        for (const TopReading& reading : state.readings)
            threadIndex(reading.thread);
        for (const ThreadBuffer& buffer : state.buffers)
            threadIndex(buffer.thread);
        if (const auto birth = state.lastFailedSwap ? m_heap.birthOf(state.lastFailedSwap->object) : std::nullopt)
            lane.lastFailedSwap = Step{raw(birth->moment.step) + 1};
        if (lane.real)
            readRealLane(lane, state);
        return lane;
    }

    QString methodText(const LaneSnapshot& lane, const LaneState& state) const {
        QStringList parts{lane.hasFreeList() ? Text::tr("mark-sweep")
                          : lane.generations ? Text::tr("copying, then mark-compact")
                                             : Text::tr("mark-compact")};
        if (state.collections > 0)
            parts << Text::tr("collections: %1").arg(state.collections);
        if (state.bytesMoved > 0)
            parts << Text::tr("%1 moved").arg(byteCount(state.bytesMoved));
        if (lane.real && state.bytesMoved > 0)
            parts << Text::tr("pointers rewritten: %1").arg(m_heap.pointersRewritten());
        if (state.blocksSearched > 0)
            parts << Text::tr("blocks searched last: %1").arg(state.blocksSearched);
        if (state.wasted > 0)
            parts << Text::tr("%1 wasted").arg(byteCount(state.wasted));
        if (state.failedSwaps > 0)
            parts << Text::tr("failed swaps: %1").arg(state.failedSwaps);
        return parts.join(" · ");
    }

    QList<HeapObject> objectsOf(std::span<const Block> blocks, std::span<const std::uint64_t> bornByCollection) {
        QList<HeapObject> objects(std::ssize(blocks));
        HeapObject* next = objects.data();
        auto nextLive = m_live.begin(); // All three lists are in the order of birth.
        auto nextMaker = m_makers.begin();
        std::uint8_t maker = 0;
        std::size_t survived = bornByCollection.size();
        for (const Block& block : blocks) {
            nextLive = std::find_if(nextLive, m_live.end(), [&](ObjectNumber each) { return each >= block.object; });
            while (survived > 0 && bornByCollection[survived - 1] < raw(block.object))
                --survived;
            if (nextMaker != m_makers.end() && nextMaker->first <= block.object) {
                nextMaker = std::ranges::upper_bound(nextMaker, m_makers.end(), block.object, {}, &MakerRun::first);
                maker = threadIndex((nextMaker - 1)->thread);
            }
            *next++ = {block.object,
                       block.address,
                       block.size,
                       typeIndex(*block.shape),
                       nextLive != m_live.end() && *nextLive == block.object,
                       static_cast<std::uint8_t>(survived),
                       maker};
        }
        return objects;
    }

    std::uint32_t typeIndex(const Shape& shape) {
        const auto [type, isNew] = m_types.try_emplace(&shape, static_cast<std::uint32_t>(m_types.size()));
        if (isNew) {
            m_snapshot.types << javaName(shape.name);
            m_snapshot.typeIds.push_back(asClass(shape).id);
        }
        return type->second;
    }

    std::uint8_t threadIndex(ThreadId id) {
        constexpr qsizetype mostThreads = 256;
        if (!m_snapshot.threadIndices.contains(raw(id)) && m_snapshot.threads.size() < mostThreads) {
            m_snapshot.threadIndices[raw(id)] = static_cast<std::uint8_t>(m_snapshot.threads.size());
            const std::optional<std::string> name = m_vm.scheduler.nameOf(id);
            m_snapshot.threads << (name ? toText(*name) : Text::tr("thread %1").arg(digits(id)));
        }
        return m_snapshot.threadIndices.value(raw(id));
    }

    Address inHeap(std::uint32_t address) const { return Address{raw(m_heap.programStart()) + address}; }

    std::uint8_t ageInHeader(Address object) const {
        const MarkWord mark = MarkWord::load(m_heap.profile(), m_vm.objects.at(object));
        return static_cast<std::uint8_t>(
            (mark.isDisplaced() ? MarkWord(m_heap.profile(), *m_displaced.at(object)) : mark).age());
    }

    void readRealLane(LaneSnapshot& lane, const LaneState& state) {
        constexpr std::uint32_t mostBytes = 64U << 20;
        if (state.top <= mostBytes)
            m_snapshot.bytes = {reinterpret_cast<const char*>(m_vm.objects.at(inHeap(0))), state.top};
        lane.dirtyCards = m_heap.dirtyCards();
        lane.handles = state.handles;
    }

    void readHistory(const LaneState& state) {
        LaneHistory& history = m_snapshot.histories.emplace_back(LaneHistory{state.samples, state.samples.size()});
        history.samples.insert(history.samples.end(), state.laterSamples.begin(), state.laterSamples.end());
        m_snapshot.hasFilled |= std::ranges::any_of(history.samples, &LaneSample::isCollection);
    }

    /// `isLast`: no object has been born since. Else only one that made room for the newest object counts.
    void readCollection(LaneSnapshot& lane, const LaneState& state, bool isLast) {
        const auto& trace = state.lastCollection;
        if (!trace || !trace->isComplete || trace->objectsBorn + (isLast ? 0 : 1) != m_born ||
            (!isLast && trace->request == 0))
            return;
        LaneSnapshot before = lane;
        before.failure.clear();
        before.readings.clear();
        before.capacity = trace->capacity;
        before.gaps.assign(trace->freeBlocks.begin(), trace->freeBlocks.end());
        before.buffers.assign(trace->buffers.begin(), trace->buffers.end());
        before.generations = trace->generations;
        before.dirtyCards.assign(trace->dirtyCards.begin(), trace->dirtyCards.end());
        if (before.handles)
            before.handles->assign(trace->handles.begin(), trace->handles.end());
        before.setObjects(objectsOf(trace->blocks, std::span(state.bornByCollection).subspan(1)));
        std::vector<std::uint32_t> fates = fatesOf(before, lane);
        auto fate = fates.begin();
        for (HeapObject& object : before.objects) {
            const HeapObject* now = *fate == LaneCollection::died ? nullptr : &lane.objects.at(*fate);
            ++fate;
            object.reachable |= now != nullptr && !lane.generations;
            if (lane.generations && now)
                object.age = static_cast<std::uint8_t>(now->age - (lane.generations->from.holds(now->address) ? 1 : 0));
        }
        std::vector<LaneCollection::Reference> references = referencesWithin(before, trace->references);
        lane.collection = std::make_shared<LaneCollection>(
            LaneCollection{std::move(before), std::move(fates), std::move(references), trace->request, trace->isMinor});
    }

    void readAllocation(LaneSnapshot& lane, const LaneState& state) const {
        const ObjectNumber newest{m_born};
        if (!lane.find(newest))
            return;
        lane.allocation = {.object = newest, .searched = state.lastSearch, .retired = state.lastRetired};
        if (state.lastFailedSwap && state.lastFailedSwap->object == newest)
            lane.allocation->failedSwap = state.lastFailedSwap;
    }

    const Vm& m_vm;
    const Heap& m_heap;
    const std::uint64_t m_born = m_heap.objectsBorn();
    const std::vector<MakerRun> m_makers = m_heap.makers();
    std::vector<ObjectNumber> m_live;
    DisplacedMarks m_displaced; ///< By the objects' own addresses.
    std::unordered_map<const Shape*, std::uint32_t> m_types;
    HeapSnapshot m_snapshot;
};

} // namespace

HeapSnapshot readHeap(const Sight& sight) {
    return HeapReader(*sight.vm).read();
}

} // namespace jvmscope
