#pragma once

#include "model/travel/Breakpoint.h"

namespace jvmscope {

class Explorer;

/// A new breakpoint is first held against the program: a short class name becomes the full one, and a line without
/// code the next one that has some. Fails if it could never be met.
Result<void> applyChange(std::vector<Breakpoint>& breakpoints, const Breakpoint& breakpoint, BreakpointChange change,
                         const Explorer& explorer);

} // namespace jvmscope
