#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace jvmscope {

struct VmOptions;

/// Where a program may read and write. It judges paths whose links have been followed, so no link leads out.
/// Its answers never change, so they need no journal.
class Sandbox {
public:
    /// The name by which every program knows its private temporary folder, wherever that really is.
    static constexpr std::string_view temporaryFolder = "/tmp/jvmscope-private";

    explicit Sandbox(const VmOptions& options);

    const std::string& workingFolder() const { return m_workingFolder; }

    bool mayWrite(std::string_view path) const;
    bool mayRead(std::string_view path) const;
    /// Whether it may learn the attributes: also of the folders on the way to what it may read.
    bool maySee(std::string_view path) const;

private:
    using Roots = std::vector<std::string>;

    /// What the JDK's links and the manifests grant. Finding it takes time, and most programs never ask.
    const Roots& indirectRoots() const;

    std::string m_workingFolder;
    std::filesystem::path m_jdk;
    std::vector<std::filesystem::path> m_classPath;
    Roots m_writable;
    Roots m_readable;
    mutable std::optional<Roots> m_indirect;
};

} // namespace jvmscope
