#pragma once

#include "base/Region.h"

#include <array>
#include <memory>
#include <memory_resource>
#include <utility>

namespace jvmscope {

/// An allocator that lives at the start of the region that it serves, so that copying the region's bytes saves the
/// allocator and all that it holds. No destructor runs: what lives here owns nothing outside the region.
/// A full arena throws std::bad_alloc.
class Arena final : public std::pmr::memory_resource {
public:
    static Arena& createIn(const Region& region);

    /// For what lives as long as the arena.
    template <typename T, typename... Arguments>
    T& make(Arguments&&... arguments) {
        return *new (take(sizeof(T), alignof(T))) T(std::forward<Arguments>(arguments)...);
    }

    template <typename T>
    std::span<T> makeArray(std::size_t count) {
        T* first = static_cast<T*>(take(sizeof(T[1]) * count, alignof(T)));
        std::uninitialized_value_construct_n(first, count);
        return {first, count};
    }

    template <typename Range>
    auto copyOf(const Range& range) {
        const auto copy = makeArray<typename Range::value_type>(range.size());
        std::copy(range.begin(), range.end(), copy.begin());
        return copy;
    }

    std::byte* base() const { return m_bytes.data(); }
    std::span<std::byte> used() const { return m_bytes.first(m_used); }

private:
    explicit Arena(std::span<std::byte> bytes) : m_bytes(bytes) {}

    void* take(std::size_t size, std::size_t alignment);
    void* do_allocate(std::size_t size, std::size_t alignment) override;
    void do_deallocate(void* block, std::size_t size, std::size_t alignment) override;
    bool do_is_equal(const memory_resource& other) const noexcept override { return this == &other; }

    std::span<std::byte> m_bytes;
    std::size_t m_used = sizeof(Arena);
    std::array<void*, 64> m_freeBlocks{}; ///< A list for each power of two, linked through the blocks' first words.
};

} // namespace jvmscope
