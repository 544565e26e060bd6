#include "model/CommandLine.h"

#include "classfile/ClassPath.h"
#include "model/Language.h"
#include "model/Text.h"

#include <QRegularExpression>
#include <algorithm>
#include <cstdio>

namespace jvmscope {
namespace {

/// Gives false for a value that the option does not take.
using OptionSetter = bool (*)(Launch& launch, const QString& value);

struct SharedOption : OptionHelp {
    OptionSetter set;
};

template <typename Size>
bool setSize(Size& size, const QString& text, std::uint64_t least, std::uint64_t most) {
    const std::uint64_t bytes = parseByteCount(text).value_or(0);
    size = static_cast<Size>(std::min(bytes, most));
    return bytes >= least;
}

bool setHeapSize(std::uint32_t& size, const QString& text) {
    return setSize(size, text, HeapOptions::smallestSize, HeapOptions::largestSize);
}

template <auto field, auto value = true>
bool setFlag(Launch& launch, const QString&) {
    launch.options.*field = value;
    return true;
}

template <auto field>
bool addFolder(Launch& launch, const QString& folder) {
    (launch.options.*field).push_back(pathOf(folder));
    return !folder.isEmpty();
}

/// The JDK reads the Nth use of a module option from the property PREFIX.N.
bool addModuleOption(Launch& launch, const std::string& prefix, const QString& value) {
    auto& properties = launch.options.properties;
    const auto uses =
        std::ranges::count_if(properties, [&](const auto& each) { return each.first.starts_with(prefix); });
    properties.emplace_back(prefix + std::to_string(uses), value.toStdString());
    return !value.isEmpty();
}

bool addModuleGrant(Launch& launch, const std::string& prefix, const QString& value) {
    static const QRegularExpression grant("^[^/=]+/[^/=]+=.+$");
    return grant.match(value).hasMatch() && addModuleOption(launch, prefix, value);
}

bool setLanes(Launch& launch, const QString& names) {
    std::vector<AllocatorKind>& lanes = launch.options.heap.lanes;
    lanes.clear();
    for (const QString& name : names.split(',', Qt::SkipEmptyParts)) {
        const auto kind = allocatorNamed(name.toStdString());
        if (!kind || std::ranges::count(lanes, *kind) != 0)
            return false;
        lanes.push_back(*kind);
    }
    return true;
}

/// As java's own, the options that start with -D or -X have their value attached.
bool hasAttachedValue(const OptionHelp& option) {
    return option.value && (option.name[1] == 'D' || option.name[1] == 'X');
}

// clang-format off
constexpr auto sharedOptions = std::to_array<SharedOption>({
    {{"-cp", "PATH", "Folders and jars to search for classes; dir/* stands for the jars in dir"},
     [](Launch& launch, const QString& value) {
         launch.options.classPath = expandClassPath(value.toStdString());
         return true;
     }},
    {{"-D", "NAME=VALUE", "Set a system property"},
     [](Launch& launch, const QString& value) {
         const QString name = value.section('=', 0, 0);
         launch.options.properties.emplace_back(name.toStdString(), value.section('=', 1).toStdString());
         return !name.isEmpty();
     }},
    {{"-ea", nullptr, "Enable assertions"}, setFlag<&VmOptions::enableAssertions>},
    {{"-Xms", "SIZE", "The program heap's first size, from 256 bytes: 512, 4k, 16m"},
     [](Launch& launch, const QString& value) { return setHeapSize(launch.options.heap.initialSize, value); }},
    {{"-Xmx", "SIZE", "The program heap's limit, from 256 bytes (default 512m)"},
     [](Launch& launch, const QString& value) { return setHeapSize(launch.options.heap.maximumSize, value); }},
    {{"-Xss", "SIZE", "Each thread's stack, from 16k (default 1m)"},
     [](Launch& launch, const QString& value) { return setSize(launch.options.stackSize, value, 16 << 10, 1 << 30); }},
    {{"-XX:MaxMetaspaceSize=", "SIZE", "The limit of class data"},
     [](Launch& launch, const QString& value) { return setSize(launch.options.metaspaceLimit, value, 1, 256 << 20); }},
    {{"-Xverify:none", nullptr, "Skip the verifier's checks"}, setFlag<&VmOptions::verify, false>},
    {{"--enable-preview", nullptr, "Allow the JDK's preview features"}, setFlag<&VmOptions::enablePreview>},
    {{"--add-opens", "GRANT", "Open a package to reflection: java.base/java.lang=ALL-UNNAMED"},
     [](Launch& launch, const QString& value) { return addModuleGrant(launch, "jdk.module.addopens.", value); }},
    {{"--add-exports", "GRANT", "Export a package: java.base/sun.nio.ch=ALL-UNNAMED"},
     [](Launch& launch, const QString& value) { return addModuleGrant(launch, "jdk.module.addexports.", value); }},
    {{"--add-modules", "NAMES", "Resolve these modules of the JDK too"},
     [](Launch& launch, const QString& value) { return addModuleOption(launch, "jdk.module.addmods.", value); }},
    {{"--record", nullptr, "Keep checkpoints and both heap lanes, as the window does"},
     [](Launch& launch, const QString&) { return launch.options.record = launch.options.heap.record = true; }},
    {{"--encoding", "NAME", "The encoding of .java files (default UTF-8)"},
     [](Launch& launch, const QString& value) { return !(launch.encoding = value).isEmpty(); }},
    {{"--jdk", "DIR", "The JDK whose class library is used (default: JAVA_HOME, then PATH)"},
     [](Launch& launch, const QString& value) { return !(launch.jdkFolder = value).isEmpty(); }},
    {{"--profile", "P", "classic32, hotspot8, hotspot17, hotspot25 or hotspot25-compact"},
     [](Launch& launch, const QString& value) {
         return (launch.profile = profileNamed(value.toStdString())).has_value();
     }},
    {{"--allocator", "A", "bump (default), tlab, first-fit, next-fit or best-fit"},
     [](Launch& launch, const QString& value) {
         const auto kind = allocatorNamed(value.toStdString());
         launch.options.heap.allocator = kind.value_or(AllocatorKind::Bump);
         return kind.has_value();
     }},
    {{"--generational", nullptr, "Eden, two survivor spaces and an old generation; with --allocator bump or tlab"},
     [](Launch&, const QString&) { return true; }}, // It depends on --allocator, which may come later.
    {{"-XX:MaxTenuringThreshold=", "AGE", "The age, 0 to 15, at which a survivor is promoted (default 15)"},
     [](Launch& launch, const QString& value) {
         bool valid = false;
         launch.options.heap.tenuringThreshold = value.toUInt(&valid);
         return valid && launch.options.heap.tenuringThreshold <= HeapOptions::oldestAge;
     }},
    {{"--references", "R", "direct (default) or handles"},
     [](Launch& launch, const QString& value) {
         launch.options.heap.references = value == "handles" ? ReferenceStyle::Handles : ReferenceStyle::Direct;
         return value == "handles" || value == "direct";
     }},
    {{"--provoke-races", nullptr, "End a thread's turn inside each new, between reading top and the compare-and-swap"},
     [](Launch& launch, const QString&) { return launch.options.heap.provokesRaces = true; }},
    {{"--lanes", "A,B", "The allocators that the heap map compares (default bump,first-fit)"}, setLanes},
    {{"--seed", "N", "A whole number that decides the thread schedule and identity hashes"},
     [](Launch& launch, const QString& value) {
         bool valid = false;
         launch.options.seed = value.toULongLong(&valid);
         return valid;
     }},
    {{"--language", "L", "en or zh_CN (default: the system's)"},
     [](Launch& launch, const QString& value) { return isLanguage(launch.language = value); }},
    {{"--collect-every", "N", "Force a collection at every Nth allocation in the program heap"},
     [](Launch& launch, const QString& value) { return (launch.options.heap.stressInterval = value.toUInt()) > 0; }},
    {{"--allow-read", "DIR", "Let the program read there too"}, addFolder<&VmOptions::allowRead>},
    {{"--allow-write", "DIR", "Let the program write there"}, addFolder<&VmOptions::allowWrite>},
});
// clang-format on

class WordReader {
public:
    WordReader(const Subcommand& subcommand, QStringList words) : m_subcommand(subcommand), m_words(std::move(words)) {
        if (subcommand.forLecture)
            m_result.launch = Launch::forLecture();
    }

