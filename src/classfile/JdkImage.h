#pragma once

#include "base/Result.h"
#include "classfile/Bytes.h"

#include <filesystem>
#include <optional>
#include <string_view>

namespace jvmscope {

class MappedFile;

/// A JDK's lib/modules. Copies share one mapping, and any thread may read it. Text points into the mapping.
class JdkImage {
public:
    struct FoundClass {
        SharedBytes bytes;
        std::string_view module;
    };

    static Result<JdkImage> open(const std::filesystem::path& path);

    /// By internal name, in whichever module has the package.
    std::optional<FoundClass> findClass(std::string_view name) const;
    /// `path` is relative to the module: "java/lang/Object.class".
    std::optional<SharedBytes> findResource(std::string_view module, std::string_view path) const;
    /// `package` is in internal form: "java/lang".
    std::optional<std::string_view> moduleOf(std::string_view package) const;

    /// Sorted. Classes have internal names, and module-info is none of them.
    /// Without a module, those of all.
    std::vector<std::string> classesOf(std::optional<std::string_view> module) const;

    /// The whole file, for the JDK's own reader.
    Bytes bytes() const;

private:
    struct Location;

    JdkImage() = default;
    std::optional<Location> locate(std::string_view module, std::string_view path) const;
    Location locationAt(std::uint32_t slot) const;
    std::string_view stringAt(std::uint64_t offset) const;
    std::optional<Bytes> storedBytes(const Location& location) const;
    std::optional<SharedBytes> contentOf(const Location& location) const;

    std::shared_ptr<const MappedFile> m_file;
    std::uint32_t m_slotCount = 0;
    Bytes m_redirects;
    Bytes m_offsets;
    Bytes m_locations;
    Bytes m_strings;
    Bytes m_data;
};

} // namespace jvmscope
