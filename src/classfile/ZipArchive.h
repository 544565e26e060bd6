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
    static bool isJmod(const std::filesystem::path& path);
    static Result<std::shared_ptr<const ZipArchive>> open(const std::filesystem::path& path);
    /// `name` is for messages.
    static Result<std::shared_ptr<const ZipArchive>> open(SharedBytes bytes, std::string name);

    ZipArchive(const ZipArchive&) = delete;
    ZipArchive& operator=(const ZipArchive&) = delete;
    ~ZipArchive();

    const std::string& name() const { return m_name; }
    /// By position.
    const std::vector<std::string>& entryNames() const { return m_entryNames; }
    /// Refuses an entry that would unpack to more than `maxSize` bytes.
    Result<SharedBytes> read(std::uint64_t position, std::uint64_t maxSize) const;

private:
    ZipArchive() = default;
    static Result<std::shared_ptr<const ZipArchive>> adopt(zip_source* source, zip_error& error, std::string name,
                                                           SharedBytes bytes);

    zip* m_zip = nullptr;
    std::string m_name;
    SharedBytes m_bytes;
    std::vector<std::string> m_entryNames;
    mutable std::mutex m_mutex;
};

} // namespace jvmscope
