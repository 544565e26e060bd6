#pragma once

#include "interpreter/Object.h"

#include <vector>

namespace jvmscope {

/// For a native method: its result is the array `result`, filled with an instance of `type` for each list of arguments.
/// Numbers among them are boxed, and an empty list stands for null. Throws NeedsInitialization.
void constructEachForResult(Vm& vm, Object result, Class& type, std::string_view descriptor,
                            const std::vector<std::vector<Object>>& argumentLists);

} // namespace jvmscope
