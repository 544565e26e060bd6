// The sandbox and the overlay.

#include "interpreter/Vm.h"
#include "machine/support/JavaPrograms.h"
#include "natives/host/Overlay.h"

#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <fstream>

using namespace jvmscope;
namespace fs = std::filesystem;
using Writes = VmOptions::Writes;

Q_DECLARE_METATYPE(Writes)

namespace {

QString contentOf(const fs::path& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : "(none)";
}

void createFile(const fs::path& path, std::string_view content) {
    fs::create_directories(path.parent_path());
    std::ofstream(path) << content;
}

QStringList outcomesOf(const Machine& machine) {
    return printed(machine).split('\n', Qt::SkipEmptyParts);
}

const Overlay& overlayOf(const Machine& machine) {
    return const_cast<Vm&>(machine.vm()).state<Overlay>();
}

/// "+name" for created, "~name" for changed, "-name" for removed.
QStringList writesOf(const Machine& machine) {
    QStringList lines;
    for (const OverlayWrite& write : overlayOf(machine).writes()) {
        const fs::path name = fs::path(write.path).lexically_relative(machine.options().workingFolder);
        lines << QString::fromStdString("+~-"[raw(write.kind)] + name.string());
    }
    return lines;
}

/// Stops just after the program has printed that many lines.
void seekOutcome(Machine& machine, std::size_t count) {
    std::size_t lines = 0;
    for (const ConsoleText& piece : machine.transcript()) {
        if (piece.bytes.ends_with('\n') && ++lines == count) {
            machine.seek(Step{raw(piece.moment.step) + 1});
            return;
        }
    }
    QFAIL("the program printed too little");
}

} // namespace

class HostTest : public QObject {
    Q_OBJECT

    fs::path at(const fs::path& name) const { return fs::canonical(m_scene->path().toStdString()) / name; }

    MachineOptions optionsFor(const QString& program, Writes writes) const {
        MachineOptions options = JavaProgram("host/" + program).options();
        options.workingFolder = at("work");
        options.writes = writes;
        options.record = true;
        return options;
    }

    static std::unique_ptr<Machine> runToEnd(const MachineOptions& options) {
        auto machine = Machine::create(options);
        if (!machine)
            qFatal("%s", machine.error().message.c_str());
        (*machine)->run();
        return std::move(*machine);
    }

    std::unique_ptr<Machine> touch(Writes writes, std::vector<std::string> commands) const {
        MachineOptions options = optionsFor("Touch", writes);
        options.arguments = std::move(commands);
        return runToEnd(options);
    }

    static void addBothWaysOfWriting() {
        QTest::addColumn<Writes>("writes");
        QTest::newRow("direct") << Writes::Direct;
        QTest::newRow("overlay") << Writes::Overlay;
    }

    std::optional<QTemporaryDir> m_scene;

private slots:
    void init() {
        m_scene.emplace(QDir::temp().filePath("host 测试"));
        fs::create_directory(at("work"));
        createFile(at("outside/secret"), "hidden");
    }

    void theOverlayBehavesLikeADisk_data() {
        QTest::addColumn<QString>("program");
        QTest::addColumn<std::size_t>("jdk");
        for (std::size_t jdk = 0; jdk < testJdks().size(); ++jdk)
            for (const char* name : {"StreamsAndFiles", "PathsAndChannels"})
                QTest::addRow("%d/%s", testJdks()[jdk].release, name) << name << jdk;
    }

    void theOverlayBehavesLikeADisk() {
        QFETCH(const QString, program);
        QFETCH(const std::size_t, jdk);
        MachineOptions options = optionsFor(program, Writes::Overlay);
        options.jdk = testJdks()[jdk];
        QCOMPARE(outcomeOf(*runToEnd(options)).split('\n'),
                 JavaProgram("host/" + program).expectedOutcome(options.jdk).split('\n'));
        QVERIFY(fs::is_empty(at("work")));
    }

