#include "natives/math/QuarterTurns.h"

#include "natives/math/DoubleBits.h"

#include <algorithm>
#include <array>
#include <vector>

namespace jvmscope::strict {
namespace {

struct HalfPiPiece {
    double head; ///< The next 33 bits of pi/2.
    double rest;
};

constexpr std::array<HalfPiPiece, 3> halfPiPieces{{{0x1.921fb544p0, 0x1.0b4611a626331p-34},
                                                   {0x1.0b4611a6p-34, 0x1.3198a2e037073p-69},
                                                   {0x1.3198a2ep-69, 0x1.b839a252049c1p-104}}};

QuarterTurns withoutOneTurn(double angle) {
    double near = angle - halfPiPieces[0].head;
    double rest = halfPiPieces[0].rest;
    if (magnitude(angle) == magnitude(halfPi)) {
        near -= halfPiPieces[1].head;
        rest = halfPiPieces[1].rest;
    }
    const double head = near - rest;
    return {1, head, (near - head) - rest};
}

/// Cody and Waite: subtracts further pieces of pi/2 for as long as too many bits cancel.
QuarterTurns withoutSomeTurns(double angle) {
    const double turns = std::trunc(angle * 0x1.45f306dc9c883p-1 + 0.5);
    double near = angle - turns * halfPiPieces[0].head;
    double rest = turns * halfPiPieces[0].rest;
    const auto refineIfLost = [&](int bits, const HalfPiPiece& piece) {
        if ((magnitude(angle) >> 20) - (magnitude(near - rest) >> 20) <= bits)
            return false;
        const double before = near;
        near = before - turns * piece.head;
        rest = turns * piece.rest - ((before - near) - turns * piece.head);
        return true;
    };
    const bool isFarFromTurn = turns < 32 && magnitude(angle) != magnitude(turns * halfPi);
    if (!isFarFromTurn && refineIfLost(16, halfPiPieces[1]))
        refineIfLost(49, halfPiPieces[2]);
    const double head = near - rest;
    return {static_cast<int>(turns), head, (near - head) - rest};
}

// Huge angles are multiplied by 2/pi in digits of 24 bits (Payne and Hanek).
constexpr int digitBits = 24;
constexpr std::int64_t digitMask = (1 << digitBits) - 1;
constexpr std::size_t guardDigits = 4;
constexpr std::array<std::int64_t, 66> twoOverPiDigits{
    0xa2f983, 0x6e4e44, 0x1529fc, 0x2757d1, 0xf534dd, 0xc0db62, 0x95993c, 0x439041, 0xfe5163, 0xabdebb, 0xc561b7,
    0x246e3a, 0x424dd2, 0xe00649, 0x2eea09, 0xd1921c, 0xfe1deb, 0x1cb129, 0xa73ee8, 0x8235f5, 0x2ebb44, 0x84e99c,
    0x7026b4, 0x5f7e41, 0x3991d6, 0x398353, 0x39f49c, 0x845f8b, 0xbdf928, 0x3b1ff8, 0x97ffde, 0x05980f, 0xef2f11,
    0x8b5a0a, 0x6d1f6d, 0x367ecf, 0x27cb09, 0xb74f46, 0x3f669e, 0x5fea2d, 0x7527ba, 0xc7ebe5, 0xf17b3d, 0x0739f7,
    0x8a5292, 0xea6bfb, 0x5fb11f, 0x8d5d08, 0x560330, 0x46fc7b, 0x6babf0, 0xcfbc20, 0x9af436, 0x1da9e3, 0x91615e,
    0xe61b08, 0x659985, 0x5f14a0, 0x68408d, 0xffd880, 0x4d7327, 0x310606, 0x1556ca, 0x73a8c9, 0x60e27b, 0xc08c6b};
constexpr std::array<double, 5> halfPiDigits{0xc90fdap-23, 0xa22168p-47, 0xc234c4p-71, 0xc6628bp-95, 0x80dc1cp-119};

/// A number of quarter turns: the nearest whole number, and the distance from it.
struct TurnDigits {
    int whole = 0;
    bool isBelowWhole = false;
    std::vector<std::int64_t> fraction; ///< The least significant first.
    int lowestExponent = 0;

