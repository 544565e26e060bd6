#pragma once

#include "base/Result.h"

#include <QString>

namespace jvmscope {

inline constexpr qint64 longestSource = 16 << 20;

/// With its byte order mark, if it has one. Fails, naming the file and the encoding, where the text would be garbled.
Result<QString> decodeSource(const QByteArray& bytes, const QString& encoding, const QString& path);
/// A character that the encoding lacks is replaced.
QByteArray encodeSource(const QString& text, const QString& encoding);

} // namespace jvmscope
