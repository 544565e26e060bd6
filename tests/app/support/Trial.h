#pragma once

#include "model/support/Workshop.h"

namespace jvmscope {

/// What one call of jvmscope has done and cost.
struct Trial {
    int status = -1; ///< Stays -1 if a signal ended it.
    QString ending;  ///< The last of what it has printed, on both streams.
    double processorSeconds = 0;
    double peakMegabytes = 0;
};

/// Calls jvmscope in the workshop's folder. `cap` limits its address space, in megabytes.
Trial callJvmscope(const Workshop& shop, const QString& words, std::optional<std::uint64_t> cap = {});

/// Writes the classes C1 to C`count` into a folder. Each extends the one before, and each `depth`th starts anew.
void writeClassChains(const Workshop& shop, const QString& folder, int count, int depth);

} // namespace jvmscope
