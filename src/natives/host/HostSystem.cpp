#include "natives/host/HostSystem.h"

#include <algorithm>
#include <array>
#include <clocale>
#include <cstdlib>
#include <ctime>
#include <filesystem>
#include <fstream>
#include <grp.h>
#include <langinfo.h>
#include <memory>
#include <pwd.h>
#include <random>
#include <sys/utsname.h>
#include <unistd.h>

namespace jvmscope::host {
namespace {

std::string localeItem(nl_item item, const char* inPlainC) {
    const locale_t locale = newlocale(LC_ALL_MASK, "", nullptr);
    if (!locale)
        return inPlainC;
    std::string value = nl_langinfo_l(item, locale);
    freelocale(locale);
    return value;
}

utsname kernelNames() {
    utsname names{};
    uname(&names);
    return names;
}

/// For getpwuid_r and its kin. `pick` takes from the record what is wanted.
template <typename Key, typename Record, typename Pick>
auto lookUpAccount(int (*find)(Key, Record*, char*, std::size_t, Record**), Key key, const Pick& pick) {
    std::string texts(std::size_t{1} << 16, '\0');
    Record record{};
    Record* found = nullptr;
    find(key, &record, texts.data(), texts.size(), &found);
    return found ? pick(record) : decltype(pick(record)){};
}

} // namespace

std::string localeName(LocaleUse use) {
    return localeItem(_NL_LOCALE_NAME(use == LocaleUse::Display ? LC_MESSAGES : LC_CTYPE), "C");
}

std::string characterEncoding() {
    return localeItem(CODESET, "ANSI_X3.4-1968");
}

std::string timeZoneName() {
    const char* variable = std::getenv("TZ");
    std::string name = variable ? variable : "";
    if (name.empty()) {
        constexpr std::string_view database = "zoneinfo/";
        std::error_code ignored;
        const std::string link = std::filesystem::read_symlink("/etc/localtime", ignored);
        if (const std::size_t start = link.find(database); start != std::string::npos)
            name = link.substr(start + database.size());
        else
            std::getline(std::ifstream("/etc/timezone"), name);
    }
    for (const std::string_view prefix : {":", "posix/"})
        if (name.starts_with(prefix))
            name.erase(0, prefix.size());
    return name;
}

std::int32_t secondsEastOfGreenwich() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_r(&now, &local);
    return static_cast<std::int32_t>(local.tm_gmtoff);
}

std::string systemName() {
    return kernelNames().sysname;
}

std::string systemVersion() {
    return kernelNames().release;
}

std::string architecture() {
    const std::string name = kernelNames().machine;
    return name == "x86_64" ? "amd64" : name;
}

std::int64_t processId() {
    return getpid();
}

std::string randomBytes(std::size_t count) {
    std::random_device source("/dev/urandom");
    std::string bytes(count, '\0');
    std::ranges::generate(bytes, [&] { return static_cast<char>(source()); });
    return bytes;
}

std::uint32_t userId() {
    return getuid();
}

std::uint32_t groupId() {
    return getgid();
}

std::string homeFolder(std::uint32_t user) {
    return lookUpAccount(getpwuid_r, user, [](const passwd& record) { return std::string(record.pw_dir); });
}

std::string userName(std::uint32_t user) {
    return lookUpAccount(getpwuid_r, user, [](const passwd& record) { return std::string(record.pw_name); });
}

std::string groupName(std::uint32_t group) {
    return lookUpAccount(getgrgid_r, group, [](const struct group& record) { return std::string(record.gr_name); });
}

std::optional<std::uint32_t> findUser(const std::string& name) {
    return lookUpAccount(getpwnam_r, name.c_str(), [](const passwd& record) { return std::optional(record.pw_uid); });
}

std::optional<std::uint32_t> findGroup(const std::string& name) {
    return lookUpAccount(getgrnam_r, name.c_str(), [](const group& record) { return std::optional(record.gr_gid); });
}

} // namespace jvmscope::host
