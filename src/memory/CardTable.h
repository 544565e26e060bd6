#pragma once

#include "base/Types.h"

#include <algorithm>
#include <span>

namespace jvmscope {

/// One byte for each card of both spaces. The write barrier dirties the card in which the written object starts, so a
/// minor collection finds the references from old to young objects without reading all the old ones.
///
///   objects   | A | B | C |  D  | E |     B and C were written to
///   cards     |  dirty    |  clean  |     the byte is B's distance from the card's end, in units of 8
///
/// Because the byte names the lowest such object, no second table is needed to find where objects start.
struct CardTable {
    std::uint8_t* cards = nullptr; ///< Null unless the heap is generational.
    std::uint32_t shift = 0;

    std::uint32_t cardSize() const { return 1U << shift; }
    std::uint32_t cardOf(std::uint32_t address) const { return address >> shift; }
    std::uint32_t endOf(std::uint32_t card) const { return (card + 1) << shift; }

    void dirty(Address object) const {
        const std::uint32_t card = cardOf(raw(object));
        cards[card] = std::max(cards[card], static_cast<std::uint8_t>((endOf(card) - raw(object)) / 8));
    }
    /// The card's end if it is clean.
    std::uint32_t firstDirtyObject(std::uint32_t card) const { return endOf(card) - cards[card] * 8U; }
    /// From the card of `begin` to that of `end`, both included.
    std::span<std::uint8_t> covering(std::uint32_t begin, std::uint32_t end) const {
        return {cards + cardOf(begin), cards + cardOf(end) + 1};
    }
};

} // namespace jvmscope
