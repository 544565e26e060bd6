#include "model/heap/LaneInCollection.h"
#include "model/heap/Storyboard.h"

namespace jvmscope {
namespace {

class CollectionTeller {
public:
    CollectionTeller(Storyboard& board, const LaneSnapshot& lane)
        : m_board(board), m_final(lane), m_collection(*lane.collection), m_lane(lane) {}

    void tell() {
        stage(HeapPhase::Start, [&] { return LaneHighlights{causeCaption()}; });
        if (m_collection.isMinor) {
            tellCopying();
        } else {
            tellMarking();
            if (m_final.hasFreeList())
                tellSweep();
            else
                tellSlide();
        }
        m_board.add(HeapPhase::Collected, [&] {
            const LaneSnapshot after = beforeAllocation(m_final);
            return highlighted(after, {outcomeCaption(after)});
        });
    }

private:
    using Mark = HeapObject::Mark;
    using From = TracedReference::From;
    using Reference = LaneCollection::Reference;
    using Indices = std::span<const std::uint32_t>;

    template <typename Highlight>
    void stage(HeapPhase phase, const Highlight& highlight) {
        m_board.add(phase, [&] { return m_lane.picture(highlight()); });
    }

    const HeapObject& before(std::uint32_t index) const { return m_collection.before.objects[index]; }
    QString nameOf(std::uint32_t index) const { return m_board.nameOf(before(index)); }

    template <typename Test>
    std::vector<std::uint32_t> objectsWhere(const Test& test) const {
        std::vector<std::uint32_t> indices;
        for (std::uint32_t index = 0; index < m_lane.size(); ++index)
            if (test(index))
                indices.push_back(index);
        return indices;
    }

    /// For each object that is NotYet marked, the reference by which the collector first comes to it.
    std::vector<Reference> discoveries() {
        std::vector<bool> isFound(m_lane.size());
        std::vector<Reference> found;
        for (const Reference& reference : m_collection.references) {
            if (m_lane[reference.target].mark != Mark::NotYet || isFound[reference.target] ||
                !m_lane.fateOf(reference.target))
                continue;
            isFound[reference.target] = true;
            found.push_back(reference);
        }
        return found;
    }

    /// More arrows than these would hide the objects.
    void point(LaneHighlights& highlights, const Reference& reference) {
        constexpr std::size_t mostArrows = 64;
        if (reference.from != From::Object && highlights.roots.size() < mostArrows)
            highlights.roots.push_back(m_lane[reference.target].place());
        else if (reference.from == From::Object && highlights.links.size() < mostArrows)
            highlights.links.push_back({m_lane[reference.holder].place(), m_lane[reference.target].place()});
    }

    LaneHighlights pointingAlong(std::span<const Reference> references, QString caption) {
        LaneHighlights highlights{std::move(caption)};
        for (const Reference& reference : references)
            point(highlights, reference);
        return highlights;
    }

    std::vector<Reference> roots() {
        std::vector<Reference> found = discoveries();
        std::erase_if(found, [](const Reference& each) { return each.from != From::Root; });
        return found;
    }

    QString causeCaption() const {
        if (m_collection.request == 0)
            return Text::tr("A collection was asked for. All threads stop.");
        return (m_collection.isMinor ? Text::tr("Eden has no room for %1. All threads stop for a minor collection.")
                                     : Text::tr("There is no room for %1. All threads stop for a collection."))
            .arg(byteCount(m_collection.request));
    }

    void tellMarking() {
        for (std::uint32_t index = 0; index < m_lane.size(); ++index)
            m_lane[index].mark = Mark::NotYet;
        const std::vector<Reference> fromRoots = roots();
        for (const Reference& root : fromRoots)
            m_lane[root.target].mark = Mark::Marked;
        stage(HeapPhase::Roots, [&] {
            return pointingAlong(
                fromRoots,
                Text::tr(
                    "Marking starts at the roots: the stacks and the static fields. Objects that they lead to: %1.")
                    .arg(fromRoots.size()));
        });
        m_board.inBatches<Reference>(discoveries(), [&](std::span<const Reference> batch) {
            for (const Reference& reference : batch)
                m_lane[reference.target].mark = Mark::Marked;
            stage(HeapPhase::Tracing, [&] { return pointingAlong(batch.last(1), markingCaption(batch)); });
        });
        int dead = 0;
        for (std::uint32_t index = 0; index < m_lane.size(); ++index) {
            HeapObject& object = m_lane[index];
            object.reachable = m_lane.fateOf(index) != nullptr;
            object.mark = object.reachable ? Mark::Marked : Mark::None;
            dead += object.reachable ? 0 : 1;
        }
        stage(HeapPhase::Reclaiming, [&] {
            return LaneHighlights{
                Text::tr("Marking is over. What has no mark is garbage. Such objects: %1.").arg(dead)};
        });
    }

