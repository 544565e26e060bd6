#include "model/Arrangement.h"
#include "model/PortableOptions.h"
#include "model/Text.h"
#include "model/editing/SourceFile.h"
#include "model/scenes/Staging.h"
#include "model/support/Workshop.h"

#include <QTest>

using namespace jvmscope;

namespace {

// The first loop is longer on a later JDK, so a step number means another place there.
constexpr const char* tally = R"(public class Tally {
    public static void main(String[] args) {
        for (int i = 0; i < Runtime.version().feature(); i++) new Tally();
        java.util.Scanner in = new java.util.Scanner(System.in);
        int sum = Integer.parseInt(args[0]);
        while (in.hasNextInt()) {
            sum += in.nextInt();
            System.out.println("sum " + sum);
        }
    }
})";

} // namespace

class ScenesTest : public QObject {
    Q_OBJECT

    Workshop m_workshop;
    const std::atomic<bool> m_never = false;
    Snapshot m_saved;

    QString scenePath() const { return m_workshop.path("Tally.jvmscene"); }

private slots:
    void initTestCase() {
        m_workshop.compile("Tally.java", tally);
        Launch launch = launchWithOptions({"--allocator", "best-fit", "-Xms1k", "100"}, {}).value();
        launch.paths << m_workshop.path("Tally.class");
        const auto explorer = Explorer::open(launch).value();
        explorer->supplyInput("1 2\n");
        explorer->supplyInput("3\n");
        SavedScene draft{.bookmarks = {{{lookAt(*explorer, "Tally.java:5").step}, "循环之前"}}};
        explorer->collectNow();
        m_saved = lookAt(*explorer, "Tally.java:8#3");
        QVERIFY(writeScene(captureScene(*explorer, launch, draft, m_never).value(), scenePath()));
    }

    void opensAtTheSamePlaceOnEveryJdk() {
        const SavedScene scene = readScene(scenePath()).value();
        for (const Jdk& jdk : Jdk::installed()) {
            const Launch launch = unpackScene(scene, {.jdkFolder = pathText(jdk.home)}).value();
            const auto explorer = Explorer::open(launch).value();
            const SavedScene staged = stageScene(*explorer, scene, m_never).value();
            const Snapshot shown = explorer->snapshot({});
            QCOMPARE(shown.step == m_saved.step, jdk.release == scene.jdkRelease);
            QCOMPARE(shown.code.line, 8U);
            QCOMPARE(shown.code.source, m_saved.code.source);
            QCOMPARE(consoleText(shown), "1 2\n3\nsum 101\nsum 103\n");
            QCOMPARE(explorer->options().heap.allocator, AllocatorKind::BestFit);
            QCOMPARE(shown.heap.lanes.back().objects.size(), m_saved.heap.lanes.back().objects.size());
            QCOMPARE(lookAt(*explorer, digits(staged.bookmarks.at(0).spot.step)).code.line, 5U);
        }
    }

    void holdsNoAbsolutePath() {
        QVERIFY(!m_workshop.read("Tally.jvmscene").contains("jvm scope"));
        SavedScene scene = readScene(scenePath()).value();
        scene.options << m_workshop.path();
        QVERIFY(!writeScene(scene, scenePath()));
        QCOMPARE(readScene(scenePath())->options.back(), "100");
    }

