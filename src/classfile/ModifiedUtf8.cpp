#include "classfile/ModifiedUtf8.h"

#include <algorithm>
#include <bit>

namespace jvmscope {
namespace {

constexpr char32_t replacementCharacter = 0xFFFD;
constexpr char32_t firstSupplementary = 0x10000;
constexpr char32_t firstHighSurrogate = 0xD800;
constexpr char32_t firstLowSurrogate = 0xDC00;
constexpr std::size_t longestModifiedSequence = 3;
constexpr std::size_t longestStandardSequence = 4;

struct Utf8Sequence {
    char32_t value = replacementCharacter;
    std::size_t length = 1;
    bool isValid = false;
};

Utf8Sequence leadingSequence(std::string_view text, std::size_t longest) {
    const auto first = static_cast<std::uint8_t>(text.front());
    const auto length = static_cast<std::size_t>(std::countl_one(first));
    if (length == 0)
        return {first, 1, true};
    if (length == 1 || length > longest || length > text.size())
        return {};
    char32_t value = first & (0x7FU >> length);
    for (const char byte : text.substr(1, length - 1)) {
        if ((byte & 0xC0) != 0x80)
            return {};
        value = value << 6 | static_cast<char32_t>(byte & 0x3F);
    }
    return value <= 0x10FFFF ? Utf8Sequence{value, length, true} : Utf8Sequence{};
}

std::size_t shortestSequenceLength(char32_t value) {
    return value < 0x80 ? 1 : value < 0x800 ? 2 : value < firstSupplementary ? 3 : 4;
}

std::size_t modifiedSequenceLength(char32_t unit) {
    return unit == 0 ? 2 : shortestSequenceLength(unit);
}

void appendSequence(std::string& text, char32_t value, std::size_t length) {
    const char32_t marker = length == 1 ? 0 : 0xFF00U >> length;
    text += static_cast<char>(marker | value >> 6 * (length - 1));
    for (std::size_t rest = length - 1; rest > 0; --rest)
        text += static_cast<char>(0x80 | (value >> 6 * (rest - 1) & 0x3F));
}

std::u16string decodeSequences(std::string_view bytes, std::size_t longest) {
    std::u16string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        const Utf8Sequence sequence = leadingSequence(bytes, longest);
        bytes.remove_prefix(sequence.length);
        if (sequence.value < firstSupplementary) {
            text += static_cast<char16_t>(sequence.value);
            continue;
        }
        text += static_cast<char16_t>(firstHighSurrogate + ((sequence.value - firstSupplementary) >> 10));
        text += static_cast<char16_t>(firstLowSurrogate + (sequence.value & 0x3FF));
    }
    return text;
}

bool isSurrogateFrom(char32_t first, char32_t unit) {
    return unit >= first && unit < first + 0x400;
}

bool isSameInBothEncodings(std::string_view text) {
    return std::ranges::all_of(text, [](char byte) { return static_cast<signed char>(byte) > 0; });
}

} // namespace

std::u16string decodeModifiedUtf8(std::string_view modified) {
    return decodeSequences(modified, longestModifiedSequence);
}

std::string encodeModifiedUtf8(std::u16string_view text) {
    std::string modified;
    modified.reserve(text.size());
    for (const char16_t unit : text)
        appendSequence(modified, unit, modifiedSequenceLength(unit));
    return modified;
}

std::optional<std::size_t> findModifiedUtf8Fault(std::string_view modified, std::uint16_t majorVersion) {
    for (std::size_t at = 0; at < modified.size();) {
        const Utf8Sequence sequence = leadingSequence(modified.substr(at), longestModifiedSequence);
        const bool isOverlong = majorVersion > 47 && sequence.length != modifiedSequenceLength(sequence.value);
        if (!sequence.isValid || modified[at] == 0 || isOverlong)
            return at;
        at += sequence.length;
    }
    return std::nullopt;
}

std::string utf16ToUtf8(std::u16string_view text) {
    std::string utf8;
    utf8.reserve(text.size());
    for (std::size_t at = 0; at < text.size(); ++at) {
        char32_t value = text[at];
        const bool isHigh = isSurrogateFrom(firstHighSurrogate, value);
        if (isHigh && at + 1 < text.size() && isSurrogateFrom(firstLowSurrogate, text[at + 1]))
            value = firstSupplementary + ((value - firstHighSurrogate) << 10) + (text[++at] - firstLowSurrogate);
        else if (isHigh || isSurrogateFrom(firstLowSurrogate, value))
            value = replacementCharacter;
        appendSequence(utf8, value, shortestSequenceLength(value));
    }
    return utf8;
}

std::u16string utf8ToUtf16(std::string_view utf8) {
    return decodeSequences(utf8, longestStandardSequence);
}

std::string modifiedToUtf8(std::string_view modified) {
    return isSameInBothEncodings(modified) ? std::string(modified) : utf16ToUtf8(decodeModifiedUtf8(modified));
}

std::string utf8ToModified(std::string_view utf8) {
    return isSameInBothEncodings(utf8) ? std::string(utf8) : encodeModifiedUtf8(utf8ToUtf16(utf8));
}

} // namespace jvmscope
