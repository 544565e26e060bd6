// The part of Recorder that notes how a collection went, so that the heap map can go through it stage by stage.

#include "memory/HandleTable.h"
#include "memory/MarkWord.h"
#include "memory/allocators/GenerationalAllocator.h"
#include "memory/recording/Recorder.h"

#include <algorithm>

namespace jvmscope {

std::vector<Position> Recorder::takeUntracedCollections(std::uint64_t objectsBorn) {
    std::vector<Position> positions;
    for (Lane& lane : m_lanes) {
        const std::optional<Position> position = lane.takeUntracedCollection(objectsBorn);
        if (position && std::ranges::count(positions, *position) == 0)
            positions.push_back(*position);
    }
    std::ranges::sort(positions);
    return positions;
}

ReferenceLog* Recorder::openReferenceLog() {
    const std::size_t objects = m_real->blocks().size();
    m_followed = {};
    m_isSmall = objects <= CollectionTrace::fewObjects;
    m_isTracing = m_isSmall || (m_tracesAll && objects <= CollectionTrace::mostObjects);
    return m_isTracing ? &m_followed : nullptr;
}

std::vector<ObjectNumber> Recorder::objectsOfHandles(const HandleTable& handles) const {
    std::vector<ObjectNumber> objects(std::min(handles.size(), CollectionTrace::mostHandles));
    for (std::size_t index = 0; index < objects.size(); ++index)
        if (const Address body = handles.bodyAt(index); body != Address::Null)
            objects[index] = numberAt(raw(body) - raw(m_programStart));
    return objects;
}

ReferenceLog* Recorder::beginCollection(const Request& request, const HandleTable* handles) {
    ReferenceLog* const log = openReferenceLog();
    beginTrace(*m_real, request);
    if (log && handles)
        std::ranges::copy(objectsOfHandles(*handles), std::back_inserter(m_trace.handles));
    return log;
}

ReferenceLog* Recorder::beginMinorCollection(const Request& request, const HandleTable* handles,
                                             std::span<const std::uint32_t> dirtyCards) {
    ReferenceLog* const log = beginCollection(request, handles);
    m_trace.isMinor = true;
    if (log)
        m_trace.dirtyCards.assign(dirtyCards.begin(), dirtyCards.end());
    return log;
}

void Recorder::beginTrace(const Lane& lane, const Request& request) {
    m_trace = CollectionTrace();
    m_trace.moment = m_events.now();
    m_trace.number = lane.space().collections() + 1;
    m_trace.objectsBorn = m_log.nextNumber() - 1;
    m_trace.request = request.size;
    m_trace.isComplete = m_isTracing && lane.blocks().size() <=
                                            (m_tracesAll ? CollectionTrace::mostObjects : CollectionTrace::fewObjects);
    if (m_trace.isComplete)
        lane.describeForTrace(m_trace, m_objects);
}

void Recorder::finishTrace(Lane& lane) {
    m_trace.isComplete &= m_isTracing;
    if (m_trace.isComplete)
        m_trace.references.assign(m_references.begin(), m_references.end());
    const bool isSmall = m_isSmall && m_trace.isComplete && m_trace.blocks.size() <= CollectionTrace::fewObjects;
    lane.keepTrace(std::exchange(m_trace, CollectionTrace()), isSmall);
}

/// While the real lane still has the addresses from before the collection.
void Recorder::numberReferences() {
    using From = TracedReference::From;
    m_references = std::vector<TracedReference>();
    m_isSmall &= m_followed.entries.size() <= CollectionTrace::fewReferences;
    m_isTracing &= m_isSmall || (m_tracesAll && !m_followed.isFull());
    if (!m_isTracing)
        return;
    const auto numberOf = [this](Address object) { return numberAt(raw(object) - raw(m_programStart)); };
    m_references.reserve(m_followed.entries.size());
    for (const auto& [holder, target] : m_followed.entries) {
        if (holder >= m_programStart)
            m_references.push_back({From::Object, numberOf(holder), numberOf(target)});
        else
            m_references.push_back({holder == Address::Null ? From::Root : From::SystemSpace, {}, numberOf(target)});
    }
}

void Recorder::noteCopying(const PlacedObject& object, std::uint32_t to) {
    if (to == object.address || !m_log.hasStamp(object.number()))
        return;
    const auto markAt = [this](std::uint32_t address) {
        return MarkWord::load(m_profile, m_objects.at(Address{raw(m_programStart) + address})).bits();
    };
    const Generation& old = static_cast<const GenerationalAllocator&>(m_real->space().allocator()).spaces().old;
    m_log.addCopying({m_events.now().step, markAt(object.address), markAt(to),
                      static_cast<std::uint32_t>(object.number()), to, old.holds(to)});
}

} // namespace jvmscope
