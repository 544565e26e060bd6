#pragma once

#include "base/Event.h"
#include "memory/HeapOptions.h"
#include "memory/Shape.h"

#include <memory>
#include <memory_resource>

namespace jvmscope {

// What the heap tells about itself. A lane's addresses count from the start of the program heap.

struct Block {
    ObjectNumber object{};
    const Shape* shape = nullptr;
    std::uint32_t address = 0;
    std::uint32_t size = 0;

    friend bool operator==(const Block&, const Block&) = default;
};

struct FreeBlock {
    std::uint32_t address = 0;
    std::uint32_t size = 0;

    friend bool operator==(const FreeBlock&, const FreeBlock&) = default;
};

/// A thread-local allocation buffer.
struct ThreadBuffer {
    ThreadId thread{};
    std::uint32_t start = 0;
    std::uint32_t top = 0;
    std::uint32_t end = 0;

    friend bool operator==(const ThreadBuffer&, const ThreadBuffer&) = default;
};

/// One of the spaces of the generational heap.
struct Generation {
    std::uint32_t start = 0;
    std::uint32_t top = 0;
    std::uint32_t end = 0;

    std::uint32_t size() const { return end - start; }
    std::uint32_t used() const { return top - start; }
    FreeBlock rest() const { return {top, end - top}; }
    bool holds(std::uint32_t address) const { return address >= start && address < end; }
};

struct Generations {
    Generation old;
    Generation eden;
    Generation from; ///< The survivor space that is in use.
    Generation to;   ///< The empty one.
};

/// A thread that has read the shared `top` for an allocation, and has lost its turn before the compare-and-swap.
struct TopReading {
    ThreadId thread{};
    std::uint32_t top = 0;
};

/// A compare-and-swap that found `top` moved. Its retry placed the object.
struct FailedSwap {
    ObjectNumber object{};
    std::uint32_t expected = 0;
    std::uint32_t found = 0;
};

/// A reference into the program heap that a collection has followed.
struct TracedReference {
    enum class From : std::uint8_t { Root, SystemSpace, Object };

    From from{};
    ObjectNumber holder{};
    ObjectNumber target{};
};

/// A lane as its last collection found it, and the way that the collector took.
struct CollectionTrace {
    /// Up to here a trace is part of the machine's state. A larger one is made on request: see Heap::traceAll.
    static constexpr std::size_t fewObjects = 400;
    static constexpr std::size_t fewReferences = 4000;
    static constexpr std::size_t mostObjects = 4'000'000;
    static constexpr std::size_t mostHandles = 64;

    explicit CollectionTrace(std::pmr::memory_resource* memory = std::pmr::get_default_resource())
        : blocks(memory), freeBlocks(memory), buffers(memory), dirtyCards(memory), handles(memory), references(memory) {
    }

    Moment moment;
    std::uint32_t number = 0; ///< Among the lane's collections.
    std::uint64_t objectsBorn = 0;
    std::uint64_t request = 0; ///< The size that did not fit; 0 if the collection had another cause.
    bool isMinor = false;
    bool isComplete = false; ///< Else what follows is not to be used.
    std::uint32_t capacity = 0;
    std::optional<Generations> generations;
    std::pmr::vector<Block> blocks;
    std::pmr::vector<FreeBlock> freeBlocks;
    std::pmr::vector<ThreadBuffer> buffers;
    std::pmr::vector<std::uint32_t> dirtyCards;   ///< Their addresses.
    std::pmr::vector<ObjectNumber> handles;       ///< The objects of the first ones, with 0 for a free handle.
    std::pmr::vector<TracedReference> references; ///< In the collector's order.
};

/// A point of the chart, taken just after an allocation or a collection.
struct LaneSample {
    Moment moment;
    std::uint64_t bytesAllocated = 0; ///< Since the start, as is bytesMoved.
    std::uint64_t bytesMoved = 0;
    std::uint32_t capacity = 0;
    std::uint32_t used = 0;
    std::uint32_t usedBefore = 0; ///< Differs from used only for a collection.
    std::uint32_t largestFreeBlock = 0;
    std::uint32_t blocksSearched = 0;
    bool isCollection = false;

    friend bool operator==(const LaneSample&, const LaneSample&) = default;
};

/// The request that a lane could not serve, even after a collection at its maximum size.
struct LaneFailure {
    Moment moment;
    const Shape* shape = nullptr;
    std::uint64_t size = 0;
};

struct LaneState {
    AllocatorKind allocator{};
    bool isReal = false; ///< It places the objects that the program uses.
    std::uint32_t capacity = 0;
    std::uint32_t top = 0;    ///< Nothing is allocated from here on.
    std::uint32_t used = 0;   ///< By blocks, dead ones too.
    std::uint32_t wasted = 0; ///< The ends of retired thread buffers.
    std::uint32_t largestFreeBlock = 0;
    std::uint32_t blocksSearched = 0; ///< By the last allocation.
    std::uint32_t collections = 0;
    std::uint64_t bytesMoved = 0;
    std::vector<FreeBlock> freeBlocks; ///< In list order, which is address order.
    std::vector<ThreadBuffer> buffers;
    std::optional<ThreadBuffer> lastRetired; ///< The one that the last refill replaced.
    std::optional<Generations> generations;
    std::optional<std::vector<ObjectNumber>> handles; ///< Of the real lane: see CollectionTrace::handles.
    /// The blocks that the last allocation looked at, as they were then.
    std::vector<FreeBlock> lastSearch;
    std::vector<TopReading> readings;
    std::uint64_t failedSwaps = 0;
    std::optional<FailedSwap> lastFailedSwap;
    std::shared_ptr<const CollectionTrace> lastCollection;
    /// For each of the last 15 collections, the newest first: how many objects had been born by then.
    std::vector<std::uint64_t> bornByCollection;
    std::vector<LaneSample> samples;
    std::vector<LaneSample> laterSamples; ///< Of the run's known future: see Heap::keepFuture.
    std::optional<LaneFailure> failure;   ///< Once set, the lane is frozen. Never set in the real lane.
};

struct Birth {
    Moment moment;
    ThreadId thread{};
    CodePlace place;
    CreationWay way{};
};

/// From this object up to the first of the next run, one thread made them all.
struct MakerRun {
    ObjectNumber first{};
    ThreadId thread{};
};

/// What a minor collection did to the mark word of an object that it copied.
struct Copying {
    Step step{};
    std::uint64_t leftBehind = 0; ///< At the old address.
    std::uint64_t ofCopy = 0;
    std::uint32_t object = 0; ///< Its number.
    std::uint32_t to = 0;
    bool isPromotion = false;
};

/// A shortest chain of references that keeps an object alive.
struct RootPath {
    struct Link {
        Address holder{};
        FieldOffset offset{}; ///< Of the field or element that leads on.
    };

    const Address* root = nullptr; ///< The slot that Roots::visitRoots gave.
    std::vector<Link> links;       ///< Empty if the root refers to the object itself.
};

} // namespace jvmscope
