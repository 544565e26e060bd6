#pragma once

#include "interpreter/VmOptions.h"

namespace jvmscope {

struct MachineOptions : VmOptions {
    enum class Streams : std::uint8_t {
        Process,  ///< The program has jvmscope's own standard streams.
        Captured, ///< Output goes to Machine::transcript, and input comes from Machine::type.
    };

    Streams streams = Streams::Process;
    /// Keep checkpoints and the event log, so that the machine can go back. `heap.record` keeps the lanes.
    bool record = false;
    std::size_t historyBudget = std::size_t{480} << 20;
};

} // namespace jvmscope
