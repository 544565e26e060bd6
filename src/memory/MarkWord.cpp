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
    if (isDisplaced())
        return {{tag() == LockTag::Monitor ? "monitor" : "lock record", lockField.width, wordBits - lockField.width},
                lockField};
    if (isBiased())
        return withUnusedBits({lockField, biasedField, ageField, epochField(), threadField()}, wordBits);

    std::vector<MarkField> named{lockField, biasedField, ageField, hashField()};
    if (m_profile->lockStyle >= LockStyle::LockStack)
        named[1].name = "self-forwarded";
    if (m_profile->hasClassInMark())
        named.push_back({"class", 32 + classWordShift, 32 - classWordShift});
    return withUnusedBits(named, wordBits);
}

std::string_view MarkWord::stateName() const {
    if (isBiased())
        return biasOwner() == 0 ? "biasable" : "biased";
    constexpr std::array<std::string_view, 4> byTag{"lightweight lock", "unlocked", "heavyweight lock", "marked"};
    return byTag[raw(tag())];
}

} // namespace jvmscope