    void otherThreadsRunWhileOneWaitsForInput() {
        MachineOptions options = optionsFor("Touch", Writes::Overlay);
        options.arguments = {"later tick", "input"};
        const auto machine = runToEnd(options);
        QCOMPARE(outcomesOf(*machine), QStringList({"done", "tick"}));
        QCOMPARE(machine->run(), Stop::NeedsInput);
        machine->type("typed\n");
        QCOMPARE(machine->run(), Stop::Exited);
        QCOMPARE(outcomesOf(*machine).last(), "typed");
    }

    void nothingOutsideCanBeReached_data() { addBothWaysOfWriting(); }
    void nothingOutsideCanBeReached() {
        QFETCH(Writes, writes);
        createFile(at("work/own"), "mine");
        createFile(at("workshop/near"), "hidden");
        fs::create_symlink("../outside", at("work/door"));
        fs::create_symlink("../outside/new", at("work/dangling"));
        const std::vector<std::string> attempts{"read ../outside/secret",
                                                "read ../outside/missing",
                                                "read ../workshop/near",
                                                "read door/secret",
                                                "read door/../outside/secret",
                                                "list ..",
                                                "write ../new x",
                                                "write door/secret x",
                                                "write dangling x",
                                                "mkdirs ../new/deep",
                                                "delete ../outside/secret",
                                                "move own ../outside/own",
                                                "move ../outside/secret taken",
                                                "link hard ../outside/secret"};
        const QStringList outcomes = outcomesOf(*touch(writes, attempts));
        QCOMPARE(outcomes, QStringList(std::ssize(attempts), "AccessDeniedException"));
        QCOMPARE(
            outcomesOf(*touch(writes, {"symlink made ../outside/secret", "stream made", "exists made", "read own"})),
            QStringList({"done", "FileNotFoundException", "false", "mine"}));
        QCOMPARE(contentOf(at("outside/secret")), "hidden");
        QVERIFY(!fs::exists(at("new")) && !fs::exists(at("outside/new")));
    }

    void optionsWidenTheSandbox() {
        MachineOptions options = optionsFor("Touch", Writes::Direct);
        options.arguments = {"read ../outside/secret", "write ../outside/secret changed"};
        options.allowRead = {at("outside/")};
        QCOMPARE(outcomesOf(*runToEnd(options)), QStringList({"hidden", "AccessDeniedException"}));
        options.allowWrite = {at("outside")};
        QCOMPARE(outcomesOf(*runToEnd(options)), QStringList({"hidden", "done"}));
        QCOMPARE(contentOf(at("outside/secret")), "changed");
    }

    void aManifestGrantsOnlyJarsAndItsOwnFolder() {
        createFile(at("app/data/table"), "granted");
        createFile(at("other/helper.jar"), "jar");
        createFile(at("manifest"),
                   "Main-Class: Touch\nClass-Path: data/ ../outside/ ../outside/secret ../other/helper.jar\n");
        MachineOptions options = optionsFor("Touch", Writes::Direct);
        options.jar = at("app/app.jar");
        QCOMPARE(QProcess::execute((options.jdk.home / "bin/jar").c_str(),
                                   {"cfm", options.jar.c_str(), at("manifest").c_str(), "-C",
                                    options.classPath.front().c_str(), "."}),
                 0);
        options.classPath.clear();
        options.mainClass.clear();
        options.arguments = {"read ../app/data/table", "read ../other/helper.jar", "read ../outside/secret",
                             "write ../app/data/table x"};
        QCOMPARE(outcomesOf(*runToEnd(options)),
                 QStringList({"granted", "jar", "AccessDeniedException", "AccessDeniedException"}));
    }

    void otherWaysOutAreRefused() {
        MachineOptions options = optionsFor("Touch", Writes::Direct);
        options.arguments = {"environment",          "socket", "datagram", "resolve name.invalid", "process true",
                             "library libverify.so", "window", "dialog"};
        for (const Jdk& jdk : testJdks()) {
            options.jdk = jdk;
            QCOMPARE(outcomesOf(*runToEnd(options)),
                     QStringList({"{}", "SocketException", "SocketException", "UnknownHostException", "IOException",
                                  "UnsatisfiedLinkError", "HeadlessException", "HeadlessException"}));
        }
    }

