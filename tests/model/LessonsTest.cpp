#include "model/Examples.h"
#include "model/Text.h"
#include "model/lessons/Answers.h"
#include "model/lessons/Following.h"
#include "model/support/Workshop.h"

#include <QProcess>
#include <QTest>

using namespace jvmscope;

namespace {

/// Examples reuse class names, so each needs a compilation of its own. One JVM does them all.
constexpr const char* compileEach = R"(
public class Each {
    public static void main(String[] sources) {
        for (String source : sources)
            if (javax.tools.ToolProvider.getSystemJavaCompiler().run(null, null, null, "-g", "-proc:none", source) != 0)
                System.exit(1);
    }
})";

constexpr const char* smallLesson = "# Title\n- program: Zoo\n- show: code | heap\n\nSummary.\n\n"
                                    "## One\n- at: `pet.speak()`\n\nText\n- note: an item\n\n> Which?\n\n"
                                    "- answer: size Cat\n- choices: 24 | 32\n\nIt is {answer}.\n\n## Two\nMore.\n";

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT

    Workshop m_workshop;

    Result<Lesson> read(const QByteArray& text) { return readLesson(m_workshop.write("own/Own.md", text)); }

    std::unique_ptr<Explorer> explore(const Cue& cue, const Jdk& jdk) {
        Launch launch = cue.launch({.jdkFolder = pathText(jdk.home)}).value();
        launch.example.clear();
        launch.paths << m_workshop.path(cue.program + '/' + cue.program + ".class");
        return Explorer::open(launch).value();
    }

    /// A line for each question. A stop that fails gives a line too.
    QStringList play(const Lesson& lesson, const Jdk& jdk) {
        QStringList lines;
        std::unique_ptr<Explorer> explorer;
        Cue running;
        for (const LessonStop& stop : lesson.stops) {
            if (!std::exchange(running, stop.cue).hasSameRunAs(stop.cue))
                explorer = explore(stop.cue, jdk);
            const auto outcome = stop.prediction ? settlePrediction(*explorer, stop) : followCue(*explorer, stop.cue);
            const QString name = QFileInfo(lesson.path).baseName() + ", " + stop.title + ": ";
            if (!outcome)
                lines << name + "FAILS: " + toText(outcome.error().message);
            else if (stop.prediction && !stop.prediction->choices.isEmpty() &&
                     !stop.prediction->choices.contains(outcome->answer))
                lines << name + "NOT AMONG THE CHOICES: " + outcome->answer;
            else if (stop.prediction)
                lines << name + outcome->answer;
        }
        return lines;
    }

