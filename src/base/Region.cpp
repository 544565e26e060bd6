#include "base/Region.h"

#include <new>
#include <sys/mman.h>

namespace jvmscope {

Region::Region(std::size_t size) {
    void* base = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (base == MAP_FAILED)
        throw std::bad_alloc();
    m_bytes = {static_cast<std::byte*>(base), size};
}

Region::~Region() {
    munmap(m_bytes.data(), m_bytes.size());
}

} // namespace jvmscope
