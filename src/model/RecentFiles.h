#pragma once

#include <QStringList>

namespace jvmscope {

/// What was opened at once, each time, the newest first. Entries whose files are gone are left out.
QList<QStringList> recentFiles();
void rememberFiles(const QStringList& paths);

} // namespace jvmscope
