#include "model/Text.h"
#include "model/support/Workshop.h"

#include <QTest>

using namespace jvmscope;

/// A test for each of the mechanisms L1 to L11, on its example. The orders of loads are those of -Xlog:class+load.
class LoadingTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Workshop> m_shop;
    std::unique_ptr<Explorer> m_explorer;
    QString m_example;

    void open(const QString& example) {
        if (std::exchange(m_example, example) == example)
            return;
        m_explorer.reset();
        m_shop = std::make_unique<Workshop>();
        m_shop->compileExample(example);
        m_explorer = m_shop->explore(example + ".class");
    }

    Snapshot atEnd(const QString& className = {}) { return lookAt(*m_explorer, "end", {className}); }

    /// At the nth arrival at the line that holds the text.
    Snapshot at(const QByteArray& text, const QString& className = {}, int arrival = 1) {
        const QByteArray source = m_shop->read(m_example + ".java");
        const qsizetype line = source.left(source.indexOf(text)).count('\n') + 1;
        return lookAt(*m_explorer, m_example + ".java:" + digits(line) + '#' + digits(arrival), {className});
    }

    /// "Cat new"
    static QStringList causesOf(const TimelineSnapshot& timeline, Phase phase) {
        QStringList causes;
        for (const PhaseSpan& span : timeline.spans)
            if (span.phase == phase && !span.waits)
                causes << QString(timeline.lanes[span.lane] + ' ' + span.cause).trimmed();
        return causes;
    }

    static PhaseSpan spanOf(const TimelineSnapshot& timeline, const QString& className, Phase phase) {
        for (const PhaseSpan& span : timeline.spans)
            if (span.phase == phase && timeline.lanes[span.lane] == className)
                return span;
        qFatal("%s has no such phase", qPrintable(className));
    }

    static QString wayOf(const Snapshot& snapshot) {
        const auto nameOf = [&](LoaderId id) {
            return std::ranges::find(snapshot.loaders.loaders, id, &LoaderNode::id)->name;
        };
        const LoaderRequest request = snapshot.loaders.request.value_or(LoaderRequest{});
        QStringList names;
        for (const LoaderId asked : request.asked)
            names << nameOf(asked);
        return names.join(' ') + " > " + nameOf(request.definer.value_or(LoaderId{}));
    }

    static QString staticsOf(const Snapshot& snapshot) {
        QStringList fields;
        for (const StaticField& field : snapshot.area.records.at(0).statics)
            fields << field.name + '=' + field.value.text;
        return fields.join(' ');
    }

    static QStringList targetsOf(const Snapshot& snapshot, const QString& symbol) {
        QStringList targets;
        for (const RuntimeConstant& entry : snapshot.area.records.back().pool)
            if (entry.symbol.startsWith(symbol))
                targets << entry.target;
        return targets;
    }

