// A lesson is read, and each stop that has not been seen before is played on its program.

#include "fuzz/ModelFuzzing.h"
#include "model/Explorer.h"
#include "model/lessons/Answers.h"
#include "model/lessons/Following.h"

#include <QSet>
#include <random>

using namespace jvmscope;

namespace {

QStringList wordsOf(const Cue& cue) {
    return QStringList{cue.program, cue.place, cue.selected} + cue.options;
}

/// Booting takes much longer than a journey, so runs are kept. Null if the program does not start.
Explorer* explorerFor(const Cue& cue) {
    constexpr std::size_t mostRuns = 32;
    static std::map<QStringList, std::unique_ptr<Explorer>> runs;
    const QStringList key = QStringList{cue.program} + cue.options;
    if (!runs.contains(key)) {
        if (runs.size() == mostRuns)
            runs.clear();
        Launch launch = cue.launch({}).value();
        launch.example.clear();
        launch.paths = {mainClassFileOf(cue.program)};
        runs[key] = Explorer::open(launch).value_or(nullptr);
    }
    return runs[key].get();
}

void play(const LessonStop& stop) {
    static QSet<QStringList> played;
    QStringList key = wordsOf(stop.cue);
    if (stop.prediction)
        key << wordsOf(stop.prediction->cue) << stop.prediction->reading;
    if (played.contains(key))
        return;
    played << key;
    Explorer* explorer = explorerFor(stop.cue);
    if (!explorer)
        return;
    const auto outcome = stop.prediction ? settlePrediction(*explorer, stop) : followCue(*explorer, stop.cue);
    if (!outcome)
        return require(!outcome.error().message.empty(), "a refusal names its cause");
    require(isSameAnswer(outcome->answer, outcome->answer), "the machine's answer is right");
    explorer->snapshot({.className = outcome->subject.className, .object = outcome->subject.object});
}

} // namespace

// Most of a lesson is prose, so this mostly changes a setting, or gives it the value of another of its name.
std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t maxSize, unsigned seed) {
    static std::map<QByteArray, QByteArrayList> valuesSeen;
    std::minstd_rand random(seed);
    QByteArrayList lines = bytesOfInput(data, size).split('\n');
    std::vector<QByteArray*> settings;
    for (QByteArray& line : lines)
        if (line.startsWith("- ") && line.contains(": "))
            settings.push_back(&line);
    if (settings.empty() || random() % 3 == 0)
        return LLVMFuzzerMutate(data, size, maxSize);
    QByteArray& line = *settings[random() % settings.size()];
    const QByteArray name = line.left(line.indexOf(": ") + 2);
    const QByteArray value = line.mid(name.size());
    QByteArrayList& others = valuesSeen[name];
    if (!others.contains(value))
        others << value;
    line = name + (random() % 3 == 0 ? others.at(static_cast<qsizetype>(random()) % others.size()) : mutated(value));
    return replaceInput(data, maxSize, lines.join('\n'));
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const auto path = scratchFolder("lesson") / "Lesson.md";
    writeInput(path, {data, size});
    const auto lesson = readLesson(pathText(path));
    if (!lesson) {
        require(toText(lesson.error().message).contains("Lesson.md"), "a refusal names the file");
        return 0;
    }
    for (const LessonStop& stop : lesson->stops) {
        if (stop.cue.layout)
            require(parseArrangement(notationOf(*stop.cue.layout)).has_value(), "a layout can be saved");
        play(stop);
    }
    return 0;
}
