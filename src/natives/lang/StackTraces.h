#pragma once

#include "interpreter/Throwables.h"

namespace jvmscope {

void fillStackTraceElement(Vm& vm, Object element, const Method& method, std::uint32_t pc);
/// A StackTraceElement[].
Object newStackTrace(Vm& vm, Object backtrace, std::size_t depthLimit = SIZE_MAX);

} // namespace jvmscope
