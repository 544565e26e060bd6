#pragma once

#include "memory/Profile.h"

#include <bit>

namespace jvmscope {

/// A view of the collector's marks: one bit for each 8 bytes, set for all bytes of a live object.
///
///   objects   | A A | . . . | B | . | C C C |
///   bits        1 1   0 0 0   1   0   1 1 1
///
/// Runs of zeroes are the free blocks of a sweep. For sliding, an object's new address is 8 times the ones before it;
/// these are summed once for each word, so no object needs room for a forwarding pointer.
class LiveMap {
public:
    static constexpr std::uint32_t bytesPerWord = 64 * objectAlignment;

    LiveMap(std::uint64_t* words, std::uint32_t* liveBefore) : m_words(words), m_liveBefore(liveBefore) {}

    /// The same marks, with addresses that count from the origin, a multiple of bytesPerWord.
    LiveMap from(std::uint32_t origin) const { return {m_words + wordOf(origin), m_liveBefore + wordOf(origin)}; }

    /// The words that cover all addresses up to and including this one.
    static std::size_t wordsUpTo(std::uint32_t end) { return std::size_t{wordOf(end)} + 1; }

    void clear(std::uint32_t end) { std::memset(m_words, 0, wordsUpTo(end) * sizeof *m_words); }
    bool isMarked(std::uint32_t address) const { return (m_words[wordOf(address)] >> bitOf(address) & 1) != 0; }
    void markStart(std::uint32_t address) { m_words[wordOf(address)] |= std::uint64_t{1} << bitOf(address); }

    void mark(std::uint32_t address, std::uint32_t size) {
        const std::uint32_t bits = size / objectAlignment;
        if (bitOf(address) + bits < 64)
            m_words[wordOf(address)] |= lowBits(bits) << bitOf(address);
        else
            markAcrossWords(address, address + size);
    }

    /// Both give `end` if there is none before it.
    std::uint32_t nextLive(std::uint32_t address, std::uint32_t end) const { return nextUnlike(0, address, end); }
    std::uint32_t nextDead(std::uint32_t address, std::uint32_t end) const {
        return nextUnlike(~std::uint64_t{0}, address, end);
    }

    /// Prepares afterSliding, and gives the number of live bytes.
    std::uint32_t planSliding(std::uint32_t end);
    std::uint32_t afterSliding(std::uint32_t address) const {
        return m_liveBefore[wordOf(address)] + liveBytesIn(m_words[wordOf(address)] & lowBits(bitOf(address)));
    }

private:
    static std::uint32_t wordOf(std::uint32_t address) { return address / bytesPerWord; }
    static std::uint32_t bitOf(std::uint32_t address) { return address / objectAlignment % 64; }
    static std::uint64_t lowBits(std::uint32_t count) { return (std::uint64_t{1} << count) - 1; }
    static std::uint32_t liveBytesIn(std::uint64_t word) {
        return static_cast<std::uint32_t>(std::popcount(word)) * objectAlignment;
    }

    void markAcrossWords(std::uint32_t begin, std::uint32_t end);
    std::uint32_t nextUnlike(std::uint64_t pattern, std::uint32_t address, std::uint32_t end) const;

    std::uint64_t* m_words;
    std::uint32_t* m_liveBefore;
};

} // namespace jvmscope
