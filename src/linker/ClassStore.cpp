#include "linker/ClassStore.h"

#include "base/JavaError.h"

namespace jvmscope {
namespace {

std::string_view contentKey(Bytes bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

} // namespace

std::unique_ptr<ClassFile> ClassStore::parseOrThrow(SharedBytes bytes, Checks checks,
                                                    std::string_view askedName) const {
    // The JDK's own classes may use its preview features whether or not the program does.
    const VersionLimits limits{m_limits.newestMajor, m_limits.preview || checks == Checks::Trusted};
    auto file = parseClassFile(std::move(bytes), checks, limits);
    if (!file)
        throw JavaError{file.error().throwableClass(), file.error().javaMessage(askedName), {}, file.error().message};
    return std::move(*file);
}

const ClassStore::JdkClass* ClassStore::jdkClass(std::string_view name) {
    if (const auto known = m_jdkClasses.find(name); known != m_jdkClasses.end())
        return &known->second;
    auto found = m_image.findClass(name);
    if (!found)
        return nullptr;
    auto file = parseOrThrow(std::move(found->bytes), Checks::Trusted, name);
    const std::string_view key = file->name;
    return &m_jdkClasses.try_emplace(key, JdkClass{std::move(file), found->module}).first->second;
}

const ClassFile& ClassStore::parse(Bytes bytes, Checks checks, std::string_view askedName) {
    auto& files = m_files[checks];
    if (const auto known = files.find(contentKey(bytes)); known != files.end())
        return *known->second;
    auto file = parseOrThrow(SharedBytes::copyOf(bytes), checks, askedName);
    const std::string_view key = contentKey(file->bytes.view);
    return *files.emplace(key, std::move(file)).first->second;
}

std::string_view ClassStore::intern(std::string_view text) {
    return *m_names.emplace(text).first;
}

} // namespace jvmscope
