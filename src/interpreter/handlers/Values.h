#pragma once

// Moves, arithmetic, conversions and comparisons.

#include "classfile/Opcodes.h"
#include "interpreter/handlers/Core.h"

#include <cmath>
#include <limits>

namespace jvmscope::handlers {

inline Trap nop(REGISTERS) {
    return next(PASS_REGISTERS);
}

template <From from, Handler then = dispatch>
Trap move(REGISTERS) {
    frame[op->a] = operand<Slot, from>(PASS_REGISTERS, op->b);
    return next<then>(PASS_REGISTERS);
}

template <Handler then = dispatch>
Trap moveTwo(REGISTERS) {
    const Slot second = frame[op->c];
    frame[op->a] = frame[op->b];
    frame[op->x] = second;
    return next<then>(PASS_REGISTERS);
}

/// dup_x1 and its kin, from their row of the opcode table.
template <Opcode opcode>
Trap shuffle(REGISTERS) {
    constexpr const OpcodeInfo& info = infoOf(opcode);
    Slot* slots = frame + op->a;
    std::array<Slot, info.pops.size()> popped;
    for (std::size_t index = 0; index < popped.size(); ++index)
        popped[index] = slots[index];
    for (std::size_t index = 0; index < info.pushes.size(); ++index)
        slots[index] = popped[static_cast<std::size_t>(info.pushes[index] - 'a')];
    return next(PASS_REGISTERS);
}

// Java's integers wrap, so they are added, subtracted, multiplied and negated as unsigned ones.
template <typename T, typename Operation, From left, From right, Handler then = dispatch>
Trap binary(REGISTERS) {
    return produce<then>(
        PASS_REGISTERS, Operation{}(operand<T, left>(PASS_REGISTERS, op->b), operand<T, right>(PASS_REGISTERS, op->c)));
}

/// The distance is an int whose low bits alone count, so it may be read at any width.
struct ShiftLeft {
    template <typename T>
    T operator()(T value, T distance) const {
        return value << (distance & T{sizeof(T) * 8 - 1});
    }
};

struct ShiftRight {
    template <typename T>
    T operator()(T value, T distance) const {
        return value >> (distance & T{sizeof(T) * 8 - 1});
    }
};

struct FloatingRemainder {
    template <typename T>
    T operator()(T dividend, T divisor) const {
        // The result is exact at any width, and this width has an instruction of its own.
        return static_cast<T>(std::fmod(static_cast<long double>(dividend), static_cast<long double>(divisor)));
    }
};

/// lcmp, fcmpl and the like. `unordered` is the result for a NaN.
template <int unordered>
struct Compare {
    template <typename T>
    std::int32_t operator()(T left, T right) const {
        if constexpr (unordered < 0)
            return left > right ? 1 : left == right ? 0 : -1;
        else
            return left < right ? -1 : left == right ? 0 : 1;
    }
};

/// The test of an `if` on the result of a comparison.
template <typename Comparison, typename Test>
struct Tested {
    template <typename T>
    bool operator()(T left, T right) const {
        if constexpr (std::integral<T>)
            return Test{}(left, right);
        else
            return Test{}(Comparison{}(left, right), 0);
    }
};

template <typename T, typename Operation, From left, From right>
Trap divide(REGISTERS) {
    using Unsigned = std::make_unsigned_t<T>;
    const T dividend = operand<T, left>(PASS_REGISTERS, op->b);
    const T divisor = operand<T, right>(PASS_REGISTERS, op->c);
    if (static_cast<Unsigned>(divisor) + 1 > 1) [[likely]]
        return produce(PASS_REGISTERS, Operation{}(dividend, divisor));
    if (divisor == 0)
        return trap<Trap::DivisionByZero>(PASS_REGISTERS);
    // The processor faults on MIN_VALUE / -1, where Java wraps.
    return produce(PASS_REGISTERS, Operation{}(0 - static_cast<Unsigned>(dividend), Unsigned{1}));
}

template <typename T, From from>
Trap negate(REGISTERS) {
    return produce(PASS_REGISTERS, static_cast<T>(-operand<T, from>(PASS_REGISTERS, op->b)));
}

/// JVMS 2.8: a NaN becomes 0, and what does not fit becomes the nearest value that does.
template <typename To, typename Source>
To converted(Source value) {
    if constexpr (std::floating_point<Source> && std::integral<To>) {
        constexpr auto lowest = static_cast<Source>(std::numeric_limits<To>::min());
        if (!(std::abs(value) < -lowest)) [[unlikely]]
            return std::isnan(value) ? 0 : value < 0 ? std::numeric_limits<To>::min() : std::numeric_limits<To>::max();
    }
    return static_cast<To>(value);
}

template <typename Source, typename To, From from>
Trap convert(REGISTERS) {
    return produce(PASS_REGISTERS, converted<To>(operand<Source, from>(PASS_REGISTERS, op->b)));
}

} // namespace jvmscope::handlers
