#include "natives/host/HostFiles.h"

#include <cstdlib>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace jvmscope {

HostFiles::~HostFiles() {
    for (const auto& [handle, descriptor] : m_descriptors)
        ::close(descriptor);
    std::error_code ignored;
    if (!m_temporaryFolder.empty())
        std::filesystem::remove_all(m_temporaryFolder, ignored);
}

std::string HostFiles::hostPath(std::string_view path) {
    if (!liesWithin(path, Sandbox::temporaryFolder))
        return std::string(path);
    if (m_temporaryFolder.empty()) {
        std::error_code error;
        std::string pattern = std::filesystem::temp_directory_path(error) / "jvmscope-XXXXXX";
        if (error || !mkdtemp(pattern.data()))
            throw FileError{error ? error.value() : errno};
        m_temporaryFolder = pattern;
    }
    return m_temporaryFolder + std::string(path.substr(Sandbox::temporaryFolder.size()));
}

HostHandle HostFiles::open(std::string_view path, int flags, std::uint32_t mode) {
    const int descriptor = openDescriptor(path, flags, mode);
    const HostHandle handle{++m_handlesMade};
    m_descriptors[handle] = descriptor;
    return handle;
}

int HostFiles::descriptorOf(const OpenFile& file) {
    if (const auto found = m_descriptors.find(file.host); found != m_descriptors.end())
        return found->second;
    const int descriptor = openDescriptor(file.path, file.flags & ~(O_CREAT | O_EXCL | O_TRUNC), 0);
    // The path may by now lead to another file, of which the sandbox knows nothing.
    struct stat status{};
    if (fstat(descriptor, &status) != 0 || FileId{status.st_dev, status.st_ino} != file.id) {
        ::close(descriptor);
        throw FileError{ESTALE};
    }
    return m_descriptors[file.host] = descriptor;
}

void HostFiles::close(HostHandle handle) {
    if (const auto entry = m_descriptors.extract(handle))
        ::close(entry.mapped());
}

int HostFiles::openDescriptor(std::string_view path, int flags, std::uint32_t mode) {
    constexpr std::size_t descriptorsToKeep = 256;
    if (m_descriptors.size() >= descriptorsToKeep)
        closeIdleReader();
    return checkedCall(::open(hostPath(path).c_str(), flags | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK | O_NOCTTY, mode));
}

/// A program that forgets to close its files must not use up the descriptors that the window needs.
void HostFiles::closeIdleReader() {
    for (const auto& [handle, descriptor] : m_descriptors) {
        struct stat status{};
        const bool canBeReopened = fstat(descriptor, &status) == 0 && status.st_nlink > 0;
        if (canBeReopened && (fcntl(descriptor, F_GETFL) & O_ACCMODE) == O_RDONLY) {
            close(handle);
            return;
        }
    }
}

} // namespace jvmscope
