#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

namespace {

struct Outcome {
    int status = 0;
    QString output;
    QString errors;

    QList<QJsonObject> rows() const {
        QList<QJsonObject> objects;
        for (const QString& line : output.split('\n', Qt::SkipEmptyParts))
            objects << QJsonDocument::fromJson(line.toUtf8()).object();
        return objects;
    }
};

Outcome runJvmscope(const QStringList& arguments) {
    QProcess process;
    process.start(JVMSCOPE_BINARY, arguments);
    const bool hasExited = process.waitForFinished() && process.exitStatus() == QProcess::NormalExit;
    return {hasExited ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

QJsonObject jsonOf(const char* text) {
    return QJsonDocument::fromJson(text).object();
}

} // namespace

class ClassCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void layoutFollowsTheProfile() {
        QCOMPARE(runJvmscope({"layout", "--json", "--profile", "hotspot17", "java.lang.Long"}).rows().value(0),
                 jsonOf(R"json({"class":"java.lang.Long","size":24,
                            "fields":[{"owner":"java.lang.Long","name":"value","descriptor":"J","offset":16}]})json"));
        QCOMPARE(runJvmscope({"layout", "--json", "--profile", "hotspot25-compact", "java.lang.Long"})
                     .rows()
                     .value(0)
                     .value("size"),
                 16);
    }

    void theLayoutTableAccountsForEveryByte() {
        const QString table =
            runJvmscope({"layout", "--profile", "hotspot17", "java.lang.Long", "byte[3]"}).output.simplified();
        QVERIFY2(table.contains("8 4 (class pointer) 12 4 (gap) 16 8 long Long.value Widest first"), qPrintable(table));
        QVERIFY2(table.endsWith("12 4 int (length) 16 3 byte (elements: 3 x 1) 19 5 (padding)"), qPrintable(table));
    }

    void arraysHaveALength_data() {
        QTest::addColumn<QString>("answer");
        QTest::newRow("java.lang.Object[1000]") << "4016";
        QTest::newRow("int[]") << "16";
        QTest::newRow("[J") << "16";
        QTest::newRow("long[3][7]") << "32";
        QTest::newRow("long[2147483647]") << "17179869192";
        QTest::newRow("int[-1]") << "java.lang.NegativeArraySizeException";
        QTest::newRow("int[2147483648]") << "java.lang.OutOfMemoryError";
        QTest::newRow("int[x]") << "java.lang.NoClassDefFoundError";
    }
    void arraysHaveALength() {
        const QJsonObject row =
            runJvmscope({"layout", "--json", "--profile", "hotspot17", QTest::currentDataTag()}).rows().value(0);
        QTEST(row["error"].toString(QString::number(row["size"].toInteger())), "answer");
    }

    void methodsNamesWhatEachSlotSelects() {
        const QJsonObject row = runJvmscope({"methods", "--json", "java.util.AbstractCollection"}).rows().value(0);
        QCOMPARE(row["vtable"][0].toObject(),
                 jsonOf(R"json({"owner":"java.lang.Object","name":"finalize","descriptor":"()V"})json"));
        const QJsonArray iterable = row["itables"]["java.lang.Iterable"].toArray();
        QVERIFY(iterable.contains(
            jsonOf(R"json({"owner":null,"name":"iterator","descriptor":"()Ljava/util/Iterator;"})json")));
        QVERIFY(iterable.contains(jsonOf(
            R"json({"owner":"java.util.Collection","name":"spliterator","descriptor":"()Ljava/util/Spliterator;"})json")));
        QVERIFY(runJvmscope({"methods", "java.lang.Integer"})
                    .output.simplified()
                    .contains("2 String toString() java.lang.Integer overrides Object"));
    }

    void aListIsAnsweredPastAMissingClass_data() {
        QTest::addColumn<QStringConverter::Encoding>("encoding");
        QTest::newRow("UTF-8") << QStringConverter::Utf8;
        QTest::newRow("UTF-16") << QStringConverter::Utf16LE;
    }
    void aListIsAnsweredPastAMissingClass() {
        QFETCH(QStringConverter::Encoding, encoding);
        const QTemporaryDir folder;
        QFile list(folder.filePath("类 list.txt"));
        QVERIFY(list.open(QIODevice::WriteOnly));
        list.write(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(
            QString("java.util.Map$Entry\r\n\r\n猫\r java.lang.Long ")));
        list.close();

        const Outcome outcome = runJvmscope({"verify", "--json", '@' + list.fileName()});
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.rows(),
                 (QList{jsonOf(R"json({"class":"java.util.Map$Entry","error":null})json"),
                        jsonOf(R"json({"class":"猫","error":"java.lang.NoClassDefFoundError","message":"猫"})json"),
                        jsonOf(R"json({"class":"java.lang.Long","error":null})json")}));
    }

    void aMissingListIsAWrongCall() {
        const QTemporaryDir folder;
        const Outcome outcome = runJvmscope({"layout", '@' + folder.filePath("none.txt")});
        QCOMPARE(outcome.status, 2);
        QVERIFY(outcome.errors.contains("none.txt"));
    }
};

QTEST_GUILESS_MAIN(ClassCommandsTest)
#include "ClassCommandsTest.moc"
