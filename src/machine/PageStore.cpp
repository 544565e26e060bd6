#include "machine/PageStore.h"

namespace jvmscope {

PageStore::Id PageStore::add(const std::byte* page) {
    if (m_unused.empty()) {
        if (m_shares.size() == m_chunks.size() * pagesInChunk)
            m_chunks.emplace_back(pagesInChunk * pageSize, pagesInChunk * pageSize);
        m_unused.push_back(Id{static_cast<std::uint32_t>(m_shares.size())});
        m_shares.push_back(0);
    }
    const Id copy = m_unused.back();
    m_unused.pop_back();
    std::memcpy(placeOf(copy), page, pageSize);
    return share(copy);
}

PageStore::Id PageStore::share(Id page) {
    ++m_shares[raw(page)];
    return page;
}

void PageStore::release(Id page) {
    if (--m_shares[raw(page)] == 0)
        m_unused.push_back(page);
}

} // namespace jvmscope
