#pragma once

// The handlers hold each opcode's meaning. They do the usual case and trap on any other: see Traps.cpp.

#include "interpreter/code/Op.h"

// A part that is left out of line would make a real call, and the C++ stack would grow with each op.
#define HANDLER_PART [[gnu::always_inline]] inline
#define INLINED __attribute__((always_inline))

namespace jvmscope::handlers {

HANDLER_PART Trap dispatch(REGISTERS) {
    return op->handler(PASS_REGISTERS);
}

/// Where the next op's handler is known to be `then`, that is called directly: see Pairs.h.
template <Handler then = dispatch>
HANDLER_PART Trap next(REGISTERS) {
    ++op;
    return then(PASS_REGISTERS);
}

/// Stores the op's result, and leaves it in the registers for the next.
template <Handler then = dispatch, typename T>
HANDLER_PART Trap produce(REGISTERS, T value) {
    frame[op->a] = last = toSlot(value);
    if constexpr (sizeof(T) == 8)
        lastReal = std::bit_cast<double>(value);
    return next<then>(PASS_REGISTERS);
}

HANDLER_PART void saveRegisters(REGISTERS) {
    context.op = op;
    context.frame = frame;
    context.fuel = fuel;
}

template <Trap reason>
Trap trap(REGISTERS) {
    saveRegisters(PASS_REGISTERS);
    return reason;
}

/// Goes on with the first op of a run, whose cost has been taken from the fuel.
HANDLER_PART Trap enterRun(REGISTERS) {
    if (isOverdrawn(fuel)) [[unlikely]]
        return trap<Trap::OutOfFuel>(PASS_REGISTERS);
    return dispatch(PASS_REGISTERS);
}

template <typename T, From from>
HANDLER_PART T operand(REGISTERS, std::uint32_t slot) {
    if constexpr (from == From::Last && std::same_as<T, double>)
        return lastReal;
    else
        return fromSlot<T>(from == From::Frame ? frame[slot] : from == From::Last ? last : Slot{op->wide});
}

/// The bits of a reference, for use as an offset from `heap`.
HANDLER_PART std::uint32_t referenceIn(const Slot* frame, std::uint32_t slot) {
    return fromSlot<std::uint32_t>(frame[slot]);
}

/// It names the object's class, and is never 0.
HANDLER_PART std::uint32_t classIndexOf(std::uint32_t object, const std::byte* heap) {
    return loadFrom<std::uint32_t>(heap + object) >> classWordShift;
}

HANDLER_PART Class& classAt(std::size_t index, const Context& context) {
    return *reinterpret_cast<Class*>(context.metadata + index * shapeAlignment);
}

HANDLER_PART Class& classOf(std::uint32_t object, const std::byte* heap, const Context& context) {
    return classAt(classIndexOf(object, heap), context);
}

/// JVMS 2.3.4: a boolean is stored as the lowest bit of an int.
template <typename T>
HANDLER_PART T narrowed(Slot slot) {
    if constexpr (std::same_as<T, bool>)
        return (raw(slot) & 1) != 0;
    else
        return fromSlot<T>(slot);
}

/// Calls `choose` with `from` as a type, for use as a template argument.
template <typename Choose>
Handler forSource(From from, const Choose& choose) {
    switch (from) {
    case From::Last: return choose(std::integral_constant<From, From::Last>());
    case From::Constant: return choose(std::integral_constant<From, From::Constant>());
    default: return choose(std::integral_constant<From, From::Frame>());
    }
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
