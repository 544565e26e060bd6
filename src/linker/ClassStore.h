#pragma once

#include "classfile/ClassFile.h"
#include "classfile/JdkImage.h"

#include <unordered_map>
#include <unordered_set>

namespace jvmscope {

/// What never changes once it is made: parsed files and names. It lies outside the regions and only grows, so a
/// checkpoint need not hold it, and a replay finds each thing at the address where it was.
class ClassStore {
public:
    struct JdkClass {
        std::unique_ptr<ClassFile> file;
        std::string_view module;
    };

    ClassStore(JdkImage image, VersionLimits limits) : m_image(std::move(image)), m_limits(limits) {}

    const JdkImage& image() const { return m_image; }
    bool isJdkAtLeast(int release) const { return m_limits.newestMajor >= majorVersionOf(release); }

    // Both throw a JavaError for a file that is refused.
    const JdkClass* jdkClass(std::string_view name);
    const ClassFile& parse(Bytes bytes, Checks checks, std::string_view askedName);

    std::string_view intern(std::string_view text);

private:
    std::unique_ptr<ClassFile> parseOrThrow(SharedBytes bytes, Checks checks, std::string_view askedName) const;

    JdkImage m_image;
    VersionLimits m_limits;
    std::unordered_map<std::string_view, JdkClass> m_jdkClasses;
    /// By content, for each kind of checks.
    std::unordered_map<Checks, std::unordered_map<std::string_view, std::unique_ptr<ClassFile>>> m_files;
    std::unordered_set<std::string> m_names;
};

} // namespace jvmscope
