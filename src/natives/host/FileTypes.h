#pragma once

#include <compare>
#include <cstdint>
#include <memory_resource>
#include <optional>
#include <string>
#include <string_view>

namespace jvmscope {

// The JDK's file code speaks POSIX, so flags, modes and error numbers here are the host's.

/// Abandons a file operation. The native method turns it into what its Java class expects.
struct FileError {
    enum class Refused : std::uint8_t { No, Reading, Writing };

    int number = 0;
    Refused refused = Refused::No; ///< By the sandbox; the number is then EACCES.

    std::string reason() const;
};

struct FileId {
    std::uint64_t device = 0;
    std::uint64_t inode = 0;

    friend auto operator<=>(const FileId&, const FileId&) = default;
};

struct FileTime {
    std::int64_t seconds = 0;
    std::int64_t nanos = 0;

    static FileTime of(std::int64_t count, std::int64_t unitsPerSecond);
};

struct FileStatus {
    FileId id;
    std::uint32_t mode = 0;
    std::uint32_t links = 1;
    std::uint32_t user = 0;
    std::uint32_t group = 0;
    std::int64_t size = 0;
    FileTime accessed;
    FileTime modified;
    FileTime changed;

    bool isRegular() const;
    bool isFolder() const;
    bool isLink() const;
};

/// What is not given stays as it is.
struct StatusChange {
    std::optional<std::uint32_t> permissions;
    std::optional<std::uint32_t> user;
    std::optional<std::uint32_t> group;
    std::optional<FileTime> accessed;
    std::optional<FileTime> modified;
};

struct DiskSpace {
    std::int64_t blockSize = 0;
    std::int64_t total = 0; ///< In blocks, like the next two.
    std::int64_t free = 0;
    std::int64_t usable = 0;
};

enum class HostHandle : std::uint64_t { None = 0 };
struct OverlayNode;

/// What one or more descriptors refer to. It lives in a region.
struct OpenFile {
    enum class Kind : std::uint8_t { Stored, StandardIn, StandardOut, StandardError, Null, Zero, Random, Pipe };

    OpenFile(Kind fileKind, int openFlags, std::pmr::memory_resource* memory)
        : kind(fileKind), flags(openFlags), path(memory), pending(memory) {}

    Kind kind;
    int flags;
    std::pmr::string path;
    FileId id;
    bool isFolder = false;
    std::int64_t offset = 0;
    std::uint32_t users = 1; ///< Descriptors and mappings.
    HostHandle host = HostHandle::None;
    OverlayNode* node = nullptr;
    OpenFile* otherEnd = nullptr; ///< Of a pipe, until that is closed.
    std::pmr::string pending;     ///< From `offset` on: a pipe's bytes, or a folder's names with a NUL after each.

    bool isReadable() const;
    bool isWritable() const;
};

// These take absolute paths without ".", ".." or a slash at the end.
bool liesWithin(std::string_view path, std::string_view folder);
std::string parentOf(std::string_view path);
std::string childOf(std::string_view folder, std::string_view name);

} // namespace jvmscope
