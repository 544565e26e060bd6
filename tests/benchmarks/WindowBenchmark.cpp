// The time from a click to the repainted views, in a long run. See docs/time-travel.md.
#include "views/support/Driver.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QSlider>
#include <QTest>
#include <fmt/core.h>
#include <random>

using namespace jvmscope;

namespace {

class Stopwatch {
public:
    explicit Stopwatch(Driver& driver) : m_driver(driver) {}

    /// Until the machine has stopped somewhere else and the window has been painted.
    void time(const std::function<void()>& click) {
        const Position before = m_driver.snapshot().position;
        QElapsedTimer timer;
        timer.start();
        const std::clock_t started = std::clock();
        click();
        while (m_driver.snapshot().position == before || m_driver.window.session().isRunning())
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QApplication::processEvents();
        m_times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
        m_processorTime += static_cast<double>(std::clock() - started) * 1e3 / CLOCKS_PER_SEC;
    }

    void print(std::string_view what) {
        std::ranges::sort(m_times);
        fmt::print(
            "{:<12} median {:6.1f} ms, 9 in 10 under {:6.1f} ms, worst {:6.1f} ms; mean processor time {:6.1f} ms\n",
            what, m_times[m_times.size() / 2], m_times[m_times.size() * 9 / 10], m_times.back(),
            m_processorTime / static_cast<double>(m_times.size()));
    }

private:
    Driver& m_driver;
    std::vector<double> m_times;
    double m_processorTime = 0;
};

double leastTimeOf(const std::function<void()>& work) {
    qint64 least = std::numeric_limits<qint64>::max();
    for (int round = 0; round < 10; ++round) {
        QElapsedTimer timer;
        timer.start();
        work();
        least = std::min(least, timer.nsecsElapsed());
    }
    return static_cast<double>(least) / 1e6;
}

void printViews(Driver& driver) {
    for (DiagramView* view : driver.window.findChildren<DiagramView*>())
        if (view->isVisible())
            fmt::print("{:<12} drawn in {:4.1f} ms, painted in {:4.1f} ms\n", view->diagram().name.toStdString(),
                       leastTimeOf([&] { view->diagram().draw(driver.snapshot(), view->viewpoint()); }),
                       leastTimeOf([&] { view->viewport()->repaint(); }));
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    Driver driver;
    Launch launch = driver.window.session().launch().opening(
        {QApplication::arguments().value(1, PROJECT_ROOT "/tests/benchmarks/LongRun.java")});
    launch.options.heap.maximumSize = 8 << 20;
    driver.window.session().open(launch);
    if (!QTest::qWaitFor([&] { return !driver.window.session().isOpening() && driver.window.session().snapshot(); },
                         60'000))
        qFatal("the program does not open");
    Stopwatch(driver).time([&] { driver.press("run"); });
    fmt::print("{} bytecodes, {} steps\n", raw(driver.snapshot().position), raw(driver.snapshot().step));

    Stopwatch seeks(driver);
    Stopwatch stepsBack(driver);
    Stopwatch linesBack(driver);
    auto& slider = driver.find<QSlider>("slider");
    std::mt19937 random(1); // NOLINT(cert-msc51-cpp,cert-msc32-c): each run is to visit the same steps.
    for (int round = 0; round < 40; ++round) {
        seeks.time(
            [&] { slider.setValue(std::uniform_int_distribution(slider.maximum() / 100, slider.maximum())(random)); });
        for (int press = 0; press < 5; ++press)
            stepsBack.time([&] { driver.press("back"); });
        linesBack.time([&] { driver.press("overBack"); });
    }
    seeks.print("seek");
    stepsBack.print("step back");
    linesBack.print("line back");
    printViews(driver);
}
