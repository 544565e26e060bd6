#include "views/classroom/Classroom.h"
#include "model/Text.h"
#include "model/support/Workshop.h"
#include "views/ProblemDialog.h"
#include "views/Workspace.h"
#include "views/classroom/LessonPanel.h"
#include "views/classroom/NoticeBar.h"
#include "views/classroom/SceneDialog.h"
#include "views/support/Driver.h"

#include <QAction>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>

using namespace jvmscope;

namespace {

constexpr int compiling = 60'000;
constexpr const char* greeting = "public class Hello {\r\n    public static void main(String[] args) {\r\n"
                                 "        System.out.println(1);\r\n        System.out.println(2);\r\n    }\r\n}\r\n";

} // namespace

class ClassroomTest : public QObject {
    Q_OBJECT

    Workshop m_workshop;
    std::unique_ptr<Driver> m_driver;

    const Snapshot& shown() { return m_driver->snapshot(); }
    QString label(const QString& name) { return m_driver->find<QLabel>(name).text(); }
    QPlainTextEdit& editor() { return m_driver->find<QPlainTextEdit>("sourceText"); }
    LessonPlayer& player() { return m_driver->find<LessonPanel>().player(); }

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        m_driver->window.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&m_driver->window));
        QTest::keyClick(m_driver->window.windowHandle(), key, modifiers);
    }

    void clickButton(const QString& text, QWidget* within = nullptr) {
        const auto shownButton = [&]() -> QPushButton* {
            for (QPushButton* button : (within ? within : &m_driver->window)->findChildren<QPushButton*>())
                if (button->isVisible() && (button->text().remove('&') == text || button->accessibleName() == text))
                    return button;
            return nullptr;
        };
        QTRY_VERIFY2(shownButton(), qPrintable(text));
        QTest::mouseClick(shownButton(), Qt::LeftButton);
    }

    void restart() {
        m_driver.reset();
        m_driver = std::make_unique<Driver>();
    }

