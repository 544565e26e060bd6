#include "model/program/Program.h"

#include "classfile/Attributes.h"
#include "model/Files.h"
#include "model/Language.h"
#include "model/Text.h"
#include "model/program/Javac.h"
#include "model/program/ScratchFolder.h"

#include <QDirIterator>
#include <QSet>
#include <algorithm>
#include <future>
#include <map>

namespace jvmscope {
namespace {

bool hasEnding(const QString& path, const char* ending) {
    return path.endsWith(QLatin1String(ending), Qt::CaseInsensitive);
}

bool isArchive(const QString& path) {
    return std::ranges::any_of(std::array{".jar", ".war", ".zip", ".jmod"},
                               [&](const char* ending) { return hasEnding(path, ending); });
}

QStringList filesUnder(const QString& folder, const QString& pattern,
                       QDirIterator::IteratorFlag depth = QDirIterator::Subdirectories) {
    QStringList files;
    for (QDirIterator each(folder, {pattern}, QDir::Files, depth); each.hasNext();)
        files << each.next();
    files.sort();
    return files;
}

/// From JDK 25 on, main may be an instance method and need not take arguments.
bool declaresMain(const ClassFile& file, int release) {
    return std::ranges::any_of(file.methods, [release](const MethodInfo& method) {
        const bool takesArguments = method.descriptor == "([Ljava/lang/String;)V";
        if (method.name != "main")
            return false;
        if (release >= 25)
            return !method.flags.isPrivate() && (takesArguments || method.descriptor == "()V");
        return takesArguments && method.flags.isPublic() && method.flags.isStatic();
    });
}

Result<ProgramClass> summarize(const SharedBytes& bytes, const QString& path, const Jdk& jdk) {
    const auto parsed = parseClassFile(bytes, Checks::Viewing);
    if (!parsed)
        return refusal(Text::tr("%1 is not a valid class file: %2 (at byte %3). Compile it again, or open its source.")
                           .arg(path, translateReason(toText(parsed.error().message)), digits(parsed.error().offset)));
    const ClassFile& file = **parsed;
    ProgramClass summary{.name = javaName(file.name),
                         .superName = javaName(file.superName),
                         .sourceFile = fromClassFile(sourceFile(file).value_or("")),
                         .isInterface = file.flags.isInterface(),
                         .hasMain = declaresMain(file, jdk.release)};
    for (const PoolIndex interface : file.interfaces)
        summary.interfaces << javaName(file.pool.className(interface));
    if (file.majorVersion > majorVersionOf(jdk.release))
        summary.problem = Text::tr("%1 was compiled for Java %2, but the JDK in use is %3. Choose a JDK %2 or later, "
                                   "or compile with --release %3.")
                              .arg(summary.name, digits(file.majorVersion - majorVersionOf(0)), digits(jdk.release));
    return summary;
}

Result<ProgramClass> summarizeFile(const QString& path, const Jdk& jdk) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return refusal(Text::tr("Cannot read %1: %2").arg(path, file.errorString()));
    if (file.peek(4) != "\xCA\xFE\xBA\xBE")
        return refusal(Text::tr("%1 is not a class file. Open a .class, .java or .jar file, or a folder.").arg(path));
    return readWholeFile(path, qint64{maxClassFileSize}).and_then([&](const QByteArray& bytes) {
        return summarize(SharedBytes::owning({bytes.begin(), bytes.end()}), path, jdk);
    });
}

/// On all processors: inflating a large jar would keep one busy for a second.
std::vector<Result<ProgramClass>> summarizeAll(const std::vector<ClassPath::Entry>& entries, const Jdk& jdk) {
    constexpr std::size_t worthAThread = 500;
    std::vector<Result<ProgramClass>> summaries(entries.size());
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t index = next++; index < entries.size(); index = next++)
            summaries[index] = entries[index].read().and_then(
                [&](const SharedBytes& bytes) { return summarize(bytes, toText(entries[index].path), jdk); });
    };
    std::vector<std::future<void>> helpers;
    constexpr unsigned mostThreads = 8;
    while (helpers.size() + 1 < std::min<std::size_t>(entries.size() / worthAThread,
                                                      std::min(std::thread::hardware_concurrency(), mostThreads)))
        helpers.push_back(std::async(std::launch::async, work));
    work();
    for (std::future<void>& helper : helpers)
        helper.get();
    return summaries;
}

