#include "model/scenes/Staging.h"

#include "classfile/ClassPath.h"
#include "interpreter/Scheduler.h"
#include "interpreter/StackWalk.h"
#include "interpreter/Vm.h"
#include "model/Explorer.h"
#include "model/Files.h"
#include "model/PortableOptions.h"
#include "model/Text.h"

#include <QDir>
#include <QtEndian>

namespace jvmscope {
namespace {

/// Runs from the start, and stops at the bytecode of the spot's line for which `isThere` says so.
Stop visitLine(Machine& machine, const Spot& spot, std::optional<Step> limit, const std::atomic<bool>& cancelled,
               const std::function<bool(const Vm&)>& isThere) {
    const auto isOnLine = [name = internalName(spot.className), line = spot.line](const Method& method,
                                                                                  std::uint32_t pc) {
        return method.owner->name == name && placeOf(method, pc).line == line;
    };
    machine.seek(Step{0});
    return machine.run({.step = limit, .breakAt = isOnLine, .breakIf = isThere}, &cancelled);
}

Spot withVisits(Machine& machine, Spot spot, const std::atomic<bool>& cancelled) {
    if (!spot.className.isEmpty() && spot.step != Step{0})
        visitLine(machine, spot, spot.step, cancelled, [&](const Vm& vm) {
            spot.visits += vm.now.step < spot.step ? 1 : 0;
            return false;
        });
    return spot;
}

Spot spotAt(Machine& machine, Step step, const std::atomic<bool>& cancelled) {
    machine.seek(step, &cancelled);
    return withVisits(machine, spotHere(machine), cancelled);
}

void intervene(Explorer& explorer, const Intervention& intervention) {
    if (!intervention.thread)
        return explorer.collectNow();
    const Vm& vm = explorer.machine()->vm();
    for (const auto& [id, thread] : vm.scheduler.threads())
        if (toText(vm.scheduler.nameOf(*thread)) == intervention.thread && explorer.giveTurnTo(id))
            return;
}

/// The step is tried first where it can be trusted, and is the last resort where the line is never reached.
Step goToSpot(Machine& machine, const Spot& spot, bool isSameJdk, const std::atomic<bool>& cancelled) {
    const auto isAtStep = [&] {
        machine.seek(spot.step, &cancelled);
        const Spot here = spotHere(machine);
        return here.className == spot.className && here.line == spot.line;
    };
    std::uint64_t visits = 0;
    const auto isThere = [&](const Vm&) { return visits++ == spot.visits; };
    if (spot.step == Step{0})
        machine.seek(spot.step);
    else if (isSameJdk && isAtStep())
        return machine.now().step;
    else if (spot.className.isEmpty())
        machine.run({}, &cancelled);
    else if (visitLine(machine, spot, std::nullopt, cancelled, isThere) != Stop::Breakpoint)
        machine.seek(spot.step, &cancelled);
    return machine.now().step;
}

/// Each piece is typed when the program asks for it, as it once was.
void typeInput(Explorer& explorer, const SavedScene& scene, const std::atomic<bool>& cancelled) {
    for (const QString& piece : scene.input) {
        explorer.machine()->run({.step = Step{raw(scene.position.step) + 1}}, &cancelled);
        explorer.supplyInput(piece);
    }
    if (scene.inputEnded)
        explorer.supplyInput(std::nullopt);
}

Result<void> addFile(FileSet& files, const QString& name, const QString& path) {
    return readWholeFile(path, SavedScene::largestFile).map([&](const QByteArray& bytes) { files[name] = bytes; });
}

/// Jars are taken apart, as a manifest could name files outside the scene.
Result<void> gatherProgram(Explorer& explorer, const Launch& launch, SavedScene& scene) {
    const Program& program = explorer.program();
    const auto isLibrary = [&](const std::filesystem::path& root) {
        return std::ranges::count(launch.options.classPath, root) > 0;
    };
    QSet<QString> wanted;
    for (const ProgramClass& each : program.classes)
        wanted << each.name;
    for (const ClassPath::Entry& entry : ClassPath(program.classPath, explorer.options().jdk.release).list()) {
        const bool isStranger =
            !wanted.contains(javaName(entry.name)) && is_directory(entry.root) && !isLibrary(entry.root);
        if (!entry.isInUse || entry.isModuleInfo() || isStranger)
            continue;
        const auto bytes = entry.read();
        if (!bytes)
            return tl::unexpected(bytes.error());
        const Bytes view = bytes->view;
        scene.classes[toText(entry.name) + ".class"] =
            QByteArray(reinterpret_cast<const char*>(view.data()), static_cast<qsizetype>(view.size()));
    }
    const QMap<QString, QString> sources = findSources(program);
    for (const auto& [name, path] : sources.asKeyValueRange())
        if (auto added = addFile(scene.sources, name, path); !added)
            return added;
    return {};
}

bool isTooNewFor(const Jdk& jdk, const QByteArray& classFile) {
    constexpr qsizetype majorVersionAt = 6;
    return classFile.size() >= majorVersionAt + 2 &&
           qFromBigEndian<quint16>(classFile.constData() + majorVersionAt) > majorVersionOf(jdk.release);
}

Result<SavedScene> unlessCancelled(SavedScene scene, const std::atomic<bool>& cancelled) {
    if (cancelled)
        return refusal(Text::tr("It was cancelled."));
    return scene;
}

} // namespace

Result<SavedScene> captureScene(Explorer& explorer, const Launch& launch, SavedScene scene,
                                const std::atomic<bool>& cancelled) {
    if (const auto gathered = gatherProgram(explorer, launch, scene); !gathered)
        return tl::unexpected(gathered.error());
    scene.mainClass = toText(explorer.options().mainClass);
    scene.options = portableOptionsOf(explorer.options());
    scene.encoding = launch.encoding;
    scene.jdkRelease = explorer.options().jdk.release;
    scene.input = explorer.input().pieces;
    scene.inputEnded = explorer.input().hasEnded;
    Machine* machine = explorer.machine();
    if (!machine)
        return scene;
    scene.position = spotAt(*machine, explorer.step(), cancelled);
    for (const auto& [spot, thread] : explorer.interventions())
        scene.interventions.push_back({withVisits(*machine, spot, cancelled), thread});
    for (Bookmark& bookmark : scene.bookmarks)
        bookmark.spot = spotAt(*machine, bookmark.spot.step, cancelled);
    return unlessCancelled(std::move(scene), cancelled);
}

Result<SavedScene> stageScene(Explorer& explorer, SavedScene scene, const std::atomic<bool>& cancelled) {
    Machine* machine = explorer.machine();
    if (!machine)
        return scene;
    const bool isSameJdk = scene.jdkRelease == explorer.options().jdk.release;
    const auto settle = [&](Spot& spot) {
        if (!cancelled)
            spot.step = goToSpot(*machine, spot, isSameJdk, cancelled);
    };
    typeInput(explorer, scene, cancelled);
    for (Intervention& each : scene.interventions) {
        settle(each.spot);
        if (!cancelled && !machine->exitStatus())
            intervene(explorer, each);
    }
    for (Bookmark& bookmark : scene.bookmarks)
        settle(bookmark.spot);
    settle(scene.position);
    return unlessCancelled(std::move(scene), cancelled);
}

Result<Launch> unpackScene(const SavedScene& scene, const Launch& user) {
    Program holder;
    const Result<Jdk> jdk = user.findJdk();
    const Result<QString> root = holder.scratchFolder("scene");
    Result<Launch> launch = launchWithOptions(scene.options, user);
    if (!jdk || !root || !launch)
        return tl::unexpected(!jdk ? jdk.error() : !root ? root.error() : launch.error());
    const bool mustCompile =
        !scene.sources.isEmpty() &&
        std::ranges::any_of(scene.classes, [&](const QByteArray& each) { return isTooNewFor(*jdk, each); });
    // The three sets have a folder each, so that a data file is never taken for a jar or a class.
    for (const auto& [folder, files] :
         {std::pair("/classes/", &scene.classes), std::pair("/src/", &scene.sources), std::pair("/data/", &scene.data)})
        for (const auto& [path, bytes] : files->asKeyValueRange())
            if (const auto placed = placeFile(*root + folder + path, bytes); !placed)
                return tl::unexpected(placed.error());
    if (mustCompile) {
        for (const QString& path : scene.sources.keys())
            if (path.endsWith(".java", Qt::CaseInsensitive))
                launch->paths << *root + "/src/" + path;
        launch->options.classPath = {pathOf(*root + "/classes")};
    } else {
        launch->paths << *root + "/classes";
    }
    QDir(*root).mkdir("data");
    launch->options.workingFolder = pathOf(*root + "/data");
    launch->mainClass = scene.mainClass;
    launch->encoding = scene.encoding;
    launch->unpacked = holder.scratch;
    return launch;
}

} // namespace jvmscope
