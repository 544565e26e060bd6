#include "model/Examples.h"
#include "model/lessons/Lesson.h"
#include "views/Workspace.h"
#include "views/classroom/LessonPanel.h"
#include "views/support/Driver.h"

#include <QAbstractButton>
#include <QAbstractSpinBox>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpression>
#include <QSlider>
#include <QTest>

using namespace jvmscope;

namespace {

template <typename... Kinds>
bool isOneOf(const QWidget* widget) {
    return (qobject_cast<const Kinds*>(widget) || ...);
}

/// What a user works, without the parts that such a widget is made of.
QList<QWidget*> controlsIn(const QWidget& window) {
    QList<QWidget*> controls = window.findChildren<QWidget*>();
    controls.removeIf([&window](const QWidget* each) {
        const bool isControl =
            isOneOf<QAbstractButton, QComboBox, QLineEdit, QAbstractSpinBox, QSlider, DiagramView>(each) ||
            (each->focusPolicy() & Qt::TabFocus);
        return !isControl || each->window() != &window || !each->isVisible() || !each->isEnabled() ||
               each->focusProxy() || isOneOf<QComboBox, QLineEdit, QAbstractSpinBox>(each->parentWidget());
    });
    return controls;
}

/// On Unix, a combo box gives its choice as its name, and a screen reader finds its label.
QString spokenNameOf(QWidget* control) {
    const QAccessibleInterface* accessible = QAccessible::queryAccessibleInterface(control);
    if (const auto labels = accessible->relations(QAccessible::Label); !labels.isEmpty())
        return labels.front().first->text(QAccessible::Name);
    return isOneOf<QComboBox>(control) ? control->accessibleName() : accessible->text(QAccessible::Name);
}

QStringList faultsOfControlsIn(QWidget& window) {
    static const QRegularExpression word(R"(\p{L}|\d)");
    QSet<QWidget*> reached;
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        return {"the window is not active"};
    // Backward, since an editor keeps Tab for itself.
    for (qsizetype presses = 3 * controlsIn(window).size(); presses > 0; --presses) {
        reached << window.focusWidget();
        QTest::keyClick(window.windowHandle(), Qt::Key_Backtab, Qt::ShiftModifier);
    }
    QStringList faults;
    for (QWidget* control : controlsIn(window)) {
        const QString name = control->metaObject()->className() + (' ' + control->objectName());
        if (!spokenNameOf(control).contains(word))
            faults << name + " has no name";
        if (!reached.contains(control) && control->objectName() != "stepNumber") // It has Ctrl+G.
            faults << name + " is out of Tab's reach";
    }
    return faults;
}

} // namespace

class KeyboardTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Driver> m_driver;

    void type(const QKeySequence& keys) { QTest::keySequence(m_driver->window.windowHandle(), keys); }
    void type(const char* keys) { type(QKeySequence(keys)); }
    QString faults() { return faultsOfControlsIn(m_driver->window).join("; "); }

    /// Through the targets in turn.
    bool reach(DiagramView& view, Target::Action action) {
        view.setFocus();
        for (std::size_t presses = view.scene().targets.size(); presses > 0; --presses) {
            type("Ctrl+Right");
            if (view.cursorTarget()->action == action)
                return true;
        }
        return false;
    }

