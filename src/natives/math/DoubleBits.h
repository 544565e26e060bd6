#pragma once

#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

namespace jvmscope::strict {

inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();

// A constant "in two parts" is their sum, which is more precise than one double.
inline constexpr double halfPi = 0x1.921fb54442d18p0;
inline constexpr double halfPiRest = 0x1.1a62633145c07p-54;
/// Its product with an exponent is exact.
inline constexpr double ln2 = 0x1.62e42feep-1;
inline constexpr double ln2Rest = 0x1.a39ef35793c76p-33;

/// The exponent and the first 20 bits of the fraction. Ranges are told apart by these alone.
inline std::int32_t magnitude(double x) {
    return static_cast<std::int32_t>(std::bit_cast<std::uint64_t>(x) >> 32 & 0x7fffffff);
}

/// With so few bits that its square is exact.
inline double upperHalf(double x) {
    return std::bit_cast<double>(std::bit_cast<std::uint64_t>(x) & 0xffffffff00000000);
}

/// c0 + x * (c1 + x * (c2 + ...))
template <typename... Rest>
double polynomial([[maybe_unused]] double x, double first, Rest... rest) {
    if constexpr (sizeof...(rest) == 0)
        return first;
    else
        return first + x * polynomial(x, rest...);
}

} // namespace jvmscope::strict
