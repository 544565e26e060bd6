#include "memory/MarkWord.h"

#include "memory/Shape.h"

#include <algorithm>

namespace jvmscope {
namespace {

/// Takes fields from the lowest up and gives them from the highest down, with the bits between them.
std::vector<MarkField> withUnusedBits(const std::vector<MarkField>& named, std::uint32_t wordBits) {
    std::vector<MarkField> all;
    std::uint32_t next = 0;
    const auto skipTo = [&](std::uint32_t shift) {
        if (shift > next)
            all.push_back({"unused", next, shift - next});
    };
    for (const MarkField& field : named) {
        skipTo(field.shift);
        all.push_back(field);
        next = field.shift + field.width;
    }
    skipTo(wordBits);
    std::ranges::reverse(all);
    return all;
}

} // namespace

std::vector<MarkField> MarkWord::fields() const {
    const std::uint32_t wordBits = m_profile->markSize * 8;
    constexpr std::array<std::string_view, 4> pointerByTag{"lock record", "", "monitor", "forwarding address"};
    if (holdsPointer())
        return {{pointerByTag[raw(tag())], lockField.width, wordBits - lockField.width}, lockField};
    if (isBiased())
        return withUnusedBits({lockField, biasedField, ageField, epochField(), threadField()}, wordBits);

    std::vector<MarkField> named{lockField, biasedField, ageField, hashField()};
    if (m_profile->lockStyle >= LockStyle::LockStack)
        named[1].name = "self-forwarded";
    if (m_profile->hasClassInMark())
        named.push_back({"class", 32 + classWordShift, 32 - classWordShift});
    return withUnusedBits(named, wordBits);
}

} // namespace jvmscope