private slots:
    void initTestCase() { m_workshop.compile("Hello.java", greeting); }
    void init() { restart(); }
    void cleanup() { m_driver.reset(); }

    void bundledLessonsShowOnlyPanelsThatExist() {
        for (const QString& path : bundledLessons()) {
            const auto checked = checkPanels(readLesson(path).value(), m_driver->window.classroom().panelNames());
            QVERIFY2(checked, checked ? "" : checked.error().message.c_str());
        }
    }

    void aLessonAsksAndTheMachineAnswers() {
        m_driver->dropFile(m_workshop.write("Own.md", "# Own\n- program: Hello.class\n- options: -Xverify:none\n"
                                                      "## First\n- at: `println(2)`\n- show: code\n\n`<init>` <b>x\n\n"
                                                      "> What?\n- at: end\n- show: console\n- answer: output\n"
                                                      "- choices: 1 | 2\n\nIt is {answer}.\n## Second\n- at: 1\n"));
        QTRY_VERIFY(!player().isBusy());
        QTRY_COMPARE(shown().code.line, 4U);
        QVERIFY(label("prose").contains("&lt;b&gt;x"));
        clickButton("1");
        QTRY_COMPARE(label("verdict"), "You said: 1\nThe machine says: 2");
        QCOMPARE(panelsOf(m_driver->find<WorkspaceArea>().shown()), QStringList{"console"});
        key(Qt::Key_PageDown);
        QTRY_COMPARE(shown().step, Step{1});
        m_driver->dropFile(m_workshop.path("Hello.class"));
        QVERIFY(!player().lesson());
        QVERIFY(m_driver->window.session().launch().options.verify);
        key(Qt::Key_PageDown);
        QTRY_COMPARE(shown().step, Step{1});
    }

    void aSceneComesBackFromTheStartPage() {
        m_driver->dropFile(m_workshop.path("Hello.class"));
        key(Qt::Key_3, Qt::ControlModifier);
        const QStringList panels = panelsOf(m_driver->find<WorkspaceArea>().shown());
        m_driver->window.session().goTo(Step{4});
        QTRY_COMPARE(shown().step, Step{4});
        key(Qt::Key_D, Qt::ControlModifier);
        QTest::keyClicks(m_driver->find<QInputDialog>().focusWidget(), "Mind this\r");
        key(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_VERIFY(m_driver->window.findChild<SceneDialog*>());
        QVERIFY(m_driver->find<QPlainTextEdit>("details").toPlainText().contains("File: Hello.java"));
        clickButton("Save", &m_driver->find<SceneDialog>());
        m_driver->find<QFileDialog>().setDirectory(m_workshop.path());
        static_cast<QDialog&>(m_driver->find<QFileDialog>()).accept();

        restart();
        m_driver->press("lessons");
        clickButton("Hello.jvmscene");
        QTRY_COMPARE(shown().step, Step{4});
        QTRY_COMPARE(m_driver->find<NoticeBar>("bookmarkNote").findChild<QLabel*>()->text(), "Mind this");
        QCOMPARE(panelsOf(m_driver->find<WorkspaceArea>().shown()), panels);
    }

    void aSourceInGbkOpensOnceItsEncodingIsChosen() {
        m_driver->dropFile(m_workshop.write("gbk/Hello.java", QByteArray(greeting).replace("(1)", "(\"\xD6\xD0\")")));
        QVERIFY(label("message").startsWith("Hello.java is not in the encoding UTF-8."));
        m_driver->find<ProblemDialog>().reject();
        m_driver->find<QAction>("GBK").trigger();
        QTRY_VERIFY_WITH_TIMEOUT(shown().code.source.value(2).contains("中"), compiling);
    }

    void aRebuiltFileIsOfferedForReload() {
        m_driver->dropFile(m_workshop.path("Hello.class"));
        m_workshop.write("Hello.class", m_workshop.read("Hello.class"));
        QTRY_VERIFY(m_driver->find<NoticeBar>("changes").isVisible());
        clickButton("Reload");
        QTRY_VERIFY(m_driver->find<NoticeBar>("changes").isHidden());
    }

    void anEditOutlivesTheWindowAndRerunsToItsBreakpoint() {
        m_driver->dropFile(m_workshop.path("Hello.class"));
        key(Qt::Key_E, Qt::ControlModifier);
        QTest::keyClick(&editor(), Qt::Key_End);
        QTest::keyClicks(&editor(), "\rSystem.out.println(7);");

        restart();
        QCOMPARE(m_workshop.read("Hello.java"), greeting);
        m_driver->dropFile(m_workshop.path("Hello.class"));
        QVERIFY(editor().isVisible());
        m_driver->clickGutter(4);
        key(Qt::Key_S, Qt::ControlModifier);
        QTRY_COMPARE_WITH_TIMEOUT(consoleText(shown()), "1\n7\n", compiling);
        QTRY_COMPARE(shown().code.line, 5U);
        QCOMPARE(m_workshop.read("Hello.java"),
                 QByteArray(greeting).replace("(1);", "(1);\r\n        System.out.println(7);"));
    }

    void theEditorGetsHalfTheWindowAndGivesItBack() {
        m_driver->dropFile(m_workshop.path("Hello.class"));
        const QStringList panels = panelsOf(m_driver->find<WorkspaceArea>().shown());
        key(Qt::Key_E, Qt::ControlModifier);
        QTRY_VERIFY(editor().width() > m_driver->window.width() * 0.45);
        QCOMPARE(panelsOf(m_driver->find<WorkspaceArea>().shown()).mid(1), QStringList({"code", "console"}));
        QVERIFY(editor().hasFocus());
        key(Qt::Key_E, Qt::ControlModifier);
        QCOMPARE(panelsOf(m_driver->find<WorkspaceArea>().shown()), panels);
    }

    void savingAsksBeforeItReplacesAChangeFromOutside() {
        m_driver->dropFile(m_workshop.path("Hello.class"));
        key(Qt::Key_E, Qt::ControlModifier);
        QTest::keyClicks(&editor(), "/* mine */");
        m_workshop.write("Hello.java", "// theirs");
        key(Qt::Key_S, Qt::ControlModifier);
        m_driver->find<ProblemDialog>().reject();
        QCOMPARE(m_workshop.read("Hello.java"), "// theirs");
        QVERIFY(editor().toPlainText().contains("mine"));
    }
};

QTEST_MAIN(ClassroomTest)
#include "ClassroomTest.moc"
