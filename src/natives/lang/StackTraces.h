#pragma once

#include "interpreter/Throwables.h"

namespace jvmscope {

void fillStackTraceElement(Vm& vm, Object element, TracedFrame frame);
/// A StackTraceElement[].
Object newStackTrace(Vm& vm, Object backtrace, std::size_t depthLimit = SIZE_MAX);

} // namespace jvmscope
