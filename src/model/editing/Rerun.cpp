#include "model/editing/Rerun.h"

#include "model/Explorer.h"
#include "model/Files.h"
#include "model/Text.h"
#include "model/editing/SourceFile.h"
#include "model/program/SourceLibrary.h"

#include <QCryptographicHash>
#include <QDir>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace jvmscope {
namespace {

constexpr qint64 largestKeptFile = qint64{256} << 20;

QString userDataPath(const QString& relative) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/jvmscope/" + relative;
}

QString draftPathOf(const QString& sourcePath) {
    const QFileInfo source(sourcePath);
    const QByteArray folder = QCryptographicHash::hash(source.canonicalPath().toUtf8(), QCryptographicHash::Sha256);
    return userDataPath("drafts/" + QString::fromLatin1(folder.toHex().left(16)) + '-' + source.fileName());
}

QStringList javaFilesAmong(const QStringList& paths) {
    QStringList java = paths;
    java.removeIf([](const QString& path) { return !path.endsWith(".java", Qt::CaseInsensitive); });
    return java;
}

bool isCompiledHere(const Program& program, const QString& path) {
    return program.scratch && path.startsWith(program.scratch->path() + '/');
}

} // namespace

void carryBreakpoints(std::vector<Breakpoint>& breakpoints, Explorer& from, Explorer& to) {
    for (Breakpoint& place : breakpoints) {
        const auto owner = std::ranges::find(to.program().classes, place.name, &ProgramClass::sourceFile);
        if (place.kind != Breakpoint::Kind::Line || owner == to.program().classes.end())
            continue;
        const QStringList after = to.sources().linesOf(owner->name, place.name);
        const std::vector<qsizetype> traced = traceLines(from.sources().linesOf(owner->name, place.name), after);
        if (!after.isEmpty() && place.number >= 1 && place.number <= traced.size())
            place.number = static_cast<std::uint32_t>(traced[place.number - 1]) + 1;
    }
}

bool isBorrowed(const Launch& launch) {
    return !launch.example.isEmpty() || launch.unpacked;
}

Launch launchFromSources(const Launch& launch, const Program& program) {
    if (!program.sourceFiles.isEmpty())
        return launch;
    // The old classes stay behind the new ones, for those whose sources are missing.
    Launch rerun = launch;
    rerun.paths = javaFilesAmong(findSources(program).values());
    rerun.options.classPath = program.classPath;
    std::erase_if(rerun.options.classPath, [&](const auto& root) { return isCompiledHere(program, pathText(root)); });
    rerun.usersOwn = std::make_shared<Launch>(launch.opening({}));
    return rerun;
}

Result<ProgramCopy> keepCopy(const Launch& launch, const Program& program) {
    QDir().mkpath(userDataPath("copies"));
    QTemporaryDir folder(userDataPath("copies/" + shortName(launch.mainClass)));
    if (!folder.isValid())
        return refusal(Text::tr("Cannot write %1: %2").arg(userDataPath("copies"), folder.errorString()));
    Launch copy = launch;
    copy.example.clear();
    copy.paths.clear();
    copy.usersOwn = std::make_shared<Launch>(launch.opening({}));
    copy.unpacked.reset();
    copy.options.classPath.clear();
    copy.options.workingFolder.clear();
    QMap<QString, QString> files = findSources(program);
    for (const QString& name : javaFilesAmong(files.keys()))
        copy.paths << folder.filePath(name);
    if (launch.unpacked)
        for (const QFileInfo& data : QDir(pathText(launch.options.workingFolder)).entryInfoList(QDir::Files))
            files.insert(data.fileName(), data.filePath());
    for (const auto& [name, path] : files.asKeyValueRange()) {
        const QString target = folder.filePath(name);
        const auto copied = readWholeFile(path, largestKeptFile).and_then([&](const QByteArray& bytes) {
            return placeFile(target, bytes);
        });
        if (!copied)
            return tl::unexpected(copied.error());
    }
    folder.setAutoRemove(false);
    return ProgramCopy{folder.path(), copy};
}

FileStamps stampProgram(const Program& program) {
    constexpr std::size_t mostClasses = 1000; // They are looked at each second.
    FileStamps stamps;
    if (program.classes.size() <= mostClasses && !program.sourceFiles.isEmpty())
        for (const QString& path : findSources(program))
            stamps[path];
    for (const std::filesystem::path& each : program.classPath) {
        const QString root = pathText(each);
        if (QFileInfo(root).isFile())
            stamps[root];
        else if (!isCompiledHere(program, root))
            for (const ProgramClass& type :
                 std::span(program.classes).first(std::min(mostClasses, program.classes.size())))
                if (const QString path = root + '/' + toText(internalName(type.name)) + ".class";
                    QFileInfo::exists(path))
                    stamps[path];
    }
    return stampAgain(stamps);
}

FileStamps stampAgain(FileStamps stamps) {
    for (auto each = stamps.begin(); each != stamps.end(); ++each)
        each.value() = QFileInfo(each.key()).lastModified();
    return stamps;
}

// A draft is plain text. It bears the time of the file that it was made from, or none that a file has.
Result<void> keepDraft(const QString& sourcePath, const Draft& draft) {
    return placeFile(draftPathOf(sourcePath), draft.text.toUtf8()).map([&] {
        if (QFile kept(draftPathOf(sourcePath)); kept.open(QIODevice::Append))
            kept.setFileTime(draft.predatesFile ? QDateTime::fromSecsSinceEpoch(1)
                                                : QFileInfo(sourcePath).lastModified(),
                             QFile::FileModificationTime);
    });
}

std::optional<Draft> findDraft(const QString& sourcePath) {
    const QString path = draftPathOf(sourcePath);
    const auto bytes = readWholeFile(path, largestKeptFile);
    if (!bytes)
        return std::nullopt;
    return Draft{QString::fromUtf8(*bytes), QFileInfo(path).lastModified() != QFileInfo(sourcePath).lastModified()};
}

void dropDraft(const QString& sourcePath) {
    QFile::remove(draftPathOf(sourcePath));
}

} // namespace jvmscope
