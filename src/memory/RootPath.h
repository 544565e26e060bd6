#pragma once

#include "memory/HeapView.h"
#include "memory/Roots.h"

namespace jvmscope {

/// A breadth-first search along strong and soft references. Empty if the object is garbage.
std::optional<RootPath> findRootPath(const ObjectModel& objects, Roots& roots, Address target);

} // namespace jvmscope
