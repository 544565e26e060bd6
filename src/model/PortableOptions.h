#pragma once

#include "model/Launch.h"

namespace jvmscope {

// Lessons and scenes come from other people. They give their settings in the command line's words, but none that names
// a file or a folder.

/// The window's defaults changed by these words, on the user's JDK. What is opened later gets `user`'s settings back.
Result<Launch> launchWithOptions(const QStringList& words, const Launch& user);

/// The words that give these settings on any machine, the program's arguments last.
QStringList portableOptionsOf(const MachineOptions& options);

} // namespace jvmscope
