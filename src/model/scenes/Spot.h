#pragma once

#include "base/Types.h"

#include <QString>
#include <optional>

namespace jvmscope {

class Machine;

/// A moment of a run, said in two ways: exactly for the same JDK, and in the program's own terms for any other.
struct Spot {
    Step step{};
    QString className; ///< Empty where the run stands at no bytecode: it has ended, or waits.
    std::uint32_t line = 0;
    std::uint64_t visits = 0; ///< How many bytecodes of that line have run before.
};

/// Without the count of visits, which takes a replay.
Spot spotHere(const Machine& machine);

/// The user has changed the run here.
struct Intervention {
    Spot spot;
    std::optional<QString> thread; ///< The name of the thread that got the turn. Without one, it was a collection.
};

} // namespace jvmscope
