// The window with very many classes. An argument names a jar to open in place of the generated one.
#include "model/support/Workshop.h"
#include "views/support/Driver.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QScrollBar>
#include <QTest>
#include <QWheelEvent>
#include <fmt/format.h>

using namespace jvmscope;

namespace {

double processorMilliseconds() {
    return static_cast<double>(std::clock()) * 1e3 / CLOCKS_PER_SEC;
}

/// From the request until the window has been painted.
double timeOpening(Driver& driver, const QString& path) {
    Session& session = driver.window.session();
    const SnapshotPointer before = session.snapshot();
    QElapsedTimer timer;
    timer.start();
    session.open(session.launch().opening({path}));
    while (session.isOpening() || session.snapshot() == before)
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QApplication::processEvents();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void timeBigJar(const QString& path) {
    std::vector<double> times;
    std::size_t classes = 0;
    double processorTime = 0;
    for (int round = 0; round < 5; ++round) {
        Driver driver;
        const double started = processorMilliseconds();
        times.push_back(timeOpening(driver, path));
        processorTime += (processorMilliseconds() - started) / 5;
        classes = driver.window.session().program().classes.size();
    }
    std::ranges::sort(times);
    fmt::print("A jar of {} classes shows its tree in {:.0f} ms (median of 5; worst {:.0f} ms); mean processor time "
               "{:.0f} ms\n",
               classes, times[2], times.back(), processorTime);
}

void timeFrames(DiagramView& view, std::string_view what, int frames, const std::function<void(int)>& move) {
    std::vector<double> times;
    const double started = processorMilliseconds();
    for (int frame = 0; frame < frames; ++frame) {
        QElapsedTimer timer;
        timer.start();
        move(frame);
        view.viewport()->update();
        QApplication::processEvents();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    fmt::print("{:<8} a frame takes {:4.1f} ms (median), 19 in 20 under {:4.1f} ms; mean processor time {:4.1f} ms\n",
               what, times[times.size() / 2], times[times.size() * 19 / 20],
               (processorMilliseconds() - started) / frames);
}

void timeTimeline() {
    Driver driver;
    driver.window.resize(1920, 1080);
    timeOpening(driver, PROJECT_ROOT "/tests/benchmarks/TenThousand.java");
    driver.press("run");
    if (!QTest::qWaitFor([&] { return driver.snapshot().state == RunState::Ended; }, 300'000))
        qFatal("the program does not end");
    driver.showWorkspace("Loading");
    QTest::qWait(1000);
    DiagramView& view = driver.view("timeline");
    fmt::print("The timeline has {} lanes and {} phases, in {} by {} pixels\n", driver.snapshot().timeline.lanes.size(),
               driver.snapshot().timeline.spans.size(), view.width(), view.height());
    const auto wheel = [&view](int notches, Qt::KeyboardModifiers modifiers) {
        const QPointF middle = view.viewport()->rect().center();
        QWheelEvent event(middle, view.viewport()->mapToGlobal(middle), {}, {0, 30 * notches}, {}, modifiers,
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(view.viewport(), &event);
    };
    QScrollBar& bar = *view.verticalScrollBar();
    timeFrames(view, "scroll", 200, [&](int frame) { bar.setValue(bar.maximum() / 200 * frame); });
    timeFrames(view, "zoom", 200, [&](int frame) { wheel(frame % 40 < 20 ? 1 : -1, Qt::ControlModifier); });
    wheel(16, Qt::ControlModifier);
    timeFrames(view, "pan", 200, [&](int frame) { wheel(frame % 40 < 20 ? 1 : -1, Qt::ShiftModifier); });
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const Workshop shop;
    const QString jar = QApplication::arguments().value(1, shop.path("big.jar"));
    if (argc < 2 && QProcess::execute(pathText(Jdk::findDefault().value().home / "bin" / "java"),
                                      {PROJECT_ROOT "/tests/benchmarks/BigJar.java", jar}) != 0)
        qFatal("the jar cannot be made");
    timeBigJar(jar);
    timeTimeline();
}
