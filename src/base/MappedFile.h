#pragma once

#include "base/Result.h"

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>

namespace jvmscope {

/// A whole file, mapped for reading. Only for files that nobody rewrites while they are open.
class MappedFile {
public:
    static Result<std::shared_ptr<const MappedFile>> open(const std::filesystem::path& path);

    MappedFile(const MappedFile&) = delete;
    MappedFile& operator=(const MappedFile&) = delete;
    ~MappedFile();

    std::span<const std::uint8_t> bytes() const { return m_bytes; }

private:
    explicit MappedFile(std::span<std::uint8_t> bytes) : m_bytes(bytes) {}

    std::span<std::uint8_t> m_bytes;
};

} // namespace jvmscope
