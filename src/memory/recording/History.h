#pragma once

#include "memory/HeapView.h"
#include "memory/recording/RegionVector.h"

namespace jvmscope {

/// A lane's samples: each allocation of a short run, and a bounded, evenly spread choice from a long one.
class History {
public:
    /// The least distance between two samples of a kind, in bytes allocated.
    static std::uint64_t spacingAt(std::uint64_t bytesAllocated);

    void add(const LaneSample& sample);
    std::vector<LaneSample> samples() const { return {m_samples.begin(), m_samples.end()}; }
    std::span<std::byte> liveRange() const { return m_samples.liveRange(); }

private:
    static constexpr std::size_t resolution = 512;
    static constexpr std::size_t limit = 3 * resolution;

    void thin(std::uint64_t spacing);

    RegionVector<LaneSample> m_samples{limit};
};

} // namespace jvmscope
