#pragma once

#include "interpreter/Thread.h"

namespace jvmscope {

/// Gives the main thread what the `java` launcher does: load the main class, call `main`, wait for the other threads
/// and shut down.
void launchOn(Thread& main);

/// Gives the running thread a new java.lang.Thread, and pushes the call of its constructor.
void becomeJavaThread(Vm& vm, Object group, std::string_view name);

} // namespace jvmscope
