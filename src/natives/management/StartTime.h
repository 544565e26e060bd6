#pragma once

#include "interpreter/Scheduler.h"

namespace jvmscope {

/// `vm.state<StartTime>()`, which is first asked for while booting.
struct StartTime {
    explicit StartTime(Vm& vm) : wallNanos(vm.scheduler.wallNanos()), nanoTime(vm.scheduler.nanoTime()) {}

    std::int64_t wallNanos;
    std::int64_t nanoTime;
};

} // namespace jvmscope
