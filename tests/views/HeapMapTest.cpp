#include "model/support/Workshop.h"
#include "views/support/Driver.h"

#include <QMenu>
#include <QTest>
#include <QToolButton>

using namespace jvmscope;

class HeapMapTest : public QObject {
    Q_OBJECT

    Workshop m_shop;
    std::unique_ptr<Driver> m_driver;

    const HeapSnapshot& heap() { return m_driver->snapshot().heap; }
    bool shows(const QString& words) { return m_driver->texts("heap").join('\n').contains(words); }

    void choose(const QString& button, const QString& entry) {
        QMenu* menu = m_driver->find<QToolButton>(button + "Button").menu();
        menu->popup({});
        const QList<QAction*> actions = menu->actions();
        const auto action = std::ranges::find(actions, entry, &QAction::text);
        QVERIFY(action != actions.end());
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*action).center());
    }

private slots:
    void initTestCase() {
        m_shop.compile("Litter.java",
                       "class Litter { Litter next; public static void main(String[] a) { Litter kept = null;"
                       "for (int i = 0; i < 12; i++) { Litter each = new Litter(); new Litter();"
                       "each.next = kept; kept = each; } } }");
    }

    void init() {
        m_driver = std::make_unique<Driver>();
        m_driver->dropFile(m_shop.path("Litter.class"));
        m_driver->press("run");
        QTRY_COMPARE(m_driver->snapshot().state, RunState::Ended);
    }
    void cleanup() { m_driver.reset(); }

    void oneClickMakesTheLanesDifferAndTheCollectionIsStepped() {
        m_driver->press("heapDiffer");
        QTRY_VERIFY_WITH_TIMEOUT(heap().hasFilled, 30'000);
        QCOMPARE(m_driver->window.session().launch().options.heap.initialSize, 256U);
        QVERIFY(heap().lanes[0].largestGap > heap().lanes[1].largestGap);
        QVERIFY(m_driver->find<QToolButton>("heapDifferButton").isHidden());

        m_driver->press("heapInside");
        QVERIFY(shows("There is no room for 16 B"));
        for (int presses = 0; presses < 40 && !shows("slides from"); ++presses)
            m_driver->press("heapLater");
        QVERIFY(shows("Litter #3 slides from 32 down to 16") && shows("The sweep frees Litter #2"));
        const Viewpoint& viewpoint = m_driver->view("heap").viewpoint();
        QVERIFY(viewpoint.heap.origins);
        QCOMPARE(viewpoint.heap.origins->at(0).find(ObjectNumber{3})->address, 32U);
        QTRY_VERIFY(!viewpoint.heap.origins);
        m_driver->press("heapEarlier");
        QVERIFY(shows("Marking is over"));
        m_driver->press("heapInside");
        QVERIFY(!shows("Marking is over"));
    }

    void aPlotMovesTheSliderAndSettingsKeepTheStep() {
        const auto& targets = m_driver->view("heap").scene().targets;
        const Target strip = *(std::ranges::find(targets, Target::Action::GoToStep, &Target::action) + 15);
        m_driver->click("heap", strip.label);
        QTRY_COMPARE(raw(m_driver->snapshot().step), strip.number.value());

        choose("heapLanes", "Free list, best fit");
        QTRY_VERIFY_WITH_TIMEOUT(heap().lanes.size() == 3 && raw(m_driver->snapshot().step) == strip.number, 30'000);
        choose("heapSize", "256 B");
        QTRY_VERIFY_WITH_TIMEOUT(heap().lanes[2].capacity == 256 && raw(m_driver->snapshot().step) == strip.number,
                                 30'000);
        m_driver->press("heapCollect");
        QTRY_VERIFY(heap().lanes[2].collection);

        choose("heapShow", "Bytes moved");
        choose("heapShow", "Thread");
        QVERIFY(shows("Bytes moved") && shows("main"));
    }

    void zoomingInShowsSingleBytes() {
        QVERIFY(!m_driver->texts("heap").contains("01"));
        for (int presses = 0; presses < 5; ++presses)
            QTest::keyClick(&m_driver->view("heap"), Qt::Key_Plus);
        QVERIFY(m_driver->texts("heap").contains("01")); // The low byte of an unlocked mark word.
    }
};

QTEST_MAIN(HeapMapTest)
#include "HeapMapTest.moc"
