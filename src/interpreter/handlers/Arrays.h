#pragma once

#include "interpreter/handlers/Core.h"

namespace jvmscope::handlers {

// From `heap + array`: the class word, the length at 4, the elements at 8. Only where eight-byte elements start
// depends on the profile, and the op has that in `x`.

HANDLER_PART std::uint32_t lengthOf(std::uint32_t array, const std::byte* heap) {
    return loadFrom<std::uint32_t>(heap + array + 4);
}

/// Checks the array in `b` and the index in `c`, and goes on with `access` of the element's place.
template <typename T, typename Access>
HANDLER_PART Trap withElement(REGISTERS, const Access& access) {
    const std::uint32_t array = referenceIn(frame, op->b);
    const auto index = fromSlot<std::uint32_t>(frame[op->c]);
    // Null leads to a page of zeroes, so it reads as an empty array.
    if (index >= lengthOf(array, heap)) [[unlikely]]
        return trap<Trap::ArrayIndex>(op, frame, heap, fuel, context);
    return access(heap + array + (sizeof(T) == 8 ? op->x : 8) + index * sizeof(T));
}

template <typename T>
Trap loadElement(REGISTERS) {
    return withElement<T>(op, frame, heap, fuel, context, [&](const std::byte* element) {
        frame[op->a] = toSlot(loadFrom<T>(element));
        return next(op, frame, heap, fuel, context);
    });
}

template <typename T, From from>
Trap storeElement(REGISTERS) {
    return withElement<T>(op, frame, heap, fuel, context, [&](std::byte* element) {
        T value = operand<T, from>(op, frame, op->a);
        if constexpr (sizeof(T) == 1) { // bastore serves boolean arrays too.
            const auto classWord = loadFrom<std::uint32_t>(heap + referenceIn(frame, op->b));
            if ((classWord ^ context.booleanArrayWord) >> classWordShift == 0)
                value &= 1;
        }
        storeTo(element, value);
        return next(op, frame, heap, fuel, context);
    });
}

/// A type check first tries the quick test, in a handler that calls nothing and so saves no registers.
enum class Check : std::uint8_t { Quick, Full };

template <Check check>
HANDLER_PART bool fits(const Class& type, const Class& target) {
    return check == Check::Quick ? type.isKnownSubtypeOf(target) : type.isSubtypeOf(target);
}

template <Check check>
[[gnu::noinline]] Trap storeReference(REGISTERS) {
    const std::uint32_t array = referenceIn(frame, op->b);
    const std::uint32_t value = referenceIn(frame, op->a);
    if (array != 0 && value != 0 &&
        !fits<check>(classOf(value, heap, context), *classOf(array, heap, context).component)) [[unlikely]] {
        if constexpr (check == Check::Quick)
            return storeReference<Check::Full>(op, frame, heap, fuel, context);
        else if (fromSlot<std::uint32_t>(frame[op->c]) < lengthOf(array, heap))
            return trap<Trap::ArrayStore>(op, frame, heap, fuel, context);
    }
    return storeElement<std::uint32_t, From::Frame>(op, frame, heap, fuel, context);
}

inline Trap arrayLength(REGISTERS) {
    const std::uint32_t array = referenceIn(frame, op->b);
    if (array == 0) [[unlikely]]
        return trap<Trap::NullPointer>(op, frame, heap, fuel, context);
    frame[op->a] = toSlot(lengthOf(array, heap));
    return next(op, frame, heap, fuel, context);
}

} // namespace jvmscope::handlers
