#pragma once

#include "base/Result.h"

#include <QString>

namespace jvmscope {

/// Refuses a file of more than `limit` bytes without reading it.
Result<QByteArray> readWholeFile(const QString& path, qint64 limit);
/// Atomically: if it fails, an existing file stays whole.
Result<void> replaceFile(const QString& path, const QByteArray& content);
/// The same, after making the file's folder.
Result<void> placeFile(const QString& path, const QByteArray& content);

} // namespace jvmscope
