#pragma once

#include "base/Region.h"
#include "base/Types.h"

#include <deque>

namespace jvmscope {

/// Copies of pages, each kept for as long as a checkpoint has a share in it.
class PageStore {
public:
    static constexpr std::size_t pageSize = 4096;
    enum class Id : std::uint32_t {};

    Id add(const std::byte* page);
    Id share(Id page);
    void release(Id page);

    bool isShared(Id page) const { return m_shares[raw(page)] > 1; }
    bool equals(Id page, const std::byte* other) const { return std::memcmp(placeOf(page), other, pageSize) == 0; }
    void copyTo(std::byte* target, Id page) const { std::memcpy(target, placeOf(page), pageSize); }
    std::size_t bytes() const { return (m_shares.size() - m_unused.size()) * pageSize; }

private:
    /// The host gives a chunk all its pages at once, which costs much less than a fault for each.
    static constexpr std::size_t pagesInChunk = 256;

    std::byte* placeOf(Id page) const {
        return m_chunks[raw(page) / pagesInChunk].base() + raw(page) % pagesInChunk * pageSize;
    }

    std::deque<Region> m_chunks;
    std::vector<std::uint32_t> m_shares; ///< By Id.
    std::vector<Id> m_unused;
};

} // namespace jvmscope
