// The part of Heap that makes room: full collections of both spaces, and minor ones of the young generation.

#include "memory/HandleTable.h"
#include "memory/Heap.h"
#include "memory/Scavenger.h"
#include "memory/allocators/GenerationalAllocator.h"
#include "memory/recording/Recorder.h"

namespace jvmscope {

bool Heap::makeRoom(std::uint64_t size, Roots& roots) {
    const auto fits = [&] {
        return m_program.allocator().fits(size, m_state.thread) && !(m_handles && m_handles->isFull());
    };
    if (!fits() && canScavenge(size))
        scavenge(roots, CollectionCause::AllocationFailure, size);
    if (!fits())
        runCollection(roots, CollectionCause::AllocationFailure, size, ReferenceStrength::Soft);
    if (!fits() && m_collector->sawSoftReferent())
        runCollection(roots, CollectionCause::AllocationFailure, size, ReferenceStrength::None);
    return fits();
}

void Heap::makeRoomInLanes(const Request& request, const Shape& shape, Roots& roots) {
    // The program can still get at a weak or final referent, so a lane must not lose it before the real heap does.
    const Extents spaces = extents();
    m_collector->mark(roots, spaces, ReferenceStrength::Final, m_recorder->openReferenceLog());
    m_recorder->makeRoom(m_collector->liveMap(spaces.program), request, shape);
}

void Heap::collect(Roots& roots, CollectionCause cause) {
    settle();
    if (cause == CollectionCause::Stress && canScavenge(0))
        return scavenge(roots, cause, 0);
    const bool isSystemSpaceTight = systemUsed() > m_options.systemLimit / 4 * 3;
    runCollection(roots, cause, 0, isSystemSpaceTight ? ReferenceStrength::None : ReferenceStrength::Soft);
}

void Heap::runCollection(Roots& roots, CollectionCause cause, std::uint64_t size, ReferenceStrength kept) {
    settle();
    const Request request{size, m_state.thread};
    const std::uint32_t usedBefore = used();
    Extents spaces = extents();
    m_collector->mark(roots, spaces, kept, m_recorder ? m_recorder->beginCollection(request, m_handles) : nullptr);
    m_collector->clearDeadReferences(roots);

    // A full program heap is no reason to move the system space, which would only fill the next checkpoint. But dirty
    // cards lead to dead objects too, so with them none may stay behind with references that are out of date.
    spaces.system.slides = size == 0 || m_state.wantsCollection || isGenerational();
    if (spaces.system.slides)
        resetSystemBuffer(m_collector->liveMap(spaces.system).planSliding(spaces.system.size()));
    const LiveMap marks = m_collector->liveMap(spaces.program);
    spaces.program.slides = m_program.allocator().compacts();
    m_program.reclaim(marks, request);
    m_state.pointersRewritten += m_collector->slide(roots, spaces);
    if (m_handles)
        m_state.pointersRewritten += m_handles->sweep([&](Address body) {
            const std::uint32_t from = raw(body) - raw(m_programStart);
            return !marks.isMarked(from)   ? Address::Null
                   : spaces.program.slides ? Address{raw(m_programStart) + marks.afterSliding(from)}
                                           : body;
        });
    if (isGenerational()) {
        for (const std::span<std::uint8_t> cards : cardsInUse())
            std::ranges::fill(cards, 0);
    }

    m_state.isSmall = capacity() < HeapOptions::smallSize;
    if (m_recorder)
        m_recorder->followCollection(marks, request, usedBefore);
    m_events.report(GcEvent{++m_state.collections, cause, usedBefore, used(), capacity()}, Origin::Program);
    m_collector->announceClearedReferences(roots);
}

GenerationalAllocator& Heap::generations() const {
    return static_cast<GenerationalAllocator&>(m_program.allocator());
}

bool Heap::canScavenge(std::uint64_t size) const {
    return isGenerational() && generations().canScavenge(size) && !m_program.isDueToGrow();
}

void Heap::scavenge(Roots& roots, CollectionCause cause, std::uint64_t size) {
    const std::uint32_t usedBefore = used();
    Scavenger scavenger(m_objects, m_options, generations(), m_programStart);
    scavenger.run(roots, extents().system,
                  m_recorder ? m_recorder->beginMinorCollection({size, m_state.thread}, m_handles, dirtyCards())
                             : nullptr);
    m_program.countMinorCollection(scavenger.bytesCopied());
    m_state.pointersRewritten += m_handles ? m_handles->sweep([&](Address body) { return scavenger.forwarded(body); })
                                           : scavenger.pointersRewritten();
    if (m_recorder)
        m_recorder->followMinorCollection(scavenger, usedBefore);
    m_events.report(GcEvent{++m_state.collections, cause, usedBefore, used(), capacity(), true}, Origin::Program);
    scavenger.announceClearedReferences(roots);
}

} // namespace jvmscope
