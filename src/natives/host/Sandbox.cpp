#include "natives/host/Sandbox.h"

#include "classfile/ClassPath.h"
#include "interpreter/VmOptions.h"
#include "natives/host/FileTypes.h"

#include <algorithm>

namespace jvmscope {
namespace {

namespace fs = std::filesystem;

/// A path that cannot be resolved grants nothing.
void grantRoot(std::vector<std::string>& roots, const fs::path& path) {
    std::error_code error;
    const fs::path real = fs::weakly_canonical(fs::absolute(path, error), error);
    if (!error)
        roots.push_back(real.has_filename() ? real : real.parent_path());
}

bool anyRootHolds(const std::vector<std::string>& roots, std::string_view path) {
    return std::ranges::any_of(roots, [&](const std::string& root) { return liesWithin(path, root); });
}

bool anyRootBelow(const std::vector<std::string>& roots, std::string_view path) {
    return std::ranges::any_of(roots, [&](const std::string& root) { return liesWithin(root, path); });
}

void grantLinkTargets(std::vector<std::string>& roots, const fs::path& folder) {
    std::error_code error;
    fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error);
    for (; !error && entry != fs::recursive_directory_iterator(); entry.increment(error))
        if (entry->is_symlink(error))
            grantRoot(roots, entry->path());
}

/// A manifest may name jars anywhere, as Debian's do, but no other file, and no folder outside its jar's own.
void grantManifestEntries(std::vector<std::string>& roots, std::vector<fs::path> jars) {
    while (!jars.empty()) {
        std::error_code error;
        const fs::path jar = fs::canonical(jars.back(), error);
        jars.pop_back();
        if (!fs::is_regular_file(jar, error))
            continue;
        for (const fs::path& entry : readManifest(jar).value_or(Manifest{}).classPath) {
            const fs::path real = fs::canonical(entry, error);
            if (error || std::ranges::count(roots, real.native()) != 0)
                continue;
            const bool isJar = real.extension() == ".jar" && fs::is_regular_file(real, error);
            if (isJar || liesWithin(real.native(), jar.parent_path().native())) {
                grantRoot(roots, real);
                jars.push_back(real);
            }
        }
    }
}

} // namespace

Sandbox::Sandbox(const VmOptions& options) : m_jdk(options.jdk.home), m_classPath(options.classPath) {
    grantRoot(m_writable, options.workingFolder.empty() ? "." : options.workingFolder);
    m_workingFolder = m_writable.empty() ? temporaryFolder : m_writable.front();
    m_writable.emplace_back(temporaryFolder);
    for (const fs::path& folder : options.allowWrite)
        grantRoot(m_writable, folder);

    if (!options.jar.empty())
        m_classPath = {options.jar};
    m_readable = m_writable;
    grantRoot(m_readable, m_jdk);
    for (fs::path& root : m_classPath) {
        root = m_workingFolder / root;
        grantRoot(m_readable, root);
    }
    for (const fs::path& folder : options.allowRead)
        grantRoot(m_readable, folder);
}

bool Sandbox::mayWrite(std::string_view path) const {
    return anyRootHolds(m_writable, path);
}

bool Sandbox::mayRead(std::string_view path) const {
    return anyRootHolds(m_readable, path) || anyRootHolds(indirectRoots(), path);
}

bool Sandbox::maySee(std::string_view path) const {
    return anyRootBelow(m_readable, path) || mayRead(path) || anyRootBelow(indirectRoots(), path);
}

const Sandbox::Roots& Sandbox::indirectRoots() const {
    if (!m_indirect) {
        Roots& roots = m_indirect.emplace();
        grantManifestEntries(roots, m_classPath);
        grantLinkTargets(roots, m_jdk);
    }
    return *m_indirect;
}

} // namespace jvmscope
