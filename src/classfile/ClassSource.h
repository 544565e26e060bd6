#pragma once

#include "classfile/ClassPath.h"

namespace jvmscope {

/// One place that holds class files: a folder, or an archive.
class ClassSource {
public:
    virtual ~ClassSource() = default;

    // These two leave the entries' `source` to the caller.
    virtual std::optional<ClassPath::Entry> find(std::string_view name) const = 0;
    virtual std::vector<ClassPath::Entry> list() const = 0;
    virtual Result<SharedBytes> read(const ClassPath::Entry& entry) const = 0;
};

std::shared_ptr<const ClassSource> openFolderSource(const std::filesystem::path& folder);

struct OpenedArchive {
    std::vector<std::shared_ptr<const ClassSource>> sources; ///< The archive, then the jars inside it.
    Manifest manifest;
    std::vector<Error> problems;
};

OpenedArchive openArchiveSources(const std::filesystem::path& archive, int release);

class ZipArchive;

/// Class-Path is taken relative to `folder`.
Result<Manifest> manifestOf(const ZipArchive& archive, const std::filesystem::path& folder);

} // namespace jvmscope
