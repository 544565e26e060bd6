#pragma once

#include "model/Subject.h"

#include <QStringList>
#include <vector>

namespace jvmscope {

/// Kept small, as there may be a million.
struct HeapObject {
    ObjectNumber number{};
    std::uint32_t address = 0;
    std::uint32_t size = 0;
    std::uint32_t type = 0; ///< An index into HeapSnapshot::types.
    bool reachable = true;
};

struct HeapGap {
    std::uint32_t address = 0;
    std::uint32_t size = 0;
};

struct LaneSnapshot {
    QString title;
    QString method;  ///< How it allocates and collects, and what the last allocation cost.
    QString failure; ///< Why this lane has stopped while the program goes on.
    bool bumps = false;
    bool real = false; ///< It places the objects that the interpreter reads.
    std::uint32_t capacity = 0;
    std::vector<HeapObject> objects; ///< By address.
    std::vector<HeapGap> gaps;       ///< By address.
    std::uint32_t freeBytes = 0;
    std::uint32_t largestGap = 0;
    /// The largest free block, against the bytes allocated until then.
    std::vector<std::pair<double, double>> history;
};

struct HeapSnapshot {
    std::vector<LaneSnapshot> lanes;
    QStringList types;
    std::uint32_t headerSize = 0;
    bool ownObjectsOnly = false; ///< What the library allocates goes to the system space.
};

} // namespace jvmscope
