#pragma once

#include "classfile/ClassPath.h"

#include <QStringList>

namespace jvmscope {

struct Program;

/// A class file that can be looked into, whether or not a JVM would load it.
struct ShelvedFile {
    QString name;           ///< As its place gives it.
    QString note;           ///< Which copy it is, where there are several.
    ClassPath::Entry entry; ///< Without a source, its root is the file itself.

    QString place() const;
    Result<SharedBytes> read() const;
};

/// The files among and under `paths`, then those of the program. By name, the copy in use first. Needs no JDK:
/// `release` only chooses among the copies in a multi-release jar.
std::vector<ShelvedFile> listClassFiles(const QStringList& paths, const Program& program, int release);

} // namespace jvmscope
