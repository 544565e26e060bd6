#pragma once

#include "interpreter/Object.h"
#include "linker/Resolution.h"

namespace jvmscope {

/// The flags of a java.lang.invoke.MemberName, without the reference kind.
std::int32_t memberFlagsOf(const Method& method);
void initMemberName(Vm& vm, Object member, Method& method, const Dispatch& dispatch);

} // namespace jvmscope
