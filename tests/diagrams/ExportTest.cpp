#include "diagrams/Export.h"
#include "model/support/Workshop.h"

#include <QDir>
#include <QImage>
#include <QTest>
#include <csignal>
#include <sys/resource.h>

using namespace jvmscope;

class ExportTest : public QObject {
    Q_OBJECT

    Workshop m_shop;
    std::unique_ptr<Explorer> m_zoo;
    Snapshot m_finale;

    static Snapshot classNamed(const QString& name) {
        Snapshot snapshot;
        snapshot.hierarchy.classes.push_back({name});
        return snapshot;
    }

    QByteArray exported(const char* view, const Snapshot& snapshot, const QString& file,
                        const ExportStyle& style = {}) {
        return exportDiagram(*findDiagram(view), snapshot, {}, m_shop.path(file), style) ? m_shop.read(file) : "failed";
    }

    Deck series(const char* view, const QString& from, const QString& to, const ExportStyle& style) {
        m_finale = lookAt(*m_zoo, to);
        Deck deck(*findDiagram(view), {.finale = &m_finale}, style);
        for (auto step = raw(lookAt(*m_zoo, from).step); step <= raw(m_finale.step); ++step)
            deck.add(lookAt(*m_zoo, digits(step)));
        return deck;
    }

private slots:
    void initTestCase() {
        m_shop.compileExample("Zoo");
        m_zoo = m_shop.explore("Zoo.class");
    }

    void aNameIsNeverTeX() {
        const Snapshot odd = classNamed("<b>&\"%\\$_猫");
        QVERIFY(exported("hierarchy", odd, "odd.tikz")
                    .contains(
                        R"(\textless{}b\textgreater{}\&\texttt{\char34}\%\textbackslash{}\$\_\jvmscopeunicode{猫}})"));
        QVERIFY(exported("hierarchy", odd, "odd.tex").startsWith("% !TeX program = xelatex"));
        QVERIFY(exported("hierarchy", classNamed("Cat"), "cat.tex").startsWith("% !TeX program = pdflatex"));
    }

    void aPdfHasItsFontsAndNoDate() {
        const QByteArray pdf = exported("hierarchy", classNamed("Cat"), "cat.pdf");
        QVERIFY(pdf.contains("/FontFile2"));
        QVERIFY(!pdf.contains("Date (D:"));
        const QByteArrayList table = pdf.mid(pdf.split('\n').rbegin()[2].toInt()).split('\n');
        QCOMPARE(table.front(), "xref");
        for (int object = 1; object < table[1].mid(2).toInt(); ++object)
            QVERIFY(pdf.mid(table[object + 2].left(10).toInt()).startsWith(QByteArray::number(object) + " 0 obj"));
    }

    void aSlideHasItsSizeAndTheme() {
        const ExportStyle style{.theme = Theme::Dark, .shape = ExportStyle::Shape::Slide, .pngScale = 1.5};
        const QImage slide = QImage::fromData(exported("hierarchy", classNamed("Cat"), "cat.png", style));
        QCOMPARE(slide.size(), QSize(1920, 1080));
        QVERIFY(slide.pixelColor(0, 0).lightness() < 50);
        QVERIFY(
            QImage::fromData(exported("heap", lookAt(*m_zoo, "end"), "heap.png", {.theme = Theme::Print})).allGray());
    }

    void textStandsOutInEachTheme() {
        for (const Theme look : {Theme::Light, Theme::Dark, Theme::Print}) {
            const auto grey = [look](const QColor& colour) { return qGray(theme::adapt(colour, look).rgb()); };
            for (const QColor& ground : {theme::paper, theme::selection, theme::current})
                for (const QColor& ink : {theme::ink, theme::muted, theme::accent, theme::danger, theme::keyword})
                    QVERIFY2(std::abs(grey(ground) - grey(ink)) > 85, qPrintable(ink.name() + ground.name()));
        }
    }

    void aWorksheetHoldsNoAnswer() {
        const Snapshot snapshot = lookAt(*m_zoo, "Zoo.java:11", {"Cat"});
        const QByteArray sheet = exported("methods", snapshot, "quiz.svg", {.blanks = "*.speak, numbers"});
        QVERIFY(sheet.contains(">Animal.eat<") && !sheet.contains("Cat.speak") && !sheet.contains(">5<"));
        QVERIFY(m_shop.read("quiz-answers.svg").contains(">Cat.speak<"));
        const QByteArray whole = exported("methods", snapshot, "whole.svg", {});
        QCOMPARE(whole.count(">override<"), 3);
        QCOMPARE(sheet.count(">override<"), 1); // Dog's toString.
        QCOMPARE(exported("methods", snapshot, "quiz.svg", {.blanks = "*.bark"}), "failed");
        QCOMPARE(m_shop.read("quiz.svg"), sheet);
    }

