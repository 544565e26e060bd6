#include "classfile/ClassSource.h"
#include "classfile/ModifiedUtf8.h"
#include "classfile/Text.h"
#include "classfile/ZipArchive.h"

#include <charconv>
#include <unordered_map>

namespace jvmscope {
namespace {

namespace fs = std::filesystem;

/// For all the jars inside one archive, as they are kept in memory. Jars inside those are not opened.
constexpr std::uint64_t maxNestedJarBytes = std::uint64_t{512} << 20;

bool removePrefix(std::string_view& text, std::string_view prefix) {
    const bool hasPrefix = text.starts_with(prefix);
    text.remove_prefix(hasPrefix ? prefix.size() : 0);
    return hasPrefix;
}

/// Takes META-INF/versions/N/ from the front of `path`, and gives N. Gives 0 for other paths.
int takeReleaseFolder(std::string_view& path) {
    std::string_view rest = path;
    int release = 0;
    if (!removePrefix(rest, "META-INF/versions/"))
        return 0;
    rest = {std::from_chars(rest.data(), rest.data() + rest.size(), release).ptr, rest.data() + rest.size()};
    if (release <= 0 || !removePrefix(rest, "/"))
        return 0;
    path = rest;
    return release;
}

bool isNestedJar(std::string_view path) {
    return path.ends_with(".jar") && (path.starts_with("BOOT-INF/lib/") || path.starts_with("WEB-INF/lib"));
}

class ArchiveSource final : public ClassSource {
public:
    /// `outerPath` leads from `root` to this archive, if that is a jar inside it.
    ArchiveSource(std::shared_ptr<const ZipArchive> archive, fs::path root, std::string outerPath, int newestRelease)
        : m_archive(std::move(archive)), m_root(std::move(root)), m_outerPath(std::move(outerPath)) {
        const bool hasJmodLayout = ZipArchive::isJmod(m_root);
        const auto& paths = m_archive->entryNames();
        for (std::size_t position = 0; position < paths.size(); ++position) {
            std::string_view path = paths[position];
            if (!path.ends_with(".class") || (hasJmodLayout && !removePrefix(path, "classes/")))
                continue;
            if (!removePrefix(path, "BOOT-INF/classes/"))
                removePrefix(path, "WEB-INF/classes/");
            const int release = takeReleaseFolder(path);
            m_files.push_back({utf8ToModified(path.substr(0, path.rfind('.'))), release, position});
        }
        for (const File& file : m_files) {
            if (file.release > newestRelease)
                continue;
            const File*& chosen = m_inUse[file.name];
            if (!chosen || file.release >= chosen->release)
                chosen = &file;
        }
    }

    std::optional<ClassPath::Entry> find(std::string_view name) const override {
        const auto found = m_inUse.find(name);
        return found == m_inUse.end() ? std::nullopt : std::optional(entryOf(*found->second));
    }

    std::vector<ClassPath::Entry> list() const override {
        std::vector<ClassPath::Entry> entries;
        entries.reserve(m_files.size());
        for (const File& file : m_files)
            entries.push_back(entryOf(file));
        return entries;
    }

    Result<SharedBytes> read(const ClassPath::Entry& entry) const override {
        return m_archive->read(entry.position, maxClassFileSize);
    }

private:
    struct File {
        std::string name;
        int release = 0;
        std::size_t position = 0;
    };

    ClassPath::Entry entryOf(const File& file) const {
        const auto chosen = m_inUse.find(file.name);
        return {.name = file.name,
                .root = m_root,
                .path = m_outerPath + m_archive->entryNames()[file.position],
                .release = file.release,
                .isInUse = chosen != m_inUse.end() && chosen->second == &file,
                .position = file.position};
    }

    std::shared_ptr<const ZipArchive> m_archive;
    fs::path m_root;
    std::string m_outerPath;
    std::vector<File> m_files;
    std::unordered_map<std::string_view, const File*> m_inUse;
};

} // namespace

OpenedArchive openArchiveSources(const fs::path& archive, int release) {
    OpenedArchive opened;
    const auto report = [&](const Error& error) { opened.problems.push_back(error); };
    const auto add = [&](const std::shared_ptr<const ZipArchive>& zip, std::string outerPath) {
        Manifest manifest = manifestOf(*zip, archive.parent_path()).or_else(report).value_or(Manifest{});
        opened.sources.push_back(
            std::make_shared<ArchiveSource>(zip, archive, std::move(outerPath), manifest.isMultiRelease ? release : 0));
        return manifest;
    };
    const auto outer = ZipArchive::open(archive).or_else(report);
    if (!outer)
        return opened;
    opened.manifest = add(*outer, {});

    std::uint64_t allowance = maxNestedJarBytes;
    std::uint64_t classBytes = (*outer)->classBytes();
    const auto& paths = (*outer)->entryNames();
    for (std::size_t position = 0; position < paths.size(); ++position) {
        if (!isNestedJar(paths[position]))
            continue;
        const auto bytes = (*outer)->read(position, allowance).or_else(report);
        if (!bytes)
            continue;
        allowance -= bytes->view.size();
        const auto inner =
            ZipArchive::open(*bytes, (*outer)->name() + "!/" + paths[position], classBytes).or_else(report);
        if (!inner)
            continue;
        classBytes = (*inner)->classBytes();
        add(*inner, paths[position] + "!/");
    }
    return opened;
}

} // namespace jvmscope
