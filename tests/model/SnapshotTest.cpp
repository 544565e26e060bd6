#include "model/Examples.h"
#include "model/Text.h"
#include "model/Whereabouts.h"
#include "model/support/Workshop.h"

#include <QTest>

using namespace jvmscope;

class SnapshotTest : public QObject {
    Q_OBJECT

    Workshop m_shop;
    std::unique_ptr<Explorer> m_zoo;

    Snapshot lookAfter(const QString& place, std::uint64_t steps) {
        return lookAt(*m_zoo, digits(raw(lookAt(*m_zoo, place).step) + steps));
    }

    static QStringList describe(const ObjectSnapshot& object) {
        QStringList lines;
        for (const ObjectPart& part : object.parts)
            lines << QString("%1 %2 %3").arg(digits(part.offset), part.label, part.value.text).trimmed();
        return lines;
    }

private slots:
    void initTestCase() {
        m_shop.compileExample("Zoo");
        m_zoo = m_shop.explore("Zoo.class");
    }

    void theTreeHoldsClassesThatAreNotLoaded() {
        QStringList lines;
        for (const ClassNode& node : lookAt(*m_zoo, "Zoo.java:11").hierarchy.classes)
            lines << QString(node.depth, ' ') + node.name + ": " + node.state;
        QCOMPARE(lines, (QStringList{"java.lang.Object: initialized", " Animal: initialized", "  Cat: initialized",
                                     "   Kitten: not loaded", "  Dog: initialized", " Animal[]: created",
                                     " Zoo: initialized"}));
    }

    void aVirtualCallIsToldAndMarkedInTheGrid() {
        const Snapshot snapshot = lookAfter("Zoo.java:11", 1);
        QCOMPARE(snapshot.tables.columns, (QStringList{"Animal", "Cat", "Kitten", "Dog"}));
        QCOMPARE(snapshot.tables.call, (Subject{"Cat", SlotKey{{}, 5}}));
        QVERIFY2(snapshot.sentence.text.endsWith("names Animal.speak(), which has slot 5. The receiver is Cat #26, so "
                                                 "slot 5 of Cat’s table runs: Cat.speak()."),
                 qPrintable(snapshot.sentence.text));
        QCOMPARE(snapshot.tables.rows[5].cells[2]->owner, "Cat");
    }

    void aBranchSaysWhichWayItGoes() {
        QCOMPARE(lookAfter("Zoo.java:5", 4).sentence.text.section(", so", 0, 0),
                 "if_icmpge tests 0 >= 24. That is false");
    }

    void anObjectShowsBothHiddenFieldsAndItsRoot() {
        const ObjectSnapshot cat = lookAt(*m_zoo, "Zoo.java:11", {"Cat"}).object;
        QCOMPARE(describe(cat),
                 (QStringList{"0 mark word unlocked", "8 class pointer Cat", "12 Animal.legs 4", "16 Cat.legs 3",
                              "20 Cat.indoor true", "21 gap", "24 Cat.name \"Mia\"", "28 padding"}));
        QCOMPARE(cat.keptAliveBy, "local 2 (pet) of Zoo.main");
        QVERIFY(cat.remark.endsWith("Zoo.java:10"));
        QCOMPARE(lookAt(*m_zoo, "3", {.inspected = cat.object}).object.remark, "It is not born yet at this step.");
    }

    void bothLanesHoldTheSameLiveObjectsInDifferentPlaces() {
        const HeapSnapshot heap = lookAt(*m_zoo, "gc#1").heap;
        const auto liveIn = [](const LaneSnapshot& lane) {
            QMap<ObjectNumber, std::uint32_t> places;
            for (const HeapObject& object : lane.objects)
                if (object.reachable)
                    places[object.number] = object.address;
            return places;
        };
        QCOMPARE(liveIn(heap.lanes[0]).keys(), liveIn(heap.lanes[1]).keys());
        QVERIFY(liveIn(heap.lanes[0]) != liveIn(heap.lanes[1]));
        QVERIFY(heap.lanes[0].largestGap > heap.lanes[1].largestGap);
    }

    void outputAndTimelineRewind() {
        const Snapshot end = lookAt(*m_zoo, "end");
        QVERIFY(consoleText(end).endsWith("Mia: meow\n4 legs\n"));
        const Snapshot earlier = lookAt(*m_zoo, "Zoo.java:12");
        QCOMPARE(consoleText(earlier), "Mia: meow\n");
        QCOMPARE(earlier.timeline.spans.size(), end.timeline.spans.size());
        QVERIFY(earlier.timeline.now < end.timeline.now);
    }

    void aHiddenClassHasOneLaneAndItsLoadEnds() {
        const TimelineSnapshot timeline = lookAt(*m_zoo, "end", {.unfoldJdk = true}).timeline;
        QCOMPARE(timeline.lanes.filter("Zoo$$Lambda").size(), 1);
        for (const PhaseSpan& span : timeline.spans)
            QVERIFY(span.end < timeline.now);
    }

    void lookingChangesNothingAndEachStepHasASentence() {
        const Step last = lookAt(*m_zoo, "end").step;
        for (std::uint64_t step = 0; step < raw(last); step += 7) {
            m_zoo->machine()->seek(Step{step});
            const std::uint64_t before = m_zoo->machine()->digest();
            const Snapshot snapshot = m_zoo->snapshot({"Kitten"});
            QCOMPARE(m_zoo->machine()->digest(), before);
            const auto next = std::ranges::find(snapshot.code.instructions, *snapshot.code.pc, &CodeLine::pc);
            QVERIFY2(snapshot.sentence.text.contains(next->text.section(' ', 0, 0)),
                     qPrintable(snapshot.sentence.text));
        }
    }

    void aPlaceThatTheRunNeverReachesIsRefused() {
        for (const char* place : {"Zoo.java:1", "Zoo.java:11#2", "gc#99", "99999"})
            QVERIFY2(!travel(*m_zoo, *parseWhereabouts(place)), place);
    }

    void eachExampleReachesItsMarkedLine() {
        QVERIFY(examples().size() >= 5);
        for (const Example& example : examples()) {
            Launch launch = Launch::forLecture();
            launch.example = example.name;
            const auto explorer = Explorer::open(launch);
            QVERIFY(explorer);
            QCOMPARE(lookAt(**explorer, example.name + ".java:" + digits(example.stopLine)).code.line,
                     example.stopLine);
        }
    }
};

QTEST_GUILESS_MAIN(SnapshotTest)
#include "SnapshotTest.moc"
