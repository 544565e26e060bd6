#pragma once

#include "base/Result.h"

#include <filesystem>
#include <vector>

namespace jvmscope {

/// An installed JDK whose class library the machine can boot.
struct Jdk {
    static constexpr int oldestRelease = 17;

    std::filesystem::path home;
    int release = 0;     ///< 17
    std::string version; ///< "17.0.21"
    std::string vendor;

    std::filesystem::path imagePath() const { return home / "lib" / "modules"; }

    static Result<Jdk> at(const std::filesystem::path& directory);
    /// The first that will do of JAVA_HOME, the java on PATH, the usual places, and the list JVMSCOPE_JDKS.
    static Result<Jdk> findDefault();
    /// All that will do, each once, the default first.
    static std::vector<Jdk> installed();
};

} // namespace jvmscope
