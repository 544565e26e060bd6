#include "interpreter/StackWalk.h"
#include "machine/support/JavaPrograms.h"
#include "memory/Heap.h"

#include <QTest>
#include <algorithm>
#include <map>
#include <random>

using namespace jvmscope;

class TimeTravelTest : public QObject {
    Q_OBJECT

    static std::unique_ptr<Machine> record(const QString& name, std::uint64_t seed = 0) {
        const JavaProgram program(name);
        MachineOptions options = program.options();
        options.record = options.heap.record = true;
        options.heap.initialSize = seed % 2 == 0 ? 512 : 1U << 20;
        options.heap.allocator = seed % 3 == 2 ? AllocatorKind::FirstFit : AllocatorKind::Bump;
        options.seed = seed;
        return program.boot(options);
    }

    static std::vector<std::uint64_t> someOf(std::uint64_t first, std::uint64_t last, std::mt19937_64& random) {
        std::vector<std::uint64_t> chosen(12);
        std::ranges::generate(chosen, [&] { return std::uniform_int_distribution(first, last)(random); });
        std::ranges::sort(chosen);
        return chosen;
    }

    static Moment endOf(const QString& name, std::uint64_t seed) {
        const auto machine = record(name, seed);
        machine->run();
        return machine->now();
    }

    static Goal atLine(std::uint32_t line) {
        return {.breakAt = [line](const Method& method, std::uint32_t pc) {
            return placeOf(method, pc).line == line && (pc == 0 || placeOf(method, pc - 1).line != line);
        }};
    }

    static void addPrograms() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<quint64>("seed");
        quint64 seed = 0;
        for (const char* name :
             {"basic/Lambdas", "basic/TryFinally", "basic/ReadInput", "basic/Arithmetic", "init/FailingInit",
              "threads/Monitors", "threads/InitRace", "threads/LocksAndLocals", "library/Reachability"})
            QTest::newRow(name) << QString(name) << seed++;
    }

private slots:
    void anyOrderOfSeeksGivesTheStateOfAStraightRun_data() { addPrograms(); }

    void anyOrderOfSeeksGivesTheStateOfAStraightRun() {
        QFETCH(const QString, name);
        QFETCH(const quint64, seed);
        std::mt19937_64 random(seed);
        std::vector<std::uint64_t> steps = someOf(0, raw(endOf(name, seed).step), random);
        std::map<std::uint64_t, std::pair<std::uint64_t, QString>> expected;
        const auto straight = record(name, seed);
        for (const std::uint64_t step : steps) {
            straight->run({.step = Step{step}});
            expected[step] = {straight->digest(), printed(*straight)};
        }
        QVERIFY(expected.begin()->second != expected.rbegin()->second);

        const auto traveller = record(name, seed);
        for (int round = 0; round < 2; ++round) {
            std::ranges::shuffle(steps, random);
            for (const std::uint64_t step : steps) {
                traveller->seek(Step{step});
                QCOMPARE(printed(*traveller), expected[step].second);
                QCOMPARE(traveller->digest(), expected[step].first);
            }
        }
    }

    void fastAndWatchedExecutionAgree_data() { addPrograms(); }

    // A goal one bytecode away leaves no room for a fast run, in the JDK's code either.
    void fastAndWatchedExecutionAgree() {
        QFETCH(const QString, name);
        QFETCH(const quint64, seed);
        std::mt19937_64 random(seed);
        const auto fast = record(name, seed);
        const auto watched = record(name, seed);
        for (const std::uint64_t position :
             someOf(raw(fast->now().position), raw(endOf(name, seed).position), random)) {
            fast->run({.position = Position{position}});
            watched->run({.position = Position{position - std::min<std::uint64_t>(position, 40'000)}, .detail = true});
            while (raw(watched->now().position) < position && !watched->exitStatus())
                watched->run({.position = Position{raw(watched->now().position) + 1}, .detail = true});
            QCOMPARE(raw(watched->now().step), raw(fast->now().step));
            QCOMPARE(watched->digest(), fast->digest());
        }
    }

    // The seed moves the turns of the JDK's own threads, also into an instruction that waits for a class.
    void oneThreadTakesTheSameStepsUnderEachSeed() {
        const Step steps = endOf("init/FailingInit", 0).step;
        for (std::uint64_t seed = 1; seed < 8; ++seed)
            QCOMPARE(raw(endOf("init/FailingInit", seed).step), raw(steps));
    }

    void breakpointsStopAtTheSameStepsInBothDirections() {
        const auto machine = record("threads/SpinWait");
        const Goal goal = atLine(13);
        std::vector<Step> forward;
        while (machine->run(goal) == Stop::Breakpoint)
            forward.push_back(machine->now().step);
        QCOMPARE(forward.size(), 8U);
        std::vector<Step> backward;
        while (machine->runBack(goal) == Stop::Breakpoint)
            backward.insert(backward.begin(), machine->now().step);
        QVERIFY(backward == forward);
        QCOMPARE(raw(machine->now().step), 0U);
    }

    void aCollectionByTheUserIsPartOfTheNewFuture() {
        const auto machine = record("basic/CollectionTour", 1);
        machine->run();
        const QString outcome = outcomeOf(*machine);
        machine->seek(Step{60});
        machine->collectNow();
        QVERIFY(machine->frontier() == machine->now());
        machine->seek(Step{200});
        const std::uint64_t digest = machine->digest();
        machine->seek(Step{59});
        QCOMPARE(machine->vm().heap.collections(), 0U);
        machine->seek(Step{200});
        QCOMPARE(machine->vm().heap.collections(), 1U);
        QCOMPARE(machine->digest(), digest);
        machine->run();
        QCOMPARE(outcomeOf(*machine), outcome);
    }
};

QTEST_GUILESS_MAIN(TimeTravelTest)
#include "TimeTravelTest.moc"
