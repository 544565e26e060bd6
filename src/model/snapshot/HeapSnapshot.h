#pragma once

#include "memory/HeapView.h"
#include "model/Subject.h"

#include <QHash>
#include <QStringList>
#include <algorithm>
#include <array>
#include <memory>
#include <vector>

namespace jvmscope {

/// Kept small, as there may be a million.
struct HeapObject {
    /// What a collection that is being stepped knows of it.
    enum class Mark : std::uint8_t { None, NotYet, Marked };

    ObjectNumber number{};
    std::uint32_t address = 0;
    std::uint32_t size = 0;
    std::uint32_t type = 0; ///< An index into HeapSnapshot::types.
    bool reachable = true;
    /// In the generational heap, that of its header. Elsewhere, the lane's collections that it has survived, up to 15.
    std::uint8_t age = 0;
    std::uint8_t thread = 0; ///< Its maker, as an index into HeapSnapshot::threads.
    Mark mark{};

    std::uint32_t end() const { return address + size; }
    FreeBlock place() const { return {address, size}; }
};

/// What one stage of an allocation or a collection points at.
struct LaneHighlights {
    struct Link {
        FreeBlock holder;
        FreeBlock target;
    };

    QString caption;
    std::optional<FreeBlock> spot;
    bool isRefusal = false;       ///< The spot cannot be used.
    std::vector<FreeBlock> roots; ///< What is referred to from outside the lane.
    std::vector<Link> links;
};

/// The newest object, if nothing has happened in the lane since it was placed.
struct LaneAllocation {
    ObjectNumber object{};
    std::vector<FreeBlock> searched;
    std::optional<FailedSwap> failedSwap;
    std::optional<ThreadBuffer> retired; ///< By the lane's last refill.
};

/// The place that a copied object has left, whose mark word now leads to the copy.
struct Forwarding {
    std::uint32_t address = 0;
    std::uint32_t size = 0;
    std::uint32_t to = 0;
};

struct LaneCollection;

struct LaneSnapshot {
    AllocatorKind kind{};
    QString title;
    QString method;    ///< How it allocates and collects, and what that has cost.
    QString failure;   ///< Why this lane has stopped while the program goes on.
    bool real = false; ///< It places the objects that the interpreter reads.
    std::uint32_t capacity = 0;
    QList<HeapObject> objects;    ///< By address. Copies of the lane share them.
    QList<std::uint32_t> byBirth; ///< Their indices in the order of their numbers.
    std::array<std::uint64_t, HeapOptions::oldestAge + 1> bytesByAge{};
    std::vector<FreeBlock> gaps; ///< By address.
    std::uint32_t freeBytes = 0;
    std::uint32_t largestGap = 0;

    std::vector<ThreadBuffer> buffers;
    std::vector<TopReading> readings;
    std::optional<Step> lastFailedSwap; ///< The step after it.
    std::optional<Generations> generations;
    std::vector<std::uint32_t> dirtyCards;
    /// With handles: the objects of the first ones, with 0 for a free handle.
    std::optional<std::vector<ObjectNumber>> handles;

    // The last thing that happened: a collection, an allocation, or the one for the other.
    std::shared_ptr<const LaneCollection> collection;
    std::optional<LaneAllocation> allocation;

    // Only in a stage.
    bool isStage = false;
    bool isUntidy = false; ///< Objects have begun to move, so some bytes are neither theirs nor free.
    LaneHighlights highlights;
    std::vector<Forwarding> forwardings; ///< By address.

    bool hasFreeList() const { return kind >= AllocatorKind::FirstFit && kind <= AllocatorKind::BestFit; }
    /// Takes them in the order of birth.
    void setObjects(QList<HeapObject> inOrderOfBirth);
    /// Null if the lane does not have it.
    const HeapObject* find(ObjectNumber object) const;
    /// Whether some object lies elsewhere in the other lane.
    bool hasMovedSince(const LaneSnapshot& earlier) const;
};

struct LaneCollection {
    /// Both ends are indices into before.objects.
    struct Reference {
        TracedReference::From from{};
        std::uint32_t holder = 0;
        std::uint32_t target = 0;
    };
    static constexpr std::uint32_t died = ~std::uint32_t{0};

    LaneSnapshot before;
    std::vector<std::uint32_t> fates;  ///< For each object of `before`: its index in the lane now, or `died`.
    std::vector<Reference> references; ///< In the collector's order.
    std::uint64_t request = 0;
    bool isMinor = false;
};

/// A lane's samples over the whole known run.
struct LaneHistory {
    std::vector<LaneSample> samples;
    std::size_t soFar = 0;
};

struct HeapStages;

struct HeapSnapshot {
    std::vector<LaneSnapshot> lanes;
    std::shared_ptr<HeapStages> stages; ///< See HeapStory.h.
    QStringList types;
    std::vector<ClassId> typeIds;       ///< For each of the types.
    std::vector<LaneHistory> histories; ///< By lane.
    QStringList threads;                ///< The names of those that have allocated. The first stands for "unknown".
    QHash<quint32, std::uint8_t> threadIndices; ///< By ThreadId.
    QByteArray bytes;                           ///< Of the real lane; empty in a very large heap.
    std::uint32_t headerSize = 0;
    std::uint32_t cardSize = 0;
    std::uint32_t tenuringThreshold = 0;
    bool ownObjectsOnly = false; ///< What the library allocates goes to the system space.
    bool hasFilled = false;      ///< Some lane has been collected, in the run as far as it is known.
};

} // namespace jvmscope
