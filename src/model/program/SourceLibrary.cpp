#include "model/program/SourceLibrary.h"

#include "model/Text.h"

#include <QDir>
#include <QRegularExpression>
#include <QStringDecoder>

namespace jvmscope {

SourceLibrary::SourceLibrary(const Program& program, QString encoding)
    : m_roots(program.sourceRoots), m_files(program.sourceFiles), m_encoding(std::move(encoding)) {
    // Beside the classes; then as IDEs, Maven and Gradle arrange a project.
    for (const char* way :
         {"", "/..", "/../src", "/../../../src", "/../../src/main/java", "/../../../../src/main/java"})
        for (const std::filesystem::path& root : program.classPath)
            m_roots << QDir::cleanPath(pathText(std::filesystem::absolute(root)) + way);
}

QStringList SourceLibrary::linesOf(const QString& className, const QString& sourceFile) {
    // The name comes from the class file, which may not point outside the roots.
    if (sourceFile.isEmpty() || QFileInfo(sourceFile).fileName() != sourceFile)
        return {};
    const QString relative = className.left(className.lastIndexOf('.') + 1).replace('.', '/') + sourceFile;
    if (const auto known = m_lines.constFind(relative); known != m_lines.cend())
        return *known;
    QStringList candidates;
    for (const QString& root : m_roots)
        candidates << root + '/' + relative;
    for (const QString& file : m_files)
        if (file.endsWith('/' + sourceFile, Qt::CaseInsensitive))
            candidates << file;
    for (const QString& root : m_roots)
        candidates << root + '/' + sourceFile;
    const auto found = std::ranges::find_if(candidates, [](const QString& path) { return QFileInfo(path).isFile(); });
    return m_lines[relative] = found == candidates.end() ? QStringList() : read(*found);
}

QStringList SourceLibrary::read(const QString& path) const {
    constexpr qint64 longestSource = 16 << 20;
    static const QRegularExpression lineEnd("\r\n|\r|\n");
    QFile file(path);
    QStringDecoder decoder(m_encoding.toLatin1().constData());
    if (!file.open(QIODevice::ReadOnly) || !decoder.isValid())
        return {};
    QStringList lines = QString(decoder(file.read(longestSource))).replace('\t', "    ").split(lineEnd);
    if (lines.back().isEmpty())
        lines.removeLast();
    return lines;
}

} // namespace jvmscope
