#include "natives/math/DoubleBits.h"
#include "natives/math/StrictMath.h"

#include <array>
#include <tuple>

namespace jvmscope::strict {
namespace {

/// With s = f / (2 + f), log(1 + f) = 2s + s * (c0 * s^2 + c1 * s^4 + ...).
constexpr std::array logSeries{0x1.5555555555593p-1, 0x1.999999997fa04p-2, 0x1.2492494229359p-2, 0x1.c71c51d8e78afp-3,
                               0x1.7466496cb03dep-3, 0x1.39a09d078c69fp-3, 0x1.2f112df3e5244p-3};

/// x = 2^exponent * (1 + fraction), with 1 + fraction between about sqrt(1/2) and sqrt(2).
struct NearOne {
    /// `rootTwoBits` says where to change to the next exponent.
    NearOne(double x, std::int32_t rootTwoBits)
        : exponent(std::ilogb(x)), leadingBits(magnitude(std::ldexp(x, -exponent)) & 0xfffff) {
        exponent += leadingBits >= rootTwoBits ? 1 : 0;
        fraction = std::ldexp(x, -exponent) - 1;
    }

    int exponent;
    std::int32_t leadingBits; ///< The first 20 of x's own fraction.
    double fraction = 0;
};

/// Where the logarithm is no finite number.
bool isOutsideLogarithm(double x) {
    return !std::isfinite(x) || x <= 0;
}

} // namespace

double log(double x) {
    if (isOutsideLogarithm(x))
        return std::log(x);
    const NearOne split(x, 0x6a09c);
    const double f = split.fraction;
    const double head = split.exponent * ln2;
    const double rest = split.exponent * ln2Rest;
    if (((split.leadingBits + 2) & 0xfffff) < 3)
        return head - ((f * f * (0.5 - 1.0 / 3 * f) - rest) - f);

    const double s = f / (2 + f);
    const double square = s * s;
    const double fourth = square * square;
    const double series = square * polynomial(fourth, logSeries[0], logSeries[2], logSeries[4], logSeries[6]) +
                          fourth * polynomial(fourth, logSeries[1], logSeries[3], logSeries[5]);
    if (split.leadingBits < 0x6147a || split.leadingBits > 0x6b851)
        return head - ((s * (f - series) - rest) - f);
    const double halfSquare = 0.5 * f * f;
    return head - ((halfSquare - (s * (halfSquare + series) + rest)) - f);
}

double log10(double x) {
    if (isOutsideLogarithm(x))
        return std::log(x);
    const int exponent = std::ilogb(x) + (x < 1 ? 1 : 0);
    const double rest = exponent * 0x1.9fef311f12b36p-42 + 0x1.bcb7b1526e50ep-2 * log(std::ldexp(x, -exponent));
    return rest + exponent * 0x1.34413509f6p-2;
}

double log1p(double x) {
    if (isOutsideLogarithm(1 + x))
        return std::log(1 + x);
    if (std::abs(x) < 0x1p-29)
        return x - x * x * 0.5;

    int exponent = 0;
    double f = x;
    double rest = 0;
    bool isTiny = false;
    if (magnitude(x) >= (x > 0 ? 0x3fda827a : 0x3fd2bec4)) {
        const double sum = x < 0x1p53 ? 1 + x : x;
        const double lostInSum = x >= 0x1p53 ? 0 : sum >= 2 ? 1 - (sum - x) : x - (sum - 1);
        const NearOne split(sum, 0x6a09e);
        exponent = split.exponent;
        f = split.fraction;
        rest = exponent == 0 ? 0 : exponent * ln2Rest + lostInSum / sum;
        isTiny = split.leadingBits == 0 || split.leadingBits > 0xffffc;
    }
    const double halfSquare = 0.5 * f * f;
    if (isTiny)
        return exponent * ln2 - ((halfSquare * (1 - 2.0 / 3 * f) - rest) - f);
    const double s = f / (2 + f);
    const double series = s * s * std::apply([&](auto... terms) { return polynomial(s * s, terms...); }, logSeries);
    return exponent * ln2 - ((halfSquare - (s * (halfSquare + series) + rest)) - f);
}

} // namespace jvmscope::strict