class Opener {
public:
    explicit Opener(const OpenOptions& options) : m_options(options), m_program{.scratch = options.scratch} {}

    Result<void> add(const QString& given) {
        const QFileInfo info(given);
        const QString path = info.absoluteFilePath();
        if (info.isDir())
            return addFolder(path);
        if (!info.isFile())
            return refusal(Text::tr("%1 does not exist. Check the path.").arg(given));
        if (hasEnding(path, ".java")) {
            m_program.sourceFiles << path;
            return {};
        }
        return isArchive(path) ? addArchive(path) : addClassFile(path);
    }

    void addByName(const QString& className) {
        m_named << QString(className).replace('/', '.');
        if (m_options.classPath.empty())
            addRoot(".");
        if (!m_options.listClasses)
            return;
        if (m_options.classPath.empty())
            addAll(filesUnder(".", "*.class", QDirIterator::NoIteratorFlags));
        else
            listClassPath(m_options.classPath);
    }

    Result<Program> finish() {
        if (!m_program.sourceFiles.isEmpty())
            if (const auto compiled = compile(); !compiled)
                return tl::unexpected(compiled.error());
        m_program.classPath.insert(m_program.classPath.end(), m_options.classPath.begin(), m_options.classPath.end());
        m_program.mains = m_named;
        for (auto& [name, summary] : m_classes) {
            if (m_named.isEmpty() && summary.hasMain)
                m_program.mains << name;
            m_program.classes.push_back(std::move(summary));
        }
        if (m_program.classes.empty() && m_named.isEmpty())
            return refusal(
                m_program.warnings.value(0, Text::tr("There are no classes in what was opened. Open a .class, .java or "
                                                     ".jar file, or a folder that holds some.")));
        return std::move(m_program);
    }

private:
    void addRoot(const QString& root) {
        if (std::ranges::find(m_program.classPath, pathOf(root)) == m_program.classPath.end())
            m_program.classPath.push_back(pathOf(root));
    }

    void remember(const Result<ProgramClass>& summary) {
        if (!summary)
            m_program.warnings << toText(summary.error().message);
        else if (summary->name != "module-info")
            m_classes.emplace(summary->name, *summary);
    }

    /// Puts a class file's root on the class path. A file that is not where its name says is copied to such a place.
    Result<QString> place(const QString& path, const ProgramClass& summary) {
        const QString relative = '/' + QString(summary.name).replace('.', '/') + ".class";
        if (path.endsWith(relative)) {
            QString root = path.chopped(relative.size() - 1);
            addRoot(root);
            return root;
        }
        m_program.sourceRoots << QFileInfo(path).path();
        m_program.sourceRoots.removeDuplicates();
        return m_program.scratchFolder("placed").and_then([&](const QString& root) -> Result<QString> {
            QDir().mkpath(QFileInfo(root + relative).path());
            if (QFile file(path); !QFileInfo::exists(root + relative) && !file.copy(root + relative))
                return refusal(Text::tr("Cannot write %1: %2").arg(root + relative, file.errorString()));
            addRoot(root);
            return QString();
        });
    }

    void addAll(const QStringList& classFiles) {
        for (const QString& path : classFiles)
            remember(summarizeFile(path, m_options.jdk).and_then([&](const ProgramClass& summary) {
                return place(path, summary).map([&](const QString&) { return summary; });
            }));
    }

    Result<void> addClassFile(const QString& path) {
        const auto summary = summarizeFile(path, m_options.jdk);
        if (!summary)
            return tl::unexpected(summary.error());
        if (!summary->problem.isEmpty() && m_options.listClasses)
            return refusal(summary->problem);
        if (summary->hasMain || !m_options.listClasses)
            m_named << summary->name;
        remember(summary);
        m_program.namedClasses << summary->name;
        return place(path, *summary).map([&](const QString& root) {
            const bool inPackage = !root.isEmpty() && summary->name.contains('.');
            const QString folder = inPackage ? root + summary->name.section('.', 0, 0) : QFileInfo(path).path();
            if ((m_options.listClasses || root.isEmpty()) && !m_searched.contains(folder))
                addAll(filesUnder(folder, "*.class",
                                  inPackage ? QDirIterator::Subdirectories : QDirIterator::NoIteratorFlags));
            m_searched << folder;
        });
    }

