#pragma once

#include "interpreter/Thread.h"

namespace jvmscope {

/// Throws InterruptedException, and clears the flag, if the running thread has been interrupted.
inline void throwIfInterrupted(const Vm& vm, std::optional<std::string> message = {}) {
    const Object self(vm, vm.thread->object);
    if (!self.get<bool>("interrupted"))
        return;
    self.set("interrupted", false);
    throw JavaError{thrown::Interrupted, std::move(message)};
}

inline std::int64_t nanosOfMillis(std::int64_t millis) {
    constexpr std::int64_t nanosPerMilli = 1'000'000;
    return std::min(millis, std::numeric_limits<std::int64_t>::max() / nanosPerMilli) * nanosPerMilli;
}

} // namespace jvmscope
