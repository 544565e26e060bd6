#include "base/Arena.h"

#include "base/Types.h"

#include <algorithm>
#include <bit>
#include <cassert>

namespace jvmscope {
namespace {

constexpr std::size_t smallestBlock = 16;

std::size_t blockOrder(std::size_t size) {
    return static_cast<std::size_t>(std::bit_width(std::max(size, smallestBlock) - 1));
}

} // namespace

Arena& Arena::createIn(const Region& region) {
    return *new (region.base()) Arena(region.bytes());
}

void* Arena::take(std::size_t size, std::size_t alignment) {
    const std::size_t start = alignUp(m_used, alignment);
    if (start > m_bytes.size() || size > m_bytes.size() - start)
        throw std::bad_alloc();
    m_used = start + size;
    return base() + start;
}

void* Arena::do_allocate(std::size_t size, [[maybe_unused]] std::size_t alignment) {
    assert(alignment <= smallestBlock);
    if (size > m_bytes.size())
        throw std::bad_alloc();
    const std::size_t order = blockOrder(size);
    if (void* block = m_freeBlocks[order]) {
        m_freeBlocks[order] = loadFrom<void*>(block);
        return block;
    }
    return take(std::size_t{1} << order, smallestBlock);
}

void Arena::do_deallocate(void* block, std::size_t size, std::size_t) {
    storeTo(block, std::exchange(m_freeBlocks[blockOrder(size)], block));
}

} // namespace jvmscope
