#pragma once

#include "model/program/Program.h"

#include <QHash>
#include <QMap>

namespace jvmscope {

/// Finds the source of a class: among the files that were opened, beside the classes, or where build tools keep it.
class SourceLibrary {
public:
    SourceLibrary(const Program& program, QString encoding);

    /// With tabs expanded. Empty where there is no such file. Under a wrong encoding, a comment that says so.
    QStringList linesOf(const QString& className, const QString& sourceFile);
    /// Empty where there is no such file.
    QString locate(const QString& className, const QString& sourceFile) const;

private:
    QStringList read(const QString& path) const;

    QStringList m_roots;
    QStringList m_files;
    QString m_encoding;
    QHash<QString, QStringList> m_lines;
};

/// The paths of the sources that can be found, by their names under a source root: "p/Zoo.java".
QMap<QString, QString> findSources(const Program& program);

} // namespace jvmscope