    Result<Invocation> read() {
        const bool takesTarget = m_subcommand.operands == Subcommand::Operands::Target;
        while (!m_words.isEmpty() && (!takesTarget || m_result.operands.isEmpty())) {
            const QString word = m_words.takeFirst();
            if (word == "--help" || word == "-h")
                return Invocation{.own = {{"--help", {}}}};
            if (word == "--")
                m_result.operands << std::exchange(m_words, {});
            else if (!word.startsWith('-'))
                m_result.operands << word;
            else if (const auto taken = takesTarget && word == "-jar" ? takeJar() : takeOption(word); !taken)
                return tl::unexpected(taken.error());
        }
        if (m_result.operands.isEmpty() && m_subcommand.operands != Subcommand::Operands::Any)
            return refusal(
                Text::tr("too few arguments; the call is: jvmscope %1 %2").arg(m_subcommand.name, m_subcommand.usage));
        if (takesTarget)
            takeTarget();
        return reconcileHeapSizes().map([this] { return m_result; });
    }

    QString language() const { return isLanguage(m_result.launch.language) ? m_result.launch.language : QString(); }

private:
    Result<void> takeJar() {
        if (m_words.isEmpty())
            return refusal(Text::tr("-jar needs a file"));
        m_result.operands << m_words.takeFirst();
        m_result.launch.options.jar = pathOf(m_result.operands.front());
        return {};
    }

