#pragma once

#include "classfile/ClassFile.h"

namespace jvmscope {

/// What NullPointerException.getMessage says of a null at `pc` (JEP 358), in modified UTF-8.
/// Gives nothing if the instruction cannot fail on a null, as when the program made the exception itself.
std::optional<std::string> nullPointerMessage(const ClassFile& file, const MethodInfo& method, std::uint32_t pc);

} // namespace jvmscope
