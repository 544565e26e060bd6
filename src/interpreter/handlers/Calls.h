#pragma once

// An invoke has its arguments from slot `a` on, and in `wide` the cost of the run that follows it.

#include "interpreter/Constants.h"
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

/// invokedynamic, or a call of a method or var handle: the linked adapter gets the appendix as a last argument.
template <int folded>
Trap invokeLinked(REGISTERS) {
    const auto& site = inMetadata<const Constant>(context, static_cast<std::uint32_t>(op->x));
    if (takeArguments<folded>(op, frame) == 0 && site.hasReceiver) [[unlikely]]
        return trap<Trap::NullPointer>(PASS_REGISTERS);
    if (site.reference != Address::Null)
        frame[op->a + site.adapter->argumentSlots - 1] = toSlot(site.reference);
    return enter(PASS_REGISTERS, *site.adapter);
}

template <typename T>
HANDLER_PART T fieldOf(const Context& context, std::uint32_t object, FieldOffset offset) {
    return loadFrom<T>(context.heapBase + raw(context.vm->objects.bodyOf(Address{object}) + offset));
}

template <int folded>
Trap invokeBasic(REGISTERS) {
    return withReceiver<folded>(PASS_REGISTERS, [&](std::uint32_t handle) INLINED {
        const auto form = fieldOf<std::uint32_t>(context, handle, context.known.handleForm);
        const auto entry = fieldOf<std::uint32_t>(context, form, context.known.formEntry);
        const auto target = fieldOf<MemberTarget>(context, entry, context.known.memberTarget);
        return enter(PASS_REGISTERS, inMetadata<Method>(context, raw(target.method)));
    });
}

// Out of line, because a handler that passes a temporary by reference cannot end in a tail call.
[[gnu::noinline]] inline Method* inItable(const Class& receiver, Method& method, std::uint32_t slot) {
    return trySelectMethod(receiver, {Binding::Itable, &method, slot});
}

/// MethodHandle.linkToStatic and its kin. The argument at `x` is the MemberName of the method to call.
template <int folded, ReferenceKind kind>
Trap linkTo(REGISTERS) {
    const std::uint32_t receiver = takeArguments<folded>(op, frame);
    const std::uint32_t member = referenceIn(frame + op->x, op->a);
    const auto target = fieldOf<MemberTarget>(context, member, context.known.memberTarget);
    Method* method = &inMetadata<Method>(context, raw(target.method));
    if (kind != ReferenceKind::InvokeStatic && receiver == 0) [[unlikely]]
        return trap<Trap::NullPointer>(PASS_REGISTERS);
    if constexpr (kind == ReferenceKind::InvokeVirtual)
        method = classOf(receiver, heap, context).vtable[target.slot];
    if constexpr (kind == ReferenceKind::InvokeInterface) {
        context.callee = method;
        method = inItable(classOf(receiver, heap, context), *method, target.slot);
        if (!method) [[unlikely]]
            return trap<Trap::CannotSelect>(PASS_REGISTERS);
    }
    return enter(PASS_REGISTERS, *method);
}

} // namespace jvmscope::handlers
