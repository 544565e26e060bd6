#pragma once

#include "base/Result.h"
#include "classfile/Bytes.h"

#include <filesystem>
#include <optional>
#include <string_view>

namespace jvmscope {

/// The main section of a jar's META-INF/MANIFEST.MF.
struct Manifest {
    std::string mainClass; ///< A binary name, or empty.
    std::vector<std::filesystem::path> classPath;
    bool isMultiRelease = false;
};

Result<Manifest> readManifest(const std::filesystem::path& jar);

/// Splits -cp at its separators and expands `dir/*` to the jars in dir, as the java launcher does.
std::vector<std::filesystem::path> expandClassPath(std::string_view text);

constexpr std::uint64_t maxClassFileSize = std::uint64_t{64} << 20;

/// Reads one file of at most maxClassFileSize bytes.
Result<SharedBytes> readClassBytes(const std::filesystem::path& path);

class ClassSource;

/// Folders and archives, searched in order. Copies share the open archives, and any thread may read them.
class ClassPath {
public:
    struct FoundClass {
        SharedBytes bytes;
        std::filesystem::path root; ///< The folder or the archive.
    };

    /// A class file somewhere on the path.
    struct Entry {
        std::string name;           ///< The internal name that its place gives it.
        std::filesystem::path root; ///< The folder or the archive.
        std::string path;           ///< Within the root: "BOOT-INF/lib/a.jar!/p/C.class".
        int release = 0;            ///< N for a copy under META-INF/versions/N.
        bool isInUse = true;        ///< Not hidden by another copy, nor meant for a later release.
        std::shared_ptr<const ClassSource> source;
        std::uint64_t position = 0; ///< In the source.

        bool isModuleInfo() const { return name == "module-info"; }
        Result<SharedBytes> read() const;
    };

    ClassPath() = default;
    /// Follows each jar's Class-Path. As in java, a root that is missing is skipped; one that cannot be read is
    /// skipped too, and problems() says why. `release` chooses among the copies in a multi-release jar.
    ClassPath(const std::vector<std::filesystem::path>& roots, int release);

    /// By internal name. Gives nothing if no root has the class, and an error if its file cannot be read.
    Result<std::optional<FoundClass>> find(std::string_view name) const;
    /// Every class file, in the order of the search. Also looks where launchers other than java do: in
    /// BOOT-INF, WEB-INF and the jars inside them, and in a jmod's classes. find() looks there too.
    std::vector<Entry> list() const;
    const std::vector<Error>& problems() const { return m_problems; }

private:
    std::vector<std::shared_ptr<const ClassSource>> m_sources;
    std::vector<Error> m_problems;
};

} // namespace jvmscope
