#pragma once

#include "base/Event.h"
#include "memory/HeapOptions.h"
#include "memory/Shape.h"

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
    std::vector<LaneSample> samples;
    std::optional<LaneFailure> failure; ///< Once set, the lane is frozen. Never set in the real lane.
};

struct Birth {
    Moment moment;
    ThreadId thread{};
    CodePlace place;
    CreationWay way{};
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
