#include "memory/Collector.h"

#include "memory/References.h"

#include <algorithm>

namespace jvmscope {

Collector::Collector(const ObjectModel& objects, std::uint32_t heapEnd)
    : m_objects(objects), m_bits(LiveMap::wordsUpTo(heapEnd) * sizeof(std::uint64_t)),
      m_sums(LiveMap::wordsUpTo(heapEnd) * sizeof(std::uint32_t)),
      m_pages((heapEnd / pageSize + 1) * sizeof(PageSummary)), m_stack(heapEnd / objectAlignment * sizeof(Address)),
      m_live(reinterpret_cast<std::uint64_t*>(m_bits.base()), reinterpret_cast<std::uint32_t*>(m_sums.base())) {}

Address Collector::follow(Address holder, Address object) const {
    const Address body = m_objects.bodyOf(object);
    if (m_log && body >= m_programStart)
        m_log->add(holder, body);
    return body;
}

/// An object is pushed once: its first bit is set now, and the others when it is popped and its size is known.
template <bool isPlain>
[[gnu::always_inline]] inline void Collector::pushIfUnmarked(Address holder, Address object, LiveMap& live,
                                                             Address*& stackTop) const {
    const Address body = isPlain ? object : follow(holder, object);
    if (body == Address::Null || live.isMarked(raw(body)))
        return;
    live.markStart(raw(body));
    *stackTop++ = object;
}

void Collector::mark(Roots& roots, const Extents& extents, ReferenceStrength followed, ReferenceLog* log) {
    for (const Extent& extent : {extents.system, extents.program}) {
        liveMap(extent).clear(extent.size());
        std::fill(pages() + extent.start / pageSize, pages() + extent.top / pageSize + 1, PageSummary{});
    }
    m_references.clear();
    m_sawSoftReferent = false;

    m_log = log;
    m_programStart = Address{extents.program.start};

    Address* stackTop = stack();
    SlotVisitor pushRoot([&](Address& slot) { pushIfUnmarked<false>(Address::Null, slot, m_live, stackTop); });
    roots.visitRoots(pushRoot);
    if (log || m_objects.handlesEnd != 0)
        trace<false>(stackTop, followed);
    else
        trace<true>(stackTop, followed);
}

template <bool isPlain>
void Collector::trace(Address* stackTop, ReferenceStrength followed) {
    // Copies, so that they stay in registers across the stores to the stack and the map.
    const ObjectModel objects = m_objects;
    LiveMap live = m_live;
    PageSummary* const summaries = pages();
    const Address* const stackBottom = stack();

    while (stackTop != stackBottom) {
        const Address reference = *--stackTop;
        const Address object = isPlain ? reference : objects.bodyOf(reference);
        const Shape& shape = objects.shapeOf(object);
        live.mark(raw(object), objects.sizeOf(object));

        Address highest = Address::Null;
        forEachStrongSlot(objects, object, shape, [&](FieldOffset offset) {
            const auto target = loadFrom<Address>(objects.at(object + offset));
            highest = std::max(highest, target);
            pushIfUnmarked<isPlain>(object, target, live, stackTop);
        });
        if (shape.strength != ReferenceStrength::None) [[unlikely]] {
            const auto referent = loadFrom<Address>(objects.at(object + shape.referentOffset));
            highest = std::max(highest, referent);
            m_sawSoftReferent |= shape.strength == ReferenceStrength::Soft && referent != Address::Null;
            if (shape.strength <= followed || awaitsFinalizer(object, shape))
                pushIfUnmarked<isPlain>(object, referent, live, stackTop);
            else if (referent != Address::Null)
                m_references.push_back(Address{reference});
        }

        PageSummary& page = summaries[raw(object) / pageSize];
        page.firstObject = std::min(page.firstObject, raw(object));
        page.highestTarget = std::max(page.highestTarget, raw(highest));
    }
}

bool Collector::awaitsFinalizer(Address reference, const Shape& shape) const {
    return shape.strength == ReferenceStrength::Final &&
           loadFrom<Address>(m_objects.at(reference + shape.nextOffset)) != Address::Null;
}

std::byte* Collector::referentSlot(Address reference) const {
    return m_objects.at(m_objects.bodyOf(reference) + m_objects.shapeOf(reference).referentOffset);
}

std::vector<Address> Collector::takeDeadReferences(ReferenceStrength weakest) {
    const auto dead = std::ranges::partition(m_references, [&](Address reference) {
        return m_objects.shapeOf(reference).strength > weakest ||
               m_live.isMarked(raw(m_objects.bodyOf(loadFrom<Address>(referentSlot(reference)))));
    });
    std::vector<Address> taken(dead.begin(), dead.end());
    m_references.erase(dead.begin(), dead.end());
    return taken;
}

void Collector::clearDeadReferences(Roots& roots) {
    std::vector<Address> dead = takeDeadReferences(ReferenceStrength::Final);
    Address* stackTop = stack();
    for (const Address reference : dead) {
        const Shape& shape = m_objects.shapeOf(reference);
        if (shape.strength == ReferenceStrength::Final) {
            storeTo(m_objects.at(m_objects.bodyOf(reference) + shape.nextOffset), reference);
            pushIfUnmarked<false>(Address::Null, loadFrom<Address>(referentSlot(reference)), m_live, stackTop);
        } else {
            storeTo(referentSlot(reference), Address::Null);
        }
    }
    trace<false>(stackTop, ReferenceStrength::Final);

    for (const Address reference : takeDeadReferences(ReferenceStrength::Phantom))
        storeTo(referentSlot(dead.emplace_back(reference)), Address::Null);
    SlotVisitor clearIfDead([this](Address& slot) {
        if (!m_live.isMarked(raw(m_objects.bodyOf(slot))))
            slot = Address::Null;
    });
    roots.visitWeakRoots(clearIfDead);

    // The order of discovery follows the order of the roots, which nothing else depends on.
    m_references = std::move(dead);
    std::ranges::sort(m_references);
}

void Collector::announceClearedReferences(Roots& roots) const {
    for (const Address reference : m_references)
        roots.referenceCleared(reference);
}

/// New addresses come from the live map alone, so one pass both rewrites an object's references and moves it.
class Collector::Slider {
public:
    Slider(const Collector& collector, const Extents& extents)
        : m_objects(collector.m_objects), m_live(collector.m_live), m_pages(collector.pages()),
          m_system(withDensePrefix(extents.system)), m_program(withDensePrefix(extents.program)),
          m_lowestMoved(m_system.denseEnd < m_system.top ? m_system.denseEnd : m_program.denseEnd) {}

