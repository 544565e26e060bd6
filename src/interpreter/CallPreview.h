#pragma once

#include "interpreter/Thread.h"
#include "linker/Resolution.h"

namespace jvmscope {

/// An invoke that is about to run, as far as it is resolved.
struct CallPreview {
    const Class* named = nullptr;
    Dispatch dispatch;
    const Method* resolved = nullptr;
    Object receiver; ///< Null for a static method.
};

/// Changes nothing. Gives nothing unless the frame stands before an invoke, other than invokedynamic, that is resolved
/// and linked.
std::optional<CallPreview> previewCall(const Vm& vm, const Frame& frame);

} // namespace jvmscope
