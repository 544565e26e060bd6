#pragma once

#include "classfile/ClassFile.h"

namespace jvmscope {

// The checks of JVMS 4.8 that a trusted file is spared. They throw FormatError.

/// `flagsOffset` is the place of the class's access_flags.
void checkFormat(const ClassFile& file, std::uint32_t flagsOffset);

void checkClassFlags(const ClassFile& file, AccessFlags flags, std::uint32_t offset);
/// Of a field, a record component or a local variable.
void checkVariable(const ClassFile& file, NameAndType variable, std::uint32_t offset);
void checkAllAttributes(const ClassFile& file);

} // namespace jvmscope
