#include "model/Text.h"
#include "model/support/Workshop.h"
#include "views/MachineDialog.h"
#include "views/support/Driver.h"

#include <QComboBox>
#include <QContextMenuEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QSlider>
#include <QSpinBox>
#include <QTest>
#include <QToolButton>

using namespace jvmscope;

namespace {

const char* const tripSource = R"(import java.util.*;
class Box { int size; static long total; Box next; }
public class Trip {
    static int twice(int n) {
        int sum = n + n;
        return sum;
    }
    public static void main(String[] args) {
        Box junk = new Box();
        Box box = new Box();
        box.size = twice(4);
        Box.total = 5;
        int[] cells = new int[3];
        Arrays.fill(cells, 7);
        System.arraycopy(new int[] {9}, 0, cells, 1, 1);
        box.size = 8;
        junk = null;
        System.gc();
        List.of(3, 4).stream().forEach(each -> {
            System.out.println(each);
        });
        synchronized (box) {
            box.next = box;
        }
        try { box = (Box) (Object) cells; } catch (RuntimeException e) {
            cells[0] = 0;
        }
        cells[3] = 1;
    }
})";

const char* const dinnerSource = R"(class Fork {}
public class Dinner {
    static void eat(Fork first, Fork second) {
        synchronized (first) {
            synchronized (second) {
                System.out.print(Thread.currentThread().getName());
            }
        }
    }
    public static void main(String[] args) {
        Fork left = new Fork(), right = new Fork();
        new Thread(() -> eat(right, left), "Ada").start();
        eat(left, right);
    }
}
class Till { int sum;
    synchronized void add() { sum++; }
    static synchronized void fail() { throw new Error(); }
    public static void main(String[] args) {
        for (int i = 0; i < 100_000; i++) new StringBuffer().append(i);
        new Till().add();
        try { fail(); }
        catch (Error e) {}
    }
})";

} // namespace

class TravelTest : public QObject {
    Q_OBJECT

    Workshop m_trip;
    Workshop m_dinner;
    std::unique_ptr<Driver> m_driver;

    const Snapshot& shown() { return m_driver->snapshot(); }
    QString output() { return m_driver->find<QPlainTextEdit>("output").toPlainText(); }
    QString place() { return shown().code.title + ':' + digits(shown().code.line); }
    QListWidget& breakList() { return m_driver->find<QListWidget>("breakList"); }
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) { m_driver->key(key, modifiers); }

    /// Does something, and waits for the snapshot that follows from it.
    void await(const std::function<void()>& act) {
        const SnapshotPointer before = m_driver->window.session().snapshot();
        act();
        const auto hasMoved = [&] {
            return shown().state != RunState::Running &&
                   std::tie(shown().step, shown().position, shown().sentence.text) !=
                       std::tie(before->step, before->position, before->sentence.text);
        };
        QVERIFY2(QTest::qWaitFor(hasMoved, 120'000), qPrintable(place()));
    }

    /// Presses the buttons, and gives where each has led.
    QString walk(const QString& buttons) {
        QStringList places;
        for (const QString& button : buttons.split(' ')) {
            await([&] { m_driver->press(button); });
            places << place();
        }
        return places.join(' ');
    }

    void open(const QString& path) {
        m_driver->dropFile(path);
        key(Qt::Key_B, Qt::ControlModifier);
    }

    void addBreakpoint(const QString& kind, const QString& target) {
        m_driver->find<QComboBox>("breakKind").setCurrentText(kind);
        QTest::keyClicks(&m_driver->find<QLineEdit>("breakTarget"), target);
        m_driver->press("addBreak");
    }

    void runTo(const QString& line) {
        addBreakpoint("Line", line);
        walk("run");
        breakList().setCurrentRow(0);
        m_driver->press("removeBreak");
        QTRY_VERIFY(shown().breakpoints.empty());
    }

    void openTripAt(int line) {
        open(m_trip.path("Trip.class"));
        runTo("Trip.java:" + digits(line));
    }

    void chooseAt(const QString& diagram, const QPoint& point, const QString& entry) {
        QWidget* viewport = m_driver->view(diagram).viewport();
        QContextMenuEvent event(QContextMenuEvent::Mouse, point, viewport->mapToGlobal(point));
        QApplication::sendEvent(viewport, &event);
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        QVERIFY(menu);
        const QList<QAction*> actions = menu->actions();
        const auto action = std::ranges::find(actions, entry, &QAction::text);
        QVERIFY2(action != actions.end(), qPrintable(entry));
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*action).center());
    }

    void askWhenWritten(const QString& diagram, const QString& name) {
        const std::vector<Target>& targets = m_driver->view(diagram).scene().targets;
        const auto target = [&] {
            return std::ranges::find_if(
                targets, [&](const Target& each) { return each.variable && each.variable->name == name; });
        };
        QTRY_VERIFY2(target() != targets.end(), qPrintable(name));
        await(
            [&] { chooseAt(diagram, m_driver->view(diagram).centreOf(*target()), "When was " + name + " written?"); });
    }

    void askOfBox(const QString& question) {
        await([&] { chooseAt("stack", m_driver->locate("stack", "Box #2"), question); });
    }

