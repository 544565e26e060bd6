#include "memory/support/ToyMachine.h"

#include <QTest>
#include <algorithm>
#include <fmt/format.h>

using namespace jvmscope;

namespace {

HeapOptions fixedHeap(std::uint32_t size, AllocatorKind allocator = AllocatorKind::Bump) {
    return {.allocator = allocator, .initialSize = size, .maximumSize = size, .record = true};
}

/// Eight blocks of 32 bytes, of which every second one is garbage.
void fillWithHoles(ToyMachine& machine) {
    for (std::size_t index = 0; index < 8; ++index)
        machine.roots[index / 2] = machine.makeBlock(32);
}

QString describeEvent(const EventDetail& detail) {
    if (const auto* event = std::get_if<AllocateEvent>(&detail))
        return fmt::format("allocate #{} at {}", raw(event->object), event->address).c_str();
    if (const auto* event = std::get_if<FreeEvent>(&detail))
        return fmt::format("free #{} at {}", raw(event->object), event->address).c_str();
    if (const auto* event = std::get_if<MoveEvent>(&detail))
        return fmt::format("move #{} {} to {}", raw(event->object), event->from, event->to).c_str();
    const auto& event = std::get<GcEvent>(detail);
    return fmt::format("gc {}: {} to {} of {}", event.number, event.usedBefore, event.usedAfter, event.capacity)
        .c_str();
}

} // namespace

class HeapTest : public QObject {
    Q_OBJECT

private slots:
    void theFreeListFailsWhereBumpingServes() {
        ToyMachine machine(fixedHeap(256));
        fillWithHoles(machine);
        QCOMPARE(machine.offsetOf(machine.makeBlock(64)), 128U);

        const LaneState bump = machine.heap.laneState(0);
        QCOMPARE(bump.bytesMoved, 128U);
        QVERIFY(bump.isReal && !bump.failure);
        const LaneState firstFit = machine.heap.laneState(1);
        QVERIFY(firstFit.freeBlocks == (std::vector<FreeBlock>{{0, 32}, {64, 32}, {128, 32}, {192, 32}}));
        QVERIFY(firstFit.failure);
        QCOMPARE(firstFit.failure->size, 64U);

        for (int count = 0; count < 100; ++count)
            QVERIFY(machine.make(machine.node) != Address::Null);
        QCOMPARE(machine.heap.laneBlocks(1).size(), 4U);
    }

