#pragma once

#include "classfile/ClassFile.h"

namespace jvmscope {

/// The file as UTF-8 text. The pool, declarations, code, line numbers and variables are laid out as by `javap -v -p`;
/// other attributes are outlines of their Structure.
std::string dumpClassFile(const ClassFile& file);

} // namespace jvmscope
