#pragma once

#include "base/Result.h"
#include "classfile/ClassPath.h"
#include "classfile/Jdk.h"

#include <QStringList>
#include <functional>
#include <memory>
#include <vector>

class QTemporaryDir;

namespace jvmscope {

/// What a class file says of itself, before anything links it.
struct ProgramClass {
    QString name;
    QString superName;
    QStringList interfaces;
    QString sourceFile;
    QString problem; ///< Why the chosen JDK cannot load it.
    bool isInterface = false;
    bool hasMain = false;
};

/// The user's classes, found or compiled.
struct Program {
    std::vector<std::filesystem::path> classPath;
    QStringList mains;                 ///< The likeliest first.
    std::vector<ProgramClass> classes; ///< By name. Empty unless asked for.
    QStringList namedClasses;          ///< Those whose files were opened one by one.
    QStringList sourceRoots;
    QStringList sourceFiles;
    QStringList warnings;                   ///< About files that were passed over.
    std::shared_ptr<QTemporaryDir> scratch; ///< Holds what was compiled, and is removed with the last copy.
    std::vector<ClassPath> listed;          ///< Keeps the archives open, for those who read them next.

    /// A folder of that name in the scratch space.
    Result<QString> scratchFolder(const QString& name);
};

struct OpenOptions {
    Jdk jdk;
    std::vector<std::filesystem::path> classPath; ///< Searched after what is opened.
    QString encoding = "UTF-8";
    bool preview = false;
    bool listClasses = true;                ///< A plain run needs only its main class, and so starts sooner.
    std::shared_ptr<QTemporaryDir> scratch; ///< Made when first needed, unless given.
    std::function<bool()> isCancelled;
};

/// Opens class files (each finds its root and its siblings), folders, jars and Java sources. Runs none of them.
Result<Program> openPaths(const QStringList& paths, const OpenOptions& options);

/// Opens the command line's TARGET: a class name, X.class, X.java or X.jar.
Result<Program> openTarget(const QString& target, const OpenOptions& options);

} // namespace jvmscope