    void aSeriesHasAPageForEachCall() {
        const std::vector<Page> pages =
            series("methods", "Zoo.java:11", "end", {.caption = {}, .legend = true}).pages();
        QVERIFY(pages.front().frame.scene.texts().join(' ').contains("runs: Cat.speak()"));
        QVERIFY(pages.front().frame.scene.texts().contains("Dog"));
        for (const Page& page : pages) {
            QVERIFY(page.frame.scene.texts().join(' ').contains("invoke"));
            QCOMPARE(page.size, pages.front().size);
            QCOMPARE(page.body.corner, pages.front().body.corner);
        }
    }

    void aChangeIsCaptionedWithItsCause() {
        const Deck deck = series("heap", "0", "5", {.caption = {}});
        QVERIFY(deck.size() < 6);
        QVERIFY(deck.pages().at(1).frame.scene.texts().join(' ').contains("anewarray"));
    }

    void aCaptionTellsWhatTheInstructionDoesNot() {
        QStringList captions;
        for (const Page& page : series("heap", "0", "gc#1", {.caption = {}}).pages())
            captions << page.frame.scene.texts().join(' ');
        QVERIFY(!captions.filter("Now garbage: ").isEmpty());
        QCOMPARE(captions.filter("Collected: “Pointer bumping”"), captions.last(1));
    }

    void aSlideHoldsAnExcerptOfLongCode() {
        Snapshot snapshot;
        for (int line = 1; line <= 200; ++line)
            snapshot.code.source << "line" + digits(line);
        for (const std::uint32_t line : {1U, 100U, 200U}) {
            snapshot.code.line = line;
            Deck deck(*findDiagram("source"), {}, {.shape = ExportStyle::Shape::Slide});
            QVERIFY(deck.add(snapshot));
            const Layer body = deck.pages().front().body;
            QVERIFY(body.scene.texts().contains("line" + digits(line)));
            QVERIFY(body.scale > 1);
        }
    }

    void aHintGetsNoPageInASeries() {
        for (const Page& page : series("constructors", "0", "30", {}).pages())
            QVERIFY(!page.body.scene.texts().join(' ').contains("No constructor of yours"));
    }

    void aShorterSeriesRemovesOnlyItsOwnUnchangedPages() {
        const QString path = m_shop.write("talk/p.svg", "mine");
        QVERIFY(exportDeck(series("stack", "0", "4", {}), ExportKind::Series, path));
        m_shop.write("talk/p-04.svg", "touched up");
        m_shop.write("talk/p-2024.svg", m_shop.read("talk/p-05.svg"));
        QVERIFY(exportDeck(series("stack", "0", "1", {}), ExportKind::Series, path));
        QCOMPARE(QDir(m_shop.path("talk")).entryList({"*.svg"}).join(' '),
                 "p-01.svg p-02.svg p-04.svg p-2024.svg p.svg");
    }

    // A limit on the size of files makes a write fail as a full disk does. A small file fails only when it is flushed.
    void aFullDiskLeavesAFileWhole() {
        m_shop.write("full/kept.svg", "earlier");
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{100, usual.rlim_max};
        std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const QByteArray outcome = exported("hierarchy", classNamed("Cat"), "full/kept.svg");
        setrlimit(RLIMIT_FSIZE, &usual);
        QCOMPARE(outcome, "failed");
        QCOMPARE(m_shop.read("full/kept.svg"), "earlier");
        QCOMPARE(QDir(m_shop.path("full")).entryList(QDir::Files | QDir::Hidden), QStringList{"kept.svg"});
    }

    void eachStageGetsAPage() {
        const Snapshot snapshot = lookAt(*m_zoo, "Zoo.java:11+1", {"Cat"});
        const std::size_t count = findDiagram("call")->draw(snapshot, {{1200, 0}}).stageCount;
        Deck deck(*findDiagram("call"), {}, {});
        QVERIFY(count > 2 && deck.addStages(snapshot, 1));
        QCOMPARE(deck.size(), count - 1);
        QVERIFY(!deck.pages().at(0).body.scene.looksLike(deck.pages().at(1).body.scene));
        QVERIFY(!deck.addStages(snapshot, count));
    }

    void aCancelledSeriesWritesNothing() {
        const Deck deck = series("stack", "0", "3", {});
        int allowed = 2;
        QCOMPARE(*exportDeck(deck, ExportKind::Series, m_shop.path("s.svg"), [&] { return allowed-- > 0; }),
                 QStringList());
        QVERIFY(!QFile::exists(m_shop.path("s-01.svg")));
        QCOMPARE(exportDeck(deck, ExportKind::Series, m_shop.path("s.svg"))->back(), m_shop.path("s-04.svg"));
        QVERIFY(exportDeck(deck, ExportKind::Series, m_shop.path("s.pdf")));
        QCOMPARE(m_shop.read("s.pdf").count("/Type /Page\n"), 4);
    }
};

QTEST_MAIN(ExportTest)
#include "ExportTest.moc"
