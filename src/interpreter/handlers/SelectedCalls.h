#pragma once

// The calls whose target is selected by the receiver's class, through its vtable or an itable.

#include "interpreter/code/CallProfile.h"
#include "interpreter/handlers/Calls.h"

namespace jvmscope::handlers {

/// What the tables have answered at one call site; the op's `x` leads here. The answers are compared one by one, and
/// not indexed by the class: the processor guesses which will fit, and starts on the callee before the class is read.
struct CallCache {
    struct Answer {
        Op* entry = nullptr;
        std::uint32_t classIndex = 0;
        CallProfile::Tally* tally = nullptr;
    };

    using Table = std::array<Answer, 16>;

    std::array<Answer, 3> answers{};
    Table* byClassId = nullptr;       ///< It takes their place at a site that keeps meeting more classes.
    const Class* interface = nullptr; ///< If the call names one: the verifier has not vouched for that.
    Dispatch dispatch;
    CallProfile* profile = nullptr;
    std::uint32_t misses = 0;
};

HANDLER_PART Trap follow(REGISTERS, const CallCache::Answer& answer) {
    return enter(PASS_REGISTERS, answer.entry, [&]() INLINED {
        if (CallProfile::Tally* tally = answer.tally) {
            ++tally->calls;
            tally->lastCall = Step{context.stepWhenEmpty - static_cast<std::uint32_t>(fuel) - 1};
        }
    });
}

/// For a receiver that none of `answers` fits. Its class index comes as `last`, and the arguments are in place.
Trap seekAnswer(REGISTERS);

template <std::size_t index = 0>
HANDLER_PART Trap followAnswer(REGISTERS, const CallCache& cache, std::uint32_t classIndex) {
    if (cache.answers[index].classIndex == classIndex) [[likely]]
        return follow(PASS_REGISTERS, cache.answers[index]);
    if constexpr (index + 1 < std::tuple_size_v<decltype(cache.answers)>)
        return followAnswer<index + 1>(PASS_REGISTERS, cache, classIndex);
    else
        return seekAnswer(op, frame, heap, fuel, context, toSlot(classIndex), lastReal);
}

template <int folded>
Trap invokeSelected(REGISTERS) {
    return withReceiver<folded>(PASS_REGISTERS, [&](std::uint32_t receiver) INLINED {
        return followAnswer(PASS_REGISTERS, *op->relative<CallCache>(), classIndexOf(receiver, heap));
    });
}

} // namespace jvmscope::handlers
