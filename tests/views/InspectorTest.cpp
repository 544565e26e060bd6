#include "model/support/Workshop.h"
#include "views/support/Driver.h"

#include <QTest>
#include <QToolButton>

using namespace jvmscope;

class InspectorTest : public QObject {
    Q_OBJECT

    static void pressButton(Driver& driver, const QString& text) {
        for (QToolButton* button : driver.window.findChildren<QToolButton*>())
            if (button->isVisible() && button->text() == text)
                return QTest::mouseClick(button, Qt::LeftButton);
        QFAIL(qPrintable("no button " + text));
    }

private slots:
    void objectsAreComparedAndGrownIntoAGraph() {
        const Workshop shop;
        shop.compileExample("Values");
        Driver driver;
        driver.dropFile(shop.path("Values.class"));
        driver.clickGutter(20);
        driver.press("run");
        QTRY_COMPARE(driver.snapshot().code.line, 20U);
        pressButton(driver, "Objects");

        driver.click("graph", "Open ArrayList #3");
        QTRY_VERIFY(driver.texts("graph").contains("elementData"));
        driver.click("graph", "Close ArrayList #3");
        QTRY_VERIFY(!driver.texts("graph").contains("elementData"));

        driver.dragToInspector("stack", "Pupil #2");
        QTRY_VERIFY(!driver.texts("graph").contains("statics of Values"));
        driver.drag("object", "Pupil #1", "graph");
        QTRY_VERIFY(driver.texts("graph").contains("statics of Values"));

        driver.dragToInspector("graph", "Pupil #1");
        QTRY_COMPARE(driver.texts("object").count("Kept alive by"), 2);
        driver.click("object", "Close Pupil #1");
        QTRY_COMPARE(driver.texts("object").count("Kept alive by"), 1);
        QCOMPARE(driver.snapshot().object.title, "Pupil #2");

        const auto shown = [&] { return driver.texts("object").join('\n'); };
        driver.click("object", "allocate");
        QVERIFY(shown().contains("?? ?? ?? ??") && !shown().contains("00 00 00 00"));
        QTest::keyClick(&driver.view("object"), Qt::Key_Right);
        QVERIFY(shown().contains("?? ?? ?? ??") && shown().contains("00 00 00 00") && !shown().contains("01 00 00 00"));
        driver.click("object", "header");
        QVERIFY(!shown().contains("??") && shown().contains("01 00 00 00") && !shown().contains("Pupil #1"));
        driver.click("object", "<init>");
        QVERIFY(shown().contains("Pupil #1"));

        pressButton(driver, "Profiles");
        QTRY_VERIFY(driver.texts("profiles").contains("HotSpot 8"));
        pressButton(driver, "Run-time areas");
        QTRY_VERIFY(driver.texts("areas").contains("String pool"));
        pressButton(driver, "Mark word");
        driver.click("mark", "born");
        QTRY_COMPARE(driver.snapshot().code.line, 10U);
    }
};

QTEST_MAIN(InspectorTest)
#include "InspectorTest.moc"
