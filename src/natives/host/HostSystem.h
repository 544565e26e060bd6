#pragma once

#include <cstdint>
#include <optional>
#include <string>

/// Facts about the host other than its files. They do not journal themselves: ask through Gateway::once.
namespace jvmscope::host {

enum class LocaleUse : std::uint8_t { Display, Format };

/// Such as "zh_CN.UTF-8"; "C" if the user's locale is not installed.
std::string localeName(LocaleUse use);
std::string characterEncoding();
/// Such as "Europe/Berlin"; empty if the host does not say.
std::string timeZoneName();
std::int32_t secondsEastOfGreenwich();

std::string systemName();
std::string systemVersion();
/// As Java names it: "amd64".
std::string architecture();
std::int64_t processId();
std::string randomBytes(std::size_t count);

std::uint32_t userId();
std::uint32_t groupId();
// These three give an empty text for an unknown id.
std::string homeFolder(std::uint32_t user);
std::string userName(std::uint32_t user);
std::string groupName(std::uint32_t group);
std::optional<std::uint32_t> findUser(const std::string& name);
std::optional<std::uint32_t> findGroup(const std::string& name);

} // namespace jvmscope::host
