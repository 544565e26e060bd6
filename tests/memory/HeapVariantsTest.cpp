#include "memory/MarkWord.h"
#include "memory/support/ToyMachine.h"

#include <QTest>

using namespace jvmscope;

namespace {

/// Old from 0, eden from 512, survivor spaces from 768 and 896.
HeapOptions generationalKilobyte(ProfileKind profile = ProfileKind::Hotspot17) {
    return {.profile = profile,
            .allocator = AllocatorKind::Generational,
            .tenuringThreshold = 2,
            .initialSize = 1024,
            .maximumSize = 1024,
            .record = true,
            .lanes = {}};
}

void fillEden(ToyMachine& machine) {
    for (const std::uint32_t before = machine.heap.collections(); machine.heap.collections() == before;)
        machine.makeBlock(32);
}

MarkWord markIn(const ToyMachine& machine, Address object) {
    return MarkWord::load(machine.heap.profile(), machine.heap.objects().at(object));
}

} // namespace

class HeapVariantsTest : public QObject {
    Q_OBJECT

private slots:
    void aSurvivorAgesInItsHeaderAndIsPromoted() {
        for (const Profile& profile : profiles) {
            ToyMachine machine(generationalKilobyte(profile.kind));
            Address& kept = machine.roots[0] = machine.make(machine.node);
            QCOMPARE(machine.offsetOf(kept), 512U);
            for (const auto& [address, age] :
                 {std::pair(896U, 1U), std::pair(768U, 2U), std::pair(0U, 2U), std::pair(0U, 2U)}) {
                const Address before = kept;
                fillEden(machine);
                QCOMPARE(machine.offsetOf(kept), address);
                QCOMPARE(markIn(machine, kept).age(), age);
                QVERIFY(&machine.heap.objects().shapeOf(kept) == &machine.node);
                QVERIFY(before == kept || machine.offsetOf(before) == 512 ||
                        markIn(machine, before).tag() == LockTag::Marked);
                QVERIFY(std::get<GcEvent>(machine.events.back()).isMinor);
            }
        }
    }

    void onlyADirtyCardLeadsFromOldToYoung() {
        ToyMachine machine(generationalKilobyte());
        machine.roots[0] = machine.makeBlock(64);
        machine.roots[1] = machine.make(machine.node);
        machine.heap.collect(machine, CollectionCause::User);
        QVERIFY(machine.heap.dirtyCards().empty());

        machine.write(machine.roots[1], ToyMachine::left, machine.make(machine.node));
        QCOMPARE(machine.heap.dirtyCards(), std::vector{64U});
        fillEden(machine);
        QCOMPARE(machine.offsetOf(machine.read(machine.roots[1], ToyMachine::left)), 896U);
        QCOMPARE(machine.heap.dirtyCards(), std::vector{64U});
        fillEden(machine);
        fillEden(machine);
        QCOMPARE(machine.offsetOf(machine.read(machine.roots[1], ToyMachine::left)), 88U);
        QVERIFY(machine.heap.dirtyCards().empty());
    }

    void aMinorCollectionClearsAYoungWeakReference() {
        ToyMachine machine(generationalKilobyte());
        machine.roots[0] = machine.make(machine.weak);
        machine.write(machine.roots[0], ToyMachine::left, machine.make(machine.node));
        fillEden(machine);
        QVERIFY(machine.read(machine.roots[0], ToyMachine::left) == Address::Null);
        QVERIFY(machine.cleared == std::vector{machine.roots[0]});
    }

    void theYoungGenerationGivesWayToALargeObject() {
        ToyMachine machine(generationalKilobyte());
        machine.roots[0] = machine.makeBlock(400);
        QCOMPARE(machine.offsetOf(machine.roots[0]), 0U);
        machine.roots[1] = machine.makeBlock(600);
        QCOMPARE(machine.offsetOf(machine.roots[1]), 400U);
        QVERIFY(machine.makeBlock(32) == Address::Null);
    }

    void aCopyLeavesItsAddressBehindAndChangesOnlyTheHandle() {
        HeapOptions options = generationalKilobyte();
        options.references = ReferenceStyle::Handles;
        ToyMachine machine(options);
        const Address handle = machine.roots[0] = machine.roots[1] = machine.make(machine.node);
        fillEden(machine);
        QVERIFY(machine.roots[0] == handle);
        QCOMPARE(machine.offsetOf(handle), 896U);
        QCOMPARE(machine.heap.pointersRewritten(), 1U);
        const Copying copying = machine.heap.copyingsOf(ObjectNumber{1}).at(0);
        QCOMPARE(copying.leftBehind, raw(machine.heap.programStart()) + 896U + raw(LockTag::Marked));
        QCOMPARE(MarkWord(machine.heap.profile(), copying.ofCopy).age(), 1U);
    }

    void aMoveRewritesOneHandleOrEachReference() {
        for (const auto& [style, rewritten] :
             {std::pair(ReferenceStyle::Direct, 3U), std::pair(ReferenceStyle::Handles, 1U)}) {
            ToyMachine machine({.references = style, .initialSize = 256, .maximumSize = 256, .record = true});
            const Address garbage = machine.makeBlock(32);
            const Address node = machine.roots[0] = machine.roots[1] = machine.make(machine.node);
            machine.write(node, ToyMachine::left, node);
            QCOMPARE(machine.offsetOf(node), 32U);
            machine.heap.collect(machine, CollectionCause::User);

            QCOMPARE(machine.offsetOf(machine.roots[0]), 0U);
            QVERIFY(machine.read(machine.roots[1], ToyMachine::left) == machine.roots[0]);
            QCOMPARE(machine.heap.pointersRewritten(), rewritten);
            QCOMPARE(machine.roots[0] == node, style == ReferenceStyle::Handles);
            QCOMPARE(machine.make(machine.node) == garbage, style == ReferenceStyle::Handles);
            QVERIFY(machine.heap.addressOf(ObjectNumber{2}) == machine.roots[0]);
        }
    }

    void aSwapFailsOnlyWhereTheTopIsSharedAndHasMoved() {
        ToyMachine machine({.initialSize = 1024, .record = true, .lanes = {AllocatorKind::Bump, AllocatorKind::Tlab}});
        machine.make(machine.node);
        const auto loseTurnTo = [&](std::uint32_t other, bool otherAllocates) {
            machine.heap.readTop(24);
            machine.heap.setThread(ThreadId{other});
            if (otherAllocates)
                machine.make(machine.node);
            machine.heap.setThread(ThreadId{0});
            return machine.offsetOf(machine.make(machine.node));
        };
        QCOMPARE(loseTurnTo(1, true), 48U);
        const FailedSwap swap = machine.heap.laneState(0).lastFailedSwap.value();
        QCOMPARE(std::tuple(raw(swap.object), swap.expected, swap.found), std::tuple(3U, 24U, 48U));
        QCOMPARE(loseTurnTo(1, false), 72U);
        QCOMPARE(machine.heap.laneState(0).failedSwaps, 1U);
        QCOMPARE(machine.heap.laneState(1).failedSwaps, 0U);
    }
};

QTEST_APPLESS_MAIN(HeapVariantsTest)
#include "HeapVariantsTest.moc"
