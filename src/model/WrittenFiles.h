#pragma once

#include "base/Result.h"

#include <QStringList>

namespace jvmscope {

class Machine;

// In the window, what a program writes to files stays in memory and rewinds with the run.

/// A line for each change up to the current step: "new: /home/ada/out.txt".
QStringList describeWrittenFiles(const Machine& machine);
/// Makes those changes on disk.
Result<void> keepWrittenFiles(const Machine& machine);

} // namespace jvmscope
