#pragma once

#include "model/snapshot/HeapSnapshot.h"

namespace jvmscope {

class Sight;

enum class Freshness : std::uint8_t { Exact, HeapMayLag };

/// Listing a large heap takes longer than all the rest of a step, and a step changes less than a pixel of its map.
/// So while the user steps quickly the last list may do, and the exact one follows.
class HeapMemo {
public:
    HeapSnapshot read(const Sight& sight, Freshness freshness);
    /// Whether the last answer was an earlier one.
    bool lags() const { return m_lags; }

private:
    std::optional<HeapSnapshot> m_large;
    std::uint64_t m_objectsBorn = 0;
    std::uint32_t m_collections = 0;
    bool m_lags = false;
};

} // namespace jvmscope
