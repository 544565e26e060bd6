// Prints the figures of docs/performance.md. `./dev bench` builds and runs it.
#include "machine/Machine.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <algorithm>
#include <chrono>
#include <cmath>
#include <fmt/format.h>
#include <random>

using namespace jvmscope;

namespace {

const QDir sourceFolder(PROJECT_ROOT "/tests/benchmarks");

template <typename Work>
double secondsFor(const Work& work) {
    const auto started = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count();
}

class Benchmark {
public:
    explicit Benchmark(Jdk jdk) : m_jdk(std::move(jdk)) {
        QStringList arguments{"-g", "-d", m_classes.path()};
        for (const QDir& folder : {sourceFolder, QDir(sourceFolder.filePath("programs"))})
            for (const QFileInfo& source : folder.entryInfoList({"*.java"}))
                arguments << source.filePath();
        if (!outputOf(tool("javac"), arguments))
            qFatal("javac has failed");
    }

    void race() const {
        fmt::print("| Program | jvmscope, recording | `java -Xint` | Ratio | `java -zero` |\n|---|---|---|---|---|\n");
        const QFileInfoList programs = QDir(sourceFolder.filePath("programs")).entryInfoList({"*.java"});
        double product = 1;
        for (const QFileInfo& program : programs) {
            const QString name = program.baseName();
            const double ours = bestOf(3, JVMSCOPE_BINARY, ownWords("--record"), name);
            const double theirs = bestOf(3, tool("java"), {"-Xint"}, name);
            const double zero = bestOf(1, tool("java"), {"-zero"}, name);
            fmt::print("| {} | {:.2f} s | {:.2f} s | {:.1f}x | {} |\n", name.toStdString(), ours, theirs, theirs / ours,
                       std::isfinite(zero) ? fmt::format("{:.2f} s", zero) : "not installed");
            product *= theirs / ours;
        }
        fmt::print("| Geometric mean | | | {:.1f}x | |\n\n",
                   std::pow(product, 1.0 / static_cast<double>(programs.size())));
    }

    void startUp() const {
        fmt::print("Start to exit: {:.0f} ms; `java -Xint -Xshare:off`: {:.0f} ms\n",
                   1000 * bestOf(10, JVMSCOPE_BINARY, ownWords("--seed=0"), "Zoo"),
                   1000 * bestOf(10, tool("java"), {"-Xint", "-Xshare:off"}, "Zoo"));
    }

    void travel() const {
        MachineOptions options;
        options.jdk = m_jdk;
        options.classPath = {m_classes.path().toStdString()};
        options.mainClass = "LongRun";
        options.time = VmOptions::Time::Counted;
        options.streams = MachineOptions::Streams::Captured;
        options.record = options.heap.record = true;
        options.heap.maximumSize = 8 << 20;
        const auto machine = Machine::create(options).value();
        const double running = secondsFor([&] { machine->run(); });
        const Moment end = machine->now();
        fmt::print("Recorded run: {:.2g} bytecodes in {:.2f} s, on a heap of 8 MB\n", static_cast<double>(end.position),
                   running);

        std::mt19937_64 random(raw(end.step));
        std::vector<double> seeks;
        std::vector<double> stepsBack;
        for (int round = 0; round < 100; ++round) {
            const std::uint64_t step = std::uniform_int_distribution<std::uint64_t>(1, raw(end.step))(random);
            seeks.push_back(secondsFor([&] { machine->seek(Step{step}); }));
            stepsBack.push_back(secondsFor([&] { machine->seek(Step{step - 1}); }));
        }
        printSpread("Seek", seeks);
        printSpread("Step back", stepsBack);
        fmt::print("History: {} MB\n", machine->historyBytes() >> 20);

        constexpr std::uint64_t steps = 200'000;
        machine->seek(Step{0});
        const double stepping = secondsFor([&] {
            for (std::uint64_t step = 1; step <= steps; ++step)
                machine->run({.step = Step{step}});
        });
        fmt::print("Single steps: {:.0f} a second\n", steps / stepping);
    }

    void debugger() const {
        const auto output =
            outputOf(tool("java"), {"-cp", m_classes.path(), "JdiStepper", m_classes.path(), "LongRun", "5000"});
        fmt::print("Single steps through the debugger interface:\n{}", output.value_or("it has failed\n"));
    }

private:
    QString tool(const char* name) const { return QString::fromStdString(m_jdk.home / "bin" / name); }
    QStringList ownWords(const char* option) const {
        return {"run", "--jdk", QString::fromStdString(m_jdk.home), option};
    }

    static std::optional<std::string> outputOf(const QString& program, const QStringList& arguments) {
        QProcess process;
        process.start(program, arguments);
        if (!process.waitForFinished(-1) || process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
            return std::nullopt;
        return process.readAllStandardOutput().toStdString();
    }

    /// Infinite if the program fails.
    double bestOf(int runs, const QString& program, QStringList arguments, const QString& mainClass) const {
        arguments << "-cp" << m_classes.path() << mainClass;
        double best = INFINITY;
        for (bool succeeded = true; runs > 0 && succeeded; --runs) {
            const double seconds = secondsFor([&] { succeeded = outputOf(program, arguments).has_value(); });
            best = succeeded ? std::min(best, seconds) : INFINITY;
        }
        return best;
    }

    static void printSpread(std::string_view what, std::vector<double> seconds) {
        std::ranges::sort(seconds);
        fmt::print("{}: median {:.1f} ms, slowest of {} {:.1f} ms\n", what, 1000 * seconds[seconds.size() / 2],
                   seconds.size(), 1000 * seconds.back());
    }

    Jdk m_jdk;
    QTemporaryDir m_classes;
};

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const auto jdk = Jdk::findDefault();
    if (!jdk)
        qFatal("%s", jdk.error().message.c_str());
    fmt::print("JDK {}\n\n", jdk->version);
    const Benchmark benchmark(*jdk);
    const QStringList parts = QCoreApplication::arguments().mid(1);
    for (const auto& [name, part] : {std::pair("race", &Benchmark::race),
                                     {"start", &Benchmark::startUp},
                                     {"travel", &Benchmark::travel},
                                     {"debugger", &Benchmark::debugger}})
        if (parts.empty() || parts.contains(name))
            (benchmark.*part)();
}
