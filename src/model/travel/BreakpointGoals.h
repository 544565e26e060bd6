#pragma once

#include "model/travel/Breakpoint.h"

namespace jvmscope {

struct Field;

/// Stops at those that are enabled.
Goal goalAtBreakpoints(const Vm& vm, const std::vector<Breakpoint>& breakpoints);
/// Stops after each event that any breakpoint on an event could be set for.
Goal goalAtNotableEvents(const Vm& vm);

/// The field that the running thread's getfield, putfield or their kin names. Null if its class is not loaded yet.
const Field* fieldOfNextInstruction(const Vm& vm);

} // namespace jvmscope
