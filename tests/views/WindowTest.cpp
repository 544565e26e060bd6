#include "model/Text.h"
#include "model/support/Workshop.h"
#include "views/MachineDialog.h"
#include "views/ProblemDialog.h"
#include "views/support/Driver.h"

#include <QAction>
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListView>
#include <QPlainTextEdit>
#include <QSlider>
#include <QTest>
#include <QToolButton>

using namespace jvmscope;

class WindowTest : public QObject {
    Q_OBJECT

    Workshop m_zoo;
    Workshop m_others;
    std::unique_ptr<Driver> m_driver;

    const Snapshot& shown() { return m_driver->snapshot(); }
    QString output() { return m_driver->find<QPlainTextEdit>("output").toPlainText(); }
    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(m_driver->window.windowHandle(), key, modifiers);
    }

    /// To pet.speak().
    void runZooToLine11() {
        m_driver->dropFile(m_zoo.path("Zoo.class"));
        m_driver->clickGutter(11);
        m_driver->press("run");
        QTRY_COMPARE(shown().code.line, 11U);
    }

private slots:
    void initTestCase() {
        m_zoo.compileExample("Zoo");
        m_others.compile(
            "Others.java",
            "class Spin { public static void main(String[] a) { for (long n = 0;; n++) new Spin(); } }\n"
            "class Echo { public static void main(String[] a) throws Exception { "
            "System.out.print(System.in.read()); new java.io.FileOutputStream(\"out.txt\").write('x'); } }");
    }

    void init() { m_driver = std::make_unique<Driver>(); }
    void cleanup() { m_driver.reset(); }

    void opensStepsDragsStepsBackAndExports() {
        runZooToLine11();
        m_driver->press("step");
        QTRY_VERIFY(m_driver->sentence().endsWith("runs: Cat.speak()."));
        m_driver->press("step");
        QTRY_VERIFY(m_driver->texts("stack").contains("Cat.speak"));

        m_driver->dragToInspector("heap", "Animal[] #1");
        QTRY_VERIFY(m_driver->texts("object").contains("Animal[4] #1"));
        m_driver->dragToInspector("object", "Dog #3");
        QTRY_VERIFY(m_driver->texts("object").contains("Dog.walked"));
        m_driver->click("hierarchy", "Kitten"); // What was dropped stays.
        m_driver->press("back");
        QTRY_VERIFY(!m_driver->texts("stack").contains("Cat.speak"));
        QVERIFY(m_driver->texts("object").contains("Dog #3"));
        m_driver->dragToInspector("stack", "Cat #26");
        QTRY_VERIFY(m_driver->texts("object").contains("→ \"Mia\""));

        QTest::mouseClick(m_driver->find<QWidget>("objectPanel").findChild<QToolButton*>("exportButton"),
                          Qt::LeftButton);
        m_driver->find<QComboBox>("format").setCurrentText("SVG");
        QTest::mouseClick(&m_driver->find<QWidget>("saveButton"), Qt::LeftButton);
        auto* name = m_driver->find<QFileDialog>().findChild<QLineEdit*>("fileNameEdit");
        name->setText(m_zoo.path("cat"));
        QTest::keyClick(name, Qt::Key_Return);
        QTRY_VERIFY(m_zoo.read("cat.svg").contains("Cat.indoor"));
    }

    void aSelectionShowsInAllViews() {
        runZooToLine11();
        m_driver->click("heap", "Dog #3");
        for (const char* diagram : {"hierarchy", "methods", "timeline", "stack"})
            QCOMPARE(m_driver->view(diagram).viewpoint().selected.className, "Dog");
        m_driver->click("methods", "Dog.toString()");
        QTRY_VERIFY(m_driver->texts("bytecode").contains("\"A dog\""));
        m_driver->click("hierarchy", "Cat");
        QTest::keyClick(&m_driver->view("hierarchy"), Qt::Key_Down);
        QTest::keyClick(&m_driver->view("hierarchy"), Qt::Key_Return);
        QTRY_COMPARE(shown().object.title, "Kitten");
        QVERIFY(m_driver->texts("object").contains("Cat.indoor"));
    }

    void anEventExplainsItselfAndLeadsToItsStep() {
        runZooToLine11();
        key(Qt::Key_3, Qt::ControlModifier);
        m_driver->click("timeline", "initialize: super");
        QVERIFY2(m_driver->sentence().contains("Animal is initialized, because it is the superclass of Dog"),
                 qPrintable(m_driver->sentence()));
        QTRY_COMPARE(shown().code.line, 6U);
    }

    void keysMoveByBytecodeLineAndCall() {
        runZooToLine11();
        const std::uint64_t start = raw(shown().step);
        for (int press = 0; press < 3; ++press)
            key(Qt::Key_F7);
        QTRY_COMPARE(raw(shown().step), start + 3);
        QCOMPARE(shown().code.title, "Cat.speak");
        key(Qt::Key_F8, Qt::ShiftModifier);
        QTRY_COMPARE(shown().code.line, 12U);
        QCOMPARE(output(), "Mia: meow");
        key(Qt::Key_G, Qt::ControlModifier);
        QTest::keyClicks(QApplication::focusWidget(), digits(start) + '\r');
        QTRY_COMPARE(raw(shown().step), start);
        QCOMPARE(output(), "");
        key(Qt::Key_F8);
        QTRY_COMPARE(shown().code.line, 12U);
        QTest::keyClick(&m_driver->find<QSlider>(), Qt::Key_Home);
        QTRY_COMPARE(raw(shown().step), 0U);
    }

    void anEndlessLoopCanBePausedAndInspected() {
        m_driver->dropFile(m_others.path("Spin.class"));
        m_driver->press("run");
        QTRY_COMPARE(m_driver->find<QToolButton>("runButton").text(), "Pause");
        m_driver->press("run");
        QTRY_COMPARE(shown().state, RunState::Paused);
        QVERIFY(raw(shown().step) > 100);
        QVERIFY(m_driver->texts("stack").contains("1 n"));
        const std::uint64_t paused = raw(shown().step);
        m_driver->press("back");
        QTRY_COMPARE(raw(shown().step), paused - 1);
        m_driver->press("run"); // The window has to close while it runs.
    }

    void severalMainsGiveAChoiceAndTheConsoleTakesInput() {
        m_driver->dropFile(m_others.path());
        auto& dialog = m_driver->find<QInputDialog>();
        QCOMPARE(dialog.comboBoxItems(), (QStringList{"Echo", "Spin"}));
        QTest::keyClick(&dialog, Qt::Key_Return);
        QTRY_COMPARE(shown().state, RunState::Paused);
        m_driver->press("run");
        auto& input = m_driver->find<QLineEdit>("input");
        QTRY_VERIFY(input.isVisible());
        QTest::keyClicks(&input, "A\r");
        QTRY_COMPARE(output(), "A\n65");

        QTRY_COMPARE(shown().state, RunState::Ended);
        QCOMPARE(m_others.read("out.txt"), "");
        m_driver->find<QAction>("keepAction").trigger();
        QTest::keyClick(&m_driver->find<ProblemDialog>(), Qt::Key_Return);
        QTRY_COMPARE(m_others.read("out.txt"), "x");
    }

    void anotherProfileStartsTheProgramAgain() {
        runZooToLine11();
        m_driver->press("machine");
        QTest::keyClicks(&m_driver->find<QComboBox>("profile"), "Classic");
        QTest::keyClick(&m_driver->find<MachineDialog>(), Qt::Key_Return);
        QTRY_COMPARE(shown().profile, "Classic 32-bit");
        m_driver->press("run");
        QTRY_COMPARE(shown().code.line, 11U);
        QCOMPARE(shown().object.parts.at(1).offset, 4U);
    }

    void aBadFileLeavesTheProgramOpen() {
        runZooToLine11();
        const Workshop other;
        m_driver->dropFile(other.write("<b>.class", "text"));
        auto& dialog = m_driver->find<ProblemDialog>();
        QVERIFY(dialog.findChild<QLabel*>("message")->text().contains("<b>.class is not a class file"));
        QTest::keyClick(&dialog, Qt::Key_Escape);
        m_driver->press("step");
        QTRY_VERIFY(m_driver->sentence().startsWith("invokevirtual"));
    }
};

QTEST_MAIN(WindowTest)
#include "WindowTest.moc"
