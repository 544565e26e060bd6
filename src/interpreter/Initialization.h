#pragma once

#include "interpreter/Task.h"

namespace jvmscope {

/// True if the class is initialized, or being initialized by this thread. Otherwise it pushes the task that
/// initializes it (JVMS 5.5).
bool ensureInitialized(Vm& vm, Class& type, Trigger trigger, const Class* onBehalfOf = nullptr);

} // namespace jvmscope
