// The time of one frame of the heap map, from a million objects down to single bytes. See docs/performance.md.
#include "views/support/Driver.h"

#include <QApplication>
#include <QTest>
#include <QWheelEvent>
#include <ctime>
#include <fmt/format.h>

using namespace jvmscope;

namespace {

void await(const std::function<bool()>& isSo) {
    if (!QTest::qWaitFor(isSo, 300'000))
        qFatal("the window does not answer");
}

double millisecondsOfThisThread() {
    timespec time{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return static_cast<double>(time.tv_sec) * 1e3 + static_cast<double>(time.tv_nsec) / 1e6;
}

/// Processor time, from the input until the window has been painted. All of it is spent on the window's thread.
double timeFrame(const std::function<void()>& input) {
    const double start = millisecondsOfThisThread();
    input();
    QApplication::processEvents();
    return millisecondsOfThisThread() - start;
}

void printFrames(std::string_view what, std::vector<double> times) {
    std::ranges::sort(times);
    fmt::print("{:<28} {:3} frames: median {:5.1f} ms, 9 in 10 under {:5.1f} ms, worst {:5.1f} ms\n", what,
               times.size(), times[times.size() / 2], times[times.size() * 9 / 10], times.back());
}

/// All the way in and out again, by thirds of a notch as a touchpad gives them.
std::vector<double> zoom(DiagramView& map) {
    const QPointF point = map.scene().axis.front().rect.center();
    const auto span = [&map] { return map.viewpoint().to - map.viewpoint().from; };
    std::vector<double> times;
    const auto turn = [&](int angle) {
        QWheelEvent event(point, map.viewport()->mapToGlobal(point), {}, {0, angle}, {}, Qt::ControlModifier,
                          Qt::NoScrollPhase, false);
        times.push_back(timeFrame([&] { QApplication::sendEvent(map.viewport(), &event); }));
    };
    while (span() > map.scene().finestSpan * 1.01)
        turn(40);
    while (span() < 1)
        turn(-40);
    return times;
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    Driver driver;
    driver.window.resize(1920, 1080);
    Session& session = driver.window.session();
    Launch launch = session.launch().opening({PROJECT_ROOT "/tests/benchmarks/Million.java"});
    launch.options.heap.initialSize = 32 << 20;
    session.open(launch);
    await([&] { return !session.isOpening() && !driver.snapshot().heap.lanes.empty(); });
    driver.press("run");
    await([&] { return driver.snapshot().state == RunState::Ended && !driver.snapshot().heapLags; });
    driver.showWorkspace("Memory");
    driver.settle();

    DiagramView& map = driver.view("heap");
    fmt::print("{} objects in each of {} lanes, {} by {} pixels\n", driver.snapshot().heap.lanes[0].objects.size(),
               driver.snapshot().heap.lanes.size(), map.width(), map.height());
    printFrames("zoom", zoom(map));

    const std::vector<LaneSnapshot> uncollected = driver.snapshot().heap.lanes;
    driver.press("heapCollect");
    await([&] { return driver.snapshot().heap.lanes[0].collection && !map.viewpoint().heap.origins; });
    std::vector<double> glide;
    HeapLook look{.origins = std::make_shared<std::vector<LaneSnapshot>>(uncollected)};
    for (look.progress = 0; glide.size() < 30; look.progress += 1.0 / 30)
        glide.push_back(timeFrame([&] { map.setHeapLook(look); }));
    map.setHeapLook({});
    printFrames("objects slide", glide);
    printFrames("zoom after a collection", zoom(map));

    std::vector<double> stages;
    stages.reserve(map.scene().stageCount);
    for (std::size_t stage = 0; stage < map.scene().stageCount; ++stage)
        stages.push_back(timeFrame([&] { driver.press("heapLater"); }));
    printFrames("next stage of it", stages);
}
