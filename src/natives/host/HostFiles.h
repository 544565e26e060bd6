#pragma once

#include "natives/host/FileTypes.h"
#include "natives/host/Sandbox.h"

#include <map>

namespace jvmscope {

/// What a machine holds of the host's file system. It lies outside the regions and does not rewind, so its
/// descriptors are only a cache: a file that was closed in a future since discarded is opened again by its path.
class HostFiles {
public:
    explicit HostFiles(const VmOptions& options) : m_sandbox(options) {}
    HostFiles(const HostFiles&) = delete;
    HostFiles& operator=(const HostFiles&) = delete;
    /// Closes all, and removes the private temporary folder.
    ~HostFiles();

    const Sandbox& sandbox() const { return m_sandbox; }

    // These throw a FileError.
    /// Differs only within the private temporary folder, which is made when it is first named.
    std::string hostPath(std::string_view path);
    HostHandle open(std::string_view path, int flags, std::uint32_t mode);
    int descriptorOf(const OpenFile& file);
    void close(HostHandle handle);

private:
    int openDescriptor(std::string_view path, int flags, std::uint32_t mode);
    void closeIdleReader();

    Sandbox m_sandbox;
    std::string m_temporaryFolder;
    std::map<HostHandle, int> m_descriptors;
    std::uint64_t m_handlesMade = 0;
};

/// Passes on the result of a system call, or throws a FileError with errno.
template <typename T>
T checkedCall(T result) {
    if (result < 0)
        throw FileError{errno};
    return result;
}

} // namespace jvmscope
