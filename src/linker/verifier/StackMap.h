#pragma once

#include "linker/verifier/MethodContext.h"

namespace jvmscope {

/// The frames of the method's StackMapTable, by pc.
std::map<std::uint32_t, TypeState> readStackMap(const MethodContext& context);

} // namespace jvmscope
