#include "interpreter/Vm.h"
#include "memory/Heap.h"
#include "memory/MarkWord.h"
#include "model/CommandLine.h"
#include "model/Text.h"
#include "model/heap/HeapStory.h"
#include "model/support/Workshop.h"

#include <QTest>

using namespace jvmscope;

/// What only one choice of the command line gives, in the real machine.
class HeapChoicesTest : public QObject {
    Q_OBJECT

    Workshop m_shop;

    static Result<Invocation> parse(const QString& options) {
        const Subcommand command{"test", "", "", Subcommand::Operands::Any, {}, nullptr, true};
        return parseCommandLine(command, options.split(' '));
    }

    std::unique_ptr<Explorer> open(const QString& name, const QString& options) const {
        return Explorer::open(parse(options).value().launch.opening({m_shop.path(name + ".class")})).value();
    }

    static const LaneSnapshot& realLane(const HeapSnapshot& heap) {
        return *std::ranges::find_if(heap.lanes, &LaneSnapshot::real);
    }

    static MarkWord markOf(const Heap& heap, std::uint64_t number) {
        const Address body = heap.objects().bodyOf(heap.addressOf(ObjectNumber{number}));
        return MarkWord::load(heap.profile(), heap.objects().at(body));
    }

private slots:
    void initTestCase() {
        m_shop.compile("Choices.java", R"(
            class Gaps {
                static Object a, b, c, x, y, z;
                static Object block(int size) { return new byte[size - 16]; }
                public static void main(String[] args) {
                    a = block(24); block(64); b = block(24); block(32); c = block(24); block(72);
                    x = block(72); y = block(16); z = block(24);
                }
            }
            class Headers {
                public static void main(String[] args) {
                    for (int i = 0; i < 20; i++) new Object();
                    synchronized (new Object()) {
                        args = null;
                    }
                }
            }
            class Elder {
                public static void main(String[] args) {
                    Elder elder = new Elder();
                    synchronized (elder) {
                        for (int i = 0; i < 20; i++) new Object();
                    }
                    elder.hashCode();
                    for (int i = 0; i < 20; i++) new Object();
                    args = null;
                }
            }
            class Crowd extends Thread {
                static Object[] kept;
                public void run() { kept[1] = new long[1]; }
                public static void main(String[] args) throws Exception {
                    kept = new Object[30_000];
                    for (int i = 0; i < 60_000; i++) kept[i / 2] = new Object();
                    System.gc();
                    Thread late = new Crowd();
                    late.start();
                    late.join();
                    args = null;
                }
            })");
    }

    void eachAllocatorPlacesItsOwnWay_data() {
        QTest::addColumn<QString>("addresses"); // Of a, b, c, x, y and z.
        QTest::addColumn<std::uint64_t>("mark");
        QTest::addColumn<QString>("handles");
        const auto row = [](const char* options, const char* addresses, std::uint64_t mark, const char* handles = "") {
            QTest::newRow(options) << addresses << mark << handles;
        };
        row("-Xmx256 --allocator bump", "0 24 48 72 144 160", 0b1);
        row("-Xmx256 --allocator tlab", "0 24 48 144 216 232", 0b1);
        row("-Xmx256 --allocator first-fit", "0 88 144 168 24 40", 0b1);
        row("-Xmx256 --allocator next-fit", "0 88 144 168 240 24", 0b1);
        row("-Xmx256 --allocator best-fit", "0 88 144 168 240 112", 0b1);
        row("-Xmx256 --references handles", "0 24 48 72 144 160", 0b1, "1 7 3 8 5 9");
        row("-Xms1k -Xmx1k --generational", "896 920 944 512 584 600", 0b1001);
        row("-Xms1k -Xmx1k --generational --allocator tlab", "896 920 944 584 656 672", 0b1001);
        row("-Xms1k -Xmx1k --generational --references handles", "896 920 944 512 584 600", 0b1001, "1 7 3 8 5 9");
    }

    void eachAllocatorPlacesItsOwnWay() {
        const auto explorer = open("Gaps", QString("--profile hotspot17 ") + QTest::currentDataTag());
        const LaneSnapshot lane = realLane(lookAt(*explorer, "Choices.java:8").heap);
        QStringList addresses;
        for (const std::uint64_t number : {1U, 3U, 5U, 7U, 8U, 9U})
            addresses << digits(lane.find(ObjectNumber{number})->address);
        QStringList handles;
        for (const ObjectNumber number : lane.handles.value_or(std::vector<ObjectNumber>()))
            handles << digits(number);
        const Heap& heap = explorer->machine()->vm().heap;
        QTEST(addresses.join(' '), "addresses");
        QTEST(handles.join(' '), "handles");
        QTEST(markOf(heap, 1).bits(), "mark");
        QCOMPARE(heap.collections(), 1U);
    }

