#include "memory/recording/History.h"

namespace jvmscope {

std::uint64_t History::spacingAt(std::uint64_t bytesAllocated) {
    return bytesAllocated / resolution + 1;
}

void History::add(const LaneSample& sample) {
    if (m_samples.size() == limit)
        thin(spacingAt(sample.bytesAllocated));
    *m_samples.extend(1) = sample;
}

/// Allocations and collections are thinned apart, so that neither crowds out the other.
void History::thin(std::uint64_t spacing) {
    std::array<std::uint64_t, 2> nextOfKind{};
    std::size_t kept = 0;
    for (const LaneSample& sample : m_samples) {
        std::uint64_t& next = nextOfKind[sample.isCollection ? 1 : 0];
        if (sample.bytesAllocated < next)
            continue;
        next = sample.bytesAllocated + spacing;
        m_samples[kept++] = sample;
    }
    m_samples.resize(kept);
}

} // namespace jvmscope
