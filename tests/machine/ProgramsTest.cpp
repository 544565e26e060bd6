#include "machine/support/JavaPrograms.h"

#include <QRegularExpression>
#include <QTest>

using namespace jvmscope;

class ProgramsTest : public QObject {
    Q_OBJECT

    static void expectAsOnHotSpot(const JavaProgram& program, const MachineOptions& options) {
        const auto machine = program.boot(options);
        machine->run();
        const QString expected = program.expectedOutcome(options.jdk);
        if (outcomeOf(*machine) != expected)
            qWarning().noquote() << printed(*machine, Stream::Err).left(2000);
        QCOMPARE(outcomeOf(*machine).split('\n'), expected.split('\n'));
    }

private slots:
    void printsWhatHotSpotPrints_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<std::size_t>("jdk");
        for (std::size_t jdk = 0; jdk < testJdks().size(); ++jdk)
            for (const JavaProgram& program : JavaProgram::all())
                if (program.runsOn(testJdks()[jdk]))
                    QTest::addRow("%d/%s", testJdks()[jdk].release, qPrintable(program.name()))
                        << program.name() << jdk;
    }

    void printsWhatHotSpotPrints() {
        QFETCH(const QString, name);
        QFETCH(const std::size_t, jdk);
        const JavaProgram program(name);
        expectAsOnHotSpot(program, program.options(testJdks()[jdk]));
    }

    void noHeapChangesWhatIsPrinted_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<std::size_t>("variant");
        std::size_t variant = 0;
        for (const JavaProgram& program : JavaProgram::all())
            if (program.name().contains(QRegularExpression("^(basic|init|threads)/")) &&
                program.runsOn(testJdks().front()))
                QTest::newRow(qPrintable(program.name())) << program.name() << variant++;
    }

    void noHeapChangesWhatIsPrinted() {
        QFETCH(const QString, name);
        QFETCH(const std::size_t, variant);
        const JavaProgram program(name);
        MachineOptions options = program.options();
        options.heap.allocator = static_cast<AllocatorKind>(variant % allocatorNames.size());
        options.heap.profile = profiles[variant / 2 % profiles.size()].kind;
        options.heap.stressInterval = std::array{37U, 101U, 211U}[variant % 3];
        options.seed = variant;
        expectAsOnHotSpot(program, options);
    }

    void generationsAndHandlesChangeNothing_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<AllocatorKind>("allocator");
        QTest::addColumn<ReferenceStyle>("references");
        for (const char* name : {"basic/ArrayBasics", "basic/CollectionTour", "library/CopyingObjects",
                                 "library/Handles", "library/Reachability", "threads/Monitors", "threads/Pools"}) {
            QTest::addRow("generations/%s", name) << name << AllocatorKind::Generational << ReferenceStyle::Direct;
            QTest::addRow("handles/%s", name) << name << AllocatorKind::Bump << ReferenceStyle::Handles;
            QTest::addRow("both/%s", name) << name << AllocatorKind::GenerationalTlab << ReferenceStyle::Handles;
        }
    }

    void generationsAndHandlesChangeNothing() {
        QFETCH(const QString, name);
        QFETCH(const AllocatorKind, allocator);
        QFETCH(const ReferenceStyle, references);
        const JavaProgram program(name);
        MachineOptions options = program.options();
        options.heap.allocator = allocator;
        options.heap.references = references;
        options.heap.tenuringThreshold = 1;
        options.heap.stressInterval = isGenerational(allocator) ? 23 : 211;
        expectAsOnHotSpot(program, options);
    }
};

QTEST_GUILESS_MAIN(ProgramsTest)
#include "ProgramsTest.moc"
