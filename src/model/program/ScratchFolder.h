#pragma once

#include <QTemporaryDir>
#include <memory>

namespace jvmscope {

/// A private temporary folder. It is removed with the last copy of the pointer, or when SIGHUP, SIGINT or SIGTERM ends
/// the process. What a killed process has left is removed by the next one that makes such a folder.
std::shared_ptr<QTemporaryDir> makeScratchFolder();

} // namespace jvmscope