    void aFullHeapGivesNullAndStaysUsable() {
        ToyMachine machine(fixedHeap(256, AllocatorKind::FirstFit));
        fillWithHoles(machine);
        QCOMPARE(machine.makeBlock(64), Address::Null);
        QCOMPARE(machine.make(machine.references, 0x7FFF'FFFF), Address::Null);
        machine.roots[0] = Address::Null; // Its block joins both neighbours.
        QCOMPARE(machine.offsetOf(machine.makeBlock(96)), 0U);
    }

    void detailTellsEachStepOfACollection() {
        ToyMachine machine(fixedHeap(256));
        machine.setDetail(true);
        machine.make(machine.node);
        machine.roots[0] = machine.make(machine.node);
        machine.heap.collect(machine, CollectionCause::User);
        QStringList told;
        std::ranges::transform(machine.events, std::back_inserter(told), describeEvent);
        QCOMPARE(told, (QStringList{"allocate #1 at 0", "allocate #2 at 24", "free #1 at 0", "move #2 24 to 0",
                                    "gc 1: 48 to 24 of 256"}));
        QCOMPARE(machine.heap.addressOf(ObjectNumber{1}), Address::Null);
        QCOMPARE(raw(machine.heap.birthOf(ObjectNumber{2})->moment.step), 2U);
        QCOMPARE(machine.heap.birthOf(ObjectNumber{2})->place.pc, 2U);
    }

    void threadsAllocateInTheirOwnBuffers() {
        ToyMachine machine(fixedHeap(256, AllocatorKind::Tlab));
        std::vector<std::uint32_t> offsets;
        for (const std::uint32_t thread : {1U, 2U, 1U, 2U, 1U}) {
            machine.heap.setThread(ThreadId{thread});
            offsets.push_back(machine.offsetOf(machine.make(machine.node)));
        }
        QCOMPARE(offsets, (std::vector<std::uint32_t>{0, 64, 24, 88, 128}));
        QCOMPARE(machine.heap.laneState(2).wasted, 16U);
    }

    void weakReferentsGoAtOnceAndSoftOnesLast() {
        ToyMachine machine(fixedHeap(256));
        machine.make(machine.empty);
        machine.roots[0] = machine.make(machine.weak);
        machine.roots[1] = machine.make(machine.soft);
        machine.weakRoots = {machine.make(machine.node), machine.makeBlock(128)};
        machine.write(machine.roots[0], ToyMachine::left, machine.weakRoots[0]);
        machine.write(machine.roots[1], ToyMachine::left, machine.weakRoots[1]);

        machine.heap.collect(machine, CollectionCause::SystemGc);
        QVERIFY(machine.cleared == std::vector{machine.roots[0]});
        QCOMPARE(machine.read(machine.roots[0], ToyMachine::left), Address::Null);
        QCOMPARE(machine.weakRoots[0], Address::Null);
        QCOMPARE(machine.offsetOf(machine.weakRoots[1]), 48U);
        QCOMPARE(machine.read(machine.roots[1], ToyMachine::left), machine.weakRoots[1]);

        QVERIFY(machine.makeBlock(160) != Address::Null);
        QCOMPARE(machine.cleared.back(), machine.roots[1]);
        QCOMPARE(machine.weakRoots[1], Address::Null);
    }

    void theSystemSpaceAsksForACollectionAndFailsOnlyAtItsLimit() {
        ToyMachine machine({.systemLimit = 2400});
        for (int count = 1; count <= 100; ++count) {
            machine.roots[0] = machine.heap.allocateSystem(machine.node);
            QVERIFY(machine.roots[0] != Address::Null && !machine.heap.isInProgramHeap(machine.roots[0]));
            QCOMPARE(machine.heap.wantsCollection(), count > 50);
        }
        QCOMPARE(machine.heap.allocateSystem(machine.node), Address::Null);
        QCOMPARE(machine.heap.collections(), 0U);
        machine.heap.collect(machine, CollectionCause::AllocationFailure);
        QCOMPARE(machine.heap.systemUsed(), 24U);
        QVERIFY(!machine.heap.wantsCollection());
    }

    void aLongListSurvivesGrowth() {
        ToyMachine machine({.initialSize = 512, .maximumSize = 8U << 20});
        constexpr int length = 100'000;
        for (int count = 0; count < length; ++count) {
            machine.make(machine.empty);
            const Address head = machine.make(machine.node);
            machine.write(head, ToyMachine::left, std::exchange(machine.roots[0], head));
        }
        int found = 0;
        for (Address next = machine.roots[0]; next != Address::Null; next = machine.read(next, ToyMachine::left))
            ++found;
        QCOMPARE(found, length);
        QVERIFY(!machine.heap.isSmall() && machine.heap.collections() < 30);
    }

    void aBusyProgramOutgrowsASmallHeapAndKeepsABoundedHistory() {
        ToyMachine machine({.initialSize = 512, .record = true});
        while (machine.heap.collections() < 3)
            machine.make(machine.node);
        QCOMPARE(machine.heap.capacity(), 512U);
        for (int count = 0; count < 100'000; ++count)
            machine.makeBlock(400);
        QCOMPARE(machine.heap.capacity(), 16U << 20);

        const std::vector<LaneSample> samples = machine.heap.laneState(1).samples;
        QVERIFY(samples.size() > 300 && samples.size() <= 1536);
        QVERIFY(std::ranges::is_sorted(samples, {}, &LaneSample::bytesAllocated));
        QVERIFY(std::ranges::any_of(samples, &LaneSample::isCollection));
        QCOMPARE(raw(samples.front().moment.step), 1U);
        QVERIFY(raw(samples.back().moment.step) > 99'000);
    }

    void aFragmentedHeapGrowsInsteadOfCollectingAgainAndAgain() {
        ToyMachine machine({.allocator = AllocatorKind::FirstFit});
        while (machine.heap.used() < (15U << 20)) {
            machine.makeBlock(4000);
            machine.roots.push_back(machine.make(machine.node));
        }
        for (int count = 0; count < 4000; ++count)
            machine.makeBlock(8000);
        QCOMPARE(machine.heap.capacity(), 32U << 20);
        QVERIFY(machine.heap.collections() <= 4);
    }

    void thePathFromARootIsTheShortest() {
        ToyMachine machine(fixedHeap(256));
        const Address target = machine.make(machine.node);
        const Address middle = machine.make(machine.node);
        machine.roots[0] = machine.make(machine.node);
        machine.roots[1] = machine.make(machine.references, 2);
        machine.write(machine.roots[0], ToyMachine::left, middle);
        machine.write(middle, ToyMachine::left, target);
        machine.write(machine.roots[1], FieldOffset{20}, target);

        const std::optional<RootPath> path = machine.heap.pathFromRoot(target, machine);
        QVERIFY(path && path->root == &machine.roots[1]);
        QCOMPARE(path->links.size(), 1U);
        QCOMPARE(raw(path->links[0].offset), 20U);
    }
};

QTEST_APPLESS_MAIN(HeapTest)
#include "HeapTest.moc"
