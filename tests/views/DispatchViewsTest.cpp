#include "diagrams/Export.h"
#include "diagrams/dispatch/LayeredLayout.h"
#include "model/support/Workshop.h"
#include "views/classroom/SceneDialog.h"
#include "views/support/Driver.h"

#include <QAction>
#include <QFileDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>
#include <QTest>
#include <QToolButton>

using namespace jvmscope;

class DispatchViewsTest : public QObject {
    Q_OBJECT

    Workshop m_shop;
    std::unique_ptr<Driver> m_driver;

    template <typename Widget>
    Widget& withText(const QString& text) {
        for (Widget* each : m_driver->window.findChildren<Widget*>())
            if (each->text() == text && each->isVisible())
                return *each;
        qFatal("the window shows no %s", qPrintable(text));
    }

    void press(const QString& text) {
        QTest::mouseClick(&withText<QToolButton>(text), Qt::LeftButton);
        QApplication::processEvents(); // The panels are laid out.
    }
    QString shown(const QString& diagram) { return m_driver->texts(diagram).join('|'); }
    QStringList columns() { return m_driver->snapshot().tables.columns; }

    /// To pet.speak(), in the Dispatch workspace.
    void openZoo() {
        m_driver = std::make_unique<Driver>();
        m_driver->dropFile(m_shop.path("Zoo.class"));
        m_driver->clickGutter(11);
        m_driver->press("run");
        QTRY_COMPARE(m_driver->snapshot().code.line, 11U);
        press("Dispatch");
    }

private slots:
    void initTestCase() { m_shop.compileExample("Zoo"); }
    void cleanup() { m_driver.reset(); }

    void theWalkOfACallCanBeSteppedThrough() {
        openZoo();
        m_driver->press("step");
        QTRY_VERIFY(shown("call").contains("class: Cat"));
        m_driver->click("call", "Next stage");
        QVERIFY(shown("call").contains("1/5") && !shown("call").contains("class: Cat"));
        QTest::keyClick(&m_driver->view("call"), Qt::Key_Right);
        QVERIFY(shown("call").contains("vtable slot 5"));
        m_driver->press("run");
        QTRY_VERIFY(shown("call").contains("Animal.eat()|Dog|× 4"));
        m_driver->click("call", "Dog × 4");
        QTRY_VERIFY(shown("call").contains("5/5") && shown("call").contains("Dog|× 3"));
    }

    void buildingATableCanBeSteppedThrough() {
        openZoo();
        press("Building a vtable");
        m_driver->click("hierarchy", "Cat");
        QTRY_VERIFY(shown("building").contains("appends 7"));
        m_driver->click("building", "Next stage");
        QVERIFY(shown("building").contains("a copy of the vtable of Animal") &&
                !shown("building").contains("replaces 5"));
        m_driver->click("building", "Cat.speak()");
        QVERIFY(shown("building").contains("replaces 5") && !shown("building").contains("appends 7"));
    }

    void theUserPicksTheColumns() {
        openZoo();
        m_driver->drag("hierarchy", "Zoo", "methods");
        QTRY_COMPARE(columns(), (QStringList{"Animal", "Cat", "Kitten", "Dog", "Zoo"}));
        m_driver->click("methods", "Kitten");
        QTest::mouseMove(m_driver->view("methods").viewport(), m_driver->locate("methods", "Kitten"));
        m_driver->click("methods", "Remove this column");
        QTRY_COMPARE(columns(), (QStringList{"Animal", "Cat", "Dog", "Zoo"}));
        press("Class diagram");
        QVERIFY(shown("classes").contains("int legs|hides Animal") && !shown("classes").contains("Kitten"));
        m_driver->click("classes", "Names");
        QVERIFY(!shown("classes").contains("int legs"));
        m_driver->click("methods", "Reset");
        QTRY_COMPARE(columns(), (QStringList{"Animal", "Cat", "Kitten", "Dog"}));
    }

    void aClassOfTheJdkIsFoundAndItsLongTableFolds() {
        openZoo();
        const auto search = [this](const char* panel) {
            return m_driver->find<QWidget>(panel).findChild<QLineEdit*>("search");
        };
        QTest::keyClicks(search("hierarchyPanel"), "JFrame");
        m_driver->click("hierarchy", "javax.swing.JFrame");
        QTRY_VERIFY(m_driver->snapshot().tables.rows.size() > 300);
        QVERIFY(shown("methods").contains("slots 0 to "));
        QCOMPARE(columns().mid(3), (QStringList{"java.awt.Frame", "javax.swing.JFrame"}));
        QTest::keyClicks(search("methodsPanel"), "setBounds");
        QVERIFY(m_driver->texts("methods").contains("setBounds") && !shown("methods").contains("slots 0 to "));
    }

