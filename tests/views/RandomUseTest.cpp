#include "model/Text.h"
#include "model/support/Workshop.h"
#include "views/SubjectMime.h"
#include "views/Workspace.h"
#include "views/support/Driver.h"

#include <QContextMenuEvent>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QRandomGenerator>
#include <QSlider>
#include <QTest>
#include <QToolButton>

using namespace jvmscope;

namespace {

const char* const busySource = R"(import java.util.*;
interface Job { int work(int n); }
class Node { static int made; Node next; long[] cells = new long[made++ % 5]; }
public class Busy implements Job {
    Node kept;
    public synchronized int work(int n) {
        Node node = new Node();
        if (n % 3 == 0) { node.next = kept; kept = node; }
        return n < 2 ? n : work(n - 1);
    }
    public static void main(String[] args) throws Exception {
        Job job = new Busy();
        Thread other = new Thread(() -> job.work(9), "other");
        other.start();
        for (int n : List.of(4, 7, 12)) System.out.println(job.work(n));
        other.join();
        try { ((String) (Object) job).length(); } catch (ClassCastException e) { System.gc(); }
        System.out.println(System.in.read());
        new ArrayList<Node>().get(0);
    }
})";

/// Does what a user could do, without waiting for the window.
class Monkey {
public:
    Monkey(Driver& driver, QStringList programs, quint32 seed)
        : m_driver(driver), m_programs(std::move(programs)), m_random(seed) {}

    void act() {
        // What takes long is rare, so that ten thousand acts are soon done.
        const int roll = below(1000);
        if (roll < 3)
            m_driver.window.open({anyOf(m_programs)});
        else if (roll < 5)
            changeTheLook();
        else if (roll < 20)
            m_driver.showWorkspace(static_cast<std::size_t>(below(std::ssize(workspaces()))));
        else if (roll < 100)
            type();
        else if (roll < 180)
            slide();
        else if (roll < 550)
            pressAButton();
        else if (DiagramView* view = anyShown<DiagramView>())
            use(*view);
        while (QWidget* dialog = QApplication::activeModalWidget())
            dialog->close();
        m_driver.window.activateWindow();
    }

private:
    int below(qsizetype end) { return m_random.bounded(static_cast<int>(end)); }

    template <typename Range>
    typename Range::value_type anyOf(const Range& range) {
        return range.empty() ? typename Range::value_type{} : *(range.begin() + below(std::ssize(range)));
    }

    template <typename Widget>
    Widget* anyShown() {
        QList<Widget*> widgets = m_driver.window.centralWidget()->findChildren<Widget*>();
        widgets.removeIf([](const Widget* each) { return !each->isVisible() || !each->isEnabled(); });
        return anyOf(widgets);
    }

    void changeTheLook() {
        switch (below(3)) {
        case 0: return m_driver.window.resize(1280 + below(300), 720 + below(200));
        case 1: return m_driver.key(Qt::Key_D, Qt::ControlModifier | Qt::ShiftModifier);
        default: return m_driver.key(Qt::Key_J, Qt::ControlModifier);
        }
    }

    void type() {
        if (auto* field = anyShown<QLineEdit>()) {
            field->selectAll();
            QTest::keyClicks(field, anyOf(QStringList{digits(below(400)), "\b", "\b", "e", "Node"}) + '\r');
        }
    }

    void slide() {
        auto& slider = m_driver.find<QSlider>("slider");
        slider.setValue(below(slider.maximum() + 1));
    }

    void pressAButton() {
        // These wait for a choice, leave the panels, or take long.
        static const QStringList spared{"openButton",   "lessonsButton",  "machineButton",
                                        "exportButton", "maximizeButton", "heapDifferButton"};
        auto* button = anyShown<QToolButton>();
        if (button && button->popupMode() != QToolButton::InstantPopup &&
            (!spared.contains(button->objectName()) || (button->objectName() != spared[0] && below(40) == 0)))
            QTest::mouseClick(button, Qt::LeftButton);
    }