    void readsOrRefusesAChangedFile_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const QByteArray sound = m_workshop.read("Tally.jvmscene");
        const auto row = [&](const char* name, const char* from, const char* to, const char* message) {
            QTest::newRow(name) << QByteArray(sound).replace(from, to) << message;
        };
        QTest::newRow("Windows") << "\xEF\xBB\xBF" + QByteArray(sound).replace("\n", "\r\n") << "";
        row("a later member", "\"version\"", "\"colour\": [1], \"version\"", "");
        QTest::newRow("cut short") << sound.left(500) << "is damaged";
        row("newer", "\"version\": 1", "\"version\": 2", "has format 2");
        row("foreign", "jvmscope scene", "other", "is not a scene");
        row("flipped", "yv66vg", "yv66vh", "Tally.class does not match its checksum");
        row("negative", "\"line\": 8", "\"line\": -8", "“line” has a value of the wrong kind");
        row("outside", "\"Tally.java\"", "\"../Tally.java\"", "may not hold a file");
        row("a jar", "\"Tally.class\"", "\"Tally.jar\"", "may not hold a file");
        row("file access", "-Xms1024", "--allow-write=.", "cannot be given here");
    }

    void readsOrRefusesAChangedFile() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        const Result<SavedScene> scene = readScene(m_workshop.write("Changed.jvmscene", bytes));
        const QString said = scene ? QString() : toText(scene.error().message);
        QCOMPARE(scene.has_value(), message.isEmpty());
        QVERIFY2(scene || (said.contains(message) && said.contains("Changed.jvmscene")), qPrintable(said));
    }

    void settingsSurviveTheirWords() {
        const QStringList words{
            "--profile=classic32", "--allocator=tlab", "-Xms256", "-Xmx4096", "-Xss65536", "--seed=7", "-ea",
            "-Xverify:none",       "-Da=b=c",          "--",      "-x",       "two words"};
        const Launch launch = launchWithOptions(words, Launch::forLecture()).value();
        MachineOptions options = launch.options;
        options.heap.profile = *launch.profile;
        QCOMPARE(portableOptionsOf(options), words);
        for (const char* word : {"--generational", "--provoke-races", "--lanes=", "--references=handles",
                                 "-XX:MaxTenuringThreshold=2", "--collect-every=3"})
            QVERIFY2(portableOptionsOf(launchWithOptions({word}, {})->options).contains(word), word);
        QVERIFY(launch.opening({"Next.java"}).options.verify);
    }

    void aLayoutSurvivesItsNotation() {
        const QString notation = "((a*2 | (b*1 / c*3)*5)*7 / d*4)";
        QCOMPARE(notationOf(parseArrangement(notation).value()), notation);
    }

    void aSourceKeepsItsEncodingAndLineEnds_data() {
        QTest::addColumn<QString>("encoding");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char* name, const char* encoding, const char* before, const char* after) {
            QTest::newRow(name) << encoding << QByteArray(before) << QByteArray(after);
        };
        row("Unix", "UTF-8", "x\ny", "x\n猫\ny");
        row("Windows", "UTF-8", "\xEF\xBB\xBFx\r\ny\r\n", "\xEF\xBB\xBFx\r\n猫\r\ny\r\n");
        row("mixed", "UTF-8", "x\ny\r\nz\r", "x\n猫\ny\r\nz\r");
        row("GBK", "GBK", "x\r\ny\xD6\xD0", "x\r\n\xC3\xA8\r\ny\xD6\xD0");
    }

    void aSourceKeepsItsEncodingAndLineEnds() {
        QFETCH(QString, encoding);
        QFETCH(QByteArray, before);
        SourceFile file = SourceFile::read(m_workshop.write("Edited.java", before), encoding).value();
        QVERIFY(file.write(QString(file.text()).replace("y", "猫\ny")));
        QTEST(m_workshop.read("Edited.java"), "after");
    }

    void aWrongEncodingIsNamedAndDamagesNothing() {
        const QString path = m_workshop.write("Edited.java", "\xD6\xD0");
        QVERIFY(toText(SourceFile::read(path, "UTF-8").error().message).contains("not in the encoding UTF-8"));
        QVERIFY(toText(SourceFile::read(path, "GBK")->write("🐈").error().message).contains("GBK has no “🐈”"));
        QCOMPARE(m_workshop.read("Edited.java"), "\xD6\xD0");
        QVERIFY(!SourceFile::read(m_workshop.write("Edited.java", "中文"), "GBK"));
    }

    void linesAreTracedThroughAnEdit() {
        const auto traced =
            traceLines({"a", "}", "b", "old", "}", "c"}, {"new", "a", "}", "b", "changed", "more", "}", "c"});
        QCOMPARE(traced, std::vector<qsizetype>({1, 2, 3, 4, 6, 7}));
    }
};

QTEST_GUILESS_MAIN(ScenesTest)
#include "ScenesTest.moc"
