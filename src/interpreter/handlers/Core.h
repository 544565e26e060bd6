#pragma once

// The handlers hold each opcode's meaning. They do the usual case and trap on any other: see Traps.cpp.

#include "interpreter/code/Op.h"

#define HANDLER_PART [[gnu::always_inline]] inline

namespace jvmscope::handlers {

HANDLER_PART Trap dispatch(REGISTERS) {
    return op->handler(op, frame, heap, fuel, context);
}

HANDLER_PART Trap next(REGISTERS) {
    return dispatch(op + 1, frame, heap, fuel, context);
}

HANDLER_PART void saveRegisters(REGISTERS) {
    context.op = op;
    context.frame = frame;
    context.fuel = fuel;
}

template <Trap reason>
[[gnu::noinline]] Trap trap(REGISTERS) {
    saveRegisters(op, frame, heap, fuel, context);
    return reason;
}

/// Goes on with the first op of a run, whose cost has been taken from the fuel.
HANDLER_PART Trap enterRun(REGISTERS) {
    if (isOverdrawn(fuel)) [[unlikely]]
        return trap<Trap::OutOfFuel>(op, frame, heap, fuel, context);
    return dispatch(op, frame, heap, fuel, context);
}

/// Where an operand comes from.
enum class From : std::uint8_t { Frame, Constant };

template <typename T, From from>
HANDLER_PART T operand(const Op* op, const Slot* frame, std::uint32_t slot) {
    return fromSlot<T>(from == From::Frame ? frame[slot] : Slot{op->wide});
}

/// The bits of a reference, for use as an offset from `heap`.
HANDLER_PART std::uint32_t referenceIn(const Slot* frame, std::uint32_t slot) {
    return fromSlot<std::uint32_t>(frame[slot]);
}

HANDLER_PART Class& classOf(std::uint32_t object, const std::byte* heap, const Context& context) {
    const std::size_t index = loadFrom<std::uint32_t>(heap + object) >> classWordShift;
    return *reinterpret_cast<Class*>(context.metadata + index * shapeAlignment);
}

/// JVMS 2.3.4: a boolean is stored as the lowest bit of an int.
template <typename T>
HANDLER_PART T narrowed(Slot slot) {
    if constexpr (std::same_as<T, bool>)
        return (raw(slot) & 1) != 0;
    else
        return fromSlot<T>(slot);
}

/// Calls `choose` with a value of the type in which a field, an element or a result of this type is kept.
template <typename Choose>
Handler forStorageOf(BasicType type, const Choose& choose) {
    switch (type) {
    case BasicType::Boolean: return choose(bool{});
    case BasicType::Byte: return choose(std::int8_t{});
    case BasicType::Char: return choose(std::uint16_t{});
    case BasicType::Short: return choose(std::int16_t{});
    case BasicType::Long:
    case BasicType::Double: return choose(std::uint64_t{});
    default: return choose(std::uint32_t{});
    }
}

} // namespace jvmscope::handlers
