#include "model/support/Workshop.h"
#include "views/ProblemDialog.h"
#include "views/support/Driver.h"

#include <QAbstractItemModelTester>
#include <QLabel>
#include <QLineEdit>
#include <QTest>
#include <QTreeView>

using namespace jvmscope;

class LoadingViewsTest : public QObject {
    Q_OBJECT

    Workshop m_zoo;
    std::unique_ptr<Driver> m_driver;

    QTreeView& tree() { return m_driver->find<QTreeView>("structureTree"); }
    QString current() { return tree().currentIndex().siblingAtColumn(0).data().toString(); }
    QString verdict() { return m_driver->find<QLabel>("fileVerdict").text(); }

    void search(const QString& text) {
        auto& field = m_driver->find<QLineEdit>("structureSearch");
        field.clear();
        QTest::keyClicks(&field, text);
        QTest::keyClick(&field, Qt::Key_Return);
    }

    void clickLink() {
        QApplication::processEvents();
        QTest::mouseClick(tree().viewport(), Qt::LeftButton, {},
                          tree().visualRect(tree().currentIndex().siblingAtColumn(2)).center());
    }

private slots:
    void initTestCase() { m_zoo.compileExample("Zoo"); }
    void init() { m_driver = std::make_unique<Driver>(); }
    void cleanup() { m_driver.reset(); }

    void linksLeadOnAndBack() {
        const QAbstractItemModelTester items(tree().model());
        const QAbstractItemModelTester files(m_driver->find<QTreeView>("fileList").model());
        m_driver->dropFile(m_zoo.path("Cat.class"));
        m_driver->showWorkspace("Class file");
        QVERIFY2(verdict().startsWith("Cat "), qPrintable(verdict()));
        search("super_class");
        clickLink();
        QVERIFY(current().endsWith(" Class"));
        clickLink();
        QVERIFY(verdict().startsWith("Animal "));
        m_driver->press("historyBack");
        m_driver->press("historyBack");
        QCOMPARE(current(), "super_class");
        m_driver->press("historyForward");
        QVERIFY(current().endsWith(" Class"));
        search("nothing of the kind");
        QVERIFY(m_driver->find<QLabel>("noMatch").isVisible());
    }

    void bytesStructureAndInstructionsFollowOneAnother() {
        m_driver->dropFile(m_zoo.path("Zoo.class"));
        m_driver->showWorkspace("Class file");
        m_driver->click("hex", "major_version");
        QCOMPARE(current(), "major_version");
        m_driver->click("instructions", "astore_1");
        QCOMPARE(tree().currentIndex().siblingAtColumn(1).data().toString(), "astore_1");
        QVERIFY(m_driver->texts("instructions").contains("Animal[]"));
        QVERIFY(m_driver->view("hex").scene().note.startsWith("methods › main › Code"));
        QTest::keyClick(&tree(), Qt::Key_Home);
        QCOMPARE(m_driver->texts("hex").mid(0, 2), QStringList({"0000", "CA"}));
    }

    void aRefusedClassOpensAsFarAsItParses() {
        m_driver->dropFile(m_zoo.write("cut/Cat.class", m_zoo.read("Cat.class").chopped(30)));
        QTest::keyClick(&m_driver->find<ProblemDialog>(), Qt::Key_Escape);
        QTRY_VERIFY(tree().isVisible());
        QVERIFY2(verdict().contains("ClassFormatError at byte"), qPrintable(verdict()));
        search("indoor");
        QVERIFY(current().startsWith('#'));
    }

    void classesOfTheJdkOpenByLinkAndByName() {
        m_driver->dropFile(m_zoo.path("Animal.class"));
        m_driver->showWorkspace("Class file");
        auto& list = m_driver->find<QTreeView>("fileList");
        const int own = list.model()->rowCount();
        QVERIFY(own < 10);
        search("super_class");
        clickLink();
        clickLink();
        QVERIFY2(verdict().startsWith("java.lang.Object "), qPrintable(verdict()));
        QCOMPARE(list.model()->rowCount(), own + 1);
        QCOMPARE(list.currentIndex().data(Qt::ToolTipRole), "<span>jrt:/java.base/java/lang/Object.class</span>");
        QTest::keyClicks(&m_driver->find<QLineEdit>("fileFilter"), "swing.JFrame");
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(list.model()->index(0, 0)).center());
        QVERIFY2(verdict().startsWith("javax.swing.JFrame "), qPrintable(verdict()));
    }

    void filesOpenWithoutAJdk() {
        Launch launch = Launch::forLecture().opening({m_zoo.path("Dog.class")});
        launch.jdkFolder = m_zoo.path("no JDK");
        m_driver->window.session().open(launch);
        QTRY_VERIFY(verdict().startsWith("Dog "));
    }

    void aTimelineOfManyClassesHoldsOnlyWhatIsInSight() {
        Snapshot snapshot;
        TimelineSnapshot& timeline = snapshot.timeline;
        for (qsizetype lane = 0; lane < 10'000; ++lane) {
            const auto tick = static_cast<std::size_t>(2 * lane);
            timeline.lanes << "C" + digits(lane);
            timeline.spans.push_back({.event = tick, .lane = lane, .begin = tick, .end = tick + 1});
            timeline.byLoader.push_back({{}, lane, {lane}, {0}});
        }
        timeline.notes.resize(timeline.lanes.size());
        timeline.passiveUses.resize(timeline.lanes.size());
        const Scene scene = drawTimeline(snapshot, {{800, 250}, QRectF(0, 90'000, 800, 250)});
        QVERIFY(scene.targets.size() < 40);
        QVERIFY(scene.texts().contains("C5005"));
    }

    void aClassInTheLoaderTreeOpensInTheMethodArea() {
        m_driver->dropFile(m_zoo.path("Zoo.class"));
        m_driver->showWorkspace("Loading");
        m_driver->click("loaders", "Animal");
        QTRY_VERIFY(m_driver->texts("area").contains("Why it is not initialized"));
        QVERIFY(m_driver->texts("loaders").contains("app finds Animal and defines it."));
        QTRY_VERIFY(!m_driver->view("loaders").viewpoint().glide);
        m_driver->click("loaders", "Next stage");
        QVERIFY(m_driver->texts("loaders").join(' ').simplified().contains("app first asks its parent for Animal."));
        QTest::keyClick(&m_driver->view("loaders"), Qt::Key_Right);
        QTRY_COMPARE(m_driver->texts("loaders").count("delegates"), 2);
        QVERIFY(!m_driver->texts("loaders").contains("defines it"));
        m_driver->click("timeline", "Group by thread");
        QVERIFY(m_driver->texts("timeline").contains("Group by loader"));
    }
};

QTEST_MAIN(LoadingViewsTest)
#include "LoadingViewsTest.moc"