    void theTemporaryFolderGoesWithTheMachine() {
        const QByteArray usual = QDir::tempPath().toUtf8();
        fs::create_directory(at("tmp"));
        qputenv("TMPDIR", at("tmp").c_str());
        auto machine = touch(Writes::Direct, {"temporary"});
        qputenv("TMPDIR", usual);
        QCOMPARE(outcomesOf(*machine), QStringList{"/tmp/jvmscope-private"});
        QVERIFY(!fs::is_empty(at("tmp")));
        machine.reset();
        QVERIFY(fs::is_empty(at("tmp")));
    }

    void aMappedFileIsWrittenWhenTheRunEnds() {
        touch(Writes::Direct, {"map file stored"});
        QCOMPARE(contentOf(at("work/file")), "stored");
    }

    void aFileStaysOpenAmongManyOthers() {
        createFile(at("work/file"), "ab");
        QCOMPARE(outcomesOf(*touch(Writes::Direct, {"hold file", "next", "leak file 1500", "next"})),
                 QStringList({"done", "a", "done", "b"}));
    }

    void randomNumbersFollowTheSeed() {
        MachineOptions options = optionsFor("Touch", Writes::Overlay);
        options.arguments = {"random"};
        const QString first = printed(*runToEnd(options));
        QCOMPARE(printed(*runToEnd(options)), first);
        options.seed = 1;
        QVERIFY(printed(*runToEnd(options)) != first);
    }

    void theOverlayRewindsAndCanBeKept() {
        createFile(at("work/log"), "one");
        createFile(at("work/old/page"), "text");
        const auto machine = touch(
            Writes::Overlay, {"append log +two", "move old new", "write 新 fresh", "temporary", "read log", "list ."});
        QCOMPARE(outcomesOf(*machine).mid(4), QStringList({"one+two", "[log, new, 新]"}));
        const QStringList all{"~log", "+new", "+new/page", "-old", "-old/page", "+新"};
        QCOMPARE(writesOf(*machine), all);

        seekOutcome(*machine, 1);
        QCOMPARE(writesOf(*machine), QStringList{"~log"});
        machine->seek(Step{0});
        QCOMPARE(writesOf(*machine), QStringList{});
        machine->run();
        QCOMPARE(writesOf(*machine), all);
        QCOMPARE(contentOf(at("work/log")), "one");

        QVERIFY(overlayOf(*machine).keep());
        QCOMPARE(contentOf(at("work/log")), "one+two");
        QCOMPARE(contentOf(at("work/new/page")), "text");
        QCOMPARE(contentOf(at("work/新")), "fresh");
        QVERIFY(!fs::exists(at("work/old")));
    }

    void keepingFollowsNoLinkThatReplacedAFolder() {
        createFile(at("work/folder/secret"), "mine");
        const auto machine =
            touch(Writes::Overlay, {"delete folder/secret", "delete folder", "symlink folder ../outside"});
        QVERIFY(overlayOf(*machine).keep());
        QVERIFY(fs::is_symlink(at("work/folder")));
        QCOMPARE(contentOf(at("outside/secret")), "hidden");
    }

    void theOverlayHasALimit() {
        QCOMPARE(outcomesOf(*touch(Writes::Overlay, {"grow huge 4000000000", "write small x"})),
                 QStringList({"IOException", "done"}));
    }

    void aReplayTouchesNoFile() {
        createFile(at("work/log"), "one");
        const auto machine = touch(Writes::Direct, {"append log +two", "read log"});
        const std::uint64_t end = machine->digest();
        createFile(at("work/log"), "other");
        machine->seek(Step{0});
        machine->run();
        QCOMPARE(machine->digest(), end);
        QCOMPARE(contentOf(at("work/log")), "other");
    }

    void aNewFutureCanReadAFileThatTheOldOneClosed() {
        createFile(at("work/file"), "ab");
        const auto machine = touch(Writes::Overlay, {"hold file", "next", "next", "release"});
        seekOutcome(*machine, 2);
        createFile(at("work/file"), "aZ");
        machine->collectNow();
        machine->run();
        QCOMPARE(outcomesOf(*machine), QStringList({"done", "a", "Z", "done"}));
    }
};

QTEST_GUILESS_MAIN(HostTest)
#include "HostTest.moc"
