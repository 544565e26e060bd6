#include "classfile/Names.h"

#include <algorithm>

namespace jvmscope {
namespace {

constexpr std::size_t maxArrayDimensions = 255;

bool isAsciiDigit(char c) {
    return c >= '0' && c <= '9';
}

/// HotSpot asks Character about letters beyond ASCII. Here they all pass.
bool isIdentifierPart(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || isAsciiDigit(c) || c == '_' || c == '$' ||
           static_cast<unsigned char>(c) >= 0x80;
}

bool isPlainClassName(std::string_view text, NameRules rules) {
    if (text.empty() || rules == NameRules::Any)
        return !text.empty();
    if (text.find("//") != std::string_view::npos)
        return false;
    if (rules == NameRules::Identifiers)
        return !isAsciiDigit(text.front()) &&
               std::ranges::all_of(text, [](char c) { return c == '/' || isIdentifierPart(c); });
    return text.front() != '/' && text.back() != '/' &&
           std::ranges::none_of(text, [](char c) { return c == '.' || c == ';' || c == '['; });
}

/// Removes one field descriptor from the front of `text`, if there is one.
bool consumeFieldDescriptor(std::string_view& text, NameRules rules) {
    const std::size_t dimensions = text.find_first_not_of('[');
    if (dimensions > maxArrayDimensions)
        return false;
    text.remove_prefix(dimensions);
    switch (text.front()) {
    case 'B':
    case 'C':
    case 'D':
    case 'F':
    case 'I':
    case 'J':
    case 'S':
    case 'Z': text.remove_prefix(1); return true;
    case 'L': break;
    default: return false;
    }
    const std::size_t end = text.find(';');
    if (end == std::string_view::npos || !isPlainClassName(text.substr(1, end - 1), rules))
        return false;
    text.remove_prefix(end + 1);
    return true;
}

} // namespace

bool isClassName(std::string_view text, NameRules rules) {
    return text.starts_with('[') ? isFieldDescriptor(text, rules) : isPlainClassName(text, rules);
}

bool isFieldName(std::string_view text, NameRules rules) {
    return isPlainClassName(text, rules) && text.find('/') == std::string_view::npos;
}

bool isMethodName(std::string_view text, NameRules rules) {
    if (text == "<init>" || text == "<clinit>")
        return true;
    return isFieldName(text, rules) && text.find_first_of("<>") == std::string_view::npos;
}

bool isFieldDescriptor(std::string_view text, NameRules rules) {
    return consumeFieldDescriptor(text, rules) && text.empty();
}

bool isMethodDescriptor(std::string_view text, NameRules rules) {
    if (!text.starts_with('('))
        return false;
    text.remove_prefix(1);
    while (!text.starts_with(')')) {
        if (!consumeFieldDescriptor(text, rules))
            return false;
    }
    text.remove_prefix(1);
    return text == "V" || isFieldDescriptor(text, rules);
}

} // namespace jvmscope
