#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace jvmscope {

/// The parts of regions that hold state: what a checkpoint has to save.
using LiveRanges = std::vector<std::span<std::byte>>;

/// A range of address space that never moves. The host supplies a page when it is first touched.
/// After a checkpoint is restored, bytes outside the live ranges are arbitrary: never count on zeroes.
class Region {
public:
    /// The first `soonUsed` bytes are asked for at once, which is quicker than page by page.
    explicit Region(std::size_t size, std::size_t soonUsed = 0);
    Region(const Region&) = delete;
    Region& operator=(const Region&) = delete;
    ~Region();

    std::byte* base() const { return m_bytes.data(); }
    std::span<std::byte> bytes() const { return m_bytes; }

private:
    std::span<std::byte> m_bytes;
};

} // namespace jvmscope
