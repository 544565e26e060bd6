#pragma once

#include "base/Event.h"

namespace jvmscope {

struct Vm;

/// Who asks for the object that the running thread is allocating, as its stack tells.
CreationWay creationWayOf(const Vm& vm);

} // namespace jvmscope
