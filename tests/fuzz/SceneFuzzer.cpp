// A scene is read, saved again, and staged on its program.

#include "fuzz/ModelFuzzing.h"
#include "model/Explorer.h"
#include "model/PortableOptions.h"
#include "model/scenes/Staging.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <random>

using namespace jvmscope;

namespace {

const std::atomic<bool> neverCancelled;

void writeSeed(const QString& program, const QStringList& options) {
    Launch launch = launchWithOptions(options, {}).value();
    launch.paths = {mainClassFileOf(program)};
    const auto explorer = Explorer::open(launch).value();
    explorer->supplyInput("3 4\n");
    explorer->machine()->seek(Step{12});
    explorer->collectNow();
    explorer->machine()->seek(Step{30});
    explorer->giveTurnTo(ThreadId{1});
    const SavedScene extras{.data = {{"in/data.txt", "text"}},
                            .bookmarks = {{{Step{5}}, "A note"}},
                            .breakpoints = {Breakpoint::at({program + ".java", 9})},
                            .layout = "(code*2 / console) | methods",
                            .selectedClass = program,
                            .selectedObject = ObjectNumber{1}};
    const QString path = pathText(scratchFolder("scene/seeds")) + '/' + program;
    require(writeScene(captureScene(*explorer, launch, extras, neverCancelled).value(), path).has_value(),
            "a seed is saved");
}

/// Changes, repeats or drops one value somewhere in the tree.
QJsonValue mutatedJson(const QJsonValue& value, std::minstd_rand& random) {
    static const QJsonArray odd{0, 1, -1, 0.5, 65536, 4294967295.0, 9e18, 1e300, "", true, QJsonObject(), QJsonValue()};
    const auto below = [&](qsizetype count) { return static_cast<qsizetype>(random()) % count; };
    if (QJsonObject object = value.toObject(); !object.isEmpty()) {
        const QString key = object.keys().at(below(object.size()));
        object.insert(key, below(20) == 0 ? QJsonValue::Undefined : mutatedJson(object.value(key), random));
        return object;
    }
    if (QJsonArray array = value.toArray(); !array.isEmpty()) {
        const qsizetype index = below(array.size());
        const QJsonValue changed = mutatedJson(array.at(index), random);
        if (below(3) > 0)
            array.removeAt(index);
        array.insert(index, changed);
        return array;
    }
    if (value.isString() && below(8) > 0)
        return QString::fromUtf8(mutated(value.toString().toUtf8()));
    return value.isDouble() && below(2) == 0 ? QJsonValue(below(400)) : odd.at(below(odd.size()));
}

/// Booting takes much longer than staging, so a run is kept for a few scenes of the same program and options.
Explorer* explorerFor(const SavedScene& scene) {
    struct Run {
        Launch launch;
        std::unique_ptr<Explorer> explorer;
        int uses = 0;
    };
    constexpr std::size_t mostRuns = 16;
    constexpr int mostUses = 40;
    static std::map<QStringList, Run> runs;
    if (runs.size() == mostRuns)
        runs.clear();
    Run& run = runs[QStringList{scene.mainClass, scene.encoding} + scene.options + scene.classes.keys() +
                    scene.sources.keys() + scene.data.keys()];
    if (run.uses++ % mostUses == 0) {
        const auto launch = unpackScene(scene, {});
        run.explorer = launch.and_then(Explorer::open).value_or(nullptr);
        run.launch = launch.value_or(Launch());
    }
    return run.explorer.get();
}

} // namespace

int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    writeSeed("Factorial", {"-Xmx4k", "--allocator=best-fit", "--references=handles", "-Dname=value", "--", "word"});
    writeSeed("Race", {"--seed=2", "--provoke-races", "--lanes=tlab,next-fit", "-Xss256k"});
    writeSeed("Generations", {"--generational", "-XX:MaxTenuringThreshold=2", "-Xmx64k", "-ea"});
    return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t maxSize, unsigned seed) {
    std::minstd_rand random(seed);
    const QJsonObject root = QJsonDocument::fromJson(bytesOfInput(data, size)).object();
    if (root.isEmpty() || random() % 10 == 0)
        return LLVMFuzzerMutate(data, size, maxSize);
    return replaceInput(data, maxSize,
                        QJsonDocument(mutatedJson(root, random).toObject()).toJson(QJsonDocument::Compact));
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const QString path = pathText(scratchFolder("scene") / "input.jvmscene");
    writeInput(pathOf(path), {data, size});
    const auto scene = readScene(path);
    if (!scene) {
        require(toText(scene.error().message).contains(path), "a refusal names the file");
        return 0;
    }
    if (writeScene(*scene, path))
        require(describeScene(readScene(path).value()) == describeScene(*scene), "a saved scene reads as it was");
    if (Explorer* explorer = explorerFor(*scene); explorer && stageScene(*explorer, *scene, neverCancelled))
        explorer->snapshot({.className = scene->selectedClass, .object = ObjectKey{scene->selectedObject}});
    return 0;
}
