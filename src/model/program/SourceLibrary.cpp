#include "model/program/SourceLibrary.h"

#include "model/Files.h"
#include "model/Text.h"
#include "model/program/SourceEncoding.h"

#include <QDir>
#include <QRegularExpression>

namespace jvmscope {
namespace {

QString nameUnderRoot(const QString& className, const QString& sourceFile) {
    return className.left(className.lastIndexOf('.') + 1).replace('.', '/') + sourceFile;
}

} // namespace

SourceLibrary::SourceLibrary(const Program& program, QString encoding)
    : m_roots(program.sourceRoots), m_files(program.sourceFiles), m_encoding(std::move(encoding)) {
    // Beside the classes; then as IDEs, Maven and Gradle arrange a project.
    for (const char* way :
         {"", "/..", "/../src", "/../../../src", "/../../src/main/java", "/../../../../src/main/java"})
        for (const std::filesystem::path& root : program.classPath)
            m_roots << QDir::cleanPath(pathText(std::filesystem::absolute(root)) + way);
}

QStringList SourceLibrary::linesOf(const QString& className, const QString& sourceFile) {
    const QString relative = nameUnderRoot(className, sourceFile);
    if (!m_lines.contains(relative))
        m_lines.insert(relative, read(locate(className, sourceFile)));
    return m_lines.value(relative);
}

QString SourceLibrary::locate(const QString& className, const QString& sourceFile) const {
    // The name comes from the class file, which may not point outside the roots.
    if (sourceFile.isEmpty() || QFileInfo(sourceFile).fileName() != sourceFile)
        return {};
    const QString relative = nameUnderRoot(className, sourceFile);
    QStringList candidates;
    for (const QString& root : m_roots)
        candidates << root + '/' + relative;
    for (const QString& file : m_files)
        if (file.endsWith('/' + sourceFile, Qt::CaseInsensitive))
            candidates << file;
    for (const QString& root : m_roots)
        candidates << root + '/' + sourceFile;
    const auto found = std::ranges::find_if(candidates, [](const QString& path) { return QFileInfo(path).isFile(); });
    return found == candidates.end() ? QString() : QDir::cleanPath(*found);
}

QStringList SourceLibrary::read(const QString& path) const {
    static const QRegularExpression lineEnd("\r\n|\r|\n");
    const Result<QByteArray> bytes = readWholeFile(path, longestSource);
    if (!bytes)
        return {};
    Result<QString> text = decodeSource(*bytes, m_encoding, path);
    if (!text)
        return toText("// " + text.error().message).replace(". ", ".\n// ").split('\n');
    QStringList lines = text->remove(QChar::ByteOrderMark).replace('\t', "    ").split(lineEnd);
    if (lines.back().isEmpty())
        lines.removeLast();
    return lines;
}

QMap<QString, QString> findSources(const Program& program) {
    const SourceLibrary library(program, {});
    QMap<QString, QString> paths;
    for (const ProgramClass& each : program.classes)
        if (const QString name = nameUnderRoot(each.name, each.sourceFile); !paths.contains(name))
            if (const QString path = library.locate(each.name, each.sourceFile); !path.isEmpty())
                paths.insert(name, path);
    return paths;
}

} // namespace jvmscope
