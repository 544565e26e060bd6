#pragma once

#include <cstdint>
#include <string_view>

namespace jvmscope {

/// What a name may be made of (JVMS 4.2).
enum class NameRules : std::uint8_t {
    Any,         ///< Only the shape of descriptors counts.
    Identifiers, ///< Java identifiers, before version 49.
    Unqualified, ///< All but . ; [ and /
};

constexpr NameRules nameRulesOf(std::uint16_t majorVersion) {
    return majorVersion < 49 ? NameRules::Identifiers : NameRules::Unqualified;
}

/// An array's descriptor is a class name too.
bool isClassName(std::string_view text, NameRules rules);
bool isFieldName(std::string_view text, NameRules rules);
bool isMethodName(std::string_view text, NameRules rules);
bool isFieldDescriptor(std::string_view text, NameRules rules);
bool isMethodDescriptor(std::string_view text, NameRules rules);

} // namespace jvmscope
