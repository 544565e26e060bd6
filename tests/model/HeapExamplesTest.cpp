#include "model/Text.h"
#include "model/heap/HeapStory.h"
#include "model/heap/TellingSize.h"
#include "model/support/Workshop.h"

#include <QTest>

using namespace jvmscope;

namespace {

std::unique_ptr<Explorer> exploreHeapExample(const QString& name) {
    return Explorer::open(Launch::forLecture().openingExample(name)).value();
}

QString storyOf(const HeapSnapshot& heap, std::size_t lane) {
    QStringList captions;
    for (std::size_t stage = 0; stage < heapStageCount(heap); ++stage)
        captions << lanesAtStage(heap, stage)[lane].highlights.caption;
    captions.removeDuplicates();
    return captions.join('\n');
}

std::vector<std::pair<ObjectNumber, std::uint32_t>> placesIn(const LaneSnapshot& lane) {
    std::vector<std::pair<ObjectNumber, std::uint32_t>> places;
    places.reserve(lane.objects.size());
    for (const HeapObject& object : lane.objects)
        places.emplace_back(object.number, object.address);
    return places;
}

bool nothingOverlaps(const LaneSnapshot& lane) {
    std::vector<FreeBlock> pieces = lane.gaps;
    for (const HeapObject& object : lane.objects)
        pieces.push_back({object.address, object.size});
    std::ranges::sort(pieces, {}, &FreeBlock::address);
    const auto overlap = [](const FreeBlock& first, const FreeBlock& next) {
        return first.address + first.size > next.address;
    };
    return std::ranges::adjacent_find(pieces, overlap) == pieces.end();
}

/// Wherever the heap has just changed, the stages lead from the picture of the step before to that of this step.
void expectStagesToJoinSteps(Explorer& explorer) {
    const std::uint64_t end = raw(lookAt(explorer, "end").step);
    HeapSnapshot before = lookAt(explorer, "0").heap;
    for (std::uint64_t step = 1; step < end; ++step) {
        const HeapSnapshot heap = lookAt(explorer, digits(step)).heap;
        if (placesIn(heap.lanes[0]) == placesIn(before.lanes[0]))
            continue;
        const std::size_t count = heapStageCount(heap);
        QVERIFY(count >= 2);
        for (std::size_t lane = 0; lane < heap.lanes.size(); ++lane) {
            QVERIFY(placesIn(lanesAtStage(heap, 0)[lane]) == placesIn(before.lanes[lane]));
            QVERIFY(lanesAtStage(heap, 0)[lane].gaps == before.lanes[lane].gaps);
            QVERIFY(placesIn(lanesAtStage(heap, count - 1)[lane]) == placesIn(heap.lanes[lane]));
        }
        for (std::size_t stage = 0; stage < count; ++stage)
            QVERIFY(std::ranges::all_of(lanesAtStage(heap, stage), nothingOverlaps));
        before = heap;
    }
}

} // namespace

#define EXPECT_TOLD(story, words) QVERIFY2((story).contains(words), qPrintable(story))

class HeapExamplesTest : public QObject {
    Q_OBJECT

private slots:
    void m4TheFreeListFailsWhereBumpingServes() {
        const auto explorer = exploreHeapExample("Holes");
        const HeapSnapshot collected = lookAt(*explorer, "gc#1").heap;
        QCOMPARE(collected.lanes[0].freeBytes, collected.lanes[1].freeBytes);
        EXPECT_TOLD(storyOf(collected, 0), "Keeper #13 refers to Keeper #11");
        EXPECT_TOLD(storyOf(collected, 0), "Keeper #3 slides from 64 down to 24");
        EXPECT_TOLD(storyOf(collected, 1), "The sweep frees Filler #2: 40 B at 24");
        EXPECT_TOLD(storyOf(collected, 1), "2 free blocks that touch coalesce into one of 104 B");

        const HeapSnapshot searched = lookAt(*explorer, "Holes.java:14").heap;
        EXPECT_TOLD(storyOf(searched, 1),
                    "The block at 48 has only 16 B.\nFiller #16 needs 40 B. The block at 88 has 40 B");

        const Snapshot end = lookAt(*explorer, "Holes.java:15");
        QVERIFY(end.heap.lanes[0].failure.isEmpty() && end.heap.lanes[1].failure.contains("no room for 176 B"));
        EXPECT_TOLD(storyOf(end.heap, 1), "Out of memory: 280 B are free, but the largest block has 104 B");
        expectStagesToJoinSteps(*explorer);
    }