    void eachProfileHasItsOwnHeader_data() {
        QTest::addColumn<QString>("found");
        QTest::newRow("classic32") << "at 160 after 0 collections: 23 bits of thread, tag 1";
        QTest::newRow("hotspot8") << "at 64 after 1 collections: 54 bits of thread, tag 1";
        QTest::newRow("hotspot17") << "at 64 after 1 collections: 62 bits of lock record, tag 0";
        QTest::newRow("hotspot25") << "at 64 after 1 collections: 22 bits of unused, tag 0";
        QTest::newRow("hotspot25-compact") << "at 160 after 0 collections: 22 bits of class, tag 0";
    }

    void eachProfileHasItsOwnHeader() {
        const auto explorer = open("Headers", QString("-Xmx256 --profile ") + QTest::currentDataTag());
        const LaneSnapshot lane = realLane(lookAt(*explorer, "Choices.java:14").heap);
        const Heap& heap = explorer->machine()->vm().heap;
        const MarkWord locked = markOf(heap, 21);
        QTEST(QString("at %1 after %2 collections: %3 bits of %4, tag %5")
                  .arg(digits(lane.find(ObjectNumber{21})->address), digits(heap.collections()),
                       digits(locked.fields().front().width), toText(locked.fields().front().name),
                       digits(locked.tag())),
              "found");
    }

    void aFreeListHasNoGenerations() {
        QVERIFY(toText(parse("--generational --allocator best-fit").error().message).contains("--lanes best-fit"));
    }

    void aHistoryFollowsItsObjectThroughCopies() {
        for (const QString references : {"direct", "handles"}) {
            const auto explorer = open(
                "Elder", "--profile hotspot17 -Xms1k -Xmx1k --generational -XX:MaxTenuringThreshold=1 --references " +
                             references);
            QStringList history;
            for (const MarkMoment& moment : lookAt(*explorer, "Choices.java:26", {"Elder"}).mark.history)
                history << moment.cause + ": " + moment.form.state;
            QCOMPARE(history,
                     (QStringList{"born: unlocked", "main locks: lightweight lock", "marked by the collector: marked",
                                  "the copy at 896 is older: lightweight lock", "main unlocks: unlocked",
                                  "main asks for the hash: unlocked", "marked by the collector: marked",
                                  "the copy at 0 is promoted: unlocked"}));
        }
    }

    void aLargeHeapHasStagesAndThreads() {
        const auto explorer = open("Crowd", "--profile hotspot17 -Xms4m");
        Machine& machine = *explorer->machine();
        lookAt(*explorer, "Choices.java:35");
        machine.run({.breakAfter = [](const Event& event) { return std::holds_alternative<GcEvent>(event.detail); }});
        const auto before = std::tuple(machine.now(), machine.digest());
        const HeapSnapshot heap = explorer->snapshot({}).heap;
        QVERIFY(before == std::tuple(machine.now(), machine.digest()));
        const std::size_t count = heapStageCount(heap);
        QVERIFY(count > 40 && count < 200);
        QVERIFY(lanesAtStage(heap, 0)[0].objects.size() > 60'000);
        QCOMPARE(lanesAtStage(heap, count - 1)[0].objects.size(), heap.lanes[0].objects.size());
        QVERIFY(heap.lanes[0].hasMovedSince(lanesAtStage(heap, 0)[0]));
        QVERIFY(!heap.lanes[1].hasMovedSince(lanesAtStage(heap, 0)[1]));

        const HeapSnapshot later = lookAt(*explorer, "Choices.java:39").heap;
        const auto makerOfLast = [&later](const QString& type) {
            QString maker;
            for (const HeapObject& object : later.lanes[0].objects)
                maker = later.types[object.type] == type ? later.threads[object.thread] : maker;
            return maker;
        };
        QCOMPARE(makerOfLast("Crowd"), "main");
        QCOMPARE(makerOfLast("long[]"), "Thread-0");
    }

    void collectingAtTheEndGoesBackOneStep() {
        const auto explorer = open("Gaps", "-Xms1k");
        const Step end = lookAt(*explorer, "end").step;
        explorer->collectNow();
        const Snapshot collected = explorer->snapshot({});
        QCOMPARE(raw(collected.step), raw(end) - 1);
        QCOMPARE(collected.heap.lanes[0].objects.size(), 6);
    }
};

QTEST_GUILESS_MAIN(HeapChoicesTest)
#include "HeapChoicesTest.moc"
