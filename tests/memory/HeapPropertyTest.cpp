#include "memory/support/Mutator.h"

#include <QTest>
#include <algorithm>

using namespace jvmscope;

namespace {

const std::vector<AllocatorKind> allAllocators{AllocatorKind::Bump, AllocatorKind::Tlab, AllocatorKind::FirstFit,
                                               AllocatorKind::NextFit, AllocatorKind::BestFit};

HeapOptions recording(AllocatorKind allocator, ProfileKind profile = ProfileKind::Hotspot17) {
    return {.profile = profile,
            .allocator = allocator,
            .tenuringThreshold = 2,
            .initialSize = 512,
            .maximumSize = 64U << 10,
            .systemLimit = 1U << 20,
            .record = true,
            .lanes = allAllocators};
}

/// Blocks, free blocks and the unused ends of buffers never overlap, and with the waste they fill the capacity.
bool addsUp(const Heap& heap, std::size_t lane) {
    const LaneState state = heap.laneState(lane);
    std::vector<FreeBlock> pieces = state.freeBlocks;
    std::uint32_t used = 0;
    for (const Block& block : heap.laneBlocks(lane)) {
        pieces.push_back({block.address, block.size});
        used += block.size;
    }
    for (const ThreadBuffer& buffer : state.buffers) {
        if (buffer.top != buffer.end)
            pieces.push_back({buffer.top, buffer.end - buffer.top});
    }
    std::ranges::sort(pieces, {}, &FreeBlock::address);
    std::uint32_t end = 0;
    std::uint32_t total = state.wasted;
    for (const FreeBlock& piece : pieces) {
        if (piece.address < end)
            return false;
        end = piece.address + piece.size;
        total += piece.size;
    }
    std::uint32_t largest = 0;
    for (const FreeBlock& block : state.freeBlocks)
        largest = std::max(largest, block.size);
    // Of the generations' free blocks, some take no new object.
    return used == state.used && end <= state.capacity && total == state.capacity &&
           (state.generations ? state.largestFreeBlock <= largest : state.largestFreeBlock == largest);
}

bool sameLane(const Heap& one, const Heap& other, std::size_t lane) {
    const auto figures = [](const LaneState& state) {
        return std::tuple(state.capacity, state.top, state.used, state.wasted, state.blocksSearched, state.collections,
                          state.bytesMoved, state.freeBlocks, state.buffers, state.samples);
    };
    const auto sameBlock = [](const Block& left, const Block& right) {
        return left.object == right.object && left.address == right.address && left.size == right.size &&
               left.shape->name == right.shape->name;
    };
    return figures(one.laneState(lane)) == figures(other.laneState(lane)) &&
           std::ranges::equal(one.laneBlocks(lane), other.laneBlocks(lane), sameBlock);
}

bool sameLanes(const Heap& one, const Heap& other) {
    for (std::size_t lane = 0; lane < one.laneCount(); ++lane) {
        if (!sameLane(one, other, lane))
            return false;
    }
    return true;
}

/// Uses up the objects that are stamped one by one, after which a recording heap opens its inline buffer.
void warmUp(ToyMachine& machine) {
    for (int count = 0; count < 50'000; ++count)
        machine.make(machine.empty);
}

void addAllocatorRows() {
    QTest::addColumn<AllocatorKind>("allocator");
    for (const AllocatorKind kind : allAllocators)
        QTest::newRow(std::string(nameOf(kind)).c_str()) << kind;
}

/// Each way to place objects, with each kind of reference.
void addHeapRows() {
    QTest::addColumn<AllocatorKind>("allocator");
    QTest::addColumn<ReferenceStyle>("references");
    for (std::size_t index = 0; index <= raw(AllocatorKind::GenerationalTlab); ++index) {
        const auto kind = static_cast<AllocatorKind>(index);
        const std::string name = std::string(nameOf(kind)) + (isGenerational(kind) ? ", generational" : "");
        QTest::newRow(name.c_str()) << kind << ReferenceStyle::Direct;
        QTest::newRow((name + ", handles").c_str()) << kind << ReferenceStyle::Handles;
    }
}

HeapOptions heapOfRow(ProfileKind profile = ProfileKind::Hotspot17) {
    QFETCH(AllocatorKind, allocator);
    QFETCH(ReferenceStyle, references);
    HeapOptions options = recording(allocator, profile);
    options.references = references;
    return options;
}

} // namespace

class HeapPropertyTest : public QObject {
    Q_OBJECT

private slots:
    void collectionsLoseNothing_data() { addHeapRows(); }
    void collectionsLoseNothing() {
        for (const Profile& profile : profiles) {
            for (const std::uint32_t stress : {0U, 3U}) {
                ToyMachine roomy({.profile = profile.kind, .maximumSize = 16U << 20});
                HeapOptions options = heapOfRow(profile.kind);
                options.record = false;
                options.stressInterval = stress;
                ToyMachine tight(options);
                const std::uint32_t seed = raw(profile.kind) * 10U + stress;
                Mutator expected(roomy, seed);
                Mutator actual(tight, seed);
                for (int round = 0; round < 10; ++round) {
                    QVERIFY(expected.run(300) && actual.run(300));
                    QVERIFY(actual.reachableGraph() == expected.reachableGraph());
                }
                QVERIFY(tight.heap.collections() > (stress != 0 ? 900U : 5U));
                QVERIFY(!actual.sawDirtyMemory());
            }
        }
    }

