#include "app/support/Trial.h"
#include "model/Text.h"
#include "model/lessons/Lesson.h"
#include "model/scenes/SavedScene.h"

#include <QTest>
#include <QtEndian>
#include <zip.h>

using namespace jvmscope;

namespace {

const char* const greedySource = R"(import java.io.*;
class Threads { public static void main(String[] a) {
    Thread main = Thread.currentThread();
    for (;;) { Thread t = new Thread(() -> { try { main.join(); } catch (Exception e) {} }); t.setDaemon(true); t.start(); }
} }
class Heap { public static void main(String[] a) { for (Object all = null;;) all = new Object[] {all}; } }
class Stack { public static void main(String[] a) { try { main(a); } catch (Error e) { System.out.print(e); System.exit(1); } } }
)";

/// A sanitizer needs terabytes of address space, and much memory of its own.
constexpr bool isSanitized =
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    true;
#elif defined(__has_feature)
    __has_feature(address_sanitizer) || __has_feature(thread_sanitizer);
#else
    false;
#endif

} // namespace

/// Holds jvmscope to docs/limits.md.
class RefusalsTest : public QObject {
    Q_OBJECT

    Workshop m_shop;

    QString writeSparse(const QString& name, const QByteArray& start, qint64 size) {
        QFile::resize(m_shop.write(name, start), size);
        return m_shop.path(name);
    }

    /// Its entries only claim that size, which is all that may be looked at.
    void writeJar(const QString& name, const QStringList& entries, quint32 unpackedSize) {
        zip_t* jar = zip_open(QFile::encodeName(m_shop.path(name)).constData(), ZIP_CREATE, nullptr);
        for (const QString& entry : entries)
            zip_file_add(jar, qPrintable(entry), zip_source_buffer(jar, "x", 1, 0), 0);
        QCOMPARE(zip_close(jar), 0);
        QByteArray bytes = m_shop.read(name);
        for (qsizetype record = 0; (record = bytes.indexOf("PK\1\2", record + 1)) > 0;)
            qToLittleEndian(unpackedSize, bytes.data() + record + 24);
        m_shop.write(name, bytes);
    }

    void writeNestedAnnotations(int depth) {
        const auto hex = QByteArray::fromHex;
        const QByteArray body = hex("0001 0004 0001 0001") + hex("5b0001").repeated(depth) + hex("630004");
        QByteArray length(4, 0);
        qToBigEndian(static_cast<quint32>(body.size()), length.data());
        m_shop.write("N.class", hex("cafebabe 0000 003d 0007 0100014e 070001 010019") + "RuntimeVisibleAnnotations" +
                                    hex("010003") + "LN;" + hex("010010") + "java/lang/Object" +
                                    hex("070005 0021 0002 0006 0000 0000 0000 0001 0003") + length + body);
    }

private slots:
    void initTestCase() {
        m_shop.compile("Greedy.java", greedySource);
        writeSparse("Huge.class", "\xCA\xFE\xBA\xBE", qint64{8} << 30);
        writeSparse("Huge.java", "class Huge {}", qint64{8} << 30);
        writeSparse("huge.txt", "Heap", qint64{8} << 30);
        writeJar("class.jar", {"A.class"}, (64 << 20) + 1);
        writeJar("manifest.jar", {"META-INF/MANIFEST.MF"}, (16 << 20) + 1);
        writeJar("nested.jar", {"BOOT-INF/lib/a.jar"}, (512 << 20) + 1);
        QStringList classes;
        for (int number = 0; number < 17; ++number)
            classes << digits(number) + ".class";
        writeJar("classes.jar", classes, 64 << 20);
        writeClassChains(m_shop, "deep", 3000, 3000);
        writeNestedAnnotations(1'000'000);
    }

    void aLimitHoldsUnderACapOnMemory_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("words");
        QTest::addColumn<int>("megabytes");
        const auto row = [](const char* call, const char* words, int megabytes = 100, int status = 1) {
            QTest::newRow(call) << status << words << megabytes;
        };
        row("dump Huge.class", "larger than 64 MB");
        row("run Huge.class", "larger than 64 MB");
        row("verify Huge", "larger than 64 MB");
        row("run Huge.java", "larger than 16 MB");
        row("layout @huge.txt", "16 MB", 100, 2);
        row("dump class.jar", "unpacks to more than 64 MB");
        row("methods -cp class.jar A", "unpacks to more than 64 MB");
        row("run -jar manifest.jar", "unpacks to more than 16 MB");
        row("dump nested.jar", "unpacks to more than 512 MB");
        row("dump classes.jar", "unpack to more than 1024 MB");
        row("run -jar classes.jar", "unpack to more than 1024 MB");
        row("dump N.class", "values: [1]", 100, 0);
        row("layout -cp deep C1000", "C1000", 100, 0);
        row("layout -cp deep C1001", "more than 1000 supertypes");
        row("methods -cp deep C3000", "more than 1000 supertypes");
        row("run -cp deep C1001", "more than 1000 supertypes", 200);
        row("run -Xmx16m Heap", "OutOfMemoryError: Java heap space");
        row("run Stack", "StackOverflowError");
        row("run Threads", "unable to create native thread", 300);
    }

    void aLimitHoldsUnderACapOnMemory() {
        QFETCH(QString, words);
        QFETCH(int, megabytes);
        if (isSanitized)
            QSKIP("A sanitizer cannot run under the cap.");
        const Trial trial = callJvmscope(m_shop, QTest::currentDataTag(), 4096);
        QVERIFY2(trial.ending.contains(words), qPrintable(trial.ending));
        QTEST(trial.status, "status");
        QVERIFY2(trial.peakMegabytes < megabytes, qPrintable(QString::number(trial.peakMegabytes)));
    }

    void lessonsAndScenesHaveLimits() {
        QVERIFY(readLesson(writeSparse("a.md", "# A", (1 << 20) + 1)).error().message.ends_with("larger than 1 MB."));
        QVERIFY(readScene(writeSparse("a.jvmscene", "{", (256 << 20) + 1)).error().message.ends_with("than 256 MB."));
        QVERIFY(!readScene(m_shop.write("b.jvmscene", QByteArray(1'000'000, '['))));
    }
};

QTEST_GUILESS_MAIN(RefusalsTest)
#include "RefusalsTest.moc"
