#pragma once

// Jumps, returns and locks.

#include "interpreter/Guards.h"
#include "interpreter/Monitors.h"
#include "interpreter/Native.h"
#include "interpreter/handlers/Core.h"

#include <algorithm>

namespace jvmscope::handlers {

HANDLER_PART Trap takeJump(REGISTERS) {
    return enterRun(op->relative(), frame, heap, fuel - op->wide, context, last, lastReal);
}

inline Trap jump(REGISTERS) {
    return takeJump(PASS_REGISTERS);
}

/// The end of most loops: an iinc, and the jump that is the next op.
inline Trap incrementAndJump(REGISTERS) {
    frame[op->a] = toSlot(fromSlot<std::uint32_t>(frame[op->a]) + fromSlot<std::uint32_t>(Slot{op->wide}));
    return takeJump(op + 1, frame, heap, fuel, context, last, lastReal);
}

/// `Test` gets the two operands. Here a constant is an int in `c`, because `wide` holds the cost.
template <typename T, typename Test, From left, From right>
Trap branch(REGISTERS) {
    const T limit = right == From::Constant ? static_cast<T>(static_cast<std::int32_t>(op->c))
                                            : operand<T, right>(PASS_REGISTERS, op->c);
    if (Test{}(operand<T, left>(PASS_REGISTERS, op->b), limit))
        return takeJump(PASS_REGISTERS);
    return next(PASS_REGISTERS);
}

// A switch has `a` cases. The ops after it are a jump for each, with its key in `c`, and one for the default.

inline Trap tableSwitch(REGISTERS) {
    const std::uint32_t index = fromSlot<std::uint32_t>(frame[op->b]) - op[1].c;
    return takeJump(op + 1 + std::min(index, op->a), frame, heap, fuel, context, last, lastReal);
}

inline Trap lookupSwitch(REGISTERS) {
    const auto keyOf = [](const Op& each) { return static_cast<std::int32_t>(each.c); };
    const auto key = fromSlot<std::int32_t>(frame[op->b]);
    Op* const fallback = op + 1 + op->a;
    Op* const found = std::ranges::lower_bound(op + 1, fallback, key, {}, keyOf);
    return takeJump(keyOf(*found) == key ? found : fallback, frame, heap, fuel, context, last, lastReal);
}

/// `c` is the slot of the link. The result takes the place of the first argument, and is in the registers too.
HANDLER_PART Trap leaveFrame(const Op* op, Slot* frame, std::byte* heap, Fuel fuel, Context& context, Slot result) {
    Op* const call = std::bit_cast<Op*>(frame[op->c]);
    frame[0] = result;
    return enterRun(call + 1, frame - call->a, heap, fuel - call->wide, context, result, fromSlot<double>(result));
}

template <typename T, From from>
Trap returnValue(REGISTERS) {
    return leaveFrame(op, frame, heap, fuel, context, toSlot(narrowed<T>(operand<Slot, from>(PASS_REGISTERS, op->b))));
}

/// areturn of a method that a call site may be linked to: see givesErasedResult.
template <bool isWary = false>
[[gnu::noinline]] Trap returnErased(REGISTERS) {
    if constexpr (isWary) {
        saveRegisters(PASS_REGISTERS);
        guardErasedResult(*context.vm, std::bit_cast<Op*>(frame[op->c]),
                          {*context.vm, fromSlot<Address>(frame[op->b])});
    } else if (context.vm->isWary) [[unlikely]] {
        return returnErased<true>(PASS_REGISTERS);
    }
    return returnValue<std::uint32_t, From::Frame>(PASS_REGISTERS);
}

/// Comes before an instruction that the verifier has not vouched for. `a` is its pc, and `b` the slot above the
/// operands.
inline Trap guard(REGISTERS) {
    saveRegisters(PASS_REGISTERS);
    guardInstruction(*context.vm, *op->pointer<const Method>(), op->a, frame + op->b);
    return next(PASS_REGISTERS);
}

/// The whole body of a leaf native. Should it throw, the saved registers tell where.
inline Trap runLeaf(REGISTERS) {
    saveRegisters(PASS_REGISTERS);
    const Slot result = op->pointer<const Native>()->function(*context.vm, frame);
    return leaveFrame(context.op, context.frame, heap, context.fuel, context, result);
}

inline Trap tryShortcut(REGISTERS) {
    const std::optional<Slot> result = op->pointer<const Native>()->shortcut(*context.vm, frame);
    return result ? leaveFrame(op, frame, heap, fuel, context, *result)
                  : trap<Trap::NativeCall>(op, frame, heap, fuel, context, {}, {});
}

HANDLER_PART Trap lock(REGISTERS, Address object, const Slot* methodFrame) {
    if (object == Address::Null) [[unlikely]]
        return trap<Trap::NullPointer>(PASS_REGISTERS);
    if (!context.vm->monitors.tryEnter(object, methodFrame)) [[unlikely]]
        return trap<Trap::Contended>(PASS_REGISTERS);
    return next(PASS_REGISTERS);
}

inline Trap monitorEnter(REGISTERS) {
    return lock(PASS_REGISTERS, fromSlot<Address>(frame[op->b]), nullptr);
}

/// For a static method, the op points to the class.
inline Trap lockMethod(REGISTERS) {
    const Class* owner = op->pointer<Class>();
    return lock(PASS_REGISTERS, owner ? owner->mirror : fromSlot<Address>(frame[0]), frame);
}

inline Trap monitorExit(REGISTERS) {
    const auto object = fromSlot<Address>(frame[op->b]);
    if (object == Address::Null) [[unlikely]]
        return trap<Trap::NullPointer>(PASS_REGISTERS);
    if (!context.vm->monitors.exit(object)) [[unlikely]]
        return trap<Trap::NotOwner>(PASS_REGISTERS);
    return next(PASS_REGISTERS);
}

inline Trap unlockMethod(REGISTERS) {
    if (!context.vm->monitors.exitMethod(frame)) [[unlikely]]
        return trap<Trap::NotOwner>(PASS_REGISTERS);
    return next(PASS_REGISTERS);
}

} // namespace jvmscope::handlers
