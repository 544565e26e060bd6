#include "model/travel/History.h"
#include "interpreter/Object.h"
#include "linker/Linker.h"
#include "model/Text.h"
#include "model/support/Workshop.h"
#include "model/travel/BreakpointGoals.h"

#include <QTest>

using namespace jvmscope;

namespace {

const char* const tallySource = R"(import java.util.*;
class Part { static int made = 1; Part next; }
public class Tally {
    static int count, unused;
    static Part kept;
    static final List<Part> all = new ArrayList<>();
    static void work() {
        for (int i = 0; i < 2; i++) {
            count++;
            synchronized (all) { all.add(new Part()); }
            try { Objects.checkIndex(i, 1); } catch (RuntimeException e) { Part.made++; }
        }
    }
    public static void main(String[] args) throws Exception {
        Thread other = new Thread(Tally::work);
        other.start();
        work();
        other.join();
        Tally.class.getDeclaredField("count").setInt(null, 99);
        for (int i = 0; i < 12000; i++) { Part part = new Part(); part.next = kept; kept = part; }
        new Part();
        return;
    }
})";

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

    Workshop m_shop;
    std::atomic<bool> m_cancelled = false;

    std::unique_ptr<Explorer> open(std::uint64_t seed) {
        Launch launch = Launch::forLecture().opening({m_shop.path("Tally.class")});
        launch.options.seed = seed;
        return Explorer::open(launch).value();
    }

    Answer askAboutStatic(Machine& machine, const char* name) {
        const Class& tally = **std::ranges::find(machine.vm().linker.classes(), "Tally", &Class::name);
        const Field& field = *tally.declaredField(name);
        return answer(machine, WhenWritten{{name, InStatics{tally.id, field.offset, field.type}}}, m_cancelled);
    }

private slots:
    void initTestCase() { m_shop.compile("Tally.java", tallySource); }

    void backwardMeetsTheBreaksThatForwardMet_data() {
        QTest::addColumn<std::uint64_t>("seed");
        for (const std::uint64_t seed : {0U, 1U})
            QTest::newRow(qPrintable(digits(seed))) << seed;
    }

    void backwardMeetsTheBreaksThatForwardMet() {
        QFETCH(std::uint64_t, seed);
        const auto explorer = open(seed);
        Machine& machine = *explorer->machine();
        lookAt(*explorer, "Tally.java:19");
        const Moment end = machine.now();
        using enum Breakpoint::Kind;
        for (const Goal& goal :
             {goalAtNotableEvents(machine.vm()),
              goalAtBreakpoints(machine.vm(), {{FieldWrite, "Part", "made"}, {Line, "Tally.java", {}, {}, 9}}),
              goalAtBreakpoints(machine.vm(), {{Bytecode, "java.util.Objects", "checkIndex", "(II)I"}})}) {
            QStringList forward;
            QStringList backward;
            const auto here = [&] { return digits(machine.now().step) + '@' + digits(machine.now().position); };
            machine.seek(Step{0});
            while (machine.run(goal) == Stop::Breakpoint && machine.now().position < end.position)
                forward << here();
            machine.seek(end);
            while (machine.runBack(goal) == Stop::Breakpoint && machine.now().step > Step{0})
                backward.prepend(here());
            QVERIFY(forward.size() >= 4);
            QCOMPARE(backward, forward);
        }
    }

    void aStaticLeadsToItsWrites() {
        const auto explorer = open(0);
        lookAt(*explorer, "end");
        QStringList lines;
        for (const char* name : {"kept", "count", "count", "all"}) {
            QVERIFY(askAboutStatic(*explorer->machine(), name).text.endsWith("is written here."));
            lines << digits(explorer->snapshot({}).code.line);
        }
        QCOMPARE(lines.join(' '), "20 19 9 6");
    }

    void withoutAnAnswerTheMachineStays() {
        const auto explorer = open(0);
        lookAt(*explorer, "Tally.java:19");
        Machine& machine = *explorer->machine();
        const std::uint64_t state = machine.digest();
        QCOMPARE(askAboutStatic(machine, "unused").text, "unused has not been written since its class was prepared.");
        QCOMPARE(machine.digest(), state);
        m_cancelled = true;
        QCOMPARE(askAboutStatic(machine, "count").text, "");
        QCOMPARE(machine.runBack(goalAtLines({{"Tally.java", 9}}), &m_cancelled), Stop::Paused);
        m_cancelled = false;
        QCOMPARE(machine.digest(), state);
    }

    void onlyALargeHeapLagsAndOnlyWhenItMay() {
        const auto explorer = open(0);
        lookAt(*explorer, "Tally.java:19");
        QVERIFY(!explorer->snapshot({}, Stop::Arrived, Freshness::HeapMayLag).heapLags);
        const auto before = lookAt(*explorer, "Tally.java:21").heap.lanes.front().objects.size();
        explorer->machine()->run(goalAtLines({{"Tally.java", 22}}));
        QVERIFY(explorer->snapshot({}, Stop::Arrived, Freshness::HeapMayLag).heapLags);
        QCOMPARE(explorer->snapshot({}).heap.lanes.front().objects.size(), before + 1);
    }
};

QTEST_GUILESS_MAIN(HistoryTest)
#include "HistoryTest.moc"