    void use(DiagramView& view) {
        const Target target = anyOf(view.scene().targets);
        QWidget* viewport = view.viewport();
        const QPoint point = view.centreOf(target);
        if (!viewport->rect().contains(point))
            return turnWheel(*viewport, viewport->rect().center());
        switch (below(8)) {
        case 0: return QTest::mouseMove(m_driver.window.windowHandle(), viewport->mapTo(&m_driver.window, point));
        case 1: return QTest::mouseDClick(viewport, Qt::LeftButton, {}, point);
        case 2: return chooseFromMenu(*viewport, point);
        case 3: return turnWheel(*viewport, point);
        case 4: return QTest::keyClick(&view, anyOf(std::array{Qt::Key_Up, Qt::Key_Right, Qt::Key_Return}));
        case 5: return dropOnAView(target);
        default: return QTest::mouseClick(viewport, Qt::LeftButton, {}, point);
        }
    }

    void turnWheel(QWidget& viewport, const QPoint& point) {
        QWheelEvent turn(point, viewport.mapToGlobal(point), {}, {0, below(2) == 0 ? 240 : -240}, {}, {},
                         Qt::NoScrollPhase, false);
        QApplication::sendEvent(&viewport, &turn);
    }

    void chooseFromMenu(QWidget& viewport, const QPoint& point) {
        QContextMenuEvent ask(QContextMenuEvent::Mouse, point, viewport.mapToGlobal(point));
        QApplication::sendEvent(&viewport, &ask);
        if (auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) {
            anyOf(menu->actions())->trigger();
            menu->close();
        }
    }

    void dropOnAView(const Target& target) {
        const DiagramView* onto = anyShown<DiagramView>();
        m_driver.drop(SubjectMime(target.subject, target.label), onto->mapTo(&m_driver.window, onto->rect().center()));
    }

    Driver& m_driver;
    QStringList m_programs;
    QRandomGenerator m_random;
};

} // namespace

class RandomUseTest : public QObject {
    Q_OBJECT

    Workshop m_zoo;
    Workshop m_busy;

private slots:
    void initTestCase() {
        m_zoo.compileExample("Zoo");
        m_busy.compile("Busy.java", busySource);
    }

    void tenThousandActsLeaveNoStaleView_data() {
        QTest::addColumn<quint32>("seed");
        for (quint32 seed = 0; seed < 10; ++seed)
            QTest::addRow("%u", seed) << seed;
    }

    /// A thousand for each seed. The acts of a burst overtake the machine's answers.
    void tenThousandActsLeaveNoStaleView() {
        constexpr int burstLength = 25;
        QFETCH(quint32, seed);
        Driver driver;
        driver.window.resize(1280, 720);
        driver.dropFile(m_busy.path("Busy.class"));
        Monkey monkey(driver,
                      {m_busy.path("Busy.class"), m_busy.path("Busy.class"), m_zoo.path("Zoo.class"),
                       m_zoo.path("Cat.class"), m_zoo.write("broken/Broken.class", m_zoo.read("Cat.class").left(99))},
                      seed);
        QSet<std::uint64_t> stepsSeen;
        for (int acts = burstLength; acts <= 1000; acts += burstLength) {
            for (int index = 0; index < burstLength; ++index)
                monkey.act();
            for (const char* name : {"play", "playBack"})
                if (driver.find<QToolButton>(QString(name) + "Button").isChecked())
                    driver.press(name);
            const QStringList stale = driver.staleViews();
            QVERIFY2(stale.isEmpty(), qPrintable("after " + digits(acts) + " acts: " + stale.join(", ")));
            stepsSeen << raw(driver.snapshot().step);
        }
        QVERIFY2(stepsSeen.size() > 2, qPrintable(digits(stepsSeen.size())));
    }
};

QTEST_MAIN(RandomUseTest)
#include "RandomUseTest.moc"
