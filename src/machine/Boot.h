#pragma once

#include "base/Result.h"
#include "interpreter/Interpreter.h"

namespace jvmscope {

/// Starts the JDK on a new machine. It then stands before loading the main class, and running it runs the program.
Result<void> boot(Vm& vm, Interpreter& interpreter);

} // namespace jvmscope