    void aVariableDimsWhatItsTypeCannotName() {
        openZoo();
        press("Static type");
        m_driver->click("stack", "Cat #26");
        QTRY_COMPARE(m_driver->snapshot().focus.seenAs, "Animal");
        QVERIFY(shown("static-type").contains("Cat.indoor|true|not in Animal"));
        m_driver->click("static-type", "Cat");
        QTRY_VERIFY(shown("static-type").contains("Animal.legs|4|hidden by Cat"));
    }

    void theInspectorDimsTheSameFields() {
        openZoo();
        const auto dimmed = [this] {
            QStringList reasons;
            for (const Target& target : m_driver->view("object").scene().targets)
                if (target.tip.startsWith("not in") || target.tip.startsWith("hidden by"))
                    reasons << target.tip.section('\n', 0, 0);
            return reasons;
        };
        press("Overview");
        m_driver->dragToInspector("stack", "Cat #26");
        QTRY_COMPARE(dimmed(), QStringList(3, "not in Animal"));
        QVERIFY(shown("object").contains("what the type Animal cannot name"));
        press("Dispatch");
        press("Static type");
        m_driver->click("static-type", "Cat");
        press("Overview");
        QTRY_COMPARE(dimmed(), QStringList{"hidden by Cat"});
    }

    void aSceneKeepsColumnsStagesAndTheStaticType() {
        openZoo();
        m_driver->drag("hierarchy", "Zoo", "methods");
        m_driver->press("step");
        QTRY_VERIFY(shown("call").contains("class: Cat"));
        press("Static type");
        m_driver->click("static-type", "Pet");
        QTRY_COMPARE(m_driver->snapshot().focus.seenAs, "Pet");
        press("Walk of a call");
        m_driver->click("call", "Next stage");
        QTest::keyClick(m_driver->window.windowHandle(), Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY(m_driver->window.findChild<SceneDialog*>());
        for (QPushButton* button : m_driver->find<SceneDialog>().findChildren<QPushButton*>())
            if (button->text().contains("Save"))
                QTest::mouseClick(button, Qt::LeftButton);
        m_driver->find<QFileDialog>().setDirectory(m_shop.path());
        static_cast<QDialog&>(m_driver->find<QFileDialog>()).accept();

        m_driver.reset();
        m_driver = std::make_unique<Driver>();
        m_driver->dropFile(m_shop.path("Zoo.jvmscene"));
        QTRY_COMPARE(columns(), (QStringList{"Animal", "Cat", "Kitten", "Dog", "Zoo"}));
        QTRY_VERIFY(shown("call").contains("1/5"));
        QCOMPARE(m_driver->snapshot().focus.seenAs, "Pet");
    }

    void eachDiagramExportsWhatItShows() {
        const auto zoo = m_shop.explore("Zoo.class");
        const std::vector<std::array<const char*, 3>> cases{{"call", "Zoo.java:11+1", "class: Cat"},
                                                            {"building", "0", "replaces 5"},
                                                            {"classes", "0", "overrides Pet"},
                                                            {"static-type", "Zoo.java:12+1", "gives 4."},
                                                            {"constructors", "Zoo.java:26#25", "waits for super"}};
        for (const auto& [view, place, words] : cases) {
            QVERIFY(exportDiagram(*findDiagram(view), lookAt(*zoo, place, {"Cat"}), {}, m_shop.path("a.svg")));
            QVERIFY2(m_shop.read("a.svg").contains(words), view);
        }
    }

    void boxesOfAClassDiagramNeverOverlap() {
        QRandomGenerator random(6);
        for (int round = 0; round < 100; ++round) {
            std::vector<QSizeF> sizes;
            std::vector<LayeredLayout::Edge> edges;
            for (std::size_t from = 0; from < 12; ++from) {
                sizes.emplace_back(random.bounded(40, 300), random.bounded(26, 200));
                for (std::size_t to = 0; to < from; ++to)
                    if (random.bounded(5) == 0)
                        edges.push_back({from, to});
            }
            const LayeredLayout layout(sizes, edges, Qt::Vertical);
            for (const QRectF& box : layout.boxes)
                QCOMPARE(
                    std::ranges::count_if(layout.boxes, [&](const QRectF& other) { return other.intersects(box); }), 1);
            for (const auto [from, to] : edges)
                QVERIFY(layout.boxes[to].bottom() < layout.boxes[from].top());
        }
    }
};

QTEST_MAIN(DispatchViewsTest)
#include "DispatchViewsTest.moc"
