#include "diagrams/Diagrams.h"
#include "model/Files.h"
#include "model/Language.h"
#include "model/support/Workshop.h"

#include <QDirIterator>
#include <QFile>
#include <QRegularExpression>
#include <QTest>
#include <QXmlStreamReader>

using namespace jvmscope;

class TranslationTest : public QObject {
    Q_OBJECT

    static QSet<QString> placeholdersIn(const QString& text) {
        static const QRegularExpression placeholder(R"(%L?[0-9n]|\{[a-z]+\})");
        QSet<QString> found;
        for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
            found << match.captured();
        return found;
    }

private slots:
    void sentencesAndPicturesSpeakChinese() {
        installLanguage("zh_CN");
        QCOMPARE(currentLanguage(), "zh_CN");
        const Workshop shop;
        shop.compile("Sum.java", "class Sum { public static void main(String[] a) { int n = a.length; } }");
        const Snapshot snapshot = lookAt(*shop.explore("Sum.class"), "1");
        QVERIFY2(snapshot.sentence.text.startsWith("arraylength 把数组长度压栈。"), qPrintable(snapshot.sentence.text));
        QVERIFY(drawHeapMap(snapshot, {{900, 400}}).texts().contains("指针碰撞"));
        QCOMPARE(Text::tr("A text that nobody has translated"), "A text that nobody has translated");
        installLanguage("en");
        QCOMPARE(Text::tr("Pointer bumping"), "Pointer bumping");
    }

    void aReasonIsTranslatedWithItsParts() {
        installLanguage("zh_CN");
        QCOMPARE(translateReason("In A.m() at 2: areturn needs a reference, but the operand stack holds int"),
                 "A.m() 的 2 处：areturn 需要 引用，而操作数栈中是 int");
        QCOMPARE(translateReason("Illegal class name \"%1;\" in constant #7"), "常量 #7 中有非法的类名“%1;”");
        QCOMPARE(translateReason("Nobody has said this"), "Nobody has said this");
        installLanguage("en");
        QCOMPARE(translateReason("Truncated class file"), "Truncated class file");
    }

    void eachTranslatedReasonIsStillGiven() {
        QString code;
        for (QDirIterator files(PROJECT_ROOT "/src", {"*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();)
            code += QString::fromUtf8(readWholeFile(files.next(), 1 << 20).value());
        code.remove(QRegularExpression("\"\n *\"")).replace("\\\"", "\"");
        QXmlStreamReader reader(
            readWholeFile(PROJECT_ROOT "/src/model/translations/reasons_zh_CN.ts", 1 << 20).value());
        QStringList pieces;
        while (!reader.atEnd())
            if (reader.readNext() == QXmlStreamReader::StartElement && reader.name() == u"source")
                pieces << reader.readElementText().split(QRegularExpression(R"(\{[^}]*\})"));
        QVERIFY(!reader.hasError() && !pieces.isEmpty());
        for (const QString& piece : std::as_const(pieces))
            QVERIFY2(code.contains(piece.trimmed()), qPrintable(piece));
    }

    void aTranslationKeepsItsPlaceholders() {
        QFile file(PROJECT_ROOT "/src/model/translations/jvmscope_zh_CN.ts");
        QVERIFY(file.open(QIODevice::ReadOnly));
        QXmlStreamReader reader(&file);
        QString source;
        while (!reader.atEnd()) {
            if (reader.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (reader.name() == u"source")
                source = reader.readElementText();
            else if (reader.name() == u"translation" && !reader.attributes().hasAttribute("type"))
                QVERIFY2(placeholdersIn(reader.readElementText(QXmlStreamReader::IncludeChildElements)) ==
                             placeholdersIn(source),
                         qPrintable(source));
        }
        QVERIFY(!reader.hasError() && !source.isEmpty());
    }
};

QTEST_MAIN(TranslationTest)
#include "TranslationTest.moc"