    void eachLaneEqualsARealRun_data() { addAllocatorRows(); }
    void eachLaneEqualsARealRun() {
        QFETCH(AllocatorKind, allocator);
        ToyMachine bumping(recording(AllocatorKind::Bump, ProfileKind::Hotspot25Compact));
        ToyMachine real(recording(allocator, ProfileKind::Hotspot25Compact));
        Mutator first(bumping, 7);
        Mutator second(real, 7);
        for (int round = 0; round < 16; ++round) {
            if (round == 8) {
                warmUp(bumping);
                warmUp(real);
            }
            QVERIFY(first.run(round * 70 + 5) && second.run(round * 70 + 5));
            QVERIFY(real.heap.laneState(raw(allocator)).isReal);
            QVERIFY(sameLanes(bumping.heap, real.heap));
            QVERIFY(addsUp(real.heap, raw(allocator)));
        }
        QVERIFY(bumping.madeInline > 1000);
    }

    void recordingAndDetailChangeNoAddress_data() { addAllocatorRows(); }
    void recordingAndDetailChangeNoAddress() {
        QFETCH(AllocatorKind, allocator);
        HeapOptions options = recording(allocator);
        options.lanes = {AllocatorKind::Bump, AllocatorKind::FirstFit};
        ToyMachine fast(options);
        ToyMachine detailed(options);
        options.record = false;
        ToyMachine plain(options);
        std::vector<Mutator> mutators;
        for (ToyMachine* machine : {&fast, &detailed, &plain}) {
            warmUp(*machine);
            mutators.emplace_back(*machine, 3);
        }
        for (int round = 0; round < 12; ++round) {
            detailed.setDetail(round % 3 != 2);
            for (Mutator& mutator : mutators)
                QVERIFY(mutator.run(500));
            QVERIFY(fast.roots == plain.roots && detailed.roots == plain.roots);
            QCOMPARE(fast.heap.used(), plain.heap.used());
            QVERIFY(sameLanes(fast.heap, detailed.heap));
        }
    }

    void lookingAgreesWithItselfAndChangesNothing_data() { addHeapRows(); }
    void lookingAgreesWithItselfAndChangesNothing() {
        HeapOptions options = heapOfRow();
        options.lanes.clear();
        ToyMachine machine(options);
        warmUp(machine);
        Mutator mutator(machine, 11);
        for (int round = 0; round < 6; ++round) {
            QVERIFY(mutator.run(700));
            const auto before = machine.save();
            const Heap& heap = machine.heap;
            const std::vector<ObjectNumber> live = heap.liveSet(machine);
            const std::vector<Block> blocks = heap.laneBlocks(0);
            QCOMPARE(raw(blocks.back().object), heap.objectsBorn());
            QCOMPARE(heap.objectsBorn(), machine.clock);
            QVERIFY(addsUp(heap, 0));
            for (const Block& block : blocks) {
                const Address object = heap.addressOf(block.object);
                QCOMPARE(machine.offsetOf(object), block.address);
                QVERIFY(heap.numberOf(object) == block.object && &heap.objects().shapeOf(object) == block.shape);
            }
            for (const Block& block : std::span(blocks).last(std::min<std::size_t>(blocks.size(), 20))) {
                QCOMPARE(heap.pathFromRoot(heap.addressOf(block.object), machine).has_value(),
                         std::ranges::binary_search(live, block.object));
            }
            QVERIFY(machine.save() == before);
            machine.heap.collect(machine, CollectionCause::User);
            QVERIFY(std::ranges::equal(heap.laneBlocks(0), live, {}, &Block::object));
        }
    }

