#include "natives/math/DoubleBits.h"
#include "natives/math/StrictMath.h"

namespace jvmscope::strict {
namespace {

constexpr double largestExponent = 0x1.62e42fefa39efp9;
/// Beyond this, e^-x is lost beside e^x.
constexpr double oneSidedFrom = 22;

/// x = doublings * ln 2 + (head - rest), with the remainder at most about ln 2 / 2.
struct Doublings {
    explicit Doublings(double x) {
        if (magnitude(x) >= magnitude(1.5 * ln2))
            count = static_cast<int>(0x1.71547652b82fep0 * x + std::copysign(0.5, x));
        else if (magnitude(x) > magnitude(0.5 * ln2))
            count = x < 0 ? -1 : 1;
        head = x - count * ln2;
        rest = count * ln2Rest;
    }

    int count = 0;
    double head = 0;
    double rest = 0;
};

/// For x from ln 2 / 2 to largestExponent.
double exponentialOfLarge(double x) {
    const Doublings split(x);
    const double r = split.head - split.rest;
    const double square = r * r;
    const double c = r - square * polynomial(square, 0x1.555555555553ep-3, -0x1.6c16c16bebd93p-9, 0x1.1566aaf25de2cp-14,
                                             -0x1.bbd41c5d26bf1p-20, 0x1.6376972bea4d0p-25);
    return std::ldexp(1 - ((split.rest - r * c / (2 - c)) - split.head), split.count);
}

/// e^x / 2, also where e^x itself overflows.
double halfExponential(double x) {
    if (magnitude(x) < magnitude(largestExponent))
        return 0.5 * exponentialOfLarge(x);
    if (x <= 0x1.633ce8fb9f87dp9) {
        const double root = exponentialOfLarge(0.5 * x);
        return 0.5 * root * root;
    }
    return x * infinity;
}

} // namespace

double expm1(double x) {
    if (std::isnan(x) || x > largestExponent)
        return x * infinity;
    if (x < 0 && magnitude(x) >= magnitude(56 * ln2))
        return -1;
    if (std::abs(x) < 0x1p-54)
        return x;

    const Doublings split(x);
    const int doublings = split.count;
    const double r = split.head - split.rest;
    const double halfSquare = r * (0.5 * r);
    const double series = polynomial(halfSquare, 1, -0x1.11111111110f4p-5, 0x1.a01a019fe5585p-10,
                                     -0x1.4ce199eaadbb7p-14, 0x1.0cfca86e65239p-18, -0x1.afdb76e09c32dp-23);
    const double t = 3 - series * (0.5 * r);
    const double ratio = halfSquare * ((series - t) / (6 - r * t));
    if (doublings == 0)
        return r - (r * ratio - halfSquare);

    // e^r - 1 = r - deficit. Each case below subtracts the 1 where that loses least.
    const double lost = (split.head - r) - split.rest;
    const double deficit = (r * (ratio - lost) - lost) - halfSquare;
    if (doublings == -1)
        return 0.5 * (r - deficit) - 0.5;
    if (doublings == 1)
        return r < -0.25 ? -2 * (deficit - (r + 0.5)) : 1 + 2 * (r - deficit);
    if (doublings < 0 || doublings > 56)
        return std::ldexp(1 - (deficit - r), doublings) - 1;
    const double scaledOne = std::ldexp(1.0, -doublings);
    return std::ldexp(doublings < 20 ? (1 - scaledOne) - (deficit - r) : (r - (deficit + scaledOne)) + 1, doublings);
}

double sinh(double x) {
    const double size = std::abs(x);
    if (size < 0x1p-28)
        return x;
    if (size < oneSidedFrom) {
        const double t = expm1(size);
        return std::copysign(0.5, x) * (size < 1 ? 2 * t - t * t / (t + 1) : t + t / (t + 1));
    }
    return std::copysign(halfExponential(size), x);
}

double cosh(double x) {
    const double size = std::abs(x);
    if (magnitude(x) <= magnitude(0.5 * ln2)) {
        const double t = expm1(size);
        return 1 + t * t / (2 * (1 + t));
    }
    if (size < oneSidedFrom) {
        const double power = exponentialOfLarge(size);
        return 0.5 * power + 0.5 / power;
    }
    return halfExponential(size);
}

double tanh(double x) {
    const double size = std::abs(x);
    if (size < 0x1p-55 || std::isnan(x))
        return x;
    if (size >= oneSidedFrom)
        return std::copysign(1.0, x);
    const double t = expm1(size < 1 ? -2 * size : 2 * size);
    return std::copysign(size < 1 ? -t / (t + 2) : 1 - 2 / (t + 2), x);
}

} // namespace jvmscope::strict
