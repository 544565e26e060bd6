#include "classfile/Jdk.h"

#include "classfile/Text.h"

#include <charconv>
#include <fmt/format.h>
#include <fstream>

namespace jvmscope {
namespace {

namespace fs = std::filesystem;

std::string_view environmentValue(const char* name) {
    const char* value = std::getenv(name);
    return value ? value : "";
}

/// The file `release` has lines such as JAVA_VERSION="17.0.21".
std::string releaseProperty(const fs::path& home, std::string_view key) {
    std::ifstream file(home / "release");
    const std::string start = fmt::format("{}=\"", key);
    for (std::string line; std::getline(file, line);) {
        if (line.starts_with(start))
            return line.substr(start.size(), line.rfind('"') - start.size());
    }
    return {};
}

/// Up to 8, versions read 1.8.0.
int featureRelease(std::string_view version) {
    if (version.starts_with("1."))
        version.remove_prefix(2);
    int release = 0;
    std::from_chars(version.data(), version.data() + version.size(), release);
    return release;
}

std::vector<fs::path> preferredJdkHomes() {
    std::vector<fs::path> homes;
    if (const std::string_view home = environmentValue("JAVA_HOME"); !home.empty())
        homes.emplace_back(home);
    for (const std::string_view folder : splitText(environmentValue("PATH"), ':')) {
        std::error_code error;
        const fs::path launcher = fs::canonical(fs::path(folder) / "java", error);
        if (!error)
            homes.push_back(launcher.parent_path().parent_path());
    }
    return homes;
}

std::vector<fs::path> usualJdkHomes() {
    const fs::path user = environmentValue("HOME");
    std::vector<fs::path> homes;
    for (const fs::path& parent : {fs::path("/usr/lib/jvm"), fs::path("/usr/java"), fs::path("/opt"), user / ".jdks",
                                   user / ".sdkman/candidates/java", fs::path("/Library/Java/JavaVirtualMachines")}) {
        std::error_code error;
        for (fs::directory_iterator entry(parent, error), end; entry != end; entry.increment(error)) {
            for (const char* inner : {".", "Contents/Home", "lib/jvm"})
                homes.push_back(entry->path() / inner);
        }
    }
    std::ranges::sort(homes);
    for (const std::string_view home : splitText(environmentValue("JVMSCOPE_JDKS"), ':')) {
        if (!home.empty())
            homes.emplace_back(home);
    }
    return homes;
}

} // namespace

Result<Jdk> Jdk::at(const fs::path& directory) {
    const auto refuse = [&](std::string_view cause) {
        return failure(fmt::format("{} {}. Choose the folder of a JDK {} or later: the one that holds bin and lib.",
                                   directory.string(), cause, oldestRelease));
    };
    std::error_code error;
    Jdk jdk{.home = fs::canonical(directory, error)};
    if (error)
        return refuse("does not exist");
    jdk.version = releaseProperty(jdk.home, "JAVA_VERSION");
    jdk.vendor = releaseProperty(jdk.home, "IMPLEMENTOR");
    jdk.release = featureRelease(jdk.version);
    if (jdk.release == 0)
        return refuse("is not a JDK: it has no file \"release\" that gives a version");
    if (jdk.release < oldestRelease)
        return refuse(fmt::format("is JDK {}, which is too old", jdk.release));
    if (!fs::is_regular_file(jdk.imagePath(), error))
        return refuse("has no class library in lib/modules");
    return jdk;
}

Result<Jdk> Jdk::findDefault() {
    std::string passedOver;
    for (const fs::path& home : preferredJdkHomes()) {
        auto jdk = at(home);
        if (jdk)
            return jdk;
        if (passedOver.empty())
            passedOver = ' ' + jdk.error().message;
    }
    if (const std::vector<Jdk> others = installed(); !others.empty())
        return others.front();
    return failure(fmt::format("No JDK {} or later was found. Install one (on Debian and Ubuntu: apt install "
                               "default-jdk), or name its folder with --jdk or JAVA_HOME.{}",
                               oldestRelease, passedOver));
}

std::vector<Jdk> Jdk::installed() {
    std::vector<Jdk> found;
    for (const auto& homes : {preferredJdkHomes(), usualJdkHomes()}) {
        for (const fs::path& home : homes) {
            const auto jdk = at(home);
            if (jdk && std::ranges::find(found, jdk->home, &Jdk::home) == found.end())
                found.push_back(*jdk);
        }
    }
    return found;
}

} // namespace jvmscope
