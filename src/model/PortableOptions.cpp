#include "model/PortableOptions.h"

#include "model/CommandLine.h"
#include "model/Text.h"

namespace jvmscope {

Result<Launch> launchWithOptions(const QStringList& words, const Launch& user) {
    const Subcommand settings{.operands = Subcommand::Operands::Any, .forLecture = true};
    return parseCommandLine(settings, words).and_then([&](Invocation read) -> Result<Launch> {
        Launch& launch = read.launch;
        MachineOptions& options = launch.options;
        if (!read.own.isEmpty() || !launch.jdkFolder.isEmpty() || !options.classPath.empty() ||
            !options.allowRead.empty() || !options.allowWrite.empty())
            return refusal(Text::tr("-cp, --jdk, --allow-read, --allow-write and --help cannot be given here"));
        for (const QString& argument : read.operands)
            options.arguments.push_back(argument.toStdString());
        launch.jdkFolder = user.jdkFolder;
        launch.usersOwn = std::make_shared<Launch>(user.opening({}));
        return launch;
    });
}

QStringList portableOptionsOf(const MachineOptions& options) {
    const MachineOptions usual = Launch::forLecture().options;
    QStringList words{"--profile=" + toText(profileOf(options.heap.profile).name)};
    const auto add = [&words](bool isUnusual, const QString& word) {
        if (isUnusual)
            words << word;
    };
    const HeapOptions& heap = options.heap;
    add(withoutGenerations(heap.allocator) != usual.heap.allocator, "--allocator=" + toText(nameOf(heap.allocator)));
    add(isGenerational(heap.allocator), "--generational");
    add(heap.tenuringThreshold != usual.heap.tenuringThreshold,
        "-XX:MaxTenuringThreshold=" + digits(heap.tenuringThreshold));
    add(heap.references == ReferenceStyle::Handles, "--references=handles");
    add(heap.provokesRaces, "--provoke-races");
    add(heap.stressInterval != 0, "--collect-every=" + digits(heap.stressInterval));
    QStringList lanes;
    for (const AllocatorKind lane : heap.lanes)
        lanes << toText(nameOf(lane));
    add(heap.lanes != usual.heap.lanes, "--lanes=" + lanes.join(','));
    add(true, "-Xms" + digits(options.heap.initialSize));
    add(options.heap.maximumSize != usual.heap.maximumSize, "-Xmx" + digits(options.heap.maximumSize));
    add(options.stackSize != usual.stackSize, "-Xss" + digits(options.stackSize));
    add(options.metaspaceLimit != usual.metaspaceLimit, "-XX:MaxMetaspaceSize=" + digits(options.metaspaceLimit));
    add(options.seed != usual.seed, "--seed=" + digits(options.seed));
    add(options.enableAssertions, "-ea");
    add(options.enablePreview, "--enable-preview");
    add(!options.verify, "-Xverify:none");
    for (const auto& [name, value] : options.properties)
        words << "-D" + toText(name) + '=' + toText(value);
    add(!options.arguments.empty(), "--");
    for (const std::string& argument : options.arguments)
        words << toText(argument);
    return words;
}

} // namespace jvmscope
