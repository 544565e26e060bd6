#include "model/Examples.h"
#include "model/Text.h"
#include "model/support/Workshop.h"
#include "views/ProblemDialog.h"
#include "views/Workspace.h"
#include "views/support/Driver.h"

#include <QAction>
#include <QLabel>
#include <QPlainTextEdit>
#include <QScopeGuard>
#include <QTest>
#include <csignal>
#include <sys/resource.h>

using namespace jvmscope;

namespace {

const char* const unrulySource = R"(import java.io.*;
import java.util.*;
class Loop { public static void main(String[] a) { for (;;); } }
class LoopInJdk { public static void main(String[] a) { java.util.stream.LongStream.range(0, 1L << 62).sum(); } }
class Churn { public static void main(String[] a) { for (;;) new Churn(); } }
class Chatter { public static void main(String[] a) { for (String s = "x".repeat(5000);;) System.out.print(s); } }
class Recursion { public static void main(String[] a) { main(a); } }
class Hoard { Hoard next;
    public static void main(String[] a) { for (Hoard all = null, one;; one.next = all, all = one) one = new Hoard(); } }
class Exit { public static void main(String[] a) { System.out.print("bye"); System.exit(3); } }
class Crowd { public static void main(String[] a) throws Exception {
    Thread main = Thread.currentThread();
    for (int i = 0; i < 1000; i++) new Thread(() -> { try { main.join(); } catch (Exception e) {} }).start();
    main.join();
} }
class Embrace { public static void main(String[] a) throws Exception {
    Thread other = new Thread(() -> { synchronized (a) {} });
    synchronized (a) { other.start(); other.join(); }
} }
class Glutton { public static void main(String[] a) throws Exception {
    for (byte[] buffer = new byte[8192];;) try (InputStream in = new FileInputStream("food")) { in.read(buffer); }
} }
class Scribe { public static void main(String[] a) throws Exception {
    try (Writer out = new FileWriter("notes.txt")) { out.write("new"); }
} }
)";

const char* const lateSource = R"(public class Early { public static void main(String[] a) { new Late(); } }
class Late {})";

/// Until the result is dropped, no write to a file succeeds.
auto fillTheDisk() {
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit none{0, before.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &none);
    return qScopeGuard([before] { setrlimit(RLIMIT_FSIZE, &before); });
}

} // namespace

class SurvivalTest : public QObject {
    Q_OBJECT

    Workshop m_shop;
    Workshop m_late;
    std::unique_ptr<Driver> m_driver;

    const Snapshot& shown() { return m_driver->snapshot(); }
    Session& session() { return m_driver->window.session(); }
    QString output() { return m_driver->find<QPlainTextEdit>("output").toPlainText(); }

    void open(const QString& name) {
        Launch launch = session().launch().opening({m_shop.path(name + ".class")});
        launch.options.heap.maximumSize = 2 << 20;
        launch.options.historyBudget = 32 << 20;
        session().open(launch);
        m_driver->settle();
    }

    void pressAndWait(const QString& button) {
        m_driver->press(button);
        m_driver->settle();
    }

