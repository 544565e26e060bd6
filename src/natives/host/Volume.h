#pragma once

#include "natives/host/FileTypes.h"

#include <span>
#include <vector>

namespace jvmscope {

enum class LockRequest : std::uint8_t { Shared, Exclusive, Release };

/// Where files are stored. Paths are absolute, each folder on the way exists and is no link, and the sandbox has
/// agreed. A link at the end is not followed. Failures are thrown as a FileError.
class Volume {
public:
    /// Nothing if there is no such file.
    virtual std::optional<FileStatus> status(const std::string& path) = 0;
    virtual void checkAccess(const std::string& path, int access) = 0;
    virtual std::string readLink(const std::string& path) = 0;
    virtual std::vector<std::string> list(const std::string& folder) = 0;

    virtual void change(const std::string& path, const StatusChange& change) = 0;
    virtual void makeFolder(const std::string& path, std::uint32_t mode) = 0;
    virtual void makeLink(const std::string& target, const std::string& path) = 0;
    virtual void makeHardLink(const std::string& existing, const std::string& path) = 0;
    virtual void removeFile(const std::string& path) = 0;
    virtual void removeFolder(const std::string& path) = 0;
    virtual void rename(const std::string& from, const std::string& to) = 0;

    /// By the file's path and flags.
    virtual void open(OpenFile& file, std::uint32_t mode) = 0;
    virtual void close(OpenFile& file) = 0;
    virtual FileStatus status(const OpenFile& file) = 0;
    virtual std::size_t read(const OpenFile& file, std::int64_t offset, std::span<std::uint8_t> into) = 0;
    virtual void write(const OpenFile& file, std::int64_t offset, std::span<const std::uint8_t> bytes) = 0;
    virtual void resize(const OpenFile& file, std::int64_t size) = 0;
    virtual void sync(const OpenFile& file) = 0;
    /// False if another process holds the range. A size of 0 reaches to the end, however far the file grows.
    virtual bool tryLock(const OpenFile& file, LockRequest request, std::int64_t offset, std::int64_t size) = 0;

protected:
    ~Volume() = default;
};

/// The parts of a text that has a NUL after each.
std::vector<std::string> splitAtNuls(std::string_view text);

} // namespace jvmscope
