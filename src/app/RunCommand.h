#pragma once

#include "machine/Machine.h"
#include "model/Launch.h"

namespace jvmscope {

/// Hears a run's events. The machine is null while it boots.
using RunListener = std::function<void(const Event& event, const Machine* machine)>;

/// Runs on the process's own streams, and gives the exit status that java would.
int runToTheEnd(const Launch& launch, const RunListener& listener = {});

} // namespace jvmscope