    bool movesNothing() const { return m_lowestMoved == m_program.top; }

    Address forwarded(Address object) const {
        if (raw(object) < m_lowestMoved)
            return object;
        const Part& part = raw(object) >= m_program.start ? m_program : m_system;
        return raw(object) < part.denseEnd ? object : Address{part.start + m_live.afterSliding(raw(object))};
    }

    Address rewritten(Address target) {
        const Address moved = forwarded(target);
        m_rewritten += moved != target && raw(target) >= m_program.start ? 1 : 0;
        return moved;
    }
    std::uint64_t rewrittenCount() const { return m_rewritten; }

    void slideBothSpaces() {
        for (const Part& part : {m_system, m_program}) {
            updateDensePrefix(part);
            moveRest(part);
        }
    }

private:
    struct Part {
        std::uint32_t start;
        std::uint32_t denseEnd; ///< No object below it moves.
        std::uint32_t top;
    };

    Part withDensePrefix(const Extent& extent) const {
        return {extent.start, extent.slides ? m_live.nextDead(extent.start, extent.top) : extent.top, extent.top};
    }

    /// Gives the address after the object.
    std::uint32_t updateReferences(Address object) {
        const Shape& shape = m_objects.shapeOf(object);
        const auto update = [&](FieldOffset offset) {
            std::byte* slot = m_objects.at(object + offset);
            if (const auto target = loadFrom<Address>(slot); raw(target) >= m_lowestMoved)
                storeTo(slot, rewritten(target));
        };
        const std::uint32_t end = raw(object) + m_objects.sizeOf(object);
        forEachStrongSlot(m_objects, object, shape, update);
        if (shape.strength != ReferenceStrength::None)
            update(shape.referentOffset);
        return end;
    }

    void updateDensePrefix(const Part& part) {
        for (std::uint32_t page = part.start; page < part.denseEnd; page += pageSize) {
            const PageSummary& summary = m_pages[page / pageSize];
            if (summary.highestTarget < m_lowestMoved)
                continue;
            const std::uint32_t end = std::min(page + pageSize, part.denseEnd);
            for (std::uint32_t object = summary.firstObject; object < end;)
                object = m_live.nextLive(updateReferences(Address{object}), end);
        }
    }

    void moveRest(const Part& part) {
        std::uint32_t destination = part.denseEnd;
        std::uint32_t run = m_live.nextLive(part.denseEnd, part.top);
        while (run < part.top) {
            const std::uint32_t runEnd = m_live.nextDead(run, part.top);
            for (std::uint32_t object = run; object < runEnd;)
                object = updateReferences(Address{object});
            std::memmove(m_objects.at(Address{destination}), m_objects.at(Address{run}), runEnd - run);
            destination += runEnd - run;
            run = m_live.nextLive(runEnd, part.top);
        }
    }

    ObjectModel m_objects;
    LiveMap m_live;
    const PageSummary* m_pages;
    Part m_system;
    Part m_program;
    std::uint32_t m_lowestMoved;
    std::uint64_t m_rewritten = 0;
};

std::uint64_t Collector::slide(Roots& roots, const Extents& extents) {
    Slider slider(*this, extents);
    if (slider.movesNothing())
        return 0;
    SlotVisitor forward([&](Address& slot) { slot = slider.rewritten(slot); });
    roots.visitRoots(forward);
    roots.visitWeakRoots(forward);
    for (Address& reference : m_references)
        reference = slider.forwarded(reference);
    slider.slideBothSpaces();
    return slider.rewrittenCount();
}

} // namespace jvmscope