    void carry() {
        for (std::size_t index = 0; index + 1 < fraction.size(); ++index) {
            fraction[index + 1] += fraction[index] >> digitBits;
            fraction[index] &= digitMask;
        }
    }
    int bit(int exponent) const {
        const int place = exponent - lowestExponent;
        return static_cast<int>(fraction[static_cast<std::size_t>(place / digitBits)] >> place % digitBits & 1);
    }
    void dropWholePart() {
        int bitsLeft = -lowestExponent;
        for (std::int64_t& digit : fraction) {
            digit &= (std::int64_t{1} << std::clamp(bitsLeft, 0, digitBits)) - 1;
            bitsLeft -= digitBits;
        }
    }
};

/// Digits of the product that count only whole circles are skipped, and `precision` more after the first are made.
TurnDigits timesTwoOverPi(double angle, std::size_t precision) {
    const int exponent = std::ilogb(angle) - (digitBits - 1);
    const int skipped = std::max((exponent - 3) / digitBits, 0);
    TurnDigits product;
    product.lowestExponent = exponent - digitBits * (skipped + 1 + static_cast<int>(precision));
    product.fraction.resize(precision + 3);

    double rest = std::ldexp(angle, -exponent);
    for (std::size_t place = 0; rest != 0; ++place) {
        const auto digit = static_cast<std::int64_t>(rest);
        rest = std::ldexp(rest - static_cast<double>(digit), digitBits);
        for (std::size_t index = 0; index <= precision; ++index)
            if (const std::size_t column = static_cast<std::size_t>(skipped) + index; column >= place)
                product.fraction[precision - index] += digit * twoOverPiDigits[column - place];
    }
    product.carry();

    product.isBelowWhole = product.bit(-1) != 0;
    product.whole = 2 * product.bit(1) + product.bit(0) + product.bit(-1);
    if (product.isBelowWhole) {
        for (std::int64_t& digit : product.fraction)
            digit = -digit;
        product.carry();
    }
    product.dropWholePart();
    return product;
}

QuarterTurns withoutManyTurns(double angle) {
    TurnDigits product;
    for (std::size_t precision = guardDigits;;) {
        product = timesTwoOverPi(angle, precision);
        while (product.fraction.size() > 1 && product.fraction.back() == 0)
            product.fraction.pop_back();
        if (product.fraction.size() > guardDigits)
            break;
        precision += guardDigits + 1 - product.fraction.size();
    }

    // The columns of fraction * pi/2, the smallest first.
    const std::size_t count = product.fraction.size();
    std::vector<double> columns(count);
    double head = 0;
    for (std::size_t index = 0; index < count; ++index) {
        for (std::size_t piece = 0; piece < halfPiDigits.size() && index + piece < count; ++piece) {
            const int exponent = product.lowestExponent + digitBits * static_cast<int>(index + piece);
            columns[index] += halfPiDigits[piece] * std::ldexp(product.fraction[index + piece], exponent);
        }
        head += columns[index];
    }
    double tail = -head;
    std::for_each(columns.rbegin(), columns.rend(), [&](double column) { tail += column; });
    const double sign = product.isBelowWhole ? -1 : 1;
    return {product.whole, sign * head, sign * tail};
}

} // namespace

QuarterTurns toQuarterTurns(double angle) {
    const std::int32_t size = magnitude(angle);
    if (size <= magnitude(halfPi / 2))
        return {0, angle, 0};
    const double distance = std::abs(angle);
    const QuarterTurns reduced = size < magnitude(1.5 * halfPi)       ? withoutOneTurn(distance)
                                 : size <= magnitude(0x1p20 * halfPi) ? withoutSomeTurns(distance)
                                                                      : withoutManyTurns(distance);
    return angle > 0 ? reduced : QuarterTurns{-reduced.turns, -reduced.head, -reduced.tail};
}

} // namespace jvmscope::strict
