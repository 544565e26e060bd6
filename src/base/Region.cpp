#include "base/Region.h"

#include <algorithm>
#include <new>
#include <sys/mman.h>

namespace jvmscope {

Region::Region(std::size_t size, [[maybe_unused]] std::size_t soonUsed) {
    void* base = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (base == MAP_FAILED)
        throw std::bad_alloc();
#ifdef MADV_POPULATE_WRITE
    if (soonUsed > 0)
        madvise(base, std::min(size, soonUsed), MADV_POPULATE_WRITE);
#endif
    m_bytes = {static_cast<std::byte*>(base), size};
}

Region::~Region() {
    munmap(m_bytes.data(), m_bytes.size());
}

} // namespace jvmscope
