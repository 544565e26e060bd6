#pragma once

#include <QList>
#include <QStringList>

namespace jvmscope {

/// Rows of text in aligned columns, for a terminal. The first `numberColumns` are aligned to the right.
QString formatTextTable(const QList<QStringList>& rows, qsizetype numberColumns);

} // namespace jvmscope
