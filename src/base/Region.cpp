#include "base/Region.h"

#include <new>
#include <sys/mman.h>

namespace jvmscope {

Region::Region(std::size_t size) {
    [[maybe_unused]] constexpr std::size_t largeRegion = 32 << 20;
    void* base = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (base == MAP_FAILED)
        throw std::bad_alloc();
#ifdef MADV_HUGEPAGE
    // Taking a large region's pages one by one costs a tenth of a short run. Stacks are small, and many.
    if (size >= largeRegion)
        madvise(base, size, MADV_HUGEPAGE);
#endif
    m_bytes = {static_cast<std::byte*>(base), size};
}

Region::~Region() {
    munmap(m_bytes.data(), m_bytes.size());
}

} // namespace jvmscope