    void theLiveRangesHoldAllState_data() { addHeapRows(); }
    void theLiveRangesHoldAllState() {
        ToyMachine straight(heapOfRow());
        ToyMachine rewound(heapOfRow());
        Mutator expected(straight, 5);
        Mutator actual(rewound, 5);
        for (int round = 0; round < 6; ++round) {
            const auto saved = rewound.save();
            const std::vector<Address> roots = rewound.roots;
            const std::uint64_t clock = rewound.clock;
            QVERIFY(Mutator(rewound, 99).run(900));
            rewound.restore(saved);
            rewound.roots = roots;
            rewound.clock = clock;

            QVERIFY(expected.run(400) && actual.run(400));
            QVERIFY(rewound.roots == straight.roots && actual.reachableGraph() == expected.reachableGraph());
            QVERIFY(sameLanes(rewound.heap, straight.heap));
            for (std::size_t lane = 0; lane < rewound.heap.laneCount(); ++lane)
                QVERIFY(addsUp(rewound.heap, lane));
        }
        const auto isMinor = [](const EventDetail& each) { return std::get<GcEvent>(each).isMinor; };
        QCOMPARE(std::ranges::count_if(straight.events, isMinor) > 5, straight.heap.isGenerational());
    }

    void searchesEqualAPlainWalkOfTheList_data() {
        QTest::addColumn<AllocatorKind>("allocator");
        for (const AllocatorKind kind : std::span(allAllocators).last(3))
            QTest::newRow(std::string(nameOf(kind)).c_str()) << kind;
    }
    void searchesEqualAPlainWalkOfTheList() {
        QFETCH(AllocatorKind, allocator);
        ToyMachine machine(
            {.allocator = allocator, .initialSize = 32U << 10, .maximumSize = 32U << 10, .record = true, .lanes = {}});
        machine.roots.resize(80);
        std::mt19937 random(1);
        std::uint32_t lastEnd = 0;
        for (int count = 0; count < 2500; ++count) {
            const auto size = static_cast<std::uint32_t>(16 + random() % (count % 16 == 0 ? 200 : 20) * 8);
            const LaneState before = machine.heap.laneState(0);
            const Address object = machine.roots[random() % machine.roots.size()] = machine.makeBlock(size);
            const std::uint32_t rover = std::exchange(lastEnd, machine.offsetOf(object) + size);
            if (object == Address::Null || machine.heap.collections() != before.collections)
                continue;

            std::vector<FreeBlock> list = before.freeBlocks;
            if (allocator == AllocatorKind::NextFit)
                std::ranges::rotate(list, std::ranges::lower_bound(list, rover, {}, &FreeBlock::address));
            std::optional<FreeBlock> chosen;
            std::uint32_t searched = 0;
            for (const FreeBlock& block : list) {
                ++searched;
                if (block.size >= size && (!chosen || block.size < chosen->size))
                    chosen = block;
                if (chosen && (allocator != AllocatorKind::BestFit || chosen->size == size))
                    break;
            }
            QVERIFY(chosen);
            QCOMPARE(machine.offsetOf(object), chosen->address);
            QCOMPARE(machine.heap.laneState(0).blocksSearched, searched);
        }
        QVERIFY(machine.heap.collections() > 5);
    }
};

QTEST_APPLESS_MAIN(HeapPropertyTest)
#include "HeapPropertyTest.moc"
