#pragma once

#include "interpreter/Vm.h"

namespace jvmscope {

// See the functions of the same names in Machine.
std::string deadlockReport(const Vm& vm);
std::uint64_t digest(const Vm& vm);

} // namespace jvmscope
