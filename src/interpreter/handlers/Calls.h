#pragma once

// An invoke has its arguments from slot `a` on, and in `wide` the cost of the run that follows it.

#include "interpreter/handlers/Core.h"
#include "linker/Resolution.h"

namespace jvmscope::handlers {

HANDLER_PART bool hasRoom(const Context& context, const Slot* locals, const Method& callee) {
    return context.frameLimit - locals >= std::ptrdiff_t{callee.frameSlots};
}

HANDLER_PART Trap enter(REGISTERS, Method& callee) {
    Slot* const locals = frame + op->a;
    if (!hasRoom(context, locals, callee)) [[unlikely]] {
        context.callee = &callee;
        return trap<Trap::CannotEnter>(PASS_REGISTERS);
    }
    locals[callee.localCount] = std::bit_cast<Slot>(op);
    return enterRun(callee.entry, locals, heap, fuel - callee.entryCost, context);
}

/// The loads of the first `folded` arguments are part of the invoke. Gives the first argument as a reference.
template <int folded>
HANDLER_PART std::uint32_t takeArguments(const Op* op, Slot* frame) {
    Slot* const arguments = frame + op->a;
    const Slot first = folded > 0 ? frame[op->b] : arguments[0];
    if constexpr (folded > 1)
        arguments[1] = frame[op->c];
    if constexpr (folded > 0)
        arguments[0] = first;
    return fromSlot<std::uint32_t>(first);
}

template <typename T>
HANDLER_PART T& inMetadata(const Context& context, std::uint32_t offset) {
    return *reinterpret_cast<T*>(context.metadata + offset);
}

/// Goes on with `call` of the receiver.
template <int folded, typename Call>
HANDLER_PART Trap withReceiver(REGISTERS, const Call& call) {
    const std::uint32_t receiver = takeArguments<folded>(op, frame);
    if (receiver == 0) [[unlikely]]
        return trap<Trap::NullPointer>(PASS_REGISTERS);
    return call(receiver);
}

template <int folded>
Trap invokeStatic(REGISTERS) {
    takeArguments<folded>(op, frame);
    return enter(PASS_REGISTERS, inMetadata<Method>(context, static_cast<std::uint32_t>(op->x)));
}

/// invokespecial, and any call of a private or a final method.
template <int folded>
Trap invokeBound(REGISTERS) {
    return withReceiver<folded>(PASS_REGISTERS, [&](std::uint32_t) INLINED {
        return enter(PASS_REGISTERS, inMetadata<Method>(context, static_cast<std::uint32_t>(op->x)));
    });
}

/// Object's constructor only returns. If there is room for its frame, and fuel for its one bytecode and for the run
/// after the call, nothing can tell that the frame was never made. JLS 12.6.1: from this call on, an object is
/// finalizable. Finalizer.register takes and gives the same, and so runs in the constructor's place.
template <int folded>
Trap invokeObjectConstructor(REGISTERS) {
    if (classOf(referenceIn(frame, folded > 0 ? op->b : op->a), heap, context).hasFinalizer) [[unlikely]] {
        takeArguments<folded>(op, frame);
        return enter(PASS_REGISTERS, *context.known.registerFinalizer);
    }
    const Method& callee = inMetadata<Method>(context, static_cast<std::uint32_t>(op->x));
    const Fuel left = fuel - callee.entryCost - op->wide;
    if (isOverdrawn(left) || !hasRoom(context, frame + op->a, callee)) [[unlikely]]
        return invokeBound<folded>(PASS_REGISTERS);
    return enterRun(op + 1, frame, heap, left, context);
}

template <int folded>
Trap invokeVirtual(REGISTERS) {
    return withReceiver<folded>(PASS_REGISTERS, [&](std::uint32_t receiver) INLINED {
        return enter(PASS_REGISTERS, *classOf(receiver, heap, context).vtable.data()[op->x]);
    });
}

/// A call whose receiver the verifier has not vouched for, because it is named by an interface.
struct InterfaceCall {
    struct Seen {
        const Class* receiver = nullptr;
        Method* target = nullptr;
    };

    /// What the tables have answered before, by the receiver's ClassId.
    std::array<Seen, 4> seen{};
    const Class* named = nullptr;
    Dispatch dispatch;

    Seen& seenFor(const Class& receiver) { return seen[raw(receiver.id) % seen.size()]; }
};

[[gnu::noinline]] inline Trap searchTables(REGISTERS) {
    InterfaceCall& call = *op->relative<InterfaceCall>();
    const Class& receiver = classOf(referenceIn(frame, op->a), heap, context);
    Method* target = receiver.isSubtypeOf(*call.named) ? trySelectMethod(receiver, call.dispatch) : nullptr;
    if (!target)
        return trap<Trap::CannotSelect>(PASS_REGISTERS);
    call.seenFor(receiver) = {&receiver, target};
    return enter(PASS_REGISTERS, *target);
}

template <int folded>
Trap invokeInterface(REGISTERS) {
    return withReceiver<folded>(PASS_REGISTERS, [&](std::uint32_t receiver) INLINED {
        const Class& type = classOf(receiver, heap, context);
        const InterfaceCall::Seen& seen = op->relative<InterfaceCall>()->seenFor(type);
        if (seen.receiver != &type) [[unlikely]]
            return searchTables(op, frame, heap, fuel, context, {}, {});
        return enter(PASS_REGISTERS, *seen.target);
    });
}

} // namespace jvmscope::handlers
