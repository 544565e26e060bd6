#include "classfile/NullPointerMessage.h"
#include "classfile/ClassPath.h"
#include "classfile/Jdk.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

using namespace jvmscope;

class NullPointerMessageTest : public QObject {
    Q_OBJECT

private slots:
    void messagesAreThoseOfHotSpot_data() {
        QTest::addColumn<QString>("debugOption");
        QTest::newRow("with names") << "-g";
        QTest::newRow("without") << "-g:none";
    }

    void messagesAreThoseOfHotSpot() {
        QFETCH(QString, debugOption);
        const QTemporaryDir folder;
        const auto bin = QString::fromStdString((Jdk::findDefault().value().home / "bin").string());
        QCOMPARE(QProcess::execute(bin + "/javac", {debugOption, "-d", folder.path(),
                                                    PROJECT_ROOT "/tests/classfile/support/Nulls.java"}),
                 0);
        QProcess java;
        java.start(bin + "/java", {"-cp", folder.path(), "Nulls"});
        QVERIFY(java.waitForFinished());
        const QStringList expected = QString(java.readAllStandardOutput()).split('\n', Qt::SkipEmptyParts);
        QCOMPARE(expected.size(), 16);

        const SharedBytes bytes = readClassBytes(folder.filePath("Nulls.class").toStdString()).value();
        const auto file = parseClassFile(bytes, Checks::Full).value();
        QStringList ours;
        for (const MethodInfo& method : file->methods) {
            for (std::uint32_t pc = 0; pc < method.code->bytes.size(); ++pc) {
                if (const auto message = nullPointerMessage(*file, method, pc))
                    ours += QString::fromStdString(std::string(method.name) + ':' + *message);
            }
        }
        QStringList missing = expected;
        missing.removeIf([&](const QString& line) { return ours.contains(line); });
        QCOMPARE(missing.join('\n'), "");
    }
};

QTEST_GUILESS_MAIN(NullPointerMessageTest)
#include "NullPointerMessageTest.moc"
