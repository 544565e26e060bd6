#include "model/support/Workshop.h"

#include <QProcess>
#include <QTest>
#include <csignal>

using namespace jvmscope;

namespace {

constexpr auto launchedPrograms = R"(
import java.util.concurrent.*;
import java.util.concurrent.locks.*;

class Hooked {
    public static void main(String[] args) throws Exception {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print("hook")));
        System.out.print("ready");
        switch (args[0]) {
            case "sleep": Thread.sleep(600_000); break;
            case "read": System.in.read(); break;
            default: while (true) {}
        }
    }
}

class Opener {
    public static void main(String[] args) throws Exception {
        System.out.print(String.class.getDeclaredField("value").trySetAccessible());
        System.out.print(java.util.ArrayList.class.getDeclaredField("size").trySetAccessible());
    }
}

class Racer {
    static int count;
    public static void main(String[] args) throws Exception {
        Runnable add = () -> { for (int i = 0; i < 100; i++) count++; };
        Thread first = new Thread(add), second = new Thread(add);
        first.start(); second.start(); first.join(); second.join();
        System.out.print(count);
    }
}

class Stuck {
    public static void main(String[] args) throws Exception {
        Lock lock = new ReentrantLock();
        CountDownLatch locked = new CountDownLatch(1);
        synchronized (args) {
            new Thread(() -> { lock.lock(); locked.countDown(); synchronized (args) {} }, "other").start();
            locked.await();
            lock.lock();
        }
    }
}
)";

} // namespace

class LaunchingTest : public QObject {
    Q_OBJECT

    Workshop m_shop;

    void start(QProcess& process, const QString& words) {
        process.setWorkingDirectory(m_shop.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(JVMSCOPE_BINARY, QProcess::splitCommand("run " + words));
    }

    static QString outcomeOf(QProcess& process) {
        process.waitForFinished(120'000);
        return QString("%1 exit %2").arg(QString::fromUtf8(process.readAll())).arg(process.exitCode());
    }

    QString run(const QString& words) {
        QProcess process;
        start(process, words);
        return outcomeOf(process);
    }

private slots:
    void initTestCase() {
        std::signal(SIGTERM, SIG_DFL);
        m_shop.compile("Programs.java", launchedPrograms);
    }

    void aSignalRunsTheShutdownHooks_data() {
        QTest::addColumn<QString>("doing");
        for (const char* doing : {"sleep", "read", "loop"})
            QTest::newRow(doing) << doing;
    }

    void aSignalRunsTheShutdownHooks() {
        QFETCH(const QString, doing);
        QProcess process;
        start(process, "Hooked " + doing);
        QVERIFY(process.waitForReadyRead(120'000));
        process.terminate();
        QCOMPARE(outcomeOf(process), "readyhook exit 143");
    }

    void optionsOpenPackages() {
        QCOMPARE(run("Opener"), "falsefalse exit 0");
        QCOMPARE(run("--add-opens java.base/java.lang=ALL-UNNAMED --add-opens=java.base/java.util=ALL-UNNAMED Opener"),
                 "truetrue exit 0");
        QVERIFY(run("--add-opens java.lang Opener").endsWith("exit 2"));
    }

    void theSeedDecidesWhetherAnUpdateIsLost() {
        QCOMPARE(run("Racer"), "200 exit 0");
        const QString raced = run("--seed 3 Racer");
        QVERIFY2(raced.startsWith('1') && raced.endsWith("exit 0"), qPrintable(raced));
        QCOMPARE(run("--seed 3 Racer"), raced);
    }

    // A scene opens from another folder than the one that it was saved from.
    void theClassPathHasNoSayInARace() {
        for (const QString seed : {"--seed 1 ", "--seed 3 ", "--seed 4 "})
            QCOMPARE(run(seed + "-cp lib/of/some/course/in/its/third/week:. Racer"), run(seed + "Racer"));
    }

    void aDeadlockIsReported() {
        const QString report = run("Stuck");
        QVERIFY2(report.contains(R"(ReentrantLock$NonfairSync, held by "other", at Stuck.main)"), qPrintable(report));
        QVERIFY2(report.contains(R"("other" waits for the lock of a [Ljava.lang.String;, held by "main")"),
                 qPrintable(report));
        QVERIFY(report.endsWith("exit 1"));
    }
};

QTEST_GUILESS_MAIN(LaunchingTest)
#include "LaunchingTest.moc"
