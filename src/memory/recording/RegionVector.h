#pragma once

#include "base/Region.h"

#include <cassert>
#include <cstring>

namespace jvmscope {

/// A growing array of plain values in a region of its own, its length included. Unlike a vector in an arena it never
/// moves, and a checkpoint saves no more than the elements that it has now.
template <typename T>
class RegionVector {
public:
    explicit RegionVector(std::size_t maximum) : m_region(sizeof(std::size_t) + maximum * sizeof(T)) { resize(0); }

    std::size_t size() const { return *reinterpret_cast<const std::size_t*>(m_region.base()); }
    T* begin() const { return reinterpret_cast<T*>(m_region.base() + sizeof(std::size_t)); }
    T* end() const { return begin() + size(); }
    T& operator[](std::size_t index) const { return begin()[index]; }
    std::span<std::byte> liveRange() const { return m_region.bytes().first(sizeof(std::size_t) + size() * sizeof(T)); }

    /// New elements keep the bytes that lie there, so they may be written first.
    void resize(std::size_t size) {
        assert(sizeof(std::size_t) + size * sizeof(T) <= m_region.bytes().size());
        *reinterpret_cast<std::size_t*>(m_region.base()) = size;
    }

    /// Gives the first of the new elements.
    T* extend(std::size_t count) {
        resize(size() + count);
        return end() - count;
    }

    void dropFront(std::size_t count) {
        std::memmove(begin(), begin() + count, (size() - count) * sizeof(T));
        resize(size() - count);
    }

private:
    Region m_region;
};

} // namespace jvmscope
