#pragma once

#include "natives/host/Volume.h"

namespace jvmscope {

class Gateway;
class HostFiles;
struct Vm;

/// The host's own files, through the gateway: `vm.state<HostVolume>()`.
class HostVolume final : public Volume {
public:
    explicit HostVolume(Vm& vm);

    std::optional<FileStatus> status(const std::string& path) override;
    void checkAccess(const std::string& path, int access) override;
    std::string readLink(const std::string& path) override;
    std::vector<std::string> list(const std::string& folder) override;
    DiskSpace space(const std::string& path);

    void change(const std::string& path, const StatusChange& change) override;
    void makeFolder(const std::string& path, std::uint32_t mode) override;
    void makeLink(const std::string& target, const std::string& path) override;
    void makeHardLink(const std::string& existing, const std::string& path) override;
    void removeFile(const std::string& path) override;
    void removeFolder(const std::string& path) override;
    void rename(const std::string& from, const std::string& to) override;

    void open(OpenFile& file, std::uint32_t mode) override;
    void close(OpenFile& file) override;
    FileStatus status(const OpenFile& file) override;
    std::size_t read(const OpenFile& file, std::int64_t offset, std::span<std::uint8_t> into) override;
    void write(const OpenFile& file, std::int64_t offset, std::span<const std::uint8_t> bytes) override;
    void resize(const OpenFile& file, std::int64_t size) override;
    void sync(const OpenFile& file) override;
    bool tryLock(const OpenFile& file, LockRequest request, std::int64_t offset, std::int64_t size) override;

private:
    /// Like Gateway::once, and a FileError is journaled too.
    template <typename Ask>
    auto ask(const Ask& question);
    /// For a system call that takes the host's name for `path` and gives only success or failure.
    template <typename Call>
    void callOn(const std::string& path, const Call& call);

    Gateway& m_gateway;
    HostFiles& m_files;
};

} // namespace jvmscope