    /// Its classes; without any, its sources; without those, its jars.
    Result<void> addFolder(const QString& folder) {
        const QStringList classFiles = filesUnder(folder, "*.class");
        const QStringList sources = classFiles.isEmpty() ? filesUnder(folder, "*.java") : QStringList();
        addAll(classFiles);
        m_program.sourceFiles << sources;
        for (const QString& jar : filesUnder(folder, "*.jar")) {
            if (!classFiles.isEmpty() || !sources.isEmpty())
                addRoot(jar);
            else if (const auto added = addArchive(jar); !added)
                m_program.warnings << toText(added.error().message);
        }
        return {};
    }

    Result<void> addArchive(const QString& path) {
        if (m_options.listClasses)
            listClassPath({pathOf(path)});
        return readManifest(pathOf(path)).map([&](const Manifest& manifest) {
            addRoot(path);
            if (!manifest.mainClass.empty())
                m_named << toText(manifest.mainClass);
        });
    }

    void listClassPath(const std::vector<std::filesystem::path>& roots) {
        std::vector<ClassPath::Entry> entries = m_program.listed.emplace_back(roots, m_options.jdk.release).list();
        std::erase_if(entries, [](const ClassPath::Entry& entry) { return !entry.isInUse; });
        for (std::size_t index = 0; const Result<ProgramClass>& summary : summarizeAll(entries, m_options.jdk))
            if (const std::string& name = entries[index++].name; !summary || summary->name == javaName(name))
                remember(summary);
    }

    Result<void> compile() {
        return compileSources(m_program, m_options).map([this](const QString& folder) {
            auto libraries = std::exchange(m_program.classPath, {});
            auto known = std::exchange(m_classes, {});
            addAll(filesUnder(folder, "*.class"));
            nameMainsOfSources();
            m_classes.merge(known);
            m_program.classPath.insert(m_program.classPath.end(), libraries.begin(), libraries.end());
        });
    }

    /// Sources that javac drew in by itself offer no main. A class named as its file comes first.
    void nameMainsOfSources() {
        QSet<QString> given;
        for (const QString& path : m_program.sourceFiles)
            given << QFileInfo(path).completeBaseName() + ".java";
        for (const bool namesake : {true, false})
            for (const auto& [name, summary] : m_classes)
                if (summary.hasMain && given.contains(summary.sourceFile) &&
                    (shortName(name) + ".java" == summary.sourceFile) == namesake)
                    m_named << name;
    }

    const OpenOptions& m_options;
    Program m_program;
    std::map<QString, ProgramClass> m_classes;
    QStringList m_named; ///< Main classes that the user has pointed at.
    QSet<QString> m_searched;
};

} // namespace

Result<QString> Program::scratchFolder(const QString& name) {
    if (!scratch)
        scratch = makeScratchFolder();
    if (!scratch->isValid() || !QDir(scratch->path()).mkpath(name))
        return refusal(
            Text::tr("Cannot make a temporary folder in %1: %2").arg(QDir::tempPath(), scratch->errorString()));
    return scratch->filePath(name);
}

Result<Program> openPaths(const QStringList& paths, const OpenOptions& options) {
    Opener opener(options);
    for (const QString& path : paths)
        if (const auto added = opener.add(path); !added)
            return tl::unexpected(added.error());
    return opener.finish();
}

Result<Program> openTarget(const QString& target, const OpenOptions& options) {
    if (hasEnding(target, ".class") || hasEnding(target, ".java") || hasEnding(target, ".jar"))
        return openPaths({target}, options);
    Opener opener(options);
    opener.addByName(target);
    return opener.finish();
}

} // namespace jvmscope
