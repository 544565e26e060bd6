#pragma once

#include "base/Result.h"

#include <QStringList>

namespace jvmscope {

struct ExportedFile {
    QString path;
    QByteArray bytes;
};

/// Removes the pages that the last series of this path had and this one lacks, which a Makefile or a slide program
/// would take for a part of it. The series heap.svg is known by the checksums in .heap.svg.sha256, so a file that
/// jvmscope did not write, or that was changed since, stays.
Result<void> supersedeSeries(const QString& path, const std::vector<ExportedFile>& pages);

} // namespace jvmscope