    void takeTarget() {
        m_result.launch.target = m_result.operands.takeFirst();
        for (const QString& argument : std::exchange(m_result.operands, {}) + m_words)
            m_result.launch.options.arguments.push_back(argument.toStdString());
    }

    static bool names(const QString& word, const OptionHelp& option) {
        return hasAttachedValue(option)
                   ? word.startsWith(option.name)
                   : word == option.name || (option.value && word.startsWith(option.name + QString('=')));
    }

    Result<QString> takeValue(const QString& word, const OptionHelp& option) {
        if (!option.value || hasAttachedValue(option))
            return word.mid(QLatin1String(option.name).size());
        if (word != option.name)
            return word.section('=', 1);
        if (m_words.isEmpty())
            return refusal(Text::tr("%1 needs a value: %2").arg(word, translateTableText(option.meaning)));
        return m_words.takeFirst();
    }

    Result<void> takeOption(const QString& given) {
        static const QHash<QString, QString> synonyms{{"-classpath", "-cp"},
                                                      {"--class-path", "-cp"},
                                                      {"-enableassertions", "-ea"},
                                                      {"-noverify", "-Xverify:none"}};
        const QString word = synonyms.value(given, given);
        for (const OptionHelp& option : m_subcommand.ownOptions)
            if (names(word, option))
                return takeValue(word, option).map([&](const QString& value) { m_result.own[option.name] = value; });
        const auto option =
            std::ranges::find_if(sharedOptions, [&](const OptionHelp& each) { return names(word, each); });
        if (option == sharedOptions.end())
            return refusal(Text::tr("unknown option %1").arg(word));
        m_given << option->name;
        return takeValue(word, *option).and_then([&](const QString& value) -> Result<void> {
            if (!option->set(m_result.launch, value))
                return refusal(
                    Text::tr("%1 cannot be \"%2\". %3").arg(option->name, value, translateTableText(option->meaning)));
            return {};
        });
    }

    /// A default gives way to a size that was asked for.
    Result<void> reconcileHeapSizes() {
        HeapOptions& heap = m_result.launch.options.heap;
        if (!m_given.contains("-Xms"))
            heap.initialSize = std::min(heap.initialSize, heap.maximumSize);
        if (!m_given.contains("-Xmx"))
            heap.maximumSize = std::max(heap.initialSize, heap.maximumSize);
        if (heap.initialSize > heap.maximumSize)
            return refusal(Text::tr("-Xms is larger than -Xmx"));
        return m_given.contains("--generational") ? addGenerations(heap) : Result<void>();
    }

    static Result<void> addGenerations(HeapOptions& heap) {
        const std::optional<AllocatorKind> kind = withGenerations(heap.allocator);
        if (!kind)
            return refusal(
                Text::tr("--generational cannot go with --allocator %1: copying leaves no holes for a free list. "
                         "Give bump or tlab, or compare the two with --lanes %1")
                    .arg(toText(nameOf(heap.allocator))));
        heap.allocator = *kind;
        return {};
    }

    const Subcommand& m_subcommand;
    QStringList m_words;
    QStringList m_given;
    Invocation m_result;
};

QString helpLine(const OptionHelp& option) {
    const QString call = option.name + QString(hasAttachedValue(option) ? "" : " ") + option.value;
    return "  " + call.leftJustified(27) + translateTableText(option.meaning) + '\n';
}

} // namespace

Result<Invocation> parseCommandLine(const Subcommand& subcommand, const QStringList& words) {
    return WordReader(subcommand, words).read();
}

QString languageAskedIn(const Subcommand& subcommand, QStringList words) {
    words.removeAll("--help");
    words.removeAll("-h");
    WordReader reader(subcommand, std::move(words));
    reader.read();
    return reader.language().isEmpty() ? systemLanguage() : reader.language();
}

QString helpOn(const Subcommand& subcommand) {
    QString help = Text::tr("Usage: jvmscope %1 %2").arg(subcommand.name, subcommand.usage).simplified() + '\n' +
                   translateTableText(subcommand.summary) + "\n\n" + Text::tr("Options:") + '\n';
    for (const OptionHelp& option : subcommand.ownOptions)
        help += helpLine(option);
    for (const OptionHelp& option : sharedOptions)
        help += helpLine(option);
    return help;
}

int complain(const Error& error, int status) {
    std::fprintf(stderr, "jvmscope: %s\n", translateReason(toText(error.message)).toUtf8().constData());
    return status;
}

int complain(const QString& message, int status) {
    return complain(Error{message.toStdString()}, status);
}

} // namespace jvmscope
