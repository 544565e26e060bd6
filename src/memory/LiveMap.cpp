#include "memory/LiveMap.h"

#include <algorithm>

namespace jvmscope {

void LiveMap::markAcrossWords(std::uint32_t begin, std::uint32_t end) {
    m_words[wordOf(begin)] |= ~lowBits(bitOf(begin));
    std::fill(m_words + wordOf(begin) + 1, m_words + wordOf(end), ~std::uint64_t{0});
    m_words[wordOf(end)] |= lowBits(bitOf(end));
}

std::uint32_t LiveMap::nextUnlike(std::uint64_t pattern, std::uint32_t address, std::uint32_t end) const {
    if (address >= end)
        return end;
    std::uint32_t index = wordOf(address);
    std::uint64_t differing = (m_words[index] ^ pattern) & ~lowBits(bitOf(address));
    while (differing == 0) {
        if (++index > wordOf(end))
            return end;
        differing = m_words[index] ^ pattern;
    }
    const auto bit = static_cast<std::uint32_t>(std::countr_zero(differing));
    return std::min(end, index * bytesPerWord + bit * objectAlignment);
}

std::uint32_t LiveMap::planSliding(std::uint32_t end) {
    std::uint32_t live = 0;
    for (std::uint32_t index = 0; index <= wordOf(end); ++index) {
        if (m_words[index] == 0)
            continue;
        m_liveBefore[index] = live;
        live += liveBytesIn(m_words[index]);
    }
    return live;
}

} // namespace jvmscope
