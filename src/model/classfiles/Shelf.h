#pragma once

#include "classfile/ClassFile.h"
#include "classfile/ClassPath.h"
#include "classfile/JdkImage.h"

#include <QStringList>

namespace jvmscope {

struct Launch;
struct Program;

/// A class file that can be looked into, whether or not a JVM would load it.
struct ShelvedFile {
    QString name;           ///< As its place gives it.
    QString note;           ///< Which copy it is, where there are several.
    ClassPath::Entry entry; ///< Without a source, its root is the file itself. The JDK's have no root.
};

/// The files among and under `paths`, then those of the program. By name, the copy in use first. Needs no JDK:
/// `release` only chooses among the copies in a multi-release jar.
std::vector<ShelvedFile> listClassFiles(const QStringList& paths, const Program& program, int release);

/// The user's class files and, after them, those of the launch's JDK, if there is one.
class Shelf {
public:
    Shelf() = default;
    Shelf(const QStringList& paths, const Program& program, const Launch& launch);

    /// What the JDK would run.
    VersionLimits limits() const { return m_limits; }
    int size() const { return static_cast<int>(m_files.size()); }
    int ownCount() const { return m_ownCount; }
    const ShelvedFile& operator[](int row) const { return m_files[static_cast<std::size_t>(row)]; }
    /// Of the copy that is in use.
    std::optional<int> rowNamed(const QString& className) const;
    std::optional<int> rowFrom(const QString& path) const;
    bool hasCopies() const;

    QString placeOf(int row) const;
    Result<SharedBytes> read(int row) const;

private:
    std::vector<ShelvedFile> m_files;
    int m_ownCount = 0;
    std::optional<JdkImage> m_image;
    VersionLimits m_limits;
};

} // namespace jvmscope