    QString markingCaption(std::span<const Reference> batch) const {
        const Reference& last = batch.back();
        if (batch.size() > 1)
            return Text::tr("References lead to %1 more objects, up to %2. They are marked too.")
                .arg(digits(batch.size()), nameOf(last.target));
        if (last.from == From::Object)
            return Text::tr("%1 refers to %2, so that is marked too.").arg(nameOf(last.holder), nameOf(last.target));
        return Text::tr("An object of the JDK’s refers to %1, so that is marked too.").arg(nameOf(last.target));
    }

    /// From the first of them to the last, where they lie now.
    FreeBlock rangeOf(Indices objects) {
        const std::uint32_t start = m_lane[objects.front()].address;
        return {start, m_lane[objects.back()].end() - start};
    }

    void tellSweep() {
        const auto dead = objectsWhere([this](std::uint32_t index) { return !m_lane.fateOf(index); });
        m_board.inBatches<std::uint32_t>(dead, [&](Indices batch) {
            const FreeBlock range = rangeOf(batch);
            m_lane.sweepUpTo(range.address + range.size);
            stage(HeapPhase::Reclaiming, [&] {
                return LaneHighlights{
                    batch.size() == 1
                        ? Text::tr("The sweep frees %1: %2 at %3. Nothing moves.")
                              .arg(nameOf(batch.front()), byteCount(range.size), digits(range.address))
                        : Text::tr("The sweep frees %1 objects between %2 and %3. Nothing moves.")
                              .arg(digits(batch.size()), digits(range.address), digits(range.address + range.size)),
                    range};
            });
        });
        tellCoalescing();
    }

    void tellCoalescing() {
        struct Run {
            FreeBlock range;
            std::size_t blocks = 0;
        };
        std::vector<Run> runs;
        for (const FreeBlock& gap : m_lane.gaps()) {
            if (runs.empty() || runs.back().range.address + runs.back().range.size != gap.address)
                runs.push_back({{gap.address, 0}});
            runs.back().range.size += gap.size;
            ++runs.back().blocks;
        }
        std::erase_if(runs, [](const Run& run) { return run.blocks == 1; });
        m_board.inBatches<Run>(runs, [&](std::span<const Run> batch) {
            const std::uint32_t end = batch.back().range.address + batch.back().range.size;
            const FreeBlock range{batch.front().range.address, end - batch.front().range.address};
            m_lane.coalesceUpTo(end);
            stage(HeapPhase::Tidying, [&] {
                return LaneHighlights{
                    batch.size() == 1 ? Text::tr("%1 free blocks that touch coalesce into one of %2.")
                                            .arg(digits(batch.front().blocks), byteCount(range.size))
                                      : Text::tr("In %1 places, free blocks that touch coalesce.").arg(batch.size()),
                    range};
            });
        });
    }

    void tellSlide() {
        const auto moving = objectsWhere([this](std::uint32_t index) { return m_lane.isToMove(index); });
        m_board.inBatches<std::uint32_t>(moving, [&](Indices batch) {
            for (const std::uint32_t index : batch)
                m_lane.move(index);
            stage(HeapPhase::Reclaiming, [&] {
                const QString caption =
                    batch.size() == 1 ? Text::tr("%1 slides from %2 down to %3.").arg(nameOf(batch.front()))
                                      : Text::tr("%1 objects slide down, the first from %2 to %3.").arg(batch.size());
                return LaneHighlights{
                    caption.arg(digits(before(batch.front()).address), digits(rangeOf(batch).address)), rangeOf(batch)};
            });
        });
        m_board.inBatches<std::uint32_t>(
            moving, [&](Indices batch) { stage(HeapPhase::Tidying, [&] { return rewriting(batch); }); });
    }

