#include "model/Text.h"
#include "model/support/Workshop.h"

#include <QTest>

using namespace jvmscope;

class OpeningTest : public QObject {
    Q_OBJECT

    Workshop m_shop;

    static QString refusalOf(const QString& path, const QString& jdk = {}) {
        Launch launch = Launch::forLecture().opening({path});
        launch.jdkFolder = jdk;
        const auto explorer = Explorer::open(launch);
        return explorer ? "it opens" : toText(explorer.error().message);
    }

    static QStringList namesOf(const Program& program) {
        QStringList names;
        for (const ProgramClass& each : program.classes)
            names << each.name;
        return names;
    }

private slots:
    void initTestCase() {
        m_shop.compile(
            "farm/pets/Cat.java",
            "package farm.pets;\n"
            "class Animal { static { System.out.print(\"loud\"); } public static void main(String[] a) {} }\n"
            "public class Cat extends Animal { public static void main(String[] a) {} }\n"
            "class Bowl { long food; }\n");
    }

    void aClassInAPackageFindsItsRootSiblingsAndSource() {
        const auto explorer = m_shop.explore("farm/pets/Cat.class");
        QCOMPARE(namesOf(explorer->program()), (QStringList{"farm.pets.Animal", "farm.pets.Bowl", "farm.pets.Cat"}));
        QCOMPARE(explorer->program().mains, QStringList{"farm.pets.Cat"});
        const Snapshot snapshot = explorer->snapshot({});
        QCOMPARE(snapshot.code.source.front(), "package farm.pets;");
        QCOMPARE(consoleText(snapshot), ""); // Not even a static initializer has run.
    }

    void aFolderOffersAllItsMains() {
        QCOMPARE(m_shop.explore("farm")->program().mains, (QStringList{"farm.pets.Animal", "farm.pets.Cat"}));
    }

    void aStrayClassWithoutMainShowsTablesAndLayout() {
        const Workshop other;
        other.write("bowl (1).CLASS", m_shop.read("farm/pets/Bowl.class"));
        const Snapshot snapshot = other.explore("bowl (1).CLASS")->snapshot({});
        QCOMPARE(snapshot.state, RunState::NoProgram);
        QCOMPARE(snapshot.tables.columns, QStringList{"farm.pets.Bowl"});
        QCOMPARE(snapshot.object.parts.back().label, "Bowl.food");
    }

    void sourcesAreReadAsPeopleSaveThem() {
        const Workshop other;
        other.write("p/Helper.java",
                    "\xEF\xBB\xBFpackage p;\r\nclass Helper { static String word() { return \"hi\"; } }\r\n");
        other.write("p/Main.JAVA", "\xEF\xBB\xBF// A note\r\npackage p;\r\npublic class Main {\r\n"
                                   "public static void main(String[] a) { System.out.print(Helper.word()); } }\r\n");
        const auto explorer = other.explore("p/Main.JAVA");
        QCOMPARE(explorer->snapshot({}).code.source.front(), "// A note");
        QCOMPARE(consoleText(lookAt(*explorer, "end")), "hi");
    }

    void badInputIsRefusedWithItsCause_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("words");
        const QByteArray bowl = m_shop.read("farm/pets/Bowl.class");
        QTest::newRow("no class file") << "Notes.class" << QByteArray("dear diary") << "is not a class file";
        QTest::newRow("empty") << "Empty.class" << QByteArray() << "is not a class file";
        QTest::newRow("truncated") << "Bowl.class" << bowl.left(60) << "Truncated";
        QTest::newRow("too new") << "Bowl.class" << QByteArray(bowl).replace(7, 1, "\x63") << "compiled for Java 55";
        QTest::newRow("no superclass") << "Cat.class" << m_shop.read("farm/pets/Cat.class")
                                       << "supertype farm.pets.Animal is missing";
        QTest::newRow("no jar") << "a.jar" << QByteArray("dear diary") << "a.jar";
        QTest::newRow("wrong source") << "Bad.java" << QByteArray("class Bad {\n int x = y;\n}") << "Bad.java:2: error";
    }

    void badInputIsRefusedWithItsCause() {
        QFETCH(QString, name);
        QFETCH(QByteArray, content);
        QFETCH(QString, words);
        const Workshop other;
        const QString message = refusalOf(other.write(name, content));
        QVERIFY2(message.contains(words), qPrintable(message));
    }

    void aFolderThatIsNoJdkIsNamed() {
        QVERIFY(refusalOf(m_shop.path("farm"), m_shop.path("farm/pets")).contains("farm/pets"));
    }
};

QTEST_GUILESS_MAIN(OpeningTest)
#include "OpeningTest.moc"
