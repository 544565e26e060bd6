#pragma once

#include "interpreter/code/Plan.h"

namespace jvmscope {

class NativeBinder;
struct CallProfile;
struct Frame;

/// The ops that a machine runs. Quickening changes them, so they lie in a region; beside each, in a second region so
/// that it takes no room in the processor's cache, is the method that it belongs to.
class CodeSpace {
public:
    explicit CodeSpace(const NativeBinder& natives);

    void appendLiveRanges(LiveRanges& ranges) const;

    /// Makes the method ready for its first call. Throws if it is abstract, untypable, or a native that is missing.
    void install(Vm& vm, Method& method, const Class* receiver = nullptr);
    /// Room for what does not fit in an op.
    template <typename T>
    T& makeCell() {
        return *new (take((sizeof(T) + sizeof(Op) - 1) / sizeof(Op), nullptr)) T();
    }
    bool isNearlyFull() const;

    CallProfile& addCallProfile(const CallProfile& profile);
    /// It leads to the others.
    const CallProfile* newestCallProfile() const { return header().newestCallProfile; }

    Method& ownerOf(const Op* op) const { return *owners()[op - ops()]; }
    const Site& siteOf(const Op* op) const {
        const Method& owner = ownerOf(op);
        return owner.plan->sites[static_cast<std::size_t>(op - owner.entry)];
    }
    /// By op, in the order of translation; null for a cell.
    std::span<Method* const> allOwners() const { return {owners(), used()}; }
    /// Without a method if a task has called the frame.
    Frame callerOf(const Frame& frame) const;

private:
    /// It takes the place of the first op, as it has to rewind too.
    struct Header {
        std::uint64_t used = 1;
        const CallProfile* newestCallProfile = nullptr;
    };

    Op* ops() const { return reinterpret_cast<Op*>(m_ops.base()); }
    Method** owners() const { return reinterpret_cast<Method**>(m_owners.base()); }
    Header& header() const { return *reinterpret_cast<Header*>(m_ops.base()); }
    std::uint64_t& used() const { return header().used; }
    Op* take(std::size_t count, Method* owner);
    const Plan& keepPlan(const Method& method);

    const NativeBinder& m_natives;
    Region m_ops;
    Region m_owners;
    Translation m_translation;
    /// A replay translates a method again, and must find its plan where it was. By Provenance, then by isGuarded.
    std::array<std::array<std::unordered_map<const MethodInfo*, Plan>, 2>, 3> m_plans;
};

} // namespace jvmscope
