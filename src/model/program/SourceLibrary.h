#pragma once

#include "model/program/Program.h"

#include <QHash>

namespace jvmscope {

/// Finds the source of a class: among the files that were opened, beside the classes, or where build tools keep it.
class SourceLibrary {
public:
    SourceLibrary(const Program& program, QString encoding);

    /// With tabs expanded. Empty where there is no such file.
    QStringList linesOf(const QString& className, const QString& sourceFile);

private:
    QStringList read(const QString& path) const;

    QStringList m_roots;
    QStringList m_files;
    QString m_encoding;
    QHash<QString, QStringList> m_lines;
};

} // namespace jvmscope
