#pragma once

#include "interpreter/handlers/Core.h"

namespace jvmscope::handlers {

// From `heap + array`: the class word, the length at 4, the elements at 8. Only where eight-byte elements start
// depends on the profile, and the op has that in `x`.

HANDLER_PART std::uint32_t lengthOf(std::uint32_t array, const std::byte* heap) {
    return loadFrom<std::uint32_t>(heap + array + 4);
}

/// How an op gets from a reference to the fields or elements. HeapVariants.cpp has the other ways.
struct Directly {
    HANDLER_PART static std::uint32_t bodyOf(std::uint32_t object, const Context&) { return object; }
};

/// Checks the array in `b` and the index in `c`, and goes on with `access` of the element's place.
template <typename T, From arrayFrom, From indexFrom, typename Way, typename Access>
HANDLER_PART Trap withElement(REGISTERS, const Access& access) {
    const auto array = operand<std::uint32_t, arrayFrom>(PASS_REGISTERS, op->b);
    const auto index = operand<std::uint32_t, indexFrom>(PASS_REGISTERS, op->c);
    // Null leads to a page of zeroes, so it reads as an empty array.
    if (index >= lengthOf(array, heap)) [[unlikely]]
        return trap<Trap::ArrayIndex>(PASS_REGISTERS);
    return access(heap + Way::bodyOf(array, context) + (sizeof(T) == 8 ? op->x : 8) + index * sizeof(T));
}

template <typename T, From arrayFrom, From indexFrom, Handler then = dispatch, typename Way = Directly>
Trap loadElement(REGISTERS) {
    return withElement<T, arrayFrom, indexFrom, Way>(PASS_REGISTERS, [&](const std::byte* element) INLINED {
        return produce<then>(PASS_REGISTERS, loadFrom<T>(element));
    });
}

template <typename T, From indexFrom, From valueFrom, Handler then = dispatch, typename Way = Directly>
Trap storeElement(REGISTERS) {
    return withElement<T, From::Frame, indexFrom, Way>(PASS_REGISTERS, [&](std::byte* element) INLINED {
        T value = operand<T, valueFrom>(PASS_REGISTERS, op->a);
        if constexpr (sizeof(T) == 1) { // bastore serves boolean arrays too.
            const auto classWord = loadFrom<std::uint32_t>(heap + referenceIn(frame, op->b));
            if ((classWord ^ context.booleanArrayWord) >> classWordShift == 0)
                value &= 1;
        }
        storeTo(element, value);
        return next<then>(PASS_REGISTERS);
    });
}

/// A type check first tries the quick test, in a handler that calls nothing and so saves no registers.
enum class Check : std::uint8_t { Quick, Full };

template <Check check>
HANDLER_PART bool fits(const Class& type, const Class& target) {
    return check == Check::Quick ? type.isKnownSubtypeOf(target) : type.isSubtypeOf(target);
}

template <Check check, typename Way = Directly>
[[gnu::noinline]] Trap storeReference(REGISTERS) {
    const std::uint32_t array = referenceIn(frame, op->b);
    const std::uint32_t value = referenceIn(frame, op->a);
    if (array != 0 && value != 0 &&
        !fits<check>(classOf(value, heap, context), *classOf(array, heap, context).component)) [[unlikely]] {
        if constexpr (check == Check::Quick)
            return storeReference<Check::Full, Way>(PASS_REGISTERS);
        else if (fromSlot<std::uint32_t>(frame[op->c]) < lengthOf(array, heap))
            return trap<Trap::ArrayStore>(PASS_REGISTERS);
    }
    return storeElement<std::uint32_t, From::Frame, From::Frame, dispatch, Way>(PASS_REGISTERS);
}

template <From from, Handler then = dispatch>
Trap arrayLength(REGISTERS) {
    const auto array = operand<std::uint32_t, from>(PASS_REGISTERS, op->b);
    if (array == 0) [[unlikely]]
        return trap<Trap::NullPointer>(PASS_REGISTERS);
    return produce<then>(PASS_REGISTERS, lengthOf(array, heap));
}

} // namespace jvmscope::handlers
