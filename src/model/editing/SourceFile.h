#pragma once

#include "base/Result.h"

#include <QStringList>

namespace jvmscope {

/// A source as an editor needs it: lines that end in \n. Writing puts back the encoding, the byte order mark and the
/// end that each line had.
class SourceFile {
public:
    /// Fails if writing the file back unchanged would change it, as under a wrong encoding.
    static Result<SourceFile> read(const QString& path, const QString& encoding);

    const QString& path() const { return m_path; }
    const QString& text() const { return m_text; }
    bool hasChangedOnDisk() const;

    /// Atomically. Fails, and names it, if the encoding lacks one of the characters.
    Result<void> write(const QString& text);

private:
    void adopt(const QString& whole);
    QString withLineEnds(const QString& text) const;

    QString m_path;
    QString m_encoding;
    QByteArray m_bytes;
    bool m_hasByteOrderMark = false;
    QString m_text;
    QStringList m_lineEnds;
};

/// For each old line, the index of the line that it has become, or that stands in its place.
std::vector<qsizetype> traceLines(const QStringList& before, const QStringList& after);

} // namespace jvmscope
