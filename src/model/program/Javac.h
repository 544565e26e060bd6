#pragma once

#include "model/program/Program.h"

namespace jvmscope {

/// Compiles the program's source files, and those that they need, with the JDK's `javac -g`.
/// Gives the folder of the classes, or javac's errors, each with its file and line. Adds the sources' roots.
Result<QString> compileSources(Program& program, const OpenOptions& options);

} // namespace jvmscope
