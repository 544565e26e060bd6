#include "classfile/ClassSource.h"
#include "classfile/Text.h"
#include "classfile/ZipArchive.h"

#include <charconv>

namespace jvmscope {
namespace {

constexpr std::uint64_t maxManifestSize = std::uint64_t{16} << 20;

/// The main section ends at the first empty line. A line that starts with a space continues the one before.
std::vector<std::string> mainSectionHeaders(std::string_view text) {
    std::vector<std::string> headers;
    while (!text.empty()) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        if (line.empty())
            break;
        text.remove_prefix(line.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
        if (line.front() == ' ' && !headers.empty())
            headers.back() += line.substr(1);
        else
            headers.emplace_back(line);
    }
    return headers;
}

/// Class-Path holds URLs.
std::string pathOfUrl(std::string_view url) {
    if (url.starts_with("file:"))
        url.remove_prefix(5);
    std::string path;
    for (std::size_t at = 0; at < url.size(); ++at) {
        std::uint8_t byte = 0;
        const char* digits = url.data() + at + 1;
        const bool isEscape =
            url[at] == '%' && at + 2 < url.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        path += isEscape ? static_cast<char>(byte) : url[at];
        at += isEscape ? 2 : 0;
    }
    return path;
}

Manifest parseManifest(std::string_view text, const std::filesystem::path& folder) {
    Manifest manifest;
    for (const std::string& header : mainSectionHeaders(text)) {
        const std::size_t colon = header.find(": ");
        if (colon == std::string::npos)
            continue;
        const std::string key = toAsciiLower(header.substr(0, colon));
        for (const std::string_view word : splitText(std::string_view(header).substr(colon + 2), ' ')) {
            if (word.empty())
                continue;
            if (key == "main-class")
                manifest.mainClass = word;
            else if (key == "multi-release")
                manifest.isMultiRelease = toAsciiLower(std::string(word)) == "true";
            else if (key == "class-path")
                manifest.classPath.push_back((folder / pathOfUrl(word)).lexically_normal());
        }
    }
    return manifest;
}

} // namespace

Result<Manifest> manifestOf(const ZipArchive& archive, const std::filesystem::path& folder) {
    constexpr std::string_view wanted = "meta-inf/manifest.mf";
    const auto& names = archive.entryNames();
    const auto found = std::ranges::find_if(
        names, [&](const std::string& name) { return name.size() == wanted.size() && toAsciiLower(name) == wanted; });
    if (found == names.end())
        return Manifest{};
    const auto position = static_cast<std::uint64_t>(found - names.begin());
    return archive.read(position, maxManifestSize).map([&](const SharedBytes& bytes) {
        return parseManifest({reinterpret_cast<const char*>(bytes.view.data()), bytes.view.size()}, folder);
    });
}

Result<Manifest> readManifest(const std::filesystem::path& jar) {
    return ZipArchive::open(jar).and_then([&](const auto& archive) { return manifestOf(*archive, jar.parent_path()); });
}

} // namespace jvmscope
