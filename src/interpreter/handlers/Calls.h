#pragma once

// An invoke has its arguments from slot `a` on, and in `wide` the cost of the run that follows it.
//
// Every load of the callee's ops waits for the address of its first op, so a call is as slow as the chain of loads that
// leads there. A bound call has the distance in `x`. For the others see SelectedCalls.h.

#include "interpreter/handlers/Core.h"

namespace jvmscope::handlers {

HANDLER_PART bool hasRoom(const Context& context, const Slot* locals, const Op* entry) {
    return locals + Prologue::before(entry).frameSlots <= context.frameLimit;
}

/// `onEntry` is called once it is sure that the callee runs.
template <typename OnEntry>
HANDLER_PART Trap enter(REGISTERS, Op* entry, const OnEntry& onEntry) {
    Slot* const locals = frame + op->a;
    if (!hasRoom(context, locals, entry)) [[unlikely]]
        return trap<Trap::StackOverflow>(PASS_REGISTERS);
    onEntry();
    locals[Prologue::before(entry).localCount] = std::bit_cast<Slot>(op);
    return enterRun(entry, locals, heap, fuel - Prologue::before(entry).cost, context, {}, {});
}

HANDLER_PART Trap enter(REGISTERS, Op* entry) {
    return enter(PASS_REGISTERS, entry, []() INLINED {});
}

HANDLER_PART Trap enter(REGISTERS, Method& callee) {
    if (!callee.entry) [[unlikely]] {
        context.callee = &callee;
        return trap<Trap::CannotEnter>(PASS_REGISTERS);
    }
    return enter(PASS_REGISTERS, callee.entry);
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
    return enter(PASS_REGISTERS, op->relative());
}

/// invokespecial, and any call of a private or a final method.
template <int folded>
Trap invokeBound(REGISTERS) {
    return withReceiver<folded>(PASS_REGISTERS,
                                [&](std::uint32_t) INLINED { return enter(PASS_REGISTERS, op->relative()); });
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
    const Fuel left = fuel - Prologue::before(op->relative()).cost - op->wide;
    if (isOverdrawn(left) || !hasRoom(context, frame + op->a, op->relative())) [[unlikely]]
        return invokeBound<folded>(PASS_REGISTERS);
    return enterRun(op + 1, frame, heap, left, context, {}, {});
}

} // namespace jvmscope::handlers
