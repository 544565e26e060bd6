#include "classfile/JdkImage.h"

#include "base/MappedFile.h"
#include "base/Types.h"
#include "classfile/Descriptor.h"

#include <algorithm>
#include <array>
#include <fmt/format.h>
#include <utility>
#include <zlib.h>

namespace jvmscope {

// The file, with numbers in the host's byte order:
//   | header | s4 redirect[N] | u4 offsets[N] | locations | strings | data |
// Resources are named /module/directory/base.extension, and a perfect hash takes a name to its slot.

struct JdkImage::Location {
    std::string_view module;
    std::string_view directory;
    std::string_view base;
    std::string_view extension;
    std::uint64_t offset = 0;
    std::uint64_t compressedSize = 0;
    std::uint64_t size = 0;

    std::string stem() const { return fmt::format("{}{}{}", directory, directory.empty() ? "" : "/", base); }
    std::string path() const { return extension.empty() ? stem() : stem().append(".").append(extension); }
    /// The folders /modules and /packages are indexes, and no modules.
    bool isInModule() const { return !module.empty() && module != "modules" && module != "packages"; }
};

namespace {

struct ImageHeader {
    std::uint32_t magic;
    std::uint32_t version;
    std::uint32_t flags;
    std::uint32_t resourceCount;
    std::uint32_t slotCount;
    std::uint32_t locationsSize;
    std::uint32_t stringsSize;
};

constexpr std::uint32_t imageHashMultiplier = 0x01000193;

std::uint32_t hashResourceName(std::string_view module, std::string_view path, std::uint32_t seed) {
    for (const std::string_view part : {std::string_view("/"), module, std::string_view("/"), path}) {
        for (const char byte : part)
            seed = seed * imageHashMultiplier ^ static_cast<std::uint8_t>(byte);
    }
    return seed & 0x7FFFFFFF;
}

/// What `jlink --compress zip` writes: a header that starts with 0xCAFEFAFA, then a zlib stream.
std::optional<SharedBytes> inflateResource(Bytes stored, std::uint64_t size) {
    constexpr std::size_t headerSize = 29;
    constexpr std::uint64_t maxSize = std::uint64_t{1} << 28;
    if (stored.size() < headerSize || loadFrom<std::uint32_t>(stored.data()) != 0xCAFEFAFA || size > maxSize)
        return std::nullopt;
    std::vector<std::uint8_t> content(size);
    uLongf length = size;
    if (uncompress(content.data(), &length, stored.data() + headerSize, stored.size() - headerSize) != Z_OK ||
        length != size)
        return std::nullopt;
    return SharedBytes::owning(std::move(content));
}

} // namespace

Result<JdkImage> JdkImage::open(const std::filesystem::path& path) {
    auto file = MappedFile::open(path);
    if (!file)
        return tl::unexpected(file.error());
    const auto refuse = [&](std::string_view cause) {
        return failure(fmt::format("{} {}. Install the JDK again, or choose another.", path.string(), cause));
    };
    Bytes rest = (*file)->bytes();
    const auto header = rest.size() < sizeof(ImageHeader) ? ImageHeader{} : loadFrom<ImageHeader>(rest.data());
    if (header.magic != 0xCAFEDADA || header.version >> 16 != 1)
        return refuse("is not a JDK's module image");
    const std::uint64_t tableSize = std::uint64_t{header.slotCount} * 4;
    if (tableSize == 0 || sizeof(header) + 2 * tableSize + header.locationsSize + header.stringsSize > rest.size())
        return refuse("is cut short");

    const auto take = [&](std::size_t size) { return std::exchange(rest, rest.subspan(size)).first(size); };
    take(sizeof(header));
    JdkImage image;
    image.m_file = *file;
    image.m_slotCount = header.slotCount;
    image.m_redirects = take(tableSize);
    image.m_offsets = take(tableSize);
    image.m_locations = take(header.locationsSize);
    image.m_strings = take(header.stringsSize);
    image.m_data = rest;
    if (!image.findClass("java/lang/Object"))
        return refuse("is damaged, or compressed in another way than zip");
    return image;
}

std::optional<JdkImage::FoundClass> JdkImage::findClass(std::string_view name) const {
    const auto module = moduleOf(packageOf(name));
    auto bytes = module ? findResource(*module, std::string(name) + ".class") : std::nullopt;
    if (!bytes)
        return std::nullopt;
    return FoundClass{std::move(*bytes), *module};
}

std::optional<SharedBytes> JdkImage::findResource(std::string_view module, std::string_view path) const {
    const auto location = locate(module, path);
    return location ? contentOf(*location) : std::nullopt;
}

std::optional<std::string_view> JdkImage::moduleOf(std::string_view package) const {
    // Pairs of "is empty here" and a module's name: each module with a subpackage is listed too.
    const auto location = locate("packages", toBinaryName(package));
    const Bytes pairs = location ? storedBytes(*location).value_or(Bytes{}) : Bytes{};
    for (std::size_t at = 0; at + 8 <= pairs.size(); at += 8) {
        if (loadFrom<std::uint32_t>(&pairs[at]) == 0)
            return stringAt(loadFrom<std::uint32_t>(&pairs[at + 4]));
    }
    return std::nullopt;
}

std::vector<std::string> JdkImage::classesOf(std::optional<std::string_view> module) const {
    std::vector<std::string> names;
    for (std::uint32_t slot = 0; slot < m_slotCount; ++slot) {
        const Location location = locationAt(slot);
        if ((module ? location.module == module : location.isInModule()) && location.extension == "class" &&
            location.base != "module-info")
            names.push_back(location.stem());
    }
    std::ranges::sort(names);
    return names;
}

Bytes JdkImage::bytes() const {
    return m_file->bytes();
}

std::optional<JdkImage::Location> JdkImage::locate(std::string_view module, std::string_view path) const {
    const std::size_t bucket = hashResourceName(module, path, imageHashMultiplier) % m_slotCount;
    const auto redirect = loadFrom<std::int32_t>(&m_redirects[4 * bucket]);
    const std::uint32_t slot = redirect < 0
                                   ? static_cast<std::uint32_t>(-1 - redirect)
                                   : hashResourceName(module, path, static_cast<std::uint32_t>(redirect)) % m_slotCount;
    if (redirect == 0 || slot >= m_slotCount)
        return std::nullopt;
    const Location location = locationAt(slot);
    return location.module == module && location.path() == path ? std::optional(location) : std::nullopt;
}

JdkImage::Location JdkImage::locationAt(std::uint32_t slot) const {
    // A run of attributes: a byte `kind << 3 | length - 1`, then a big-endian value. Kind 0 ends it.
    std::array<std::uint64_t, 8> values{};
    std::size_t at = loadFrom<std::uint32_t>(&m_offsets[std::size_t{4} * slot]);
    while (at < m_locations.size()) {
        const std::size_t kind = m_locations[at] >> 3U;
        const std::size_t end = at + 2 + (m_locations[at] & 7U);
        if (kind == 0 || kind >= values.size() || end > m_locations.size())
            break;
        while (++at < end)
            values[kind] = values[kind] << 8 | m_locations[at];
    }
    return {stringAt(values[1]),
            stringAt(values[2]),
            stringAt(values[3]),
            stringAt(values[4]),
            values[5],
            values[6],
            values[7]};
}

std::string_view JdkImage::stringAt(std::uint64_t offset) const {
    if (offset >= m_strings.size())
        return {};
    const std::string_view rest(reinterpret_cast<const char*>(&m_strings[offset]), m_strings.size() - offset);
    return rest.substr(0, rest.find('\0'));
}

std::optional<Bytes> JdkImage::storedBytes(const Location& location) const {
    const std::uint64_t size = location.compressedSize != 0 ? location.compressedSize : location.size;
    if (location.offset > m_data.size() || size > m_data.size() - location.offset)
        return std::nullopt;
    return m_data.subspan(location.offset, size);
}

std::optional<SharedBytes> JdkImage::contentOf(const Location& location) const {
    const auto stored = storedBytes(location);
    if (!stored)
        return std::nullopt;
    return location.compressedSize == 0 ? SharedBytes{*stored, m_file} : inflateResource(*stored, location.size);
}

} // namespace jvmscope
