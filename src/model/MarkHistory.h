#pragma once

#include "model/snapshot/MarkSnapshot.h"

namespace jvmscope {

class Machine;
struct Birth;

/// Finds what one object's mark word has been, by running its life again. The machine ends where it stood.
class MarkHistory {
public:
    /// The object must be alive. Stepping forward replays only what is new.
    void read(Machine& machine, const ObjectKey& object, MarkSnapshot& mark);

private:
    void readLocksAndHashes(Machine& machine, ObjectNumber object, const Birth& birth, MarkSnapshot& mark);
    void replay(Machine& machine, Position from);

    ObjectNumber m_object{};
    std::size_t m_acts = 0;
    std::optional<Moment> m_knownUntil;
    std::optional<Step> m_gapUntil; ///< Changes before this step may be missing.
    std::vector<MarkMoment> m_changes;
};

} // namespace jvmscope
