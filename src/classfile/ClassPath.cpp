#include "classfile/ClassPath.h"

#include "classfile/ClassSource.h"
#include "classfile/Text.h"

#include <set>
#include <unordered_set>

namespace jvmscope {

namespace fs = std::filesystem;

std::vector<fs::path> expandClassPath(std::string_view text) {
    std::vector<fs::path> roots;
    for (const std::string_view part : splitText(text, ':')) {
        const fs::path path = part.empty() ? "." : part;
        if (path.filename() != "*") {
            roots.push_back(path);
            continue;
        }
        std::set<fs::path> jars;
        std::error_code error;
        for (fs::directory_iterator file(path.has_parent_path() ? path.parent_path() : ".", error), end; file != end;
             file.increment(error)) {
            if (file->path().extension() == ".jar" || file->path().extension() == ".JAR")
                jars.insert(file->path());
        }
        roots.insert(roots.end(), jars.begin(), jars.end());
    }
    return roots;
}

Result<SharedBytes> ClassPath::Entry::read() const {
    return source->read(*this);
}

ClassPath::ClassPath(const std::vector<fs::path>& roots, int release) {
    // What a jar's Class-Path names is searched right after that jar. Jars may name one another in a circle.
    std::vector<fs::path> pending(roots.rbegin(), roots.rend());
    std::set<fs::path> seen;
    while (!pending.empty()) {
        const fs::path root = std::move(pending.back());
        pending.pop_back();
        std::error_code error;
        const fs::path identity = fs::canonical(root, error);
        if (error || !seen.insert(identity).second)
            continue;
        if (fs::is_directory(root, error)) {
            m_sources.push_back(openFolderSource(root));
        } else if (fs::is_regular_file(root, error)) {
            const OpenedArchive opened = openArchiveSources(root, release);
            m_sources.insert(m_sources.end(), opened.sources.begin(), opened.sources.end());
            m_problems.insert(m_problems.end(), opened.problems.begin(), opened.problems.end());
            pending.insert(pending.end(), opened.manifest.classPath.rbegin(), opened.manifest.classPath.rend());
        }
    }
}

Result<std::optional<ClassPath::FoundClass>> ClassPath::find(std::string_view name) const {
    for (const auto& source : m_sources) {
        if (const auto entry = source->find(name))
            return source->read(*entry).map(
                [&](const SharedBytes& bytes) { return std::optional(FoundClass{bytes, entry->root}); });
    }
    return std::nullopt;
}

std::vector<ClassPath::Entry> ClassPath::list() const {
    std::vector<Entry> entries;
    std::unordered_set<std::string> taken;
    for (const auto& source : m_sources) {
        for (Entry& entry : source->list()) {
            entry.source = source;
            // Each archive has its own module-info, and none hides another.
            entry.isInUse = entry.isInUse && (entry.isModuleInfo() || taken.insert(entry.name).second);
            entries.push_back(std::move(entry));
        }
    }
    return entries;
}

} // namespace jvmscope
