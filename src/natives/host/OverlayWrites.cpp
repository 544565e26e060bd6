// The part of Overlay that the user sees: the list of writes, and keeping them.

#include "natives/host/Overlay.h"
#include "natives/host/Sandbox.h"

#include <fmt/format.h>
#include <fstream>
#include <unistd.h>

namespace jvmscope {
namespace {

/// False if a link on disk would lead the path elsewhere than the program meant.
bool liesWhereItSays(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::canonical(path.parent_path(), ignored) == path.parent_path();
}

/// The content goes to a new file beside the old one, so that a full disk leaves that as it was.
void replaceContent(const std::filesystem::path& path, std::string_view content, std::filesystem::perms permissions) {
    std::string draft = path.parent_path() / ".jvmscope.XXXXXX";
    const int descriptor = mkstemp(draft.data());
    if (descriptor < 0)
        throw std::system_error(errno, std::generic_category());
    close(descriptor);
    try {
        std::ofstream file(draft, std::ios::binary);
        file << content;
        file.close();
        if (!file)
            throw std::system_error(errno, std::generic_category());
        std::filesystem::permissions(draft, permissions);
        std::filesystem::rename(draft, path);
    } catch (const std::system_error&) {
        unlink(draft.c_str());
        throw;
    }
}

void storeNode(const std::filesystem::path& path, const OverlayNode& node) {
    namespace fs = std::filesystem;
    if (!liesWhereItSays(path))
        throw std::system_error(ENOENT, std::generic_category());
    const fs::file_type present = fs::symlink_status(path).type();
    if (node.status.isLink() || present != (node.status.isFolder() ? fs::file_type::directory : fs::file_type::regular))
        fs::remove_all(path);

    const std::string_view content(reinterpret_cast<const char*>(node.content.data()), node.content.size());
    if (node.status.isLink()) {
        fs::create_symlink(content, path);
    } else if (node.status.isFolder()) {
        fs::create_directory(path);
    } else {
        replaceContent(path, content, static_cast<fs::perms>(node.status.mode) & fs::perms::all);
    }
}

} // namespace

std::vector<OverlayWrite> Overlay::writes() const {
    using Kind = OverlayWrite::Kind;
    std::vector<OverlayWrite> found;
    for (const auto& [path, entry] : m_entries) {
        if (liesWithin(path, Sandbox::temporaryFolder))
            continue;
        if (entry.node)
            found.push_back({std::string(path), entry.hidesHostFile ? Kind::Changed : Kind::Created,
                             entry.node->status.isFolder(), std::ssize(entry.node->content)});
        else
            found.push_back({std::string(path), Kind::Removed});
    }
    return found;
}

/// Removals come last, so that a failure cannot lose a file that was only moved.
Result<void> Overlay::keep() const {
    const std::vector<OverlayWrite> all = writes();
    std::string path;
    try {
        for (const OverlayWrite& write : all) {
            path = write.path;
            if (write.kind != OverlayWrite::Kind::Removed)
                storeNode(path, *nodeAt(path));
        }
        for (auto write = all.rbegin(); write != all.rend(); ++write) {
            path = write->path;
            if (write->kind == OverlayWrite::Kind::Removed && liesWhereItSays(path) &&
                std::filesystem::exists(std::filesystem::symlink_status(path)))
                std::filesystem::remove(path);
        }
    } catch (const std::system_error& error) {
        return failure(fmt::format("{} could not be written: {}.", path, error.code().message()));
    }
    return {};
}

} // namespace jvmscope