    /// Of objects that have moved, in ascending order.
    LaneHighlights rewriting(Indices moved) {
        LaneHighlights highlights;
        std::size_t count = 0;
        for (const Reference& reference : m_collection.references) {
            if (reference.target < moved.front() || reference.target > moved.back() ||
                !m_lane.isToMove(reference.target))
                continue;
            ++count;
            if (moved.size() == 1)
                point(highlights, reference);
        }
        if (moved.size() > 1) {
            const QString caption =
                m_final.handles
                    ? Text::tr("Only the handles of %1 objects change. References that stay as they are: %2.")
                    : Text::tr("Each reference to %1 moved objects is rewritten. Such references: %2.");
            return {caption.arg(digits(moved.size()), digits(count)),
                    m_collection.isMinor ? std::nullopt : std::optional(rangeOf(moved))};
        }
        const std::uint32_t index = moved.front();
        const QString caption =
            m_final.handles
                ? Text::tr("Only the handle of %1 changes, from %2 to %3. References that stay as they are: %4.")
                : Text::tr("Each reference to %1 is rewritten from %2 to %3. Such references: %4.");
        highlights.caption =
            caption.arg(nameOf(index), digits(before(index).address), digits(m_lane[index].address), digits(count));
        return highlights;
    }

    bool isOld(const HeapObject& object) const {
        return m_final.generations && m_final.generations->old.holds(object.address);
    }

    void tellCopying() {
        for (std::uint32_t index = 0; index < m_lane.size(); ++index)
            m_lane[index].mark = isOld(m_lane[index]) ? Mark::None : Mark::NotYet;
        stage(HeapPhase::Roots, [&] {
            return pointingAlong(
                roots(),
                Text::tr("Only the roots and the dirty cards are read, not the whole old generation. Dirty cards: %1.")
                    .arg(m_collection.before.dirtyCards.size()));
        });
        m_board.inBatches<Reference>(discoveries(), [&](std::span<const Reference> batch) {
            for (const Reference& reference : batch)
                m_lane.move(reference.target);
            stage(HeapPhase::Tracing, [&] { return pointingAlong(batch.last(1), copyCaption(batch)); });
        });
        const auto copied = objectsWhere([this](std::uint32_t index) { return m_lane.isToMove(index); });
        if (!copied.empty())
            stage(HeapPhase::Tidying, [&] { return rewriting(copied); });
    }

    QString copyCaption(std::span<const Reference> batch) {
        if (batch.size() > 1)
            return Text::tr("%1 more objects are copied. Of these, %2 are promoted.")
                .arg(batch.size())
                .arg(
                    std::ranges::count_if(batch, [this](const Reference& each) { return isOld(m_lane[each.target]); }));
        const Reference& reference = batch.front();
        const HeapObject& object = m_lane[reference.target];
        const QString caption = !isOld(object) ? Text::tr("%1 is copied to the survivor space, and its age becomes %2.")
                                : object.age >= m_board.heap().tenuringThreshold
                                    ? Text::tr("%1 has reached age %2, so it is promoted to the old generation.")
                                    : Text::tr("%1 is promoted early, at age %2: the survivor space is full.");
        const bool isByCard = reference.from == From::Object && isOld(before(reference.holder));
        return (isByCard ? Text::tr("A dirty card leads to %1.").arg(nameOf(reference.target)) + ' ' : QString()) +
               caption.arg(nameOf(reference.target), digits(object.age));
    }

    QString outcomeCaption(const LaneSnapshot& after) const {
        if (m_collection.isMinor)
            return Text::tr(
                "What was not copied is gone, at no cost. Eden is empty, and the survivor spaces swap roles.");
        std::uint32_t free = 0;
        std::uint32_t largest = 0;
        for (const FreeBlock& gap : after.gaps) {
            free += gap.size;
            largest = std::max(largest, gap.size);
        }
        if (m_collection.request > largest)
            return Text::tr("Out of memory: %1 are free, but the largest block has %2 and the request is for %3.")
                .arg(byteCount(free), byteCount(largest), byteCount(m_collection.request));
        if (after.capacity != m_collection.before.capacity)
            return Text::tr("The heap grows from %1 to %2, of which %3 are free.")
                .arg(byteCount(m_collection.before.capacity), byteCount(after.capacity), byteCount(free));
        if (after.generations)
            return Text::tr("After a full collection, all that lives is in the old generation.");
        return after.gaps.size() > 1
                   ? Text::tr("%1 are free, in %2 blocks.").arg(byteCount(free), digits(after.gaps.size()))
                   : Text::tr("%1 are free, in one piece.").arg(byteCount(free));
    }

    Storyboard& m_board;
    const LaneSnapshot& m_final;
    const LaneCollection& m_collection;
    LaneInCollection m_lane;
};

} // namespace

void tellCollection(Storyboard& board, const LaneSnapshot& lane) {
    if (lane.collection)
        CollectionTeller(board, lane).tell();
}

} // namespace jvmscope
