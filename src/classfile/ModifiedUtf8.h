#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace jvmscope {

// JVMS 4.4.7: UTF-16 code units in one to three bytes each, with U+0000 in two.

/// A byte that fits no sequence becomes U+FFFD.
std::u16string decodeModifiedUtf8(std::string_view modified);
std::string encodeModifiedUtf8(std::u16string_view text);

/// The place of the first byte that a class file of this version may not have there.
std::optional<std::size_t> findModifiedUtf8Fault(std::string_view modified, std::uint16_t majorVersion);

/// To standard UTF-8. A lone surrogate becomes U+FFFD.
std::string utf16ToUtf8(std::u16string_view text);
std::u16string utf8ToUtf16(std::string_view utf8);
std::string modifiedToUtf8(std::string_view modified);
std::string utf8ToModified(std::string_view utf8);

} // namespace jvmscope
