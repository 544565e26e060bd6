#include "natives/math/DoubleBits.h"
#include "natives/math/QuarterTurns.h"
#include "natives/math/StrictMath.h"

namespace jvmscope::strict {
namespace {

double sineOfRest(const QuarterTurns& angle, bool wasReduced) {
    constexpr double cubicTerm = -0x1.5555555555549p-3;
    const double x = angle.head;
    if (std::abs(x) < 0x1p-27)
        return x;
    const double square = x * x;
    const double cube = square * x;
    const double higher = polynomial(square, 0x1.111111110f8a6p-7, -0x1.a01a019c161d5p-13, 0x1.71de357b1fe7dp-19,
                                     -0x1.ae5e68a2b9cebp-26, 0x1.5d93a5acfd57cp-33);
    if (!wasReduced)
        return x + cube * (cubicTerm + square * higher);
    return x - ((square * (0.5 * angle.tail - cube * higher) - angle.tail) - cube * cubicTerm);
}

double cosineOfRest(const QuarterTurns& angle) {
    const double x = angle.head;
    if (std::abs(x) < 0x1p-27)
        return 1;
    const double square = x * x;
    const double higher =
        square * polynomial(square, 0x1.555555555554cp-5, -0x1.6c16c16c15177p-10, 0x1.a01a019cb159p-16,
                            -0x1.27e4f809c52adp-22, 0x1.1ee9ebdb4b1c4p-29, -0x1.8fae9be8838d4p-37);
    // Taken exactly from both 1 and x*x/2, so that less is left to round.
    const double shift = magnitude(x) < magnitude(0.3)       ? 0
                         : magnitude(x) > magnitude(0.78125) ? 0.28125
                                                             : upperHalf(std::abs(x)) / 4;
    return (1 - shift) - ((0.5 * square - shift) - (square * higher - x * angle.tail));
}

/// sin(angle + extraTurns * pi/2)
double turnedSine(double angle, int extraTurns) {
    if (!std::isfinite(angle))
        return notANumber;
    const QuarterTurns reduced = toQuarterTurns(angle);
    const int turns = reduced.turns + extraTurns;
    const double value = (turns & 1) != 0 ? cosineOfRest(reduced) : sineOfRest(reduced, reduced.head != angle);
    return (turns & 2) != 0 ? -value : value;
}

/// -1 / (head + tail), to the last bit.
double negativeReciprocal(double head, double tail) {
    const double sum = head + tail;
    const double quotient = -1 / sum;
    const double sumRest = tail - (upperHalf(sum) - head);
    const double rough = upperHalf(quotient);
    return rough + quotient * ((1 + rough * upperHalf(sum)) + rough * sumRest);
}

/// tan(x + tail) - x
double tangentExcess(double x, double tail) {
    const double square = x * x;
    const double fourth = square * square;
    const double cube = square * x;
    const double odd = polynomial(fourth, 0x1.111111110fe7ap-3, 0x1.664f48406d637p-6, 0x1.d6d22c9560328p-9,
                                  0x1.344d8f2f26501p-11, 0x1.47e88a03792a6p-14, -0x1.375cbdb605373p-16);
    const double even = square * polynomial(fourth, 0x1.ba1ba1bb341fep-5, 0x1.226e3e96e8493p-7, 0x1.7dbc8fee08315p-10,
                                            0x1.026f71a8d1068p-12, 0x1.2b80f32f0a7e9p-14, 0x1.b2a7074bf7ad4p-16);
    return (tail + square * (cube * (odd + even) + tail)) + 0x1.5555555555563p-2 * cube;
}

/// asin(x) / x - 1, given x * x.
double arcsineExcess(double square) {
    return square *
           polynomial(square, 0x1.5555555555555p-3, -0x1.4d61203eb6f7dp-2, 0x1.9c1550e884455p-3, -0x1.48228b5688f3bp-5,
                      0x1.9efe07501b288p-11, 0x1.23de10dfdf709p-15) /
           polynomial(square, 1, -0x1.33a271c8a2d4bp1, 0x1.02ae59c598ac8p1, -0x1.6066c1b8d0159p-1,
                      0x1.3b8c5b12e9282p-4);
}

/// Near 1, asin(x) = pi/2 - 2 * asin(root), with root = sqrt((1 - x) / 2).
struct HalfAngle {
    explicit HalfAngle(double x) : square((1 - std::abs(x)) * 0.5) {}

