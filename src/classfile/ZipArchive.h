#pragma once

#include "base/Result.h"
#include "classfile/Bytes.h"

#include <filesystem>
#include <mutex>
#include <optional>

struct zip;
struct zip_source;
struct zip_error;

namespace jvmscope {

/// A zip file, open for reading from any thread.
class ZipArchive {
public:
    /// Of all the classes in an archive, which a survey of it has to unpack.
    static constexpr std::uint64_t maxClassBytes = std::uint64_t{1} << 30;

    static bool isJmod(const std::filesystem::path& path);
    /// A large directory takes long to read, so a file that is open already, and has not changed, is shared.
    static Result<std::shared_ptr<const ZipArchive>> open(const std::filesystem::path& path);
    /// For an archive inside another. `name` is for messages, and the classes met before count towards the limit.
    static Result<std::shared_ptr<const ZipArchive>> open(SharedBytes bytes, std::string name,
                                                          std::uint64_t classBytesBefore = 0);

    ZipArchive(const ZipArchive&) = delete;
    ZipArchive& operator=(const ZipArchive&) = delete;
    ~ZipArchive();

    const std::string& name() const { return m_name; }
    /// What its classes unpack to, and those before.
    std::uint64_t classBytes() const { return m_classBytes; }
    /// By position.
    const std::vector<std::string>& entryNames() const { return m_entryNames; }
    /// Refuses an entry that would unpack to more than `maxSize` bytes.
    Result<SharedBytes> read(std::uint64_t position, std::uint64_t maxSize) const;

private:
    struct PackedEntry;

    ZipArchive() = default;
    Result<PackedEntry> readPacked(std::uint64_t position, std::uint64_t maxSize) const;
    static Result<std::shared_ptr<const ZipArchive>> adopt(zip_source* source, zip_error& error, std::string name,
                                                           SharedBytes bytes, std::uint64_t classBytes);

    zip* m_zip = nullptr;
    std::string m_name;
    SharedBytes m_bytes;
    std::vector<std::string> m_entryNames;
    std::uint64_t m_classBytes = 0;
    mutable std::mutex m_mutex;
};

} // namespace jvmscope