private slots:
    void initTestCase() {
        m_driver = std::make_unique<Driver>();
        m_driver->window.openExample(*findExample("Zoo"));
        QTRY_VERIFY_WITH_TIMEOUT(m_driver->snapshot().endKnown, 60'000);
    }

    void init() {
        m_driver->window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&m_driver->window));
        type("Ctrl+1");
    }

    void cleanupTestCase() { m_driver.reset(); }

    void noKeyHasTwoMeanings() {
        QSet<QKeySequence> taken;
        for (const QAction* action : m_driver->window.findChildren<QAction*>()) {
            if (isOneOf<LessonPanel>(qobject_cast<QWidget*>(action->parent()))) // It borrows the clicker's keys.
                continue;
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!taken.contains(keys), qPrintable(keys.toString()));
                taken << keys;
            }
        }
    }

    void eachControlOfEachWorkspaceHasANameAndTakesTheFocus() {
        for (std::size_t number = 1; number <= workspaces().size(); ++number) {
            type(QKeySequence("Ctrl+" + digits(number)));
            QCOMPARE(faults(), "");
        }
    }

    void soDoThoseOfEachDialog_data() {
        QTest::addColumn<QString>("keys");
        for (const char* keys : {"Ctrl+M", "Ctrl+D", "Ctrl+Shift+S", "Ctrl+Shift+E"})
            QTest::newRow(keys) << keys;
    }

    void soDoThoseOfEachDialog() {
        QFETCH(QString, keys);
        type(QKeySequence(keys));
        QTRY_VERIFY(QApplication::activeModalWidget());
        QWidget& dialog = *QApplication::activeModalWidget();
        const QStringList found = faultsOfControlsIn(dialog);
        QTest::keyClick(dialog.windowHandle(), Qt::Key_Escape);
        QTRY_VERIFY(!QApplication::activeModalWidget());
        QCOMPARE(found.join("; "), "");
    }

    void soDoThoseOfTheEditorAndTheStartPage() {
        for (const char* keys : {"Ctrl+E", "Ctrl+L"}) {
            type(keys);
            const QString found = faults();
            type(keys);
            QCOMPARE(found, "");
        }
    }

    void aBreakpointIsSetAtTheCursor() {
        const std::uint32_t line = m_driver->snapshot().code.line;
        m_driver->view("source").setFocus();
        for (const char* keys : {"Down", "Up", "Return"})
            type(keys);
        QTRY_COMPARE(m_driver->snapshot().breakpoints.size(), 1U);
        QCOMPARE(m_driver->snapshot().breakpoints.front().number, line - 1);
        type("Space");
        QTRY_VERIFY(m_driver->snapshot().breakpoints.empty());
    }

    void whatOnlyAnswersAClickIsReachedInTurn() {
        DiagramView& hierarchy = m_driver->view("hierarchy");
        QVERIFY(reach(hierarchy, Target::Action::Collapse));
        const qsizetype texts = hierarchy.scene().texts().size();
        type("Return");
        QVERIFY(hierarchy.scene().texts().size() < texts);
        type("Return");
        QCOMPARE(hierarchy.scene().texts().size(), texts);

        QVERIFY(reach(m_driver->view("stack"), Target::Action::ShowFrame));
        const auto frame = m_driver->view("stack").cursorTarget()->number;
        type("Return");
        QTRY_COMPARE(m_driver->snapshot().focus.frame, frame);
    }

    void theMenuKeyDoesWhatADragDoes() {
        DiagramView& heap = m_driver->view("heap");
        heap.setFocus();
        type("Right");
        const std::optional<ObjectKey> object = heap.cursorTarget()->subject.object;
        QVERIFY(object);
        QContextMenuEvent menuKey(QContextMenuEvent::Keyboard, {}, {});
        QApplication::sendEvent(&heap, &menuKey);
        auto* menu = heap.findChild<QMenu*>();
        QVERIFY(menu);
        QTest::keyClick(menu, Qt::Key_Up);
        QTest::keyClick(menu, Qt::Key_Return);
        QTRY_COMPARE(m_driver->snapshot().focus.grown, std::vector{*object});
    }

    void anAxisIsZoomedAndPanned() {
        DiagramView& heap = m_driver->view("heap");
        heap.setFocus();
        type(QKeySequence(Qt::Key_Plus));
        QCOMPARE(heap.viewpoint().from, 0.25);
        type("Shift+Right");
        QCOMPARE(heap.viewpoint().from, 0.375);
    }

    void aLessonIsAnsweredWithoutTheMouse() {
        LessonPlayer& player = m_driver->find<LessonPanel>().player();
        m_driver->window.open({bundledLessons().at(1)});
        QTRY_VERIFY_WITH_TIMEOUT(!player.isBusy(), 60'000);
        QCOMPARE(faults(), "");
        const auto isOnAChoice = [this] {
            return m_driver->window.focusWidget()->property("text").toString().contains("ClassFormatError");
        };
        for (int presses = 0; presses < 100 && !isOnAChoice(); ++presses)
            type("Tab");
        type("Space");
        QTRY_VERIFY_WITH_TIMEOUT(player.answer(), 60'000);
        QVERIFY(m_driver->find<QWidget>("verdict").property("text").toString().startsWith("Right"));
    }
};

QTEST_MAIN(KeyboardTest)
#include "KeyboardTest.moc"
