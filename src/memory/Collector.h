#pragma once

#include "base/Region.h"
#include "memory/LiveMap.h"
#include "memory/Roots.h"
#include "memory/Shape.h"

namespace jvmscope {

/// The objects of one space lie from `start`, a multiple of Collector::pageSize, up to `top`.
struct Extent {
    std::uint32_t start = 0;
    std::uint32_t top = 0;
    bool slides = false; ///< Its part of the live map has been planned for sliding.

    std::uint32_t size() const { return top - start; }
};

struct Extents {
    Extent system;
    Extent program;
};

/// Both are addresses of the objects themselves, never of handles.
struct FollowedReference {
    Address holder; ///< Null for a root.
    Address target;
};

/// The references into the program heap, in the order in which a collection follows them.
struct ReferenceLog {
    static constexpr std::size_t capacity = 8'000'000;

    std::vector<FollowedReference> entries;

    bool isFull() const { return entries.size() == capacity; }
    void add(Address holder, Address target) {
        if (!isFull())
            entries.push_back({holder, target});
    }
};

/// Marks both spaces together and slides their objects. All that it holds is scratch for one collection, so no
/// checkpoint saves it. It leaves mark words alone, because they may point to lock records.
class Collector {
public:
    static constexpr std::uint32_t pageSize = 4096;

    Collector(const ObjectModel& objects, std::uint32_t heapEnd);

    /// Changes nothing in the heap. A referent counts as reachable up to and including the given strength.
    void mark(Roots& roots, const Extents& extents, ReferenceStrength followed, ReferenceLog* log = nullptr);
    LiveMap liveMap(const Extent& extent) const { return m_live.from(extent.start); }
    /// Whether the last marking met a soft reference that still had its referent.
    bool sawSoftReferent() const { return m_sawSoftReferent; }

    /// Sets weak roots and referents to Null where they lead to unmarked objects. An object that is yet to be finalized
    /// is marked instead, after it has lost its soft and weak references and before it would lose its phantom ones.
    void clearDeadReferences(Roots& roots);
    /// Moves the live objects of each extent that slides, and rewrites all references to them. Gives the number
    /// of those that led into the program heap.
    std::uint64_t slide(Roots& roots, const Extents& extents);
    /// Tells the roots of the references that were cleared.
    void announceClearedReferences(Roots& roots) const;

private:
    /// Of the live objects that start in one page. With it, sliding skips the pages that refer to nothing that moves:
    /// most of the system space, and of the old objects at the bottom of the program heap.
    struct PageSummary {
        std::uint32_t firstObject = ~std::uint32_t{0};
        std::uint32_t highestTarget = 0;
    };
    class Slider;

    /// Where the object lies. The log hears of the reference.
    Address follow(Address holder, Address object) const;
    /// A plain trace has no handles to follow and no log to keep.
    template <bool isPlain>
    void pushIfUnmarked(Address holder, Address object, LiveMap& live, Address*& stackTop) const;
    template <bool isPlain>
    void trace(Address* stackTop, ReferenceStrength followed);
    bool awaitsFinalizer(Address reference, const Shape& shape) const;
    /// Moves those up to that strength whose referents are not marked from m_references to the result.
    std::vector<Address> takeDeadReferences(ReferenceStrength weakest);
    std::byte* referentSlot(Address reference) const;
    PageSummary* pages() const { return reinterpret_cast<PageSummary*>(m_pages.base()); }
    Address* stack() const { return reinterpret_cast<Address*>(m_stack.base()); }

    ObjectModel m_objects;
    Region m_bits;
    Region m_sums;
    Region m_pages;
    Region m_stack;
    LiveMap m_live;
    std::vector<Address> m_references; ///< Those whose referents were not followed; later, those that were cleared.
    ReferenceLog* m_log = nullptr;
    Address m_programStart{};
    bool m_sawSoftReferent = false;
};

} // namespace jvmscope
