#include "model/support/Workshop.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>

using namespace jvmscope;

class CommandLineTest : public QObject {
    Q_OBJECT

    Workshop m_shop;
    QString m_output;

    /// Gives the exit status, and keeps both streams in m_output.
    int call(const QString& words) {
        QProcess process;
        process.setWorkingDirectory(m_shop.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(JVMSCOPE_BINARY, QProcess::splitCommand(words));
        process.waitForFinished(-1);
        m_output = QString::fromUtf8(process.readAll());
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

private slots:
    void initTestCase() {
        for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
            qunsetenv(name);
        m_shop.compile("p/Say.java",
                       "package p; public class Say {\n public static void main(String[] a) { new Say();\n"
                       "System.out.print(String.join(\",\", a).concat(System.getProperty(\"end\", \".\"))); "
                       "System.exit(a.length); } }");
    }

    void answers_data() {
        QTest::addColumn<QString>("words");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("output");
        QTest::newRow("name") << "run p.Say" << 0 << ".";
        QTest::newRow("options end at the target") << "run -Dend=! -Xmx4m -cp . p.Say -ea --help" << 2 << "-ea,--help!";
        QTest::newRow("class file") << "run --allocator=first-fit p/Say.class a" << 1 << "a.";
        QTest::newRow("source") << "run p/Say.java a b c" << 3 << "a,b,c.";
        QTest::newRow("no class") << "run Nobody" << 1 << "Nobody";
        QTest::newRow("no file") << "run Nobody.class" << 1 << "does not exist";
        QTest::newRow("help") << "--help" << 0 << "jvmscope trace";
        QTest::newRow("own help") << "trace --help" << 0 << "--all ";
        QTest::newRow("no target") << "run -ea" << 2 << "too few arguments";
        QTest::newRow("unknown option") << "run --fast p.Say" << 2 << "unknown option --fast";
        QTest::newRow("no value") << "run -cp" << 2 << "-cp needs a value";
        QTest::newRow("wrong value") << "run --profile hotspot9 p.Say" << 2 << "hotspot8";
        QTest::newRow("sizes") << "run -Xms2k -Xmx1k p.Say" << 2 << "-Xms is larger";
        QTest::newRow("no trace file") << "trace p.Say" << 2 << "-o FILE";
        QTest::newRow("unknown word") << "rnu p.Say" << 2 << "--help";
    }

    void answers() {
        QFETCH(QString, words);
        QFETCH(int, status);
        QFETCH(QString, output);
        QCOMPARE(call(words), status);
        QVERIFY2(m_output.contains(output), qPrintable(m_output));
    }

    void traceWritesTheProgramsEvents() {
        QCOMPARE(call("trace -o events.jsonl p.Say"), 0);
        QStringList events;
        for (const QByteArray& line : m_shop.read("events.jsonl").trimmed().split('\n')) {
            const QJsonObject event = QJsonDocument::fromJson(line).object();
            QVERIFY(event["step"].isDouble());
            events << QStringList{event["thread"].toString(), event["event"].toString(), event["class"].toString(),
                                  event["phase"].toString()}
                          .join(' ')
                          .trimmed();
        }
        QCOMPARE(events.front(), "main request p.Say");
        QCOMPARE(events.filter("phase").front(), "main phase p.Say load");
        QVERIFY(events.lastIndexOf("main phase p.Say initialize") < events.indexOf("main allocate p.Say"));
    }

    void theCommandLineSpeaksChinese() {
        if (call("export --help") != 0)
            QSKIP("A build without the window has no translations.");
        QCOMPARE(call("run --language zh_CN --nonsense"), 2);
        QVERIFY2(m_output.contains("未知"), qPrintable(m_output));
        QCOMPARE(call("run p.Say --language zh_CN"), 2);
        QCOMPARE(m_output, "--language,zh_CN.");
        m_shop.write("Bad.class", "\xCA\xFE\xBA\xBE");
        QCOMPARE(call("dump --language zh_CN Bad.class"), 1);
        QVERIFY2(m_output.contains("Class 文件不完整"), qPrintable(m_output));
        for (const QString subcommand : {"", "run", "trace", "layout", "export"}) {
            QCOMPARE(call(subcommand + " --help --language zh_CN"), 0);
            for (const QString& line : m_output.split('\n', Qt::SkipEmptyParts))
                QVERIFY2(line.startsWith("  jvmscope") || line.contains(QRegularExpression(R"(\p{Han})")),
                         qPrintable(line));
        }
    }

    void exportNeedsNoDisplay() {
        if (call("export --help") != 0)
            QSKIP("built without the window");
        QCOMPARE(call("export --view stack --at 1..Say.java:3 -o s.svg p.Say"), 0);
        QVERIFY(m_shop.read("s-03.svg").contains("Say.&lt;init&gt;"));
        QCOMPARE(call("export --view instructions --class java.lang.String --item isEmpty -o i.svg p.Say"), 0);
        QVERIFY(m_shop.read("i.svg").contains("arraylength"));
        m_shop.write("Cut.class", m_shop.read("p/Say.class").first(40));
        QCOMPARE(call("export --jdk nowhere --view hex -o x.svg Cut.class"), 0);
        QVERIFY(m_shop.read("x.svg").contains(">CA<"));
        QCOMPARE(call("export --view hex --item nowhere -o h.svg p.Say"), 1);
        QCOMPARE(call("export --view heap --at Say.java:99 -o h.svg p.Say"), 1);
        QCOMPARE(call("export --view methods --class Nobody -o h.svg p.Say"), 1);
        QCOMPARE(call("export --view heap -o h.gif p.Say"), 2);
        QCOMPARE(call("export --view heap --scale 0 -o h.svg p.Say"), 2);
        QVERIFY(!QFile::exists(m_shop.path("h.svg")));
        for (const char* file : {"a.pdf", "b.pdf"}) {
            qputenv("TZ", *file == 'a' ? "UTC0" : "CST-8");
            QCOMPARE(call(QString("export --view stack --at 0..4 --legend -o %1 p.Say").arg(file)), 0);
        }
        QCOMPARE(m_shop.read("a.pdf"), m_shop.read("b.pdf"));
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "CommandLineTest.moc"
