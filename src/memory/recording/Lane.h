#pragma once

#include "memory/Space.h"
#include "memory/recording/BlockTable.h"
#include "memory/recording/History.h"

namespace jvmscope {

/// The time axis of a sample.
struct Progress {
    Moment moment;
    std::uint64_t bytesAllocated = 0;
};

/// Objects that the interpreter has made inline, and that no lane has been told of yet.
struct Backlog {
    std::vector<Newborn> objects;
    std::uint64_t firstNumber = 0;
    ThreadId thread{};
};

/// A space, with a record of where it has put each object and of how it fared.
class Lane {
public:
    Lane(Arena& arena, Space& space, const BirthLog& log, std::uint32_t heapSize);

    void appendLiveRanges(LiveRanges& ranges) const;
    Space& space() const { return m_space; }
    const BlockTable& blocks() const { return m_blocks; }
    bool isFrozen() const { return m_failure.has_value(); }
    void freeze(const LaneFailure& failure) { m_failure = failure; }

    /// Places the log's newest object, which must fit, and gives its address.
    std::uint32_t place(std::uint32_t size, ThreadId thread, ObjectNumber object);
    /// Places the log's newest objects, which must be within the headroom.
    void placeAll(std::span<const Newborn> objects, ThreadId thread);

    /// A whole collection, in which `scratch` takes the marks that a trace of this lane's heap would have made.
    void collect(std::span<const ObjectNumber> live, LiveMap scratch, const Request& request);
    /// For the lane whose space has been collected for real.
    void followCollection(std::span<const ObjectNumber> live, LiveMap marks);

    /// The same after a minor collection. The addresses are those of the live objects, in their order.
    void followMinorCollection(std::span<const ObjectNumber> live, std::span<const std::uint32_t> addresses);

    /// Adds how the lane looks, before a collection.
    void describeForTrace(CollectionTrace& trace, const ObjectModel& objects) const;
    /// A small one becomes part of the machine's state. Of any other only the head does.
    void keepTrace(CollectionTrace trace, bool isSmall);
    /// See Heap::takeUntracedCollections.
    std::optional<Position> takeUntracedCollection(std::uint64_t objectsBorn);

    void keepFuture() { m_future = m_history.samples(); }
    void forgetFuture();
    void sampleAllocation(const Progress& progress) { m_history.add(sample(progress)); }
    void sampleCollection(const Progress& progress, std::uint32_t usedBefore);

    // The backlog is played on a copy of the allocator, so that looking changes nothing.
    LaneState state(const Backlog& backlog) const;
    std::vector<Block> listBlocks(const Backlog& backlog, const ObjectModel& objects) const;

private:
    struct Past {
        explicit Past(std::pmr::memory_resource* memory) : lastCollection(memory), bornByCollection(memory) {}

        CollectionTrace lastCollection;
        std::pmr::vector<std::uint64_t> bornByCollection;
    };

    LaneSample sample(const Progress& progress) const;
    bool hasLargeTrace() const;
    void slideSurvivors(LiveMap marks);
    std::vector<std::uint32_t> play(const Backlog& backlog, Allocator& allocator) const;

    Space& m_space;
    std::optional<LaneFailure>& m_failure;
    Past& m_past;
    BlockTable m_blocks;
    History m_history;
    // Outside the regions, so that going back keeps them.
    std::vector<LaneSample> m_future;
    std::shared_ptr<const CollectionTrace> m_largeTrace;
};

} // namespace jvmscope
