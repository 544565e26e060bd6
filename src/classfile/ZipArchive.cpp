#include "classfile/ZipArchive.h"

#include "classfile/Text.h"

#include <fmt/format.h>
#include <zip.h>

namespace jvmscope {

bool ZipArchive::isJmod(const std::filesystem::path& path) {
    return toAsciiLower(path.extension().string()) == ".jmod";
}

Result<std::shared_ptr<const ZipArchive>> ZipArchive::open(const std::filesystem::path& path) {
    const std::uint64_t start = isJmod(path) ? 4 : 0; // A jmod is a zip file after four bytes of magic and version.
    zip_error_t error;
    zip_error_init(&error);
    return adopt(zip_source_file_create(path.c_str(), start, -1, &error), error, path.string(), {}, 0);
}

Result<std::shared_ptr<const ZipArchive>> ZipArchive::open(SharedBytes bytes, std::string name,
                                                           std::uint64_t classBytesBefore) {
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t* source = zip_source_buffer_create(bytes.view.data(), bytes.view.size(), 0, &error);
    return adopt(source, error, std::move(name), std::move(bytes), classBytesBefore);
}

Result<std::shared_ptr<const ZipArchive>> ZipArchive::adopt(zip_source* source, zip_error& error, std::string name,
                                                            SharedBytes bytes, std::uint64_t classBytes) {
    const std::unique_ptr<zip_error_t, decltype(&zip_error_fini)> errorOwner(&error, zip_error_fini);
    std::shared_ptr<ZipArchive> archive(new ZipArchive);
    archive->m_zip = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr;
    if (!archive->m_zip) {
        zip_source_free(source);
        return failure(fmt::format("Cannot open {} as a jar: {}.", name, zip_error_strerror(&error)));
    }
    archive->m_name = std::move(name);
    archive->m_bytes = std::move(bytes);
    const auto count = static_cast<zip_uint64_t>(zip_get_num_entries(archive->m_zip, 0));
    for (zip_uint64_t position = 0; position < count; ++position) {
        const char* entryName = zip_get_name(archive->m_zip, position, ZIP_FL_ENC_RAW);
        const std::string& entry = archive->m_entryNames.emplace_back(entryName ? entryName : "");
        if (zip_stat_t status;
            entry.ends_with(".class") && zip_stat_index(archive->m_zip, position, ZIP_FL_ENC_RAW, &status) == 0)
            classBytes += std::min<std::uint64_t>(status.size, maxClassBytes + 1);
    }
    if (classBytes > maxClassBytes)
        return failure(fmt::format("Cannot open {}: the classes unpack to more than {} MB.", archive->m_name,
                                   maxClassBytes >> 20));
    archive->m_classBytes = classBytes;
    return archive;
}

ZipArchive::~ZipArchive() {
    zip_discard(m_zip);
}

Result<SharedBytes> ZipArchive::read(std::uint64_t position, std::uint64_t maxSize) const {
    const auto refuse = [&](std::string_view cause) {
        return failure(fmt::format("Cannot read {} in {}: {}.", m_entryNames[position], m_name, cause));
    };
    const std::scoped_lock lock(m_mutex);
    zip_stat_t status;
    if (zip_stat_index(m_zip, position, 0, &status) != 0)
        return refuse(zip_strerror(m_zip));
    if (status.size > maxSize)
        return refuse(fmt::format("it unpacks to more than {} MB", maxSize >> 20));
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(m_zip, position, 0), zip_fclose);
    if (!file)
        return refuse(zip_strerror(m_zip));
    std::vector<std::uint8_t> content(status.size);
    const zip_int64_t length = zip_fread(file.get(), content.data(), content.size());
    if (length < 0)
        return refuse(zip_file_strerror(file.get()));
    if (static_cast<std::size_t>(length) != content.size())
        return refuse("it is cut short");
    return SharedBytes::owning(std::move(content));
}

} // namespace jvmscope
