#include "model/Launch.h"

#include "model/Examples.h"
#include "model/PortableOptions.h"
#include "model/Text.h"

#include <QDir>

namespace jvmscope {
namespace {

/// A program may read what is in its working folder. In the window that is its own, but never one that holds the home.
QString workingFolderFor(const QString& path, Program& program) {
    const QFileInfo opened(path);
    const QDir folder(opened.isDir() ? opened.canonicalFilePath() : opened.canonicalPath());
    const QString homeFromThere = folder.relativeFilePath(QDir::home().canonicalPath());
    if (!path.isEmpty() && (homeFromThere == ".." || homeFromThere.startsWith("../")))
        return folder.path();
    return program.scratchFolder("work").value_or(pathText(program.classPath.front()));
}

void takeHeapAndSeed(Launch& launch, const Launch& from) {
    launch.options.heap = from.options.heap;
    launch.options.metaspaceLimit = from.options.metaspaceLimit;
    launch.options.seed = from.options.seed;
}

} // namespace

Launch Launch::forLecture() {
    Launch launch;
    launch.options.heap.initialSize = 512;
    launch.options.heap.record = true;
    launch.options.record = true;
    launch.options.streams = MachineOptions::Streams::Captured;
    launch.options.time = VmOptions::Time::Counted;
    launch.options.writes = VmOptions::Writes::Overlay;
    return launch;
}

Launch Launch::opening(const QStringList& otherPaths) const {
    if (usersOwn) {
        Launch own = usersOwn->opening(otherPaths);
        own.jdkFolder = jdkFolder;
        return own;
    }
    Launch launch{
        .paths = otherPaths, .jdkFolder = jdkFolder, .profile = profile, .encoding = encoding, .options = options};
    launch.options.arguments.clear();
    if (const Example* left = findExample(example); left && !left->options.isEmpty())
        takeHeapAndSeed(launch, forLecture());
    return launch;
}

Launch Launch::openingExample(const QString& name) const {
    Launch launch = opening({});
    launch.example = name;
    if (const Example* wanted = findExample(name); wanted && !wanted->options.isEmpty()) {
        takeHeapAndSeed(launch, launchWithOptions(wanted->options, launch).value());
    }
    return launch;
}

Result<Jdk> Launch::findJdk() const {
    return jdkFolder.isEmpty() ? Jdk::findDefault() : Jdk::at(pathOf(jdkFolder));
}

Result<PreparedLaunch> prepare(const Launch& launch, Survey survey) {
    const Result<Jdk> jdk = launch.findJdk();
    if (!jdk)
        return tl::unexpected(jdk.error());
    OpenOptions how{*jdk, launch.options.classPath, launch.encoding, launch.options.enablePreview,
                    survey == Survey::AllClasses};
    how.isCancelled = launch.isCancelled;
    const Comments comments = launch.usersOwn ? Comments::Blanked : Comments::Kept; // Only a lesson has both.
    Result<Program> program = !launch.example.isEmpty() ? openExample(launch.example, how, comments)
                              : launch.target.isEmpty() ? openPaths(launch.paths, how)
                                                        : openTarget(launch.target, how);
    if (!program)
        return tl::unexpected(program.error());
    MachineOptions options = launch.options;
    options.jdk = *jdk;
    options.heap.profile = launch.profile.value_or(profileForJdk(jdk->release));
    options.classPath = program->classPath;
    options.mainClass =
        (program->mains.contains(launch.mainClass) ? launch.mainClass : program->mains.value(0)).toStdString();
    if (launch.target.isEmpty() && !launch.unpacked)
        options.workingFolder = pathOf(workingFolderFor(launch.paths.value(0), *program));
    return PreparedLaunch{std::move(*program), std::move(options)};
}

QString titleOf(ProfileKind profile) {
    return QStringList{Text::tr("Classic 32-bit"), "HotSpot 8", "HotSpot 17", "HotSpot 25",
                       Text::tr("HotSpot 25 compact")}
        .at(raw(profile));
}

QString titleOf(AllocatorKind allocator) {
    return QStringList{Text::tr("Pointer bumping"),         Text::tr("Thread-local buffers"),
                       Text::tr("Free list, first fit"),    Text::tr("Free list, next fit"),
                       Text::tr("Free list, best fit"),     Text::tr("Generations"),
                       Text::tr("Generations with buffers")}
        .at(raw(allocator));
}

} // namespace jvmscope
