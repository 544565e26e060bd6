#include "interpreter/StringTable.h"

#include "classfile/ModifiedUtf8.h"
#include "interpreter/Allocation.h"
#include "memory/Roots.h"

namespace jvmscope {
namespace {

constexpr std::hash<std::u16string_view> hashOfText;

} // namespace

Object StringTable::find(std::u16string_view text) const {
    for (auto [each, end] = m_strings.equal_range(hashOfText(text)); each != end; ++each)
        if (const Object known(m_vm, each->second); known.utf16() == text)
            return known;
    return {};
}

Object StringTable::intern(Object string) {
    const std::u16string text = string.utf16();
    if (const Object known = find(text))
        return known;
    m_strings.emplace(hashOfText(text), string.address());
    return string;
}

Object StringTable::intern(std::string_view text) {
    const std::u16string decoded = decodeModifiedUtf8(text);
    if (const Object known = find(decoded))
        return known;
    const Object string = newString(m_vm, decoded);
    m_strings.emplace(hashOfText(decoded), string.address());
    return string;
}

void StringTable::visitWeakRoots(RootVisitor& visitor) {
    for (auto each = m_strings.begin(); each != m_strings.end();) {
        visitor.visit(each->second);
        each = each->second == Address::Null ? m_strings.erase(each) : std::next(each);
    }
}

} // namespace jvmscope
