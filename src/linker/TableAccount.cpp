#include "linker/TableAccount.h"

#include "linker/Resolution.h"

#include <algorithm>
#include <map>
#include <set>

namespace jvmscope {
namespace {

std::span<Method* const> inheritedVtable(const Class& type) {
    return type.super ? type.super->vtable : std::span<Method*>();
}

/// For a method that is not there by copying. `plain` is the reason of one that is nothing special.
SlotReason reasonByKind(const Class& type, const Method& method, SlotReason plain) {
    if (method.isOverpass())
        return SlotReason::Overpass;
    if (method.owner != &type)
        return method.flags.isAbstract() ? SlotReason::Miranda : SlotReason::Default;
    return method.flags.has(Access::Bridge) ? SlotReason::Bridge : plain;
}

/// JVMS 5.4.5. Whether a package-private method is overridden depends on the classes in between, and the slot has
/// recorded that.
bool canOverride(const Method& method, const Method& resolved) {
    if (method.name != resolved.name || method.descriptor != resolved.descriptor || method.flags.isStatic() ||
        method.flags.isPrivate())
        return false;
    return !resolved.flags.isPackagePrivate() || !resolved.vtableSlot ||
           method.owner->vtable[raw(*resolved.vtableSlot)] == &method;
}

SearchVisit visitInSearch(const Class& type, const Method& resolved) {
    const auto found =
        std::ranges::find_if(type.methods, [&](const Method& each) { return canOverride(each, resolved); });
    if (found == type.methods.end())
        return {&type, type.methods.size()};
    return {&type, static_cast<std::size_t>(found - type.methods.begin()) + 1, &*found};
}

} // namespace

std::vector<SlotReason> vtableReasons(const Class& type) {
    const std::span<Method* const> inherited = inheritedVtable(type);
    std::set<const Method*> methods;
    std::set<std::pair<std::string_view, std::string_view>> signatures;
    std::vector<SlotReason> reasons;
    for (std::size_t slot = 0; slot < type.vtable.size(); ++slot) {
        const Method& method = *type.vtable[slot];
        const bool isAgain = !methods.insert(&method).second;
        const bool isNamesake = !signatures.emplace(method.name, method.descriptor).second;
        if (slot < inherited.size())
            reasons.push_back(inherited[slot] == &method ? SlotReason::Inherited
                                                         : reasonByKind(type, method, SlotReason::Override));
        else if (isAgain)
            reasons.push_back(SlotReason::SecondSlot);
        else
            reasons.push_back(reasonByKind(type, method, isNamesake ? SlotReason::Namesake : SlotReason::New));
    }
    return reasons;
}

SlotReason itableReason(const Class& type, const Method* entry) {
    if (!entry)
        return SlotReason::Unselectable;
    if (entry->owner != &type && !entry->owner->isInterface())
        return SlotReason::Inherited;
    return reasonByKind(type, *entry, type.isInterface() ? SlotReason::New : SlotReason::Implements);
}

std::optional<SlotReason> reasonForNoSlot(const Method& method) {
    if (method.vtableSlot)
        return std::nullopt;
    if (method.isConstructor())
        return SlotReason::Constructor;
    if (method.flags.isStatic() || method.name == "<clinit>")
        return SlotReason::Static;
    if (method.flags.isPrivate())
        return SlotReason::Private;
    if (method.itableSlot)
        return SlotReason::ItableOnly;
    return method.flags.isFinal() ? SlotReason::Final : SlotReason::FinalClass;
}

std::vector<Placement> placementsOf(const Class& type) {
    const std::vector<SlotReason> reasons = vtableReasons(type);
    std::multimap<const Method*, Placement> own;
    std::vector<Placement> ofInterfaces;
    for (std::uint32_t slot = 0; slot < reasons.size(); ++slot) {
        const Placement placement{type.vtable[slot], slot, reasons[slot]};
        if (placement.method->owner == &type)
            own.emplace(placement.method, placement);
        else if (placement.reason != SlotReason::Inherited)
            ofInterfaces.push_back(placement);
    }
    std::vector<Placement> placements;
    for (const std::span<Method> methods : {type.methods, type.overpasses}) {
        for (const Method& method : methods) {
            if (const auto reason = reasonForNoSlot(method))
                placements.push_back({&method, std::nullopt, *reason});
            for (auto [each, end] = own.equal_range(&method); each != end; ++each)
                placements.push_back(each->second);
        }
    }
    placements.insert(placements.end(), ofInterfaces.begin(), ofInterfaces.end());
    return placements;
}

std::vector<SearchVisit> searchForMethod(const Class& receiver, const Method& resolved) {
    std::vector<SearchVisit> visits;
    for (const Class* type = &receiver; type; type = type->super)
        if (visits.emplace_back(visitInSearch(*type, resolved)).found)
            return visits;
    std::vector<Method*> bodies = maximallySpecific(receiver, resolved.name, resolved.descriptor);
    std::erase_if(bodies, [](const Method* method) { return method->flags.isAbstract(); });
    for (const Class* interface : receiver.allInterfaces) {
        SearchVisit& visit = visits.emplace_back(visitInSearch(*interface, resolved));
        if (bodies.size() != 1 || visit.found != bodies.front())
            visit.found = nullptr;
    }
    return visits;
}

} // namespace jvmscope
