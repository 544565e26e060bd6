#pragma once

#include "base/Region.h"
#include "memory/AllocationBuffer.h"
#include "memory/HeapView.h"
#include "memory/Roots.h"

#include <memory>

namespace jvmscope {

class Arena;
class Collector;
class GenerationalAllocator;
class HandleTable;
class Recorder;
class Space;
struct Backlog;
struct Extents;
struct Request;

/// The two spaces of one machine:
///
///   base   +4096                            programStart
///   | null | handles, if any | system space | program heap |
///
/// The Heap object itself never changes: all state is in the regions that appendLiveRanges names.
/// Each allocation gives zeroed memory with the header and an array's length set; an instance ignores `length`.
class Heap {
public:
    /// All shapes must lie within metadataLimit bytes of metadataBase. The sink is not used before the first
    /// allocation.
    Heap(const HeapOptions& options, const std::byte* metadataBase, EventSink& events);
    Heap(const Heap&) = delete;
    Heap& operator=(const Heap&) = delete;
    ~Heap();

    const HeapOptions& options() const { return m_options; }
    const Profile& profile() const { return profileOf(m_options.profile); }
    const ObjectModel& objects() const { return m_objects; }
    std::byte* base() const { return m_objects.heapBase; }
    Address programStart() const { return m_programStart; }
    bool isInProgramHeap(Address object) const { return m_objects.bodyOf(object) >= m_programStart; }
    bool isGenerational() const { return jvmscope::isGenerational(m_options.allocator); }
    /// Always the same number of ranges, with the same starts.
    void appendLiveRanges(LiveRanges& ranges) const;

    /// Never collects, so no object moves. Null only at the system space's limit.
    Address allocateSystem(const Shape& shape, std::uint32_t length = 0);
    /// The system space has grown enough: call collect at the next safe point, with the cause AllocationFailure.
    bool wantsCollection() const { return m_state.wantsCollection; }

    /// Never collects. Null means that the roots are needed, by the heap or by a lane: call allocate.
    Address tryAllocate(const Shape& shape, std::uint32_t length = 0);
    /// May collect, and so move any object of either space. Null means out of memory.
    Address allocate(const Shape& shape, std::uint32_t length, Roots& roots);
    void collect(Roots& roots, CollectionCause cause);

    /// The inline paths. Their addresses never change.
    AllocationBuffer& systemBuffer() { return m_state.systemBuffer; }
    AllocationBuffer& programBuffer() { return m_state.programBuffer; }
    /// The running thread loses its turn in the middle of an allocation: after it has read the shared `top`, and before
    /// its compare-and-swap. Call setThread next.
    void readTop(std::uint32_t size);
    /// Call at each thread switch.
    void setThread(ThreadId thread);
    /// Call when EventSink::wantsDetail changes, and after restoring a checkpoint.
    void detailChanged();

    /// Under 1 MB the program heap takes only the user's own objects.
    bool isSmall() const { return m_state.isSmall; }
    std::uint32_t capacity() const;
    std::uint32_t used() const;
    std::uint32_t systemUsed() const;
    std::uint32_t collections() const { return m_state.collections; }
    /// By all collections, because an object of the program heap had moved: references, or else handles.
    std::uint64_t pointersRewritten() const { return m_state.pointersRewritten; }
    /// The addresses of the old generation's dirty cards.
    std::vector<std::uint32_t> dirtyCards() const;

    /// Call before going back from the furthest point of the run, so that the lanes' charts still reach there.
    void keepFuture();
    void forgetFuture();
    /// While this is on, a collection of a large heap leaves a trace too. That costs time, but changes no state.
    void traceAll(bool isOn);
    /// Where to replay with traceAll, so that the collections since the last allocation but one have their traces.
    /// It names each collection once, because some cannot be replayed.
    std::vector<Position> takeUntracedCollections();

    // Looking. Nothing below changes the machine. Without HeapOptions::record there are no lanes and no numbers.

    std::size_t laneCount() const;
    LaneState laneState(std::size_t lane) const;
    /// In order of birth. A dead object stays until that lane collects.
    std::vector<Block> laneBlocks(std::size_t lane) const;
    /// Also the number of the newest object.
    std::uint64_t objectsBorn() const;
    /// Empty for Null and in the system space.
    std::optional<ObjectNumber> numberOf(Address object) const;
    /// Null once the object is collected.
    Address addressOf(ObjectNumber object) const;
    /// Known for the first 50,000 objects.
    std::optional<Birth> birthOf(ObjectNumber object) const;
    /// Known for the same objects. The earliest comes first.
    std::vector<Copying> copyingsOf(ObjectNumber object) const;
    /// In order of birth. The earliest runs are dropped when there are very many.
    std::vector<MakerRun> makers() const;
    /// The objects of the program heap that a collection would keep now, in ascending order.
    std::vector<ObjectNumber> liveSet(Roots& roots) const;
    std::optional<RootPath> pathFromRoot(Address object, Roots& roots) const;

private:
    struct State {
        AllocationBuffer programBuffer;
        AllocationBuffer systemBuffer;
        std::uint32_t settledTop = 0; ///< Objects from here to programBuffer.top are not yet known to the allocator.
        std::uint32_t collections = 0;
        std::uint32_t sinceStress = 0;
        std::uint64_t pointersRewritten = 0;
        ThreadId thread{};
        bool wantsCollection = false;
        bool isSmall = false;
    };

    /// Tells the allocator and the lanes of what was made inline, and closes the buffer.
    void settle();
    void openBuffer();
    bool isStressDue() const;
    Address place(const Shape& shape, std::uint32_t length);
    bool makeRoom(std::uint64_t size, Roots& roots);
    void makeRoomInLanes(const Request& request, const Shape& shape, Roots& roots);
    GenerationalAllocator& generations() const;
    bool canScavenge(std::uint64_t size) const;
    void scavenge(Roots& roots, CollectionCause cause, std::uint64_t size);
    /// Of the system space and of the program heap.
    std::array<std::span<std::uint8_t>, 2> cardsInUse() const;
    void runCollection(Roots& roots, CollectionCause cause, std::uint64_t size, ReferenceStrength kept);
    void resetSystemBuffer(std::uint32_t liveBytes);
    Extents extents() const;
    Backlog backlog() const;

    HeapOptions m_options;
    EventSink& m_events;
    std::uint32_t m_systemStart;
    Address m_programStart;
    Region m_spaces;
    Region m_bookkeeping;
    std::unique_ptr<Region> m_cards;
    ObjectModel m_objects;
    Arena& m_arena;
    State& m_state;
    Space& m_program;
    HandleTable* m_handles = nullptr;
    std::unique_ptr<Collector> m_collector;
    std::unique_ptr<Recorder> m_recorder;
};

} // namespace jvmscope