private slots:
    void initTestCase() {
        m_trip.compile("Trip.java", tripSource);
        m_dinner.compile("Dinner.java", dinnerSource);
    }

    void init() { m_driver = std::make_unique<Driver>(); }
    void cleanup() { m_driver.reset(); }

    void eachMoveGoesBothWays() {
        openTripAt(11);
        QCOMPARE(walk("line line out over"), "Trip.twice:5 Trip.twice:6 Trip.main:11 Trip.main:12");
        QCOMPARE(walk("lineBack lineBack outBack overBack overBack"),
                 "Trip.twice:6 Trip.twice:5 Trip.main:11 Trip.main:11 Trip.main:10");
        for (int press = 0; press < 4; ++press)
            key(Qt::Key_F8);
        key(Qt::Key_F8, Qt::ControlModifier);
        key(Qt::Key_F7);
        QTRY_VERIFY(m_driver->sentence().startsWith("newarray"));
    }

    void aLambdaUnderAStreamIsShownAndTheConsoleRewinds() {
        openTripAt(20);
        QCOMPARE(place(), "Trip.lambda$main$0:20");
        QVERIFY(shown().stack.frames.at(1).foldedCount > 2);
        QCOMPARE(walk("line line"), "Trip.lambda$main$0:21 Trip.lambda$main$0:20");
        QCOMPARE(output(), "3");
        QCOMPARE(walk("outBack"), "Trip.main:19");
        QCOMPARE(output(), "");
    }

    void theUnfoldedJdkIsSteppedThrough() {
        openTripAt(14);
        walk("over overBack");
        key(Qt::Key_J, Qt::ControlModifier);
        addBreakpoint("Bytecode", "Arrays.fill:0");
        QVERIFY(walk("run").startsWith("Arrays.fill:"));
        const Position entry = shown().position;
        walk("step step back");
        QCOMPARE(raw(shown().position), raw(entry) + 1);
        QVERIFY(walk("over").startsWith("Arrays.fill:"));
        QCOMPARE(walk("out"), "Trip.main:15");
        walk("runBack");
        QCOMPARE(shown().position, entry);
    }

    void breakpointsWorkBothWays_data() {
        QTest::addColumn<QString>("kind");
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("news");
        QTest::newRow("line without code") << "Line" << "Trip.java:4" << "5" << "";
        QTest::newRow("bytecode") << "Bytecode" << "Trip.twice:4" << "6" << "";
        QTest::newRow("field") << "Field write" << "Box.size" << "11 16" << "putfield";
        QTest::newRow("static") << "Field write" << "Box.total" << "12" << "putstatic";
        QTest::newRow("load") << "Class loaded" << "Box" << "9" << "Box was loaded.";
        QTest::newRow("initialization") << "Class initialized" << "Box" << "9" << "Box was initialized.";
        QTest::newRow("allocation") << "Allocation" << "Box" << "9 10" << "Box #1 was allocated.";
        QTest::newRow("collection") << "Collection" << "" << "19" << "Collection 1 has just freed";
        QTest::newRow("exception") << "Exception" << "RuntimeException" << "25 28" << "ClassCastException was thrown.";
        QTest::newRow("lock") << "Lock change" << "Box" << "23 24" << "The lock of Box #2 was taken.";
    }

    void breakpointsWorkBothWays() {
        QFETCH(QString, kind);
        QFETCH(QString, target);
        QFETCH(QString, lines);
        QFETCH(QString, news);
        open(m_trip.path("Trip.class"));
        addBreakpoint(kind, target);
        QStringList met;
        std::vector<Step> steps;
        for (walk("run"); shown().state == RunState::Paused && met.size() < 5; walk("run")) {
            QVERIFY2(!met.isEmpty() || m_driver->sentence().startsWith(news), qPrintable(m_driver->sentence()));
            met << digits(shown().code.line);
            steps.push_back(shown().step);
        }
        QCOMPARE(met.join(' '), lines);
        for (; !steps.empty(); steps.pop_back()) {
            walk("runBack");
            QCOMPARE(raw(shown().step), raw(steps.back()));
        }
        QVERIFY2(m_driver->sentence().startsWith(news), qPrintable(m_driver->sentence()));
        walk("runBack");
        QCOMPARE(raw(shown().step), 0U);
    }

    void breakpointsAreCheckedSwitchedOffAndRemoved() {
        open(m_trip.path("Trip.class"));
        addBreakpoint("Field write", "Box.weight");
        auto* fault = m_driver->find<QWidget>("breakpointsPanel").findChild<QLabel*>("fault");
        QTRY_COMPARE(fault->text(), "Box has no field weight.");
        m_driver->click("bytecode", "Set or clear a breakpoint at pc 3");
        m_driver->clickGutter(12);
        QTRY_COMPARE(breakList().count(), 2);
        QCOMPARE(breakList().item(0)->text(), "Trip.main, pc 3");
        breakList().setFocus();
        breakList().setCurrentRow(0);
        key(Qt::Key_Space);
        QCOMPARE(walk("run"), "Trip.main:12");
        key(Qt::Key_Delete);
        QTRY_COMPARE(breakList().count(), 1);
        QCOMPARE(breakList().item(0)->text(), "Trip.java, line 12");
    }

    void eventsAreSteppedTo() {
        openTripAt(10);
        QCOMPARE(walk("event event eventBack"), "Trip.main:10 Trip.main:13 Trip.main:10");
        QVERIFY2(m_driver->sentence().startsWith("Box #2 was allocated."), qPrintable(m_driver->sentence()));
    }

    void playGoesOnToABreakpoint() {
        open(m_trip.path("Trip.class"));
        addBreakpoint("Bytecode", "Trip.main:4");
        m_driver->find<QMenu>("paceMenu").actions().at(3)->trigger();
        m_driver->press("play");
        QTRY_VERIFY(!m_driver->find<QToolButton>("playButton").isChecked());
        QCOMPARE(raw(shown().step), 2U);
    }

    void playGoesBackToABreakpointAndToTheStart() {
        openTripAt(11);
        addBreakpoint("Allocation", "Box");
        m_driver->find<QMenu>("paceMenu").actions().at(3)->trigger();
        for (const char* news : {"Box #2 was allocated.", "Box #1 was allocated.", "new"}) {
            m_driver->press("playBack");
            QTRY_VERIFY(!m_driver->find<QToolButton>("playBackButton").isChecked());
            QVERIFY2(m_driver->sentence().startsWith(news), qPrintable(m_driver->sentence()));
        }
        QCOMPARE(raw(shown().step), 0U);
    }

    void aLockBreakpointMeetsSynchronizedMethodsButNotTheJdks() {
        open(m_dinner.path("Till.class"));
        addBreakpoint("Lock change", "");
        const QString places = "Till.add:17 Till.main:22 Till.fail:18 Till.main:23";
        QCOMPARE(walk("run run run run"), places);
        walk("run");
        QCOMPARE(shown().state, RunState::Ended);
        QStringList backward = walk("runBack runBack runBack runBack").split(' ');
        std::ranges::reverse(backward);
        QCOMPARE(backward.join(' '), places);
    }

    void theFirstSnapshotComesWithTheOpening() {
        std::optional<RunState> state;
        connect(&m_driver->window.session(), &Session::opened, [&] { state = shown().state; });
        open(m_trip.path("Trip.class"));
        QCOMPARE(state, RunState::Paused);
    }

    void viewsFollowTheSliderWhileItIsHeld() {
        openTripAt(28);
        auto& slider = m_driver->find<QSlider>("slider");
        const QPoint handle(slider.width() - 6, slider.height() / 2);
        QTest::mousePress(&slider, Qt::LeftButton, {}, handle);
        const QPoint middle(slider.width() / 3, handle.y());
        QMouseEvent move(QEvent::MouseMove, middle, slider.mapToGlobal(middle), Qt::NoButton, Qt::LeftButton, {});
        QApplication::sendEvent(&slider, &move);
        QTRY_COMPARE(output(), "");
        QVERIFY(slider.isSliderDown() && raw(shown().step) > 0);
        QTest::mouseRelease(&slider, Qt::LeftButton, {}, middle);
    }

    void aLocalLeadsToItsWrite() {
        openTripAt(6);
        askWhenWritten("stack", "sum");
        QVERIFY2(m_driver->sentence().startsWith("The value of sum is written here. istore_1"),
                 qPrintable(m_driver->sentence()));
        askWhenWritten("stack", "the operand");
        QVERIFY2(m_driver->sentence().contains("iadd"), qPrintable(m_driver->sentence()));
        askWhenWritten("stack", "n");
        QCOMPARE(place(), "Trip.main:11");
        QVERIFY(m_driver->sentence().contains("passed as an argument"));
        askWhenWritten("stack", "args");
        QCOMPARE(place(), "Trip.main:11");
    }

    void aFieldLeadsToItsWriteAlsoOfTheSameValue() {
        openTripAt(22);
        m_driver->click("stack", "Box #2");
        for (const char* expected : {"Trip.main:16", "Trip.main:11", "Trip.main:10"}) {
            askWhenWritten("object", "Box.size");
            QCOMPARE(place(), expected);
        }
    }

    void anElementLeadsToTheNativeOrTheJdkCodeThatWroteIt() {
        openTripAt(22);
        m_driver->click("stack", "int[3] #3");
        askWhenWritten("object", "[1]");
        QCOMPARE(place(), "Trip.main:15");
        askWhenWritten("object", "[1]");
        QCOMPARE(place(), "Trip.main:14");
        QVERIFY2(m_driver->sentence().contains("Arrays.fill"), qPrintable(m_driver->sentence()));
    }

    void anObjectLeadsToItsBirthMovesAndDeath() {
        openTripAt(22);
        askOfBox("When did it last move?");
        QCOMPARE(place(), "Trip.main:18");
        QVERIFY2(m_driver->sentence().startsWith("A collection moves Box #2 from 24 to 0"),
                 qPrintable(m_driver->sentence()));
        askOfBox("When is it collected?");
        QVERIFY(m_driver->sentence().startsWith("Box #2 is not collected"));
        askOfBox("When was Box #2 born?");
        QCOMPARE(place(), "Trip.main:10");
        await([&] { chooseAt("stack", m_driver->locate("stack", "Box #1"), "When does it become garbage?"); });
        QCOMPARE(place(), "Trip.main:17");
        askOfBox("When does it move next?");
        QCOMPARE(place(), "Trip.main:18");
        await([&] { chooseAt("object", m_driver->locate("object", "Box #2"), "When was Box #2 born?"); });
        await([&] { chooseAt("stack", m_driver->locate("stack", "Box #1"), "When is it collected?"); });
        QVERIFY2(m_driver->sentence().startsWith("A collection frees Box #1"), qPrintable(m_driver->sentence()));
    }

    void choosingWhoGoesNextMakesADeadlock() {
        open(m_dinner.path("Dinner.class"));
        runTo("Dinner.java:5");
        const Step fork = shown().step;
        walk("run");
        QCOMPARE(output(), "mainAda");
        key(Qt::Key_G, Qt::ControlModifier);
        await([&] { QTest::keyClicks(QApplication::focusWidget(), digits(fork) + '\r'); });
        await([&] { m_driver->click("threads", "Let Ada go next"); });
        QCOMPARE(shown().stack.thread, "Ada");
        QCOMPARE(shown().furthest, fork);
        walk("run");
        QCOMPARE(shown().state, RunState::Deadlocked);
        const QStringList texts = m_driver->texts("threads");
        QVERIFY2(texts.front().endsWith("Ada wait for one another.") && texts.contains("held by Ada"),
                 qPrintable(texts.join('|')));
        m_driver->click("threads", "Ada");
        QTRY_VERIFY(m_driver->texts("stack").contains("Dinner.lambda$main$0"));
        walk("back");
        QCOMPARE(shown().state, RunState::Paused);
    }

    void theSeedAndTheBudgetAreSettings() {
        open(m_dinner.path("Dinner.class"));
        m_driver->press("machine");
        QTest::keyClicks(&m_driver->find<QLineEdit>("seed"), "7");
        m_driver->find<QSpinBox>("historyBudget").setValue(64);
        QTest::keyClick(&m_driver->find<MachineDialog>(), Qt::Key_Return);
        QTRY_COMPARE(m_driver->view("threads").scene().note, "seed 7");
        QCOMPARE(m_driver->window.session().launch().options.historyBudget, 64U << 20);
    }
};

QTEST_MAIN(TravelTest)
#include "TravelTest.moc"
