#include "machine/support/JavaPrograms.h"

#include <QDirIterator>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <algorithm>

namespace jvmscope {
namespace {

const QDir programsFolder(PROJECT_ROOT "/tests/machine/programs");

QByteArray contentOf(const QString& relative) {
    QFile file(programsFolder.filePath(relative));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString directiveOf(const QString& name, const QString& key) {
    const QRegularExpression line("^// " + key + ": (.*)$", QRegularExpression::MultilineOption);
    return line.match(QString::fromUtf8(contentOf(name + ".java"))).captured(1);
}

QString scratchFolder(const QString& name) {
    static const QTemporaryDir scratch;
    QDir().mkpath(scratch.filePath(name));
    return scratch.filePath(name);
}

/// The oldest JDK that can compile a program does so for all.
QString compiledGroup(const QString& group, int release) {
    QString classes = scratchFolder(QString("classes/%1-%2").arg(group).arg(release));
    if (!QDir(classes).isEmpty())
        return classes;
    QStringList arguments{"-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-g", "-encoding", "UTF-8", "-d", classes};
    for (const JavaProgram& each : JavaProgram::all())
        if (each.name().startsWith(group + '/') && directiveOf(each.name(), "release").toInt() == release)
            arguments << programsFolder.filePath(each.name() + ".java");
    const Jdk& jdk = *std::ranges::find_if(testJdks(), [&](const Jdk& each) { return each.release >= release; });
    QProcess javac;
    javac.start(QString::fromStdString(jdk.home / "bin/javac"), arguments);
    if (!javac.waitForFinished(-1) || javac.exitCode() != 0)
        qFatal("javac: %s", javac.readAllStandardError().constData());
    return classes;
}

void applyOption(MachineOptions& options, const QString& option) {
    const auto size = [&] { return option.mid(4).chopped(1).toUInt() << (option.endsWith('m') ? 20 : 10); };
    if (option.startsWith("-Xmx"))
        options.heap.maximumSize = size();
    else if (option.startsWith("-Xss"))
        options.stackSize = size();
    else if (option.startsWith("-D"))
        options.properties.emplace_back(option.mid(2).section('=', 0, 0).toStdString(),
                                        option.section('=', 1).toStdString());
    else if (option == "-ea")
        options.enableAssertions = true;
    else
        qFatal("unknown option %s", qPrintable(option));
}

} // namespace

const std::vector<Jdk>& testJdks() {
    static const std::vector<Jdk> chosen = [] {
        const std::vector<Jdk> installed = Jdk::installed();
        std::vector<Jdk> found;
        for (const int release : {17, 21, 25})
            if (const auto jdk = std::ranges::find(installed, release, &Jdk::release); jdk != installed.end())
                found.push_back(*jdk);
        if (found.empty())
            qFatal("The tests need JDK 17, 21 or 25.");
        return found;
    }();
    return chosen;
}

std::vector<JavaProgram> JavaProgram::all() {
    std::vector<JavaProgram> programs;
    for (const QString& group : programsFolder.entryList(QDir::Dirs | QDir::NoDotAndDotDot))
        for (const QFileInfo& source : QDir(programsFolder.filePath(group)).entryInfoList({"*.java"}))
            programs.emplace_back(group + '/' + source.baseName());
    return programs;
}

bool JavaProgram::runsOn(const Jdk& jdk) const {
    return directiveOf(m_name, "release").toInt() <= jdk.release;
}

MachineOptions JavaProgram::options(const Jdk& jdk) const {
    MachineOptions options;
    options.jdk = jdk;
    options.classPath = {
        compiledGroup(m_name.section('/', 0, 0), directiveOf(m_name, "release").toInt()).toStdString()};
    options.mainClass = m_name.section('/', 1).toStdString();
    options.workingFolder = scratchFolder(QString("work/%1-%2").arg(m_name).arg(jdk.release)).toStdString();
    options.properties = {{"file.encoding", "UTF-8"}, {"stdout.encoding", "UTF-8"}};
    options.heap.profile = profileForJdk(jdk.release);
    options.streams = MachineOptions::Streams::Captured;
    options.time = VmOptions::Time::Counted;
    for (const QString& option : directiveOf(m_name, "options").split(' ', Qt::SkipEmptyParts))
        applyOption(options, option);
    return options;
}

std::unique_ptr<Machine> JavaProgram::boot(const MachineOptions& options) const {
    auto machine = Machine::create(options);
    if (!machine)
        qFatal("%s", machine.error().message.c_str());
    (*machine)->type(contentOf(m_name + ".in").toStdString());
    (*machine)->closeInput();
    return std::move(*machine);
}

QString JavaProgram::expectedOutcome(const Jdk& jdk) const {
    for (int release = jdk.release; release > Jdk::oldestRelease; --release)
        if (const QString own = QString("%1.%2.out").arg(m_name).arg(release); programsFolder.exists(own))
            return QString::fromUtf8(contentOf(own));
    return QString::fromUtf8(contentOf(m_name + ".out"));
}

QString printed(const Machine& machine, Stream stream) {
    std::string text;
    for (const ConsoleText& piece : machine.transcript().first(machine.transcriptSoFar()))
        if (piece.stream == stream)
            text += piece.bytes;
    return QString::fromStdString(text);
}

QString outcomeOf(const Machine& machine) {
    return printed(machine) + QString("exit %1\n").arg(machine.exitStatus().value_or(-1));
}

} // namespace jvmscope
