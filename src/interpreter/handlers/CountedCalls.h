#pragma once

// The calls that keep a CallProfile, to which `x` leads.

#include "interpreter/code/CallProfile.h"
#include "interpreter/code/CodeSpace.h"
#include "interpreter/handlers/Calls.h"

namespace jvmscope::handlers {

/// A call that finds no room, or a target that is not yet translated, is tried again or throws, and does not count.
HANDLER_PART Trap countAndEnter(REGISTERS, CallProfile::Tally& tally, Method& target) {
    if (hasRoom(context, frame + op->a, target)) [[likely]] {
        ++tally.calls;
        tally.lastCall = Step{context.stepWhenEmpty - static_cast<std::uint32_t>(fuel) - 1};
    }
    return enter(PASS_REGISTERS, target);
}

[[gnu::noinline]] inline CallProfile::Tally& addTally(CodeSpace& code, CallProfile& profile, const Class& receiver,
                                                      Method& target) {
    CallProfile::Tally*& first = profile.bucketOf(receiver);
    auto& tally = code.makeCell<CallProfile::Tally>();
    tally = {.receiver = &receiver, .target = &target, .next = first, .rank = profile.tallyCount++};
    return *(first = &tally);
}

[[gnu::noinline]] inline Trap meetReceiver(REGISTERS) {
    CallProfile& profile = *op->relative<CallProfile>();
    const Class& receiver = classOf(referenceIn(frame, op->a), heap, context);
    Method* target = receiver.isSubtypeOf(*profile.named) ? trySelectMethod(receiver, profile.dispatch) : nullptr;
    if (!target)
        return trap<Trap::CannotSelect>(PASS_REGISTERS);
    if (context.vm->code.isNearlyFull()) // A handler must not throw. The next translation reports it.
        return enter(PASS_REGISTERS, *target);
    return countAndEnter(PASS_REGISTERS, addTally(context.vm->code, profile, receiver, *target), *target);
}

template <int folded, Binding binding>
Trap invokeCounted(REGISTERS) {
    return withReceiver<folded>(PASS_REGISTERS, [&](std::uint32_t receiver) INLINED {
        const Class& type = classOf(receiver, heap, context);
        CallProfile& profile = *op->relative<CallProfile>();
        for (CallProfile::Tally* tally = profile.bucketOf(type); tally; tally = tally->next)
            if (tally->receiver == &type) [[likely]]
                return countAndEnter(PASS_REGISTERS, *tally,
                                     binding == Binding::Vtable ? *type.vtable.data()[profile.dispatch.slot]
                                                                : *tally->target);
        return meetReceiver(op, frame, heap, fuel, context, {}, {});
    });
}

} // namespace jvmscope::handlers
