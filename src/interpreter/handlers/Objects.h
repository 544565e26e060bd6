#pragma once

// Fields, allocation and type checks. Quickening has put the resolved offset or pointer in the op.

#include "interpreter/handlers/Arrays.h"
#include "memory/AllocationBuffer.h"

namespace jvmscope::handlers {

/// Unsafe can leave any byte in a boolean, and that is no C++ bool.
template <typename T>
using Loaded = std::conditional_t<std::same_as<T, bool>, std::int8_t, T>;

template <typename T, From objectFrom, Handler then = dispatch, typename Way = Directly>
Trap getField(REGISTERS) {
    const auto object = operand<std::uint32_t, objectFrom>(PASS_REGISTERS, op->b);
    if (object == 0) [[unlikely]]
        return trap<Trap::NullPointer>(PASS_REGISTERS);
    return produce<then>(PASS_REGISTERS, loadFrom<Loaded<T>>(heap + op->x + Way::bodyOf(object, context)));
}

template <typename T, From valueFrom, Handler then = dispatch, typename Way = Directly>
Trap putField(REGISTERS) {
    const std::uint32_t object = referenceIn(frame, op->b);
    if (object == 0) [[unlikely]]
        return trap<Trap::NullPointer>(PASS_REGISTERS);
    storeTo(heap + op->x + Way::bodyOf(object, context), narrowed<T>(operand<Slot, valueFrom>(PASS_REGISTERS, op->a)));
    return next<then>(PASS_REGISTERS);
}

/// Also ldc of a resolved constant.
template <typename T>
Trap getStatic(REGISTERS) {
    return produce(PASS_REGISTERS, loadFrom<Loaded<T>>(op->pointer<void>()));
}

template <typename T>
Trap putStatic(REGISTERS) {
    storeTo(op->pointer<void>(), narrowed<T>(frame[op->a]));
    return next(PASS_REGISTERS);
}

HANDLER_PART Trap yieldAllocated(REGISTERS, Address object) {
    if (object == Address::Null) [[unlikely]]
        return trap<Trap::Allocation>(PASS_REGISTERS);
    return produce(PASS_REGISTERS, object);
}

// In both, `x` is the Maker.

inline Trap newObject(REGISTERS) {
    AllocationBuffer& buffer = *context.buffers[static_cast<std::size_t>(op->x)];
    return yieldAllocated(PASS_REGISTERS, buffer.tryInstance(context.heapBase, *op->pointer<Class>()));
}

inline Trap newArray(REGISTERS) {
    AllocationBuffer& buffer = *context.buffers[static_cast<std::size_t>(op->x)];
    const auto length = fromSlot<std::int32_t>(frame[op->b]);
    const Address array =
        length < 0 ? Address::Null
                   : buffer.tryArray(context.heapBase, *op->pointer<Class>(), static_cast<std::uint32_t>(length));
    return yieldAllocated(PASS_REGISTERS, array);
}

template <Check check>
[[gnu::noinline]] Trap checkCast(REGISTERS) {
    const std::uint32_t object = referenceIn(frame, op->b);
    if (object == 0 || fits<check>(classOf(object, heap, context), *op->pointer<Class>())) [[likely]]
        return next(PASS_REGISTERS);
    if constexpr (check == Check::Quick)
        return checkCast<Check::Full>(PASS_REGISTERS);
    else
        return trap<Trap::ClassCast>(PASS_REGISTERS);
}

template <Check check>
[[gnu::noinline]] Trap instanceOf(REGISTERS) {
    const std::uint32_t object = referenceIn(frame, op->b);
    const Class& target = *op->pointer<Class>();
    const bool isInstance = object != 0 && fits<check>(classOf(object, heap, context), target);
    if constexpr (check == Check::Quick)
        if (target.displayIndex == Class::displaySize && !isInstance && object != 0)
            return instanceOf<Check::Full>(PASS_REGISTERS);
    return produce(PASS_REGISTERS, isInstance);
}

/// Null passes both checks, and the class need not even exist. JVMS 6.5.
template <bool yieldsResult>
Trap unresolvedCheck(REGISTERS) {
    if (referenceIn(frame, op->b) != 0)
        return trap<Trap::Unresolved>(PASS_REGISTERS);
    return yieldsResult ? produce(PASS_REGISTERS, false) : next(PASS_REGISTERS);
}

} // namespace jvmscope::handlers
