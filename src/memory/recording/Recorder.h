#pragma once

#include "memory/Collector.h"
#include "memory/recording/Lane.h"

#include <deque>

namespace jvmscope {

class HandleTable;
class Scavenger;

/// Numbers the objects of the program heap and feeds each allocation and collection to the lanes. One lane wraps the
/// real space and serves as the object table; the others have spaces of their own. Addresses count from the start of
/// the program heap.
class Recorder {
public:
    Recorder(Arena& arena, Space& realSpace, const HeapOptions& options, const ObjectModel& objects,
             Address programStart, EventSink& events);

    void appendLiveRanges(LiveRanges& ranges) const;
    const std::deque<Lane>& lanes() const { return m_lanes; }
    const Lane& realLane() const { return *m_real; }
    const BirthLog& log() const { return m_log; }
    /// See CollectionTrace::handles.
    std::vector<ObjectNumber> objectsOfHandles(const HandleTable& handles) const;
    void forEachLane(void (Lane::*act)());
    void traceAll(bool isOn) { m_tracesAll = isOn; }
    std::vector<Position> takeUntracedCollections(std::uint64_t objectsBorn);

    void readTop(std::uint32_t size, ThreadId thread);
    /// How many bytes the interpreter may allocate before the recorder must hear of it.
    std::uint32_t headroom(ThreadId thread) const;
    bool fitsAllLanes(const Request& request) const;
    /// Places one object in all lanes and gives its real address.
    std::uint32_t place(const Shape& shape, std::uint32_t size, ThreadId thread);
    /// Places the objects that the interpreter has made within the headroom.
    void catchUp(Address begin, Address end, ThreadId thread);

    /// Where the next marking is to note the references that it follows. Null if the heap is too large for a trace.
    ReferenceLog* openReferenceLog();
    /// Both come before the real space changes, and open the log.
    ReferenceLog* beginCollection(const Request& request, const HandleTable* handles);
    ReferenceLog* beginMinorCollection(const Request& request, const HandleTable* handles,
                                       std::span<const std::uint32_t> dirtyCards);
    void followMinorCollection(const Scavenger& scavenger, std::uint32_t usedBefore);
    /// Collects each lane that has no room, and freezes it if that does not help. The marks are used up.
    void makeRoom(LiveMap marks, const Request& request, const Shape& shape);
    /// The real space has been collected by these marks. Unless it was merely full, the other lanes collect too.
    void followCollection(LiveMap marks, const Request& request, std::uint32_t usedBefore);

    /// The object at this real address.
    ObjectNumber numberAt(std::uint32_t address) const;

private:
    struct Counters {
        std::uint64_t bytesAllocated = 0;
        std::uint64_t nextSample = 0;
    };

    Progress progress() const { return {m_events.now(), m_counters.bytesAllocated}; }
    void sampleIfDue();
    void listLive(LiveMap marks);
    void collect(Lane& lane, LiveMap scratch, const Request& request);
    void trimLog();
    void beginTrace(const Lane& lane, const Request& request);
    void finishTrace(Lane& lane);
    void noteCopying(const PlacedObject& object, std::uint32_t to);
    void numberReferences();
    /// `destination` gives an object's new address, or nothing if it has died.
    template <typename Destination>
    void reportFreesAndMoves(const Destination& destination);
    void indexAddressesFrom(std::size_t firstBlock);

    ObjectModel m_objects;
    Address m_programStart;
    const Profile& m_profile;
    EventSink& m_events;
    Counters& m_counters;
    BirthLog m_log;
    std::deque<Lane> m_lanes;
    Lane* m_real = nullptr;
    /// For each 8 bytes of the real heap, the index in the real lane of the block that starts there.
    /// Plain bumping needs none, because there the order of birth is the order of addresses.
    std::optional<RegionVector<std::uint32_t>> m_blockAt;
    bool m_tracesAll = false;

    // Scratch for one collection.
    std::vector<ObjectNumber> m_live;
    ReferenceLog m_followed;
    CollectionTrace m_trace;
    std::vector<TracedReference> m_references;
    bool m_isTracing = false;
    bool m_isSmall = false; ///< The real lane and its references are few.
};

} // namespace jvmscope
