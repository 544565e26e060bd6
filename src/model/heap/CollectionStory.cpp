#include "model/Text.h"
#include "model/heap/LaneTeller.h"

namespace jvmscope {
namespace {

using Mark = HeapObject::Mark;
using Referrer = TracedReference::From;

LaneHighlights pointingAlong(const TracedReference& reference, QString caption) {
    if (reference.from == Referrer::Object)
        return {.caption = std::move(caption), .links = {{reference.holder, reference.target}}};
    return {.caption = std::move(caption), .roots = {reference.target}};
}

std::vector<ObjectNumber> rootTargets(const LaneCollection& collection) {
    std::vector<ObjectNumber> targets;
    for (const TracedReference& reference : collection.references) {
        if (reference.from == Referrer::Root && std::ranges::count(targets, reference.target) == 0)
            targets.push_back(reference.target);
    }
    return targets;
}

QString causeCaption(const LaneCollection& collection) {
    if (collection.request == 0)
        return Text::tr("A collection was asked for. All threads stop.");
    return (collection.isMinor ? Text::tr("Eden has no room for %1. All threads stop for a minor collection.")
                               : Text::tr("There is no room for %1. All threads stop for a collection."))
        .arg(byteCount(collection.request));
}

} // namespace

void LaneTeller::tellCollection(const LaneCollection& collection) {
    LaneSnapshot after = std::exchange(m_lane, collection.before);
    // A reference may come from an object that this lane has dropped before the real one.
    LaneCollection known = collection;
    std::erase_if(known.references, [this](const TracedReference& each) {
        return !m_lane.find(each.target) || (each.from == Referrer::Object && !m_lane.find(each.holder));
    });
    stage(HeapPhase::Start, {causeCaption(known)});
    if (known.isMinor) {
        tellCopying(known);
    } else {
        tellMarking(known);
        if (m_lane.hasFreeList())
            tellSweep();
        else
            tellSlide(known);
    }
    m_lane = std::move(after);
    stage(HeapPhase::Collected, {outcomeCaption(known)});
}

void LaneTeller::tellMarking(const LaneCollection& collection) {
    for (HeapObject& object : m_lane.objects)
        object.mark = Mark::NotYet;
    const std::vector<ObjectNumber> roots = rootTargets(collection);
    for (const ObjectNumber object : roots)
        objectAt(object).mark = Mark::Marked;
    stage(HeapPhase::Roots,
          {.caption =
               Text::tr("Marking starts at the roots: the stacks and the static fields. Objects that they lead to: %1.")
                   .arg(roots.size()),
           .roots = roots});
    for (const TracedReference& reference : collection.references) {
        if (std::exchange(objectAt(reference.target).mark, Mark::Marked) == Mark::Marked)
            continue;
        const QString caption =
            reference.from == Referrer::Object
                ? Text::tr("%1 refers to %2, so that is marked too.")
                      .arg(nameOf(reference.holder), nameOf(reference.target))
                : Text::tr("An object of the JDK’s refers to %1, so that is marked too.").arg(nameOf(reference.target));
        stage(HeapPhase::Tracing, pointingAlong(reference, caption));
    }
    int dead = 0;
    for (HeapObject& object : m_lane.objects) {
        object.reachable = m_final.find(object.number) != nullptr;
        object.mark = object.reachable ? Mark::Marked : Mark::None;
        dead += object.reachable ? 0 : 1;
    }
    stage(HeapPhase::Reclaiming,
          {Text::tr("Marking is over. What has no mark is garbage. Such objects: %1.").arg(dead)});
}

void LaneTeller::tellSweep() {
    for (const HeapObject& object : std::vector(m_lane.objects)) {
        if (object.reachable)
            continue;
        std::erase_if(m_lane.objects, [&](const HeapObject& each) { return each.number == object.number; });
        const FreeBlock freed{object.address, object.size};
        m_lane.gaps.insert(std::ranges::lower_bound(m_lane.gaps, freed.address, {}, &FreeBlock::address), freed);
        stage(HeapPhase::Reclaiming, {Text::tr("The sweep frees %1: %2 at %3. Nothing moves.")
                                          .arg(nameOf(object), byteCount(object.size), digits(object.address)),
                                      freed});
    }
    std::vector<FreeBlock>& gaps = m_lane.gaps;
    for (auto gap = gaps.begin(); gap != gaps.end(); ++gap) {
        auto last = gap + 1;
        for (; last != gaps.end() && last->address == gap->address + gap->size; ++last)
            gap->size += last->size;
        const auto count = last - gap;
        gaps.erase(gap + 1, last);
        if (count > 1)
            stage(HeapPhase::Tidying, {Text::tr("%1 free blocks that touch coalesce into one of %2.")
                                           .arg(digits(count), byteCount(gap->size)),
                                       *gap});
    }
}

void LaneTeller::move(ObjectNumber object) {
    HeapObject moved = *m_final.find(object);
    moved.mark = Mark::Marked;
    moved.reachable = true;
    const std::uint32_t end = moved.address + moved.size;
    std::erase_if(m_lane.objects, [&](const HeapObject& each) {
        return each.number == object ||
               (!each.reachable && each.address < end && each.address + each.size > moved.address);
    });
    m_lane.objects.insert(std::ranges::lower_bound(m_lane.objects, moved.address, {}, &HeapObject::address), moved);
    for (FreeBlock& gap : m_lane.gaps) {
        if (gap.address < end && gap.address + gap.size > moved.address)
            gap = {end, std::max(end, gap.address + gap.size) - end};
    }
    std::erase_if(m_lane.gaps, [](const FreeBlock& gap) { return gap.size == 0; });
}

void LaneTeller::tellSlide(const LaneCollection& collection) {
    m_lane.buffers.clear();
    std::vector<HeapObject> moved;
    for (const HeapObject& object : std::vector(m_lane.objects)) {
        const HeapObject* now = m_final.find(object.number);
        if (!now || now->address == object.address)
            continue;
        move(moved.emplace_back(object).number);
        stage(HeapPhase::Reclaiming, {Text::tr("%1 slides from %2 down to %3.")
                                          .arg(nameOf(object), digits(object.address), digits(now->address)),
                                      FreeBlock{now->address, now->size}});
    }
    for (const HeapObject& object : moved) {
        LaneHighlights highlights;
        for (const TracedReference& reference : collection.references) {
            if (reference.target == object.number && reference.from == Referrer::Object)
                highlights.links.push_back({reference.holder, reference.target});
            else if (reference.target == object.number)
                highlights.roots.push_back(reference.target);
        }
        const QString caption =
            m_lane.handles
                ? Text::tr("Only the handle of %1 changes, from %2 to %3. References that stay as they are: %4.")
                : Text::tr("Each reference to %1 is rewritten from %2 to %3. Such references: %4.");
        highlights.caption =
            caption.arg(nameOf(object), digits(object.address), digits(m_final.find(object.number)->address),
                        digits(highlights.links.size() + highlights.roots.size()));
        stage(HeapPhase::Tidying, std::move(highlights));
    }
}

void LaneTeller::tellCopying(const LaneCollection& collection) {
    for (HeapObject& object : m_lane.objects)
        object.mark = m_lane.generations->old.holds(object.address) ? Mark::None : Mark::NotYet;
    stage(HeapPhase::Roots,
          {.caption =
               Text::tr("Only the roots and the dirty cards are read, not the whole old generation. Dirty cards: %1.")
                   .arg(m_lane.dirtyCards.size()),
           .roots = rootTargets(collection)});
    for (const TracedReference& reference : collection.references) {
        if (objectAt(reference.target).mark == Mark::Marked || !m_final.find(reference.target))
            continue;
        move(reference.target);
        const bool isByCard = reference.from == Referrer::Object && objectAt(reference.holder).mark == Mark::None;
        const QString way =
            isByCard ? Text::tr("A dirty card leads to %1.").arg(nameOf(reference.target)) + ' ' : QString();
        stage(HeapPhase::Tracing, pointingAlong(reference, way + copyCaption(reference)));
    }
}

QString LaneTeller::copyCaption(const TracedReference& reference) const {
    const HeapObject& object = *m_final.find(reference.target);
    const QString caption = !m_final.generations->old.holds(object.address)
                                ? Text::tr("%1 is copied to the survivor space, and its age becomes %2.")
                            : object.age >= m_heap.tenuringThreshold
                                ? Text::tr("%1 has reached age %2, so it is promoted to the old generation.")
                                : Text::tr("%1 is promoted early, at age %2: the survivor space is full.");
    return caption.arg(nameOf(object), digits(object.age));
}

QString LaneTeller::outcomeCaption(const LaneCollection& collection) const {
    if (collection.isMinor)
        return Text::tr("What was not copied is gone, at no cost. Eden is empty, and the survivor spaces swap roles.");
    std::uint32_t free = 0;
    std::uint32_t largest = 0;
    for (const FreeBlock& gap : m_lane.gaps) {
        free += gap.size;
        largest = std::max(largest, gap.size);
    }
    if (collection.request != 0 && !m_lane.allocation)
        return Text::tr("Out of memory: %1 are free, but the largest block has %2 and the request is for %3.")
            .arg(byteCount(free), byteCount(largest), byteCount(collection.request));
    if (m_lane.capacity != collection.before.capacity)
        return Text::tr("The heap grows from %1 to %2, of which %3 are free.")
            .arg(byteCount(collection.before.capacity), byteCount(m_lane.capacity), byteCount(free));
    if (m_lane.generations)
        return Text::tr("After a full collection, all that lives is in the old generation.");
    return (m_lane.gaps.size() > 1
                ? Text::tr("%1 are free, in %2 blocks.").arg(byteCount(free), digits(m_lane.gaps.size()))
                : Text::tr("%1 are free, in one piece.").arg(byteCount(free)));
}

} // namespace jvmscope
