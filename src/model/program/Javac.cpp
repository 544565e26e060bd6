#include "model/program/Javac.h"

#include "model/Files.h"
#include "model/Text.h"
#include "model/program/SourceEncoding.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QSet>

#ifdef Q_OS_LINUX
#include <csignal>
#include <sys/prctl.h>
#endif

namespace jvmscope {
namespace {

constexpr QByteArrayView byteOrderMark = "\xEF\xBB\xBF";

QByteArray startOfFile(const QString& path, qint64 length) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.read(length) : QByteArray();
}

/// "/p/q" for a source of the package p.q.
QString packageFolderOf(const QString& path) {
    static const QRegularExpression declaration(R"(^\x{FEFF}?(?:\s++|//[^\r\n]*+|/\*.*?\*/)*+package\s+([^\s;]+)\s*;)",
                                                QRegularExpression::DotMatchesEverythingOption);
    const QString package = declaration.match(QString::fromUtf8(startOfFile(path, 1 << 16))).captured(1);
    return package.isEmpty() ? package : '/' + QString(package).replace('.', '/');
}

/// javac refuses a byte order mark and the ending .JAVA, so it is given a mended copy of such a file.
class MendedSources {
public:
    explicit MendedSources(QString root) : m_root(std::move(root)) {}

    QString pathFor(const QString& source) {
        if (source.endsWith(".java") && startOfFile(source, byteOrderMark.size()) != byteOrderMark)
            return source;
        const QString folder = m_root + packageFolderOf(source);
        const QByteArray bytes = startOfFile(source, longestSource);
        QFile copy(folder + '/' + QFileInfo(source).completeBaseName() + ".java");
        if (!QDir().mkpath(folder) || !copy.open(QIODevice::WriteOnly))
            return source;
        copy.write(bytes.startsWith(byteOrderMark) ? bytes.mid(byteOrderMark.size()) : bytes);
        m_originals.insert(copy.fileName(), source);
        return copy.fileName();
    }

    QString withOriginalPaths(QString report) const {
        for (const auto& [copy, original] : m_originals.asKeyValueRange())
            report.replace(copy, original);
        return report;
    }

private:
    QString m_root;
    QHash<QString, QString> m_originals;
};

/// Gives what javac printed if it failed.
Result<void> runJavac(const OpenOptions& options, const QStringList& arguments) {
    QProcess javac;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("LC_ALL", "C.UTF-8"); // In the C locale, javac cannot open a path that is not ASCII.
    javac.setProcessEnvironment(environment);
    javac.setProcessChannelMode(QProcess::MergedChannels);
    javac.setStandardInputFile(QProcess::nullDevice());
#ifdef Q_OS_LINUX
    // Left alone, it would write the temporary folder anew.
    javac.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGKILL); });
#endif
    javac.start(pathText(options.jdk.home / "bin" / "javac"),
                QStringList{"-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC"} + arguments);
    while (javac.state() != QProcess::NotRunning && !javac.waitForFinished(50))
        if (options.isCancelled && options.isCancelled())
            javac.kill();
    if (javac.error() == QProcess::FailedToStart)
        return refusal(
            Text::tr("Cannot start %1. Compiling sources needs a full JDK, not only a runtime.").arg(javac.program()));
    if (javac.exitStatus() != QProcess::NormalExit || javac.exitCode() != 0)
        return refusal(Text::tr("The sources do not compile. Fix these lines and try again.") + '\n' +
                       QString::fromUtf8(javac.readAll()).trimmed());
    return {};
}

} // namespace

Result<QString> compileSources(Program& program, const OpenOptions& options) {
    auto output = program.scratchFolder("classes");
    auto mendedRoot = program.scratchFolder("sources");
    if (!output || !mendedRoot)
        return output ? mendedRoot : output;
    MendedSources mended(*mendedRoot);
    QStringList files;
    QSet<QString> folders;
    for (const QString& source : program.sourceFiles) {
        const auto decode = [&](const QByteArray& bytes) { return decodeSource(bytes, options.encoding, source); };
        if (auto text = readWholeFile(source, longestSource).and_then(decode); !text)
            return text;
        files << mended.pathFor(source);
        const QString folder = QFileInfo(source).path();
        if (folders.contains(folder))
            continue;
        folders << folder;
        const QString package = packageFolderOf(source);
        program.sourceRoots << (folder.endsWith(package) ? folder.chopped(package.size()) : folder);
        for (const QFileInfo& sibling : QDir(folder).entryInfoList({"*.java"}, QDir::Files))
            mended.pathFor(sibling.filePath());
    }
    program.sourceRoots.removeDuplicates();
    QStringList classPath;
    for (const auto& roots : {program.classPath, options.classPath})
        for (const std::filesystem::path& root : roots)
            classPath << pathText(root);
    const QChar separator = QDir::listSeparator();
    QStringList arguments{"-g",          "-proc:none",
                          "-nowarn",     "-Xprefer:source",
                          "-encoding",   options.encoding,
                          "-d",          *output,
                          "-cp",         (classPath << *output).join(separator),
                          "-sourcepath", (QStringList{*mendedRoot} + program.sourceRoots).join(separator)};
    if (options.preview)
        arguments << "--enable-preview" << "--release" << digits(options.jdk.release);
    if (const auto compiled = runJavac(options, arguments + files); !compiled)
        return refusal(mended.withOriginalPaths(toText(compiled.error().message)));
    return output;
}

} // namespace jvmscope
