// What the window's user waits for: each time runs from a click until the views are painted. See docs/performance.md.
#include "model/Examples.h"
#include "model/Text.h"
#include "model/lessons/Lesson.h"
#include "views/Workspace.h"
#include "views/support/Driver.h"

#include <QApplication>
#include <QDialog>
#include <QElapsedTimer>
#include <QFileInfo>
#include <QLineEdit>
#include <QSlider>
#include <QTest>
#include <QTimer>
#include <fmt/format.h>
#include <random>
#include <sys/resource.h>

using namespace jvmscope;

namespace {

double millisecondsOf(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

/// Times actions by name. A timer that should fire all the time shows for how long the GUI thread is held.
class Stopwatch {
public:
    explicit Stopwatch(Driver& driver) : m_driver(driver) {
        QObject::connect(&m_pulse, &QTimer::timeout, [this] { feelPulse(); });
        m_pulse.setTimerType(Qt::PreciseTimer);
        m_pulse.start(2);
    }

    void time(const QString& name, const std::function<void()>& act) {
        QElapsedTimer timer;
        timer.start();
        m_sincePulse.start();
        m_held = 0;
        const std::clock_t started = std::clock();
        act();
        m_driver.settle();
        feelPulse();
        if (std::ranges::count(m_rows, name, &Row::name) == 0)
            m_rows.push_back({name});
        Row& row = *std::ranges::find(m_rows, name, &Row::name);
        row.times.push_back(millisecondsOf(timer));
        row.work.push_back(static_cast<double>(std::clock() - started) * 1e3 / CLOCKS_PER_SEC);
        row.held = std::max(row.held, m_held);
        longestHold = std::max(longestHold, {m_held, name});
    }

    /// Gives the time that 9 in 10 of the steps stay under.
    double print(const QString& title) {
        fmt::print("\n{:<34}{:>8}{:>9}{:>9}{:>10}{:>26}\n", title.toStdString(), "median", "9 in 10", "slowest",
                   "GUI held", "processor: median, most");
        double steps = 0;
        for (Row& row : std::exchange(m_rows, {})) {
            std::ranges::sort(row.times);
            std::ranges::sort(row.work);
            const double most = row.times[row.times.size() * 9 / 10];
            fmt::print("  {:<32}{:8.1f}{:9.1f}{:9.1f}{:10.1f}{:17.1f}{:9.1f} ms\n", row.name.toStdString(),
                       row.times[row.times.size() / 2], most, row.times.back(), row.held, row.work[row.work.size() / 2],
                       row.work.back());
            steps = std::max(steps, row.name.startsWith("step") ? most : 0);
        }
        return steps;
    }

    std::pair<double, QString> longestHold;

private:
    struct Row {
        QString name;
        std::vector<double> times;
        std::vector<double> work; ///< Processor time of both threads, which a busy machine distorts less.
        double held = 0;
    };

    void feelPulse() {
        m_held = std::max(m_held, millisecondsOf(m_sincePulse));
        m_sincePulse.start();
    }

    Driver& m_driver;
    QTimer m_pulse;
    QElapsedTimer m_sincePulse;
    double m_held = 0;
    std::vector<Row> m_rows;
};

void timeWorkspaces(Driver& driver, Stopwatch& watch) {
    for (std::size_t index = 0; index < workspaces().size(); ++index) {
        watch.time("change the workspace", [&] { driver.showWorkspace(index); });
        for (int press = 0; press < 20 && driver.snapshot().state != RunState::NoProgram; ++press)
            watch.time("step in " + workspaces()[index].title, [&] { driver.press(press < 10 ? "back" : "step"); });
    }
    driver.showWorkspace(0);
    driver.settle();
}

void timePointer(Driver& driver, Stopwatch& watch) {
    for (DiagramView* view : driver.window.findChildren<DiagramView*>()) {
        for (std::size_t part = 0; part < 4 && view->isVisible() && !view->scene().targets.empty(); ++part) {
            const Target target = view->scene().targets[view->scene().targets.size() * part / 4];
            const QPoint place = view->mapTo(&driver.window, view->centreOf(target));
            watch.time("point at something", [&] { QTest::mouseMove(driver.window.windowHandle(), place); });
            if (target.action == Target::Action::Select && !target.opensOnClick)
                watch.time("select it",
                           [&] { QTest::mouseClick(driver.window.windowHandle(), Qt::LeftButton, {}, place); });
        }
    }
}

void timeCommands(Driver& driver, Stopwatch& watch) {
    using namespace Qt;
    const auto timeTwice = [&](const char* name, Key key, KeyboardModifiers modifiers, Key undo) {
        watch.time(name, [&] { driver.key(key, modifiers); });
        watch.time(name, [&] { driver.key(undo, modifiers); });
    };
    timeTwice("fold or unfold the JDK", Key_J, ControlModifier, Key_J);
    timeTwice("change the text size", Key_Equal, ControlModifier, Key_0);
    timeTwice("change the theme", Key_D, ControlModifier | ShiftModifier, Key_D);
    timeTwice("show or hide the editor", Key_E, ControlModifier, Key_E);
    timeTwice("show or hide the start page", Key_L, ControlModifier, Key_L);
    auto* search = driver.find<QWidget>("hierarchyPanel").findChild<QLineEdit*>("search");
    for (const char letter : std::string_view("list\b\b\b\b"))
        watch.time("search the classes", [&] { QTest::keyClick(search, letter); });
    watch.time("preview an export", [&] { driver.key(Key_E, ControlModifier | ShiftModifier); });
    delete QApplication::activeModalWidget();
    driver.window.activateWindow();
    driver.settle();
}

void timeEachFeature(Driver& driver, Stopwatch& watch) {
    timeWorkspaces(driver, watch);
    timePointer(driver, watch);
    timeCommands(driver, watch);
}

void timeLesson(Driver& driver, Stopwatch& watch) {
    watch.time("open", [&] { driver.window.open({bundledLessons().front()}); });
    for (int press = 0; press < 4; ++press)
        watch.time("go on", [&] { driver.key(Qt::Key_PageDown); });
}

/// Gives the count of bytecodes.
QString timeLongRun(Driver& driver, Stopwatch& watch, const QString& program) {
    Launch launch = driver.window.session().launch().opening({program});
    launch.options.heap.maximumSize = 8 << 20;
    watch.time("open", [&] { driver.window.session().open(launch); });
    watch.time("run", [&] { driver.press("run"); });
    const Position length = driver.snapshot().position;
    auto& slider = driver.find<QSlider>("slider");
    std::mt19937 random(1); // NOLINT(cert-msc51-cpp,cert-msc32-c): each run is to visit the same steps.
    for (int round = 0; round < 40; ++round) {
        watch.time("seek", [&] {
            slider.setValue(std::uniform_int_distribution(slider.maximum() / 100, slider.maximum())(random));
        });
        for (int press = 0; press < 5; ++press)
            watch.time("step back", [&] { driver.press("back"); });
        watch.time("line back", [&] { driver.press("overBack"); });
        watch.time("next or previous event", [&] { driver.press(round % 2 == 0 ? "event" : "eventBack"); });
    }
    return digits(length);
}

double peakMegabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

} // namespace

/// The arguments may name another long program, and another large library. With --travel only the moves are timed.
int main(int argc, char** argv) {
    const double loading = static_cast<double>(std::clock()) * 1e3 / CLOCKS_PER_SEC;
    QElapsedTimer sinceStart;
    sinceStart.start();
    const QApplication application(argc, argv);
    Driver driver;
    driver.settle();
    const double start = loading + millisecondsOf(sinceStart);
    Session& session = driver.window.session();
    Stopwatch watch(driver);

    const QString longRun = PROJECT_ROOT "/tests/benchmarks/LongRun.java";
    QStringList arguments = QApplication::arguments();
    if (arguments.removeOne("--travel")) {
        watch.print(timeLongRun(driver, watch, arguments.value(1, longRun)) + " bytecodes");
        return 0;
    }

    timeLesson(driver, watch);
    const double lessonMemory = peakMegabytes();
    watch.print("A lesson");

    watch.time("open", [&] { driver.window.openExample(*findExample("Zoo")); });
    timeEachFeature(driver, watch);
    const double smallStep = watch.print("The example Zoo");

    const QString length = timeLongRun(driver, watch, arguments.value(1, longRun));
    timeEachFeature(driver, watch);
    const double largeStep = watch.print(length + " bytecodes");

    const QString library = arguments.value(2, pathText(session.launch().findJdk()->home / "jmods/java.desktop.jmod"));
    if (QFileInfo::exists(library)) {
        watch.time("open", [&] { driver.window.open({library}); });
        delete QApplication::activeModalWidget();
        timeEachFeature(driver, watch);
        watch.print(digits(session.program().classes.size()) + " classes");
    }

    fmt::print("\nThe window is usable after {:.0f} ms.\n", start);
    fmt::print("In the slowest workspace 9 in 10 steps are shown in {:.1f} ms, and in {:.1f} ms in the long run.\n",
               smallStep, largeStep);
    fmt::print("The GUI thread is held for at most {:.0f} ms: {}.\n", watch.longestHold.first,
               watch.longestHold.second.toStdString());
    fmt::print("With a lesson open, the process takes {:.0f} MB.\n", lessonMemory);
}