private slots:
    void initTestCase() {
        QSet<QString> programs{"Zoo"};
        for (const QString& path : bundledLessons()) {
            const Result<Lesson> lesson = readLesson(path);
            QVERIFY2(lesson, lesson ? "" : lesson.error().message.c_str());
            for (const LessonStop& stop : lesson->stops)
                programs << stop.cue.program;
        }
        QStringList arguments{"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC",
                              m_workshop.write("Each.java", compileEach)};
        for (const QString& name : programs) {
            QFile source(":/examples/" + name + ".java");
            QVERIFY(source.open(QIODevice::ReadOnly));
            arguments << m_workshop.write(name + '/' + name + ".java", source.readAll());
        }
        qputenv("LC_ALL", "C.UTF-8");
        const Jdk oldest = std::ranges::min(Jdk::installed(), {}, &Jdk::release);
        QCOMPARE(QProcess::execute(pathText(oldest.home / "bin" / "java"), arguments), 0);
    }

    void everyLessonGivesTheAnswersThatItsTextExplains_data() {
        QTest::addColumn<QString>("home");
        QSet<int> releases;
        for (const Jdk& jdk : Jdk::installed())
            if (!releases.contains(jdk.release))
                QTest::addRow("JDK %d", *releases.insert(jdk.release)) << pathText(jdk.home);
    }

    void everyLessonGivesTheAnswersThatItsTextExplains() {
        QFETCH(QString, home);
        QFile file(PROJECT_ROOT "/tests/model/lesson-answers.txt");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QStringList expected = QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts);
        QStringList answers;
        for (const QString& path : bundledLessons())
            answers << play(*readLesson(path, QLocale::c()), *Jdk::at(pathOf(home)));
        for (const QString& line : answers)
            if (!expected.contains(line))
                qWarning().noquote() << line;
        QCOMPARE(answers, expected);
    }

    void readsALessonHoweverItWasSaved_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("plain") << QByteArray(smallLesson);
        QTest::newRow("Windows") << "\xEF\xBB\xBF" + QByteArray(smallLesson).replace("\n", "\r\n");
        QTest::newRow("from a Markdown editor") << QByteArray(smallLesson)
                                                       .replace("# Title", "#\u00a0Title #")
                                                       .replace("- at:", "  - at:")
                                                       .replace("> Which", " >Which")
                                                       .replace("| heap", "| heap\\*1");
        QTest::newRow("other bullets") << QByteArray(smallLesson).replace("- at:", "\n* At：");
    }

    void readsALessonHoweverItWasSaved() {
        QFETCH(QByteArray, text);
        const Lesson lesson = read(text).value();
        QCOMPARE(lesson.title, "Title");
        QCOMPARE(lesson.stops.at(0).text.trimmed(), "Text\n- note: an item");
        QCOMPARE(lesson.stops.at(0).prediction->choices, QStringList({"24", "32"}));
        QCOMPARE(lesson.stops.at(1).cue.place, "`pet.speak()`");
        QCOMPARE(notationOf(*lesson.stops.at(1).cue.layout), "(code*1 | heap*1)");
    }

    void aTranslationGivesOnlyTheWords() {
        const QString path = m_workshop.write("two/Own.md", smallLesson);
        QCOMPARE(readLesson(path, QLocale("zh_CN"))->title, "Title");
        m_workshop.write("two/Own.zh_CN.md", "# 标题\n## 一\n> 哪个？\n\n是 {answer}。\n## 二\n");
        const Lesson lesson = readLesson(path, QLocale("zh_CN")).value();
        QCOMPARE(lesson.stops.at(0).title, "一");
        QCOMPARE(lesson.stops.at(0).prediction->reading, "size Cat");
        m_workshop.write("two/Own.zh_CN.md", "# 标题\n## 一\n");
        QVERIFY(toText(readLesson(path, QLocale("zh_CN")).error().message).contains("same stops"));
    }

    void namesWhatIsWrongWithALesson_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* from, const char* to, const char* message) {
            QTest::newRow(message) << QByteArray(smallLesson).replace(from, to) << message;
        };
        row("- at:", "- att:", "line 8: “att” is not a setting");
        row("code | heap", "code | (heap", "is not a layout");
        row("code | heap", "code | code", "names a panel twice");
        row("size Cat", "weight Cat", "an answer starts with one of");
        row("- answer: size Cat", "", "needs “- answer:”");
        row("Zoo", "../Each.java", "neither an example nor a file in the lesson’s folder");
        row("- show:", "- options: --allow-read .\n- show:", "cannot be given here");
        row("Summary", "\xD6\xD0", "is not UTF-8");
    }

    void namesWhatIsWrongWithALesson() {
        QFETCH(QByteArray, text);
        QFETCH(QString, message);
        const Result<Lesson> lesson = read(text);
        QVERIFY(!lesson);
        QVERIFY2(toText(lesson.error().message).contains(message), lesson.error().message.c_str());
    }

    void namesAPlaceThatTheRunLacks() {
        const auto zoo = explore({"Zoo"}, *Jdk::findDefault());
        const auto problem = [&](const QString& place) {
            return toText(followCue(*zoo, {.place = place}).error().message);
        };
        QCOMPARE(problem("`pet.bark()`"), "no line of the program holds “pet.bark()”");
        QCOMPARE(problem("initialize Kitten"), "the run has no such phase of Kitten");
        QCOMPARE(problem("`pet.speak()`, dadd"), "the run comes to no instruction “dadd” from there");
    }

    void forgivesTriflesInAGuess() {
        QVERIFY(isSameAnswer(" cat.speak", "Cat.speak()"));
        QVERIFY(!isSameAnswer("Animal.speak", "Cat.speak()"));
        QVERIFY(!isSameAnswer("-1", "1"));
    }
};

QTEST_GUILESS_MAIN(LessonsTest)
#include "LessonsTest.moc"
