#include "classfile/ClassSource.h"
#include "classfile/ModifiedUtf8.h"
#include "classfile/Names.h"

#include <algorithm>
#include <fmt/format.h>
#include <fstream>

namespace jvmscope {
namespace {

namespace fs = std::filesystem;

class FolderSource final : public ClassSource {
public:
    explicit FolderSource(fs::path folder) : m_folder(std::move(folder)) {}

    std::optional<ClassPath::Entry> find(std::string_view name) const override {
        // A legal name has no dot and no leading slash, so it cannot lead out of the folder.
        std::string path = modifiedToUtf8(name) + ".class";
        std::error_code error;
        if (!isClassName(name, NameRules::Unqualified) || path.find('\0') != std::string::npos ||
            !fs::is_regular_file(m_folder / path, error))
            return std::nullopt;
        return ClassPath::Entry{std::string(name), m_folder, std::move(path)};
    }

    std::vector<ClassPath::Entry> list() const override {
        std::vector<ClassPath::Entry> entries;
        std::error_code error;
        for (fs::recursive_directory_iterator file(m_folder, fs::directory_options::skip_permission_denied, error), end;
             file != end; file.increment(error)) {
            if (file->path().extension() != ".class" || !file->is_regular_file(error))
                continue;
            const fs::path path = file->path().lexically_relative(m_folder);
            entries.push_back(
                {utf8ToModified(fs::path(path).replace_extension().generic_string()), m_folder, path.generic_string()});
        }
        std::ranges::sort(entries, {}, &ClassPath::Entry::name);
        return entries;
    }

    Result<SharedBytes> read(const ClassPath::Entry& entry) const override {
        return readClassBytes(m_folder / entry.path);
    }

private:
    fs::path m_folder;
};

} // namespace

std::shared_ptr<const ClassSource> openFolderSource(const fs::path& folder) {
    return std::make_shared<FolderSource>(folder);
}

Result<SharedBytes> readClassBytes(const fs::path& path) {
    const auto refuse = [&](std::string_view cause) {
        return failure(fmt::format("Cannot read {}: {}.", path.string(), cause));
    };
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error)
        return refuse(error.message());
    if (size > maxClassFileSize)
        return refuse(fmt::format("it is larger than {} MB", maxClassFileSize >> 20));
    std::vector<std::uint8_t> content(size);
    std::ifstream file(path, std::ios::binary);
    if (!file.read(reinterpret_cast<char*>(content.data()), static_cast<std::streamsize>(size)))
        return refuse(std::generic_category().message(errno));
    return SharedBytes::owning(std::move(content));
}

} // namespace jvmscope
