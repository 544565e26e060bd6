#include "classfile/ZipArchive.h"

#include "classfile/Text.h"

#include <fmt/format.h>
#include <map>
#include <zip.h>
#include <zlib.h>

namespace jvmscope {
namespace {

/// Nothing unless the stream ends after exactly that many bytes.
std::optional<std::vector<std::uint8_t>> inflateEntry(std::vector<std::uint8_t>& packed, std::uint64_t size) {
    std::vector<std::uint8_t> content(size + 1);
    z_stream stream{.next_in = packed.data(),
                    .avail_in = static_cast<uInt>(packed.size()),
                    .next_out = content.data(),
                    .avail_out = static_cast<uInt>(content.size())};
    const bool isWhole = inflateInit2(&stream, -MAX_WBITS) == Z_OK && inflate(&stream, Z_FINISH) == Z_STREAM_END &&
                         stream.total_out == size;
    inflateEnd(&stream);
    content.pop_back();
    return isWhole ? std::optional(std::move(content)) : std::nullopt;
}

} // namespace

struct ZipArchive::PackedEntry {
    zip_stat_t status;
    std::vector<std::uint8_t> bytes;
};

bool ZipArchive::isJmod(const std::filesystem::path& path) {
    return toAsciiLower(path.extension().string()) == ".jmod";
}

Result<std::shared_ptr<const ZipArchive>> ZipArchive::open(const std::filesystem::path& path) {
    namespace fs = std::filesystem;
    static std::mutex mutex;
    static std::map<std::tuple<fs::path, fs::file_time_type, std::uintmax_t>, std::weak_ptr<const ZipArchive>> opened;
    const std::scoped_lock lock(mutex);
    std::erase_if(opened, [](const auto& each) { return each.second.expired(); });
    std::error_code ignored; // libzip says what is wrong with the file.
    auto& shared =
        opened[{fs::absolute(path, ignored), fs::last_write_time(path, ignored), fs::file_size(path, ignored)}];
    if (auto archive = shared.lock())
        return archive;
    const std::uint64_t start = isJmod(path) ? 4 : 0; // A jmod is a zip file after four bytes of magic and version.
    zip_error_t error;
    zip_error_init(&error);
    auto archive = adopt(zip_source_file_create(path.c_str(), start, -1, &error), error, path.string(), {}, 0);
    shared = archive.value_or(nullptr);
    return archive;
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

Result<ZipArchive::PackedEntry> ZipArchive::readPacked(std::uint64_t position, std::uint64_t maxSize) const {
    const std::scoped_lock lock(m_mutex);
    PackedEntry entry{};
    if (zip_stat_index(m_zip, position, 0, &entry.status) != 0)
        return failure(zip_strerror(m_zip));
    if (entry.status.size > maxSize)
        return failure(fmt::format("it unpacks to more than {} MB", maxSize >> 20));
    if (entry.status.comp_size > 2 * entry.status.size + 1024)
        return failure("it is damaged");
    if (entry.status.comp_method != ZIP_CM_STORE && entry.status.comp_method != ZIP_CM_DEFLATE)
        return failure("it is neither stored nor deflated, as a jar's entries must be");
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(m_zip, position, ZIP_FL_COMPRESSED),
                                                                  zip_fclose);
    if (!file)
        return failure(zip_strerror(m_zip));
    entry.bytes.resize(entry.status.comp_size);
    const zip_int64_t length = zip_fread(file.get(), entry.bytes.data(), entry.bytes.size());
    if (length < 0)
        return failure(zip_file_strerror(file.get()));
    if (static_cast<std::size_t>(length) != entry.bytes.size())
        return failure("it is cut short");
    return entry;
}

// Inflating is most of the work. libzip would do it under the lock, and so on one thread at a time.
Result<SharedBytes> ZipArchive::read(std::uint64_t position, std::uint64_t maxSize) const {
    const auto refuse = [&](std::string_view cause) {
        return failure(fmt::format("Cannot read {} in {}: {}.", m_entryNames[position], m_name, cause));
    };
    Result<PackedEntry> entry = readPacked(position, maxSize);
    if (!entry)
        return refuse(entry.error().message);
    auto content = entry->status.comp_method == ZIP_CM_STORE ? std::optional(std::move(entry->bytes))
                                                             : inflateEntry(entry->bytes, entry->status.size);
    if (!content || content->size() != entry->status.size)
        return refuse("it is damaged");
    return SharedBytes::owning(std::move(*content));
}

} // namespace jvmscope
