#pragma once

// Jumps, returns and locks.

#include "interpreter/Monitors.h"
#include "interpreter/Native.h"
#include "interpreter/handlers/Core.h"

#include <algorithm>

namespace jvmscope::handlers {

inline Trap jump(REGISTERS) {
    return enterRun(op->relative(), frame, heap, fuel - op->wide, context);
}

/// `Test` gets the two operands. Here a constant is an int in `c`, because `wide` holds the cost.
template <typename T, typename Test, From right>
Trap branch(REGISTERS) {
    const T limit = right == From::Frame ? fromSlot<T>(frame[op->c]) : static_cast<T>(static_cast<std::int32_t>(op->c));
    if (Test{}(fromSlot<T>(frame[op->b]), limit))
        return jump(op, frame, heap, fuel, context);
    return next(op, frame, heap, fuel, context);
}

// A switch has `a` cases. The ops after it are a jump for each, with its key in `c`, and one for the default.

inline Trap tableSwitch(REGISTERS) {
    const std::uint32_t index = fromSlot<std::uint32_t>(frame[op->b]) - op[1].c;
    return jump(op + 1 + std::min(index, op->a), frame, heap, fuel, context);
}

inline Trap lookupSwitch(REGISTERS) {
    const auto keyOf = [](const Op& each) { return static_cast<std::int32_t>(each.c); };
    const auto key = fromSlot<std::int32_t>(frame[op->b]);
    Op* const fallback = op + 1 + op->a;
    Op* const found = std::ranges::lower_bound(op + 1, fallback, key, {}, keyOf);
    return jump(keyOf(*found) == key ? found : fallback, frame, heap, fuel, context);
}

/// `c` is the slot of the link. The result takes the place of the first argument.
HANDLER_PART Trap leaveFrame(REGISTERS, Slot result) {
    Op* const call = std::bit_cast<Op*>(frame[op->c]);
    frame[0] = result;
    return enterRun(call + 1, frame - call->a, heap, fuel - call->wide, context);
}

template <typename T, From from>
Trap returnValue(REGISTERS) {
    return leaveFrame(op, frame, heap, fuel, context, toSlot(narrowed<T>(operand<Slot, from>(op, frame, op->b))));
}

/// The whole body of a leaf native. Should it throw, the saved registers tell where.
inline Trap runLeaf(REGISTERS) {
    saveRegisters(op, frame, heap, fuel, context);
    const Slot result = op->pointer<const Native>()->function(*context.vm, frame);
    return leaveFrame(context.op, context.frame, heap, context.fuel, context, result);
}

HANDLER_PART Trap lock(REGISTERS, Address object, const Slot* methodFrame) {
    if (object == Address::Null) [[unlikely]]
        return trap<Trap::NullPointer>(op, frame, heap, fuel, context);
    if (!context.vm->monitors.tryEnter(object, methodFrame)) [[unlikely]]
        return trap<Trap::Contended>(op, frame, heap, fuel, context);
    return next(op, frame, heap, fuel, context);
}

inline Trap monitorEnter(REGISTERS) {
    return lock(op, frame, heap, fuel, context, fromSlot<Address>(frame[op->b]), nullptr);
}

/// For a static method, the op points to the class.
inline Trap lockMethod(REGISTERS) {
    const Class* owner = op->pointer<Class>();
    return lock(op, frame, heap, fuel, context, owner ? owner->mirror : fromSlot<Address>(frame[0]), frame);
}

inline Trap monitorExit(REGISTERS) {
    const auto object = fromSlot<Address>(frame[op->b]);
    if (object == Address::Null) [[unlikely]]
        return trap<Trap::NullPointer>(op, frame, heap, fuel, context);
    if (!context.vm->monitors.exit(object)) [[unlikely]]
        return trap<Trap::NotOwner>(op, frame, heap, fuel, context);
    return next(op, frame, heap, fuel, context);
}

inline Trap unlockMethod(REGISTERS) {
    if (!context.vm->monitors.exitMethod(frame)) [[unlikely]]
        return trap<Trap::NotOwner>(op, frame, heap, fuel, context);
    return next(op, frame, heap, fuel, context);
}

} // namespace jvmscope::handlers