    double square;
    double root = std::sqrt(square);
    double rootHead = upperHalf(root);
    double rootRest = (square - rootHead * rootHead) / (root + rootHead);
    double excess = arcsineExcess(square);
};

/// x - atan(x)
double arctangentDeficit(double x) {
    const double square = x * x;
    const double fourth = square * square;
    return x * (square * polynomial(fourth, 0x1.555555555550dp-2, 0x1.24924920083ffp-3, 0x1.745cdc54c206ep-4,
                                    0x1.10d66a0d03d51p-4, 0x1.97b4b24760debp-5, 0x1.0ad3ae322da11p-6) +
                fourth * polynomial(fourth, -0x1.999999998ebc4p-3, -0x1.c71c6fe231671p-4, -0x1.3b0f2af749a6dp-4,
                                    -0x1.dde2d52defd9ap-5, -0x1.2b4442c6a6c2fp-5));
}

} // namespace

double sin(double x) {
    return turnedSine(x, 0);
}

double cos(double x) {
    return turnedSine(x, 1);
}

double tan(double x) {
    if (!std::isfinite(x))
        return notANumber;
    const auto [turns, head, tail] = toQuarterTurns(x);
    const bool isInverted = (turns & 1) != 0;
    if (std::abs(head) < 0x1p-28)
        return isInverted ? negativeReciprocal(head, tail) : head;
    if (std::abs(head) < 0x1.59428p-1) {
        const double excess = tangentExcess(head, tail);
        return isInverted ? negativeReciprocal(head, excess) : head + excess;
    }
    // tan(pi/4 - gap) = (1 - tan gap) / (1 + tan gap)
    const double sign = head < 0 ? -1 : 1;
    const double gap = (halfPi / 2 - sign * head) + (halfPiRest / 2 - sign * tail);
    const double excess = tangentExcess(gap, 0);
    const double tangent = gap + excess;
    const double unit = isInverted ? -1 : 1;
    return sign * (unit - 2 * (gap - (tangent * tangent / (tangent + unit) - excess)));
}

double asin(double x) {
    if (std::abs(x) < 0.5)
        return std::abs(x) < 0x1p-27 ? x : x + x * arcsineExcess(x * x);
    const HalfAngle half(x);
    if (magnitude(x) >= magnitude(0.975))
        return std::copysign(halfPi - (2 * (half.root + half.root * half.excess) - halfPiRest), x);
    const double small = 2 * half.root * half.excess - (halfPiRest - 2 * half.rootRest);
    return std::copysign(halfPi / 2 - (small - (halfPi / 2 - 2 * half.rootHead)), x);
}

double acos(double x) {
    if (std::abs(x) < 0.5)
        return halfPi - (x - (halfPiRest - x * arcsineExcess(x * x)));
    if (x == 1)
        return 0;
    const HalfAngle half(x);
    if (x < 0)
        return 2 * halfPi - 2 * (half.root + (half.excess * half.root - halfPiRest));
    return 2 * (half.rootHead + (half.excess * half.root + half.rootRest));
}

double atan(double x) {
    const double size = std::abs(x);
    if (size < 0.4375)
        return size < 0x1p-29 ? x : x - arctangentDeficit(x);
    // atan(size) = atan(c) + atan((size - c) / (1 + c * size)), with atan(c) in two parts.
    const auto around = [&](double angle, double angleRest, double offset) {
        return std::copysign(angle - ((arctangentDeficit(offset) - angleRest) - offset), x);
    };
    if (size < 0.6875)
        return around(0x1.dac670561bb4fp-2, 0x1.a2b7f222f65e2p-56, (2 * size - 1) / (2 + size));
    if (size < 1.1875)
        return around(halfPi / 2, halfPiRest / 2, (size - 1) / (size + 1));
    if (size < 2.4375)
        return around(0x1.f730bd281f69bp-1, 0x1.007887af0cbbdp-56, (size - 1.5) / (1 + 1.5 * size));
    return around(halfPi, halfPiRest, -1 / size);
}

double atan2(double y, double x) {
    // C prescribes these cases exactly.
    if (x == 0 || y == 0 || !std::isfinite(x) || !std::isfinite(y))
        return std::atan2(y, x);
    if (x == 1)
        return atan(y);
    const int steepness = (magnitude(y) - magnitude(x)) >> 20;
    const double angle = steepness > 60 ? halfPi : x < 0 && steepness < -60 ? 0 : atan(std::abs(y / x));
    return std::copysign(x > 0 ? angle : 2 * halfPi - (angle - 2 * halfPiRest), y);
}

} // namespace jvmscope::strict
