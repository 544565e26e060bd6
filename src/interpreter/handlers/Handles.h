#pragma once

// The calls that java.lang.invoke has linked. Where a guard throws, the saved registers tell the place.

#include "interpreter/Constants.h"
#include "interpreter/Guards.h"
#include "interpreter/handlers/Calls.h"
#include "linker/Resolution.h"

namespace jvmscope::handlers {

template <typename T>
HANDLER_PART T& inMetadata(const Context& context, std::uint32_t offset) {
    return *reinterpret_cast<T*>(context.metadata + offset);
}

template <int extra>
[[gnu::noinline]] Trap enterWarily(REGISTERS) {
    saveRegisters(PASS_REGISTERS);
    guardErasedCall(*context.vm, op, *context.callee, frame + op->a, extra);
    return enter(PASS_REGISTERS, *context.callee);
}

/// invokedynamic, or a call of a method or var handle: the linked adapter gets the appendix as a last argument.
template <int folded>
Trap invokeLinked(REGISTERS) {
    const auto& site = inMetadata<const Constant>(context, static_cast<std::uint32_t>(op->x));
    if (takeArguments<folded>(op, frame) == 0 && site.hasReceiver) [[unlikely]]
        return trap<Trap::NullPointer>(PASS_REGISTERS);
    const bool hasAppendix = site.reference != Address::Null;
    if (hasAppendix)
        frame[op->a + site.appendixSlot] = toSlot(site.reference);
    if (context.vm->isWary) [[unlikely]] {
        context.callee = site.adapter;
        return hasAppendix ? enterWarily<1>(PASS_REGISTERS) : enterWarily<0>(PASS_REGISTERS);
    }
    return enter(PASS_REGISTERS, *site.adapter);
}

/// A wary machine may find null on the way, and throws.
template <bool isWary, typename T>
HANDLER_PART T fieldOf(const Context& context, std::uint32_t object, FieldOffset offset) {
    if constexpr (isWary)
        return Object(*context.vm, Address{object}).get<T>(offset);
    else
        return loadFrom<T>(context.heapBase + raw(context.vm->objects.bodyOf(Address{object}) + offset));
}

template <bool isWary>
HANDLER_PART Method& methodIn(const Context& context, MemberTarget target) {
    return isWary ? methodOf(*context.vm, target) : inMetadata<Method>(context, raw(target.member));
}

template <bool isWary, int extra>
HANDLER_PART Trap enterErased(REGISTERS, Method& callee) {
    if constexpr (isWary) {
        context.callee = &callee;
        return enterWarily<extra>(PASS_REGISTERS);
    } else {
        return enter(PASS_REGISTERS, callee);
    }
}

template <int folded, bool isWary = false>
[[gnu::noinline]] Trap invokeBasic(REGISTERS) {
    if constexpr (isWary)
        saveRegisters(PASS_REGISTERS);
    else if (context.vm->isWary) [[unlikely]]
        return invokeBasic<folded, true>(PASS_REGISTERS);
    return withReceiver<folded>(PASS_REGISTERS, [&](std::uint32_t handle) INLINED {
        const auto form = fieldOf<isWary, std::uint32_t>(context, handle, context.known.handleForm);
        const auto entry = fieldOf<isWary, std::uint32_t>(context, form, context.known.formEntry);
        const auto target = fieldOf<isWary, MemberTarget>(context, entry, context.known.memberTarget);
        return enterErased<isWary, 0>(PASS_REGISTERS, methodIn<isWary>(context, target));
    });
}

// Out of line, because a handler that passes a temporary by reference cannot end in a tail call.
[[gnu::noinline]] inline Method* inItable(const Class& receiver, Method& method, std::uint32_t slot) {
    return trySelectMethod(receiver, {Binding::Itable, &method, slot});
}

/// MethodHandle.linkToStatic and its kin. The argument at `x` is the MemberName of the method to call.
template <int folded, ReferenceKind kind, bool isWary = false>
[[gnu::noinline]] Trap linkTo(REGISTERS) {
    if constexpr (!isWary)
        if (context.vm->isWary) [[unlikely]]
            return linkTo<folded, kind, true>(PASS_REGISTERS);
    const std::uint32_t receiver = takeArguments<folded>(op, frame);
    const std::uint32_t member = referenceIn(frame + op->x, op->a);
    if constexpr (isWary) {
        saveRegisters(PASS_REGISTERS);
        guardLinkTo(*context.vm, op, kind, frame + op->a);
    }
    const auto target = fieldOf<isWary, MemberTarget>(context, member, context.known.memberTarget);
    Method* method = &methodIn<isWary>(context, target);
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
    return enterErased<isWary, -1>(PASS_REGISTERS, *method);
}

} // namespace jvmscope::handlers
