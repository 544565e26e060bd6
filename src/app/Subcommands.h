#pragma once

#include "model/CommandLine.h"

namespace jvmscope {

// Each has a file of its own, and a row in main.cpp.
Subcommand runCommand();
Subcommand traceCommand();
Subcommand dumpCommand();
Subcommand verifyCommand();
Subcommand layoutCommand();
Subcommand methodsCommand();
Subcommand jdksCommand();
Subcommand exportCommand();
Subcommand windowCommand();

} // namespace jvmscope
