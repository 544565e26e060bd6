#pragma once

#include "model/Explorer.h"

#include <QTemporaryDir>

namespace jvmscope {

/// A temporary folder of sources and classes. Its path has a space and Chinese in it.
class Workshop {
public:
    QString path(const QString& relative = {}) const { return m_folder.filePath(relative); }
    QString write(const QString& relative, const QByteArray& content) const;
    QByteArray read(const QString& relative) const;
    /// Writes the source and compiles it with javac. The workshop is the root of the classes.
    void compile(const QString& relative, const QByteArray& source) const;
    /// The same for a bundled example.
    void compileExample(const QString& name) const;

    /// Aborts the test with the message if that fails.
    std::unique_ptr<Explorer> explore(const QString& relative) const;

private:
    QTemporaryDir m_folder{QDir::temp().filePath("jvm scope 课程")};
};

/// Goes to a place in the syntax of --at, and looks.
Snapshot lookAt(Explorer& explorer, const QString& place, const Focus& focus = {});
QString consoleText(const Snapshot& snapshot);

} // namespace jvmscope
