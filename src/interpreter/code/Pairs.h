#pragma once

#include "interpreter/code/Plan.h"

namespace jvmscope {

/// Going from one handler to the next takes about as long as a simple handler's work. So for the commonest pairs of ops
/// there is a handler with both built in. The first op gets it; the second stays as it is, for whoever starts there.
/// The first op of a block is never a second, because a breakpoint may have to patch it.
void pairWithPrevious(Op& second, const Site& site);

} // namespace jvmscope
