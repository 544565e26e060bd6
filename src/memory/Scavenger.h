#pragma once

#include "memory/Collector.h"
#include "memory/HeapView.h"

namespace jvmscope {

class GenerationalAllocator;

/// One minor collection, by Cheney's method: it copies the young objects that roots and dirty cards lead to, then those
/// that the copies lead to. The place that an object has left gets the mark word | new address | 11 |.
/// It leaves handles as they are, for the caller to redirect.
class Scavenger final : private RootVisitor {
public:
    Scavenger(const ObjectModel& objects, const HeapOptions& options, GenerationalAllocator& allocator,
              Address programStart);

    /// `log`, if given, gets each reference to a young object, with the addresses from before the collection.
    void run(Roots& roots, const Extent& system, ReferenceLog* log);
    /// Of the object itself, not of its handle. Null if it has died. Good until the next allocation.
    Address forwarded(Address object) const;
    void announceClearedReferences(Roots& roots) const;

    std::uint64_t bytesCopied() const { return m_bytesCopied; }
    std::uint64_t pointersRewritten() const { return m_pointersRewritten; }

private:
    struct Copy {
        Address reference; ///< The handle, or else `to`.
        Address from;
        Address to;
    };

    bool lies(Address object, const Generation& space) const { return space.holds(raw(object) - raw(m_start)); }
    bool isYoung(Address object) const { return raw(object) >= raw(m_start) + m_before.old.end; }
    bool isCollected(Address object) const { return isYoung(object) && !lies(object, m_before.to); }

    /// What a slot is to hold, once its object lies at `body`.
    Address redirected(Address reference, Address body) const {
        return raw(reference) < m_objects.handlesEnd && body != Address::Null ? reference : body;
    }

    void visit(Address& slot) override { slot = redirected(slot, follow(Address::Null, slot)); }
    /// Gives where the object lies from now on.
    Address follow(Address holder, Address reference);
    Address copy(Address reference);
    void scanDirtyCards(std::uint32_t begin, std::uint32_t end);
    void scan(const Copy& object);
    void redirect(Address holder, FieldOffset offset, Address body) const;
    void settleWeakReferences(Roots& roots);

    ObjectModel m_objects;
    const Profile& m_profile;
    std::uint32_t m_tenuringThreshold;
    GenerationalAllocator& m_allocator;
    Address m_start;
    Generations m_before;
    ReferenceLog* m_log = nullptr;
    DisplacedMarks m_displaced;
    std::vector<Copy> m_queue;
    std::vector<Copy> m_references; ///< Those whose referents were not followed; later, those that were cleared.
    std::uint64_t m_bytesCopied = 0;
    std::uint64_t m_pointersRewritten = 0;
};

} // namespace jvmscope
