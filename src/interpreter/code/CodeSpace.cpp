#include "interpreter/code/CodeSpace.h"

#include "classfile/Attributes.h"
#include "interpreter/Allocation.h"
#include "interpreter/Native.h"
#include "interpreter/Thread.h"
#include "interpreter/code/CallProfile.h"
#include "interpreter/code/Translator.h"
#include "linker/Resolution.h"

#include <algorithm>
#include <fmt/format.h>

namespace jvmscope {
namespace {

constexpr std::size_t opLimit = std::size_t{16} << 20;

constexpr std::size_t opsOfBooting = 60'000;

} // namespace

CodeSpace::CodeSpace(const NativeBinder& natives)
    : m_natives(natives), m_ops(opLimit * sizeof(Op), opsOfBooting * sizeof(Op)),
      m_owners(opLimit * sizeof(void*), opsOfBooting * sizeof(void*)) {
    new (m_ops.base()) Header();
}

void CodeSpace::appendLiveRanges(LiveRanges& ranges) const {
    ranges.push_back(m_ops.bytes().first(used() * sizeof(Op)));
    ranges.push_back(m_owners.bytes().first(used() * sizeof(void*)));
}

Op* CodeSpace::take(std::size_t count, Method* owner) {
    if (count > opLimit - used())
        throw std::bad_alloc();
    std::fill_n(owners() + used(), count, owner);
    return ops() + std::exchange(used(), used() + count);
}

bool CodeSpace::isNearlyFull() const {
    constexpr std::size_t largestCell = 16;
    return opLimit - used() < largestCell;
}

CallProfile& CodeSpace::addCallProfile(const CallProfile& profile) {
    CallProfile& added = makeCell<CallProfile>() = profile;
    added.older = std::exchange(header().newestCallProfile, &added);
    return added;
}

const Plan& CodeSpace::keepPlan(const Method& method) {
    std::optional<TypeAnalysis> analysis = std::exchange(m_translation.analysis, std::nullopt);
    const auto [kept, isNew] =
        m_plans[raw(method.owner->provenance)][m_translation.isGuarded].try_emplace(method.info, m_translation);
    if (isNew)
        kept->second.analysis = std::move(analysis);
    return kept->second;
}

void CodeSpace::install(Vm& vm, Method& method, const Class* receiver) {
    if (method.isOverpass() || method.flags.isAbstract())
        throw abstractMethodError(method, receiver);
    method.native = m_natives.find(method);
    if (method.flags.isNative() && !method.native)
        throw JavaError{
            thrown::UnsatisfiedLink,
            fmt::format("'{}'{}", method.readable(),
                        method.owner->provenance == Provenance::Jdk ? ": jvmscope has no such native method" : "")};
    if (method.native)
        translateNative(method, *method.native, m_translation);
    else
        translate(vm, method, m_translation);
    const Plan& plan = keepPlan(method);
    const bool isSynchronized = method.flags.isSynchronized();
    makeCell<Prologue>() = {isSynchronized ? 0 : plan.costFrom(0), plan.frameSlots, plan.localCount};
    Op* const ops = take(m_translation.ops.size(), &method);
    std::ranges::copy(m_translation.ops, ops);
    if (isSynchronized && method.flags.isStatic()) {
        mirrorOf(vm, *method.owner);
        ops->setPointer(method.owner);
    }
    method.isHidden = method.owner->isHidden || (method.owner->provenance == Provenance::Jdk &&
                                                 findAnnotation(*method.owner->file, method.info->attributes,
                                                                "Ljdk/internal/vm/annotation/Hidden;"));
    method.plan = &plan;
    method.entry = ops;
    method.localCount = plan.localCount;
    method.frameSlots = plan.frameSlots;
}

Frame CodeSpace::callerOf(const Frame& frame) const {
    const Op* call = std::bit_cast<const Op*>(frame.link());
    if (call == taskCall())
        return {};
    return {&ownerOf(call), frame.locals - call->a, siteOf(call).pc, Frame::Stage::Calling};
}

} // namespace jvmscope