    void m5ASwapFailsAndBuffersAvoidIt() {
        const auto explorer = exploreHeapExample("Race");
        const Snapshot raced = lookAt(*explorer, "cas#1");
        const FailedSwap swap = raced.heap.lanes[0].allocation.value().failedSwap.value();
        QCOMPARE(raced.heap.lanes[0].find(swap.object)->address, swap.found);
        const auto winner = std::ranges::find(raced.heap.lanes[0].objects, swap.expected, &HeapObject::address);
        QVERIFY(winner->thread != raced.heap.lanes[0].find(swap.object)->thread);
        EXPECT_TOLD(storyOf(raced.heap, 0), "Without it, both would have address " + digits(swap.expected));
        EXPECT_TOLD(storyOf(raced.heap, 1), "buffer");
        QVERIFY(raced.heap.lanes[1].buffers.size() >= 3);
        QCOMPARE(consoleText(lookAt(*explorer, "end")), "baked\n");
    }

    void m6SurvivorsAgeAndArePromoted() {
        const auto explorer = exploreHeapExample("Generations");
        EXPECT_TOLD(storyOf(lookAt(*explorer, "gc#2").heap, 0),
                    "Shelf #1 is copied to the survivor space, and its age becomes 2");
        EXPECT_TOLD(storyOf(lookAt(*explorer, "gc#3").heap, 0), "Shelf #1 has reached age 2, so it is promoted");
        const HeapSnapshot heap = lookAt(*explorer, "gc#4").heap;
        EXPECT_TOLD(storyOf(heap, 0), "A dirty card leads to Book #23");
        QCOMPARE(heap.lanes[0].dirtyCards, std::vector{0U});
        expectStagesToJoinSteps(*explorer);
    }

    void m10OnlyTheHandleIsRewritten() {
        const auto explorer = exploreHeapExample("HandlePool");
        const HeapSnapshot heap = lookAt(*explorer, "gc#1").heap;
        EXPECT_TOLD(storyOf(heap, 0),
                    "Only the handle of Paper #6 changes, from 112 to 80. References that stay as they are: 4.");
        const auto freeHandlesIn = [](const LaneSnapshot& lane) {
            return std::ranges::count(lane.handles.value(), ObjectNumber{});
        };
        QCOMPARE(freeHandlesIn(lanesAtStage(heap, 0)[0]), 0);
        QVERIFY(freeHandlesIn(heap.lanes[0]) > 0);
        EXPECT_TOLD(heap.lanes[0].method, "pointers rewritten: 1");
        QCOMPARE(consoleText(lookAt(*explorer, "end")), "12\n");

        // Without handles. Its objects do not fill even the smallest heap.
        MachineOptions options = explorer->options();
        options.heap.references = ReferenceStyle::Direct;
        QVERIFY(findTellingSize(options).error().message.find("never fills") != std::string::npos);
    }

    void plotsKeepTheKnownFutureUntilItChanges() {
        const auto explorer = exploreHeapExample("Holes");
        const std::size_t all = lookAt(*explorer, "end").heap.histories[0].samples.size();
        const LaneHistory early = lookAt(*explorer, "40").heap.histories[0];
        QCOMPARE(early.samples.size(), all);
        QVERIFY(early.soFar < all / 2);
        explorer->collectNow();
        QCOMPARE(explorer->snapshot({}).heap.histories[0].samples.size(), early.soFar + 1);
    }
};

QTEST_GUILESS_MAIN(HeapExamplesTest)
#include "HeapExamplesTest.moc"
