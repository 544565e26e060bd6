#include "machine/support/JavaPrograms.h"

#include <QTest>

using namespace jvmscope;

class LimitsTest : public QObject {
    Q_OBJECT

private slots:
    void aFullMetaspaceIsAnErrorThatTheProgramSurvives() {
        const JavaProgram program("limits/ManyClasses");
        MachineOptions options = program.options();
        options.metaspaceLimit = 8 << 20;
        options.arguments = {"1000000"};
        const auto machine = program.boot(options);
        machine->run();
        QCOMPARE(outcomeOf(*machine), "java.lang.OutOfMemoryError: Metaspace\nmore than 100: true\nexit 0\n");
    }

    void withoutTheVerifierAnIllTypedInstructionThrows() {
        const JavaProgram program("limits/Uncast");
        MachineOptions options = program.options();
        options.verify = false;
        const auto machine = program.boot(options);
        machine->run();
        QCOMPARE(outcomeOf(*machine), "argument: 5, VerifyError\nelement: 6, VerifyError\nfield: 7, VerifyError\n"
                                      "length: 2, VerifyError\nreceiver: 7, VerifyError\nresult: a box, VerifyError\n"
                                      "storedElement: null, VerifyError\nstoredField: null, VerifyError\n"
                                      "storedStatic: null, VerifyError\nthrown: Error, VerifyError\nexit 0\n");
    }

    void historyKeepsToItsBudgetAndStillReachesEachStep() {
        const JavaProgram program("library/Exhaustion");
        MachineOptions options = program.options();
        options.record = true;
        options.historyBudget = 200 << 20;
        const auto machine = program.boot(options);
        machine->run({.step = Step{1000}});
        const std::uint64_t digest = machine->digest();
        machine->run();
        QVERIFY(machine->historyBytes() <= options.historyBudget);
        machine->seek(Step{1000});
        QCOMPARE(machine->digest(), digest);
    }
};

QTEST_GUILESS_MAIN(LimitsTest)
#include "LimitsTest.moc"
