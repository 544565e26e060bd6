#pragma once

#include "base/Result.h"
#include "machine/Options.h"

namespace jvmscope {

/// A first size for the heap at which the lanes put some object in different places, and the step that shows it.
struct TellingSize {
    std::uint32_t size = 0;
    Step step{};
};

/// Tries the start of the program on other machines, which write no file and read no input. The failure says why no
/// size will do.
Result<TellingSize> findTellingSize(MachineOptions options);

} // namespace jvmscope
