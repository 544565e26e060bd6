#include "diagrams/Export.h"
#include "model/classfiles/ClassFileSpot.h"
#include "model/support/Workshop.h"

#include <QImage>
#include <QTest>
#include <QXmlStreamReader>

using namespace jvmscope;

class DiagramsTest : public QObject {
    Q_OBJECT

    Workshop m_shop;

    /// Nothing if it is not XML.
    static std::optional<QString> textOfSvg(const QByteArray& svg) {
        QXmlStreamReader reader(svg);
        QString text;
        while (!reader.atEnd())
            if (reader.readNext() == QXmlStreamReader::Characters && !reader.isWhitespace())
                text += reader.text();
        return reader.hasError() ? std::nullopt : std::optional(text);
    }

private slots:
    void eachDiagramExportsInEachFormat() {
        m_shop.compileExample("Zoo");
        const Snapshot snapshot = lookAt(*m_shop.explore("Zoo.class"), "Zoo.java:11", {"Cat"});
        const QHash<QString, QString> words{{"hierarchy", "Kitten"},
                                            {"methods", "Cat.speak"},
                                            {"heap", "#26"},
                                            {"timeline", "initialize: new"},
                                            {"object", "Animal.legs"},
                                            {"stack", "2 pet"},
                                            {"threads", "Zoo.main:11"},
                                            {"source", "pet.speak();"},
                                            {"bytecode", "Animal.speak()"},
                                            {"hex", "CA"},
                                            {"instructions", "astore_1"}};
        const Viewpoint viewpoint{.classFile = std::make_shared<const ClassFileSpot>(
                                      findClassFileSpot({.target = m_shop.path("Zoo.class")}, {}, {}).value())};
        for (const Diagram& diagram : diagrams()) {
            for (const char* file : {"a.svg", "b.SVG", "a.png", "a.pdf"})
                QVERIFY(exportDiagram(diagram, snapshot, viewpoint, m_shop.path(file)));
            QVERIFY2(textOfSvg(m_shop.read("a.svg")).value_or("").contains(words.value(diagram.name, diagram.title)),
                     qPrintable(diagram.name));
            QCOMPARE(m_shop.read("a.svg"), m_shop.read("b.SVG"));
            QVERIFY(QImage(m_shop.path("a.png")).width() >= 2 * 360);
            QVERIFY(m_shop.read("a.pdf").startsWith("%PDF"));
        }
    }

    void oddNamesStayText() {
        Snapshot snapshot;
        snapshot.hierarchy.classes.push_back({"<b>&猫\x01"});
        QVERIFY(exportDiagram(*findDiagram("hierarchy"), snapshot, {}, m_shop.path("odd.svg")));
        QVERIFY(textOfSvg(m_shop.read("odd.svg")).value_or("").contains("<b>&猫\\u0001"));
    }

    void aFailedExportLeavesTheFileWhole() {
        Snapshot snapshot;
        snapshot.hierarchy.classes.assign(2000, {"Cat"});
        QVERIFY(!exportDiagram(*findDiagram("hierarchy"), snapshot, {}, m_shop.write("tall.png", "old")));
        QCOMPARE(m_shop.read("tall.png"), "old");
    }

    void aSceneHoldsOnlyWhatIsInSight() {
        constexpr std::uint32_t count = 1'000'000;
        LaneSnapshot lane{.capacity = count * 16};
        for (std::uint32_t index = 0; index < count; ++index)
            lane.objects.push_back({ObjectNumber{index + 1}, index * 16, 16});
        Snapshot snapshot{.heap = {.lanes = {lane, lane}, .types = {"Cat"}}};
        snapshot.hierarchy.classes.assign(30'000, {"Cat"});
        Viewpoint viewpoint{{800, 250}, QRectF(0, 0, 800, 250)};
        QVERIFY(drawHierarchy(snapshot, viewpoint).targets.size() < 20);
        QVERIFY(drawHeapMap(snapshot, viewpoint).targets.size() < 2000);
        viewpoint.from = 0.5;
        viewpoint.to = 0.5 + 4.0 / count;
        QVERIFY(drawHeapMap(snapshot, viewpoint).texts().contains("Cat #500002"));
    }
};

QTEST_MAIN(DiagramsTest)
#include "DiagramsTest.moc"