    void runAWhile() {
        m_driver->press("run");
        QVERIFY(QTest::qWaitFor([&] { return session().isRunning(); }, 60'000));
    }

    void keepFiles() {
        m_driver->find<QAction>("keepAction").trigger();
        QTest::keyClick(&m_driver->find<ProblemDialog>(), Qt::Key_Return);
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    /// Dismisses it.
    QString complaint() {
        m_driver->settle();
        const std::unique_ptr<QWidget> dialog(m_driver->window.findChild<ProblemDialog*>());
        return dialog ? dialog->findChild<QLabel*>("message")->text() : "no complaint";
    }

    void checkThatAllStillWorks() {
        for (std::size_t index = workspaces().size(); index-- > 0;) {
            m_driver->showWorkspace(index);
            QCOMPARE(m_driver->staleViews().join(", "), "");
        }
        const Snapshot before = shown();
        pressAndWait("back");
        QVERIFY(shown().position < before.position);
        QCOMPARE(shown().state, RunState::Paused);
        QCOMPARE(m_driver->staleViews().join(", "), "");
        pressAndWait("runBack");
        QCOMPARE(raw(shown().step), 0U);
        QCOMPARE(output(), "");
    }

private slots:
    void initTestCase() {
        m_shop.compile("Unruly.java", unrulySource);
        m_shop.write("food", QByteArray(8192, 'x'));
        m_late.compile("Early.java", lateSource);
    }

    void init() { m_driver = std::make_unique<Driver>(); }
    void cleanup() { m_driver.reset(); }

    void anEndlessRunPauses_data() {
        QTest::addColumn<QString>("outputStart");
        QTest::newRow("Loop") << "";
        QTest::newRow("LoopInJdk") << "";
        QTest::newRow("Churn") << "";
        QTest::newRow("Chatter") << "[earlier output is not shown]\nx";
    }

    void anEndlessRunPauses() {
        QFETCH(QString, outputStart);
        open(QTest::currentDataTag());
        runAWhile();
        QVERIFY(QTest::qWaitFor([&] { return raw(shown().position) > 20'000'000; }, 60'000));
        pressAndWait("run");
        QCOMPARE(shown().state, RunState::Paused);
        QCOMPARE(output().left(31), outputStart);
        QVERIFY(output().size() < 17'000);
        checkThatAllStillWorks();
    }

    void aRunThatGoesWrongSaysHow_data() {
        QTest::addColumn<RunState>("state");
        QTest::addColumn<QString>("words");
        QTest::newRow("Recursion") << RunState::Ended << "at Recursion.main(Unruly.java:7)";
        QTest::newRow("Hoard") << RunState::Ended << "java.lang.OutOfMemoryError";
        QTest::newRow("Exit") << RunState::Ended << "status 3";
        QTest::newRow("Crowd") << RunState::Deadlocked << "eadlock";
        QTest::newRow("Embrace") << RunState::Deadlocked << "eadlock";
        QTest::newRow("Glutton") << RunState::Paused << "what it has read fills";
    }

    void aRunThatGoesWrongSaysHow() {
        QFETCH(QString, words);
        open(QTest::currentDataTag());
        pressAndWait("run");
        QTEST(shown().state, "state");
        QVERIFY2((m_driver->sentence() + output()).contains(words), qPrintable(m_driver->sentence() + output()));
        checkThatAllStillWorks();
    }

    void anotherProgramOpensDuringARunOrASearch() {
        open("Loop");
        runAWhile();
        open("Churn");
        QCOMPARE(shown().code.title, "Churn.main");
        QCOMPARE(raw(shown().step), 0U);
        runAWhile();
        pressAndWait("run");
        m_driver->press("outBack");
        m_driver->dropFile(m_shop.path("Exit.class"));
        pressAndWait("run");
        QCOMPARE(output(), "bye");
    }

    void theWindowClosesAtAnyTimeAndLeavesNoFolder_data() {
        QTest::addColumn<bool>("waitsForTheRun");
        QTest::newRow("while it compiles") << false;
        QTest::newRow("while it runs") << true;
    }

    void theWindowClosesAtAnyTimeAndLeavesNoFolder() {
        QFETCH(bool, waitsForTheRun);
        const Workshop other;
        const QTemporaryDir temporary;
        const auto restore = qScopeGuard([before = QDir::tempPath()] { qputenv("TMPDIR", before.toLocal8Bit()); });
        qputenv("TMPDIR", temporary.path().toLocal8Bit());
        m_driver->window.open({other.write("A.java", "class A { public static void main(String[] a) { for (;;); } }")});
        QVERIFY(QTest::qWaitFor([&] { return !QDir(temporary.path()).isEmpty(); }, 60'000));
        if (waitsForTheRun) {
            m_driver->settle();
            runAWhile();
        }
        QVERIFY(m_driver->window.close());
        m_driver.reset();
        QCOMPARE(QDir(temporary.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList());
    }

    void aClassChangesOnDiskWhileItIsOpen_data() {
        QTest::addColumn<QByteArray>("replacement");
        QTest::addColumn<QString>("error");
        QTest::newRow("deleted") << QByteArray() << "NoClassDefFoundError: Late";
        QTest::newRow("cut short") << m_late.read("Late.class").left(40) << "ClassFormatError";
        QTest::newRow("another class") << m_late.read("Early.class") << "wrong name";
    }

    void aClassChangesOnDiskWhileItIsOpen() {
        QFETCH(QByteArray, replacement);
        QFETCH(QString, error);
        const Workshop copy;
        for (const char* file : {"Early.java", "Early.class", "Late.class"})
            copy.write(file, m_late.read(file));
        m_driver->dropFile(copy.path("Early.class"));
        QVERIFY(QDir(copy.path()).removeRecursively());
        if (!replacement.isEmpty())
            copy.write("Late.class", replacement);
        pressAndWait("run");
        const QString printed = output();
        QVERIFY2(printed.contains(error), qPrintable(printed));
        QTRY_VERIFY(m_driver->find<QWidget>("changes").isVisible());
        checkThatAllStillWorks();

        copy.write("Late.class", m_late.read("Late.class")); // The past stays as it was.
        pressAndWait("run");
        QCOMPARE(output(), printed);
        m_driver->find<QAction>("reloadAction").trigger();
        QVERIFY(complaint().contains("Early.class does not exist"));
    }

    void aFullDiskIsReportedAndSpoilsNothing() {
        m_shop.write("notes.txt", "old");
        open("Scribe");
        pressAndWait("run");
        QStringList complaints;
        {
            const auto full = fillTheDisk();
            keepFiles();
            complaints << complaint();
            m_driver->window.openExample(*findExample("Zoo"));
            complaints << complaint();
        }
        QVERIFY2(complaints[0].contains("notes.txt") && complaints[1].startsWith("Cannot write"),
                 qPrintable(complaints.join('|')));
        QCOMPARE(m_shop.read("notes.txt"), "old");
        keepFiles();
        QCOMPARE(complaint(), "no complaint");
        QCOMPARE(m_shop.read("notes.txt"), "new");
    }
};

QTEST_MAIN(SurvivalTest)
#include "SurvivalTest.moc"