private slots:
    void l1AClassComesFromBytesAndHasAClassObject() {
        open("Namesakes");
        const AreaSnapshot coin = atEnd("Namesakes$Coin").area;
        QCOMPARE(coin.records.at(0).origin, "Defined by the app loader from a file in a folder.");
        QCOMPARE(coin.records.at(1).origin, "Defined by the selfish loader from bytes that Java code supplied.");
        QCOMPARE(coin.records.at(0).mirror.value_or(ShownValue{}).text, "Namesakes$Coin.class");
        QVERIFY(atEnd("java.lang.String").area.records.at(0).origin.endsWith("the JDK's module java.base."));
    }

    void l2ARequestClimbsUnlessALoaderBreaksDelegation() {
        open("Namesakes");
        QCOMPARE(wayOf(at("Class<?> own", "Namesakes$Coin")), "polite app platform bootstrap > app");
        const Snapshot end = atEnd("Namesakes$Coin");
        QCOMPARE(wayOf(end), " > selfish");
        QVERIFY(consoleText(end).startsWith("true\nfalse\nfalse\n"));
        QCOMPARE(end.timeline.lanes.count("Namesakes$Coin"), 2);
    }

    void l2ARequestStopsAtEachLoaderOnTheWayUpAndDown() {
        open("Namesakes");
        const auto stopsIn = [](const Snapshot& snapshot) {
            const QStringList verbs{"delegates", "keeps", "knows", "misses", "works", "defines", "fails", "receives"};
            QStringList stops;
            for (const RequestStop& stop : stopsOf(snapshot.loaders.request.value_or(LoaderRequest{})))
                stops << std::ranges::find(snapshot.loaders.loaders, stop.loader, &LoaderNode::id)->name + ' ' +
                             verbs[raw(stop.kind)];
            return stops.join(", ");
        };
        QCOMPARE(stopsIn(at("Class<?> own", "Namesakes$Coin")),
                 "polite delegates, app delegates, platform delegates, bootstrap keeps, bootstrap misses, "
                 "platform misses, app defines, polite receives");
        QCOMPARE(stopsIn(at("return defineClass")), "selfish keeps, selfish works");
    }

    void aPermittedSubclassIsLoadedForReflection() {
        const Workshop shop;
        shop.compile("Sum.java", "public sealed class Sum { public static void main(String[] a) { "
                                 "Sum.class.getPermittedSubclasses(); } } final class Term extends Sum {}");
        QVERIFY(causesOf(lookAt(*shop.explore("Sum.class"), "end").timeline, Phase::Load).contains("Term reflection"));
    }

    void l3AnArrayClassBelongsToTheLoaderOfItsElement() {
        open("Namesakes");
        QVERIFY(atEnd("Namesakes$Coin[]").area.records.at(0).origin.endsWith("the selfish loader and is public."));
        QVERIFY(atEnd("int[]").area.records.at(0).origin.contains("the bootstrap loader"));
    }

    void l4EachCheckFailsInItsOwnPhase() {
        open("FourChecks");
        QStringList failures;
        for (const PhaseSpan& span : atEnd().timeline.spans)
            if (span.failed)
                failures << phaseWord(span.phase) + ' ' + span.sentence.section("It fails with ", 1).section(':', 0, 0);
        QCOMPARE(failures, QStringList({"load ClassFormatError", "load IncompatibleClassChangeError",
                                        "verify VerifyError", "resolve NoSuchMethodError"}));
    }

    void staleAndOddClassesLinkAsOnHotSpot() {
        const Workshop shop;
        shop.compile("Stale.java", R"(public class Stale {
            public static void main(String[] args) throws Exception {
                System.out.println(Library.class.getDeclaredField("FLAG").get(null));
                try { Runnable task = Library::work; } catch (Error e) { System.out.println(e); }
            }
        }
        class Library { static void work() {} })");
        shop.compile("Library.java", "class Library { static final boolean FLAG = true; void work() {} }");
        shop.write(
            "Library.class",
            shop.read("Library.class").replace(QByteArray::fromHex("0300000001"), QByteArray::fromHex("0300000002")));
        QCOMPARE(consoleText(lookAt(*shop.explore("Stale.class"), "end")),
                 "false\njava.lang.IncompatibleClassChangeError: Expected static method 'void Library.work()'\n");
    }

    void l6AFailureIsRemembered() {
        open("FourChecks");
        QCOMPARE(targetsOf(atEnd("FourChecks$Sample"), "FourChecks$OpenBase.missing"), {"NoSuchMethodError"});
    }

    void l5StaticsStartAtZeroAndConstantsNeedNoCode() {
        open("Statics");
        QCOMPARE(staticsOf(at("early = 1")), "LIMIT=100 early=0 label=null late=0");
    }

    void l8TheInitializerRunsInSourceOrder() {
        open("Statics");
        QVERIFY(staticsOf(at("late = 2")).endsWith("early=1 label=\"ready\" late=0"));
        QVERIFY(staticsOf(at("late = 3")).endsWith("late=2"));
        QVERIFY(staticsOf(atEnd("Counter")).endsWith("late=3"));
    }

    void l6EntriesTurnDirectAtTheirFirstUse() {
        open("Resolving");
        QCOMPARE(targetsOf(at("lamp.toggle()"), "Lamp.toggle"), {""});
        QCOMPARE(targetsOf(at("Runnable second"), "run at main"), QStringList({"linked call site", ""}));
        const Snapshot end = atEnd("Resolving");
        QCOMPARE(targetsOf(end, "Lamp.toggle"), {"vtable slot 5"});
        QCOMPARE(targetsOf(end, "Lamp.smash"), {""});
        QCOMPARE(targetsOf(end, "run at main"), QStringList(2, "linked call site"));
    }

    void l7PhasesNest() {
        open("EarlyLoading");
        const TimelineSnapshot timeline = atEnd().timeline;
        QCOMPARE(causesOf(timeline, Phase::Load).mid(1),
                 QStringList({"Vehicle verifier", "Bicycle verifier", "Truck verifier", "Garage new"}));
        const PhaseSpan verify = spanOf(timeline, "EarlyLoading", Phase::Verify);
        const PhaseSpan truck = spanOf(timeline, "Truck", Phase::Load);
        QCOMPARE(verify.cause, "do Bicycle and Truck fit Vehicle?");
        QVERIFY(verify.begin < truck.begin && truck.end < verify.end);
        QCOMPARE(truck.causeLane, verify.lane);
        QCOMPARE(timeline.notes[truck.lane], "not initialized: only the verifier needed it");
    }

    void l9EachActiveUseIsNamed() {
        open("ActiveUses");
        QCOMPARE(
            causesOf(atEnd().timeline, Phase::Initialize),
            QStringList({"ActiveUses main", "Made new", "Called static call", "Assigned static field", "Ancestor super",
                         "WithDefault interface", "Heir new", "Reflected reflection", "Handled handle"}));
    }

    void l10EachPassiveUseSaysWhy() {
        open("Startup");
        QCOMPARE(at("Parent child", "Child").area.whyNotInitialized,
                 QStringList({"An array of Child only needs it loaded: no Child is made.",
                              "Child.shared is declared in Parent, so using it initializes only Parent."}));
        const Snapshot end = atEnd("Settings");
        QVERIFY(end.area.records.empty());
        QVERIFY(end.area.whyNotInitialized.at(0).startsWith("javac copies a constant such as LIMIT"));
        QVERIFY(atEnd("Child").area.whyNotInitialized.isEmpty());
    }

    void l11ThreadsWaitFailAndDeadlock() {
        open("InitLock");
        const Snapshot end = atEnd("Broken");
        QStringList waits;
        for (const PhaseSpan& span : end.timeline.spans)
            if (span.waits)
                waits << end.timeline.lanes[span.lane] + (span.end < end.timeline.now ? " ends" : " lasts");
        waits.sort();
        QCOMPARE(waits, QStringList({"Egg lasts", "Hen lasts", "Slow ends"}));
        QVERIFY(end.area.records.at(0).isErroneous);
        QCOMPARE(consoleText(end), "ExceptionInInitializerError\nNoClassDefFoundError\ndeadlock\n");
    }
};

QTEST_GUILESS_MAIN(LoadingTest)
#include "LoadingTest.moc"
