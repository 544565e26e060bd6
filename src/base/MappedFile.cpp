#include "base/MappedFile.h"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/mman.h>
#include <unistd.h>

namespace jvmscope {

Result<std::shared_ptr<const MappedFile>> MappedFile::open(const std::filesystem::path& path) {
    const auto cannotRead = [&](std::error_code cause) {
        return failure(fmt::format("Cannot read {}: {}.", path.string(), cause.message()));
    };
    std::error_code error;
    const std::size_t size = std::filesystem::file_size(path, error);
    if (error)
        return cannotRead(error);
    if (size == 0)
        return std::shared_ptr<const MappedFile>(new MappedFile({}));

    const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return cannotRead({errno, std::generic_category()});
    void* base = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    error = {errno, std::generic_category()};
    close(descriptor);
    if (base == MAP_FAILED)
        return cannotRead(error);
    return std::shared_ptr<const MappedFile>(new MappedFile({static_cast<std::uint8_t*>(base), size}));
}

MappedFile::~MappedFile() {
    if (!m_bytes.empty())
        munmap(m_bytes.data(), m_bytes.size());
}

} // namespace jvmscope
