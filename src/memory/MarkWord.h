#pragma once

#include "memory/Profile.h"

#include <vector>

namespace jvmscope {

enum class LockTag : std::uint8_t { Locked = 0b00, Unlocked = 0b01, Monitor = 0b10, Marked = 0b11 };

/// A run of bits in a mark word.
struct MarkField {
    std::string_view name;
    std::uint32_t shift = 0;
    std::uint32_t width = 0; ///< Under 64.

    constexpr std::uint64_t mask() const { return ((std::uint64_t{1} << width) - 1) << shift; }
    constexpr std::uint64_t read(std::uint64_t word) const { return (word & mask()) >> shift; }
};

/// The first word of an object, as a value. Unlocked, from the highest bit down:
///
///   classic32             | hash 25 | age 4 | biased 1 | lock 2 |
///   hotspot8, hotspot17   | unused 25 | hash 31 | unused 1 | age 4 | biased 1 | lock 2 |
///   hotspot25             | unused 22 | hash 31 | unused 4 | age 4 | self-forwarded 1 | lock 2 |
///   hotspot25-compact     | class 22  | hash 31 | unused 4 | age 4 | self-forwarded 1 | lock 2 |
///
/// A biased word has | thread | epoch 2 | in place of the hash. A displaced one is | pointer | lock 2 |, and so
/// is the one that a copying collection leaves behind.
class MarkWord {
public:
    static constexpr MarkField lockField{"lock", 0, 2};
    static constexpr MarkField biasedField{"biased", 2, 1};
    static constexpr MarkField ageField{"age", 3, 4};

    constexpr MarkWord(const Profile& profile, std::uint64_t bits) : m_profile(&profile), m_bits(bits) {}

    /// That of a new object, without the class bits of a compact header.
    static constexpr MarkWord initial(const Profile& profile) {
        return MarkWord(profile, raw(LockTag::Unlocked)).with(biasedField, profile.lockStyle == LockStyle::Biased);
    }

    static MarkWord load(const Profile& profile, const std::byte* object) {
        return {profile, profile.markSize == 4 ? loadFrom<std::uint32_t>(object) : loadFrom<std::uint64_t>(object)};
    }

    void store(std::byte* object) const {
        if (m_profile->markSize == 4)
            storeTo(object, static_cast<std::uint32_t>(m_bits));
        else
            storeTo(object, m_bits);
    }

    constexpr std::uint64_t bits() const { return m_bits; }
    constexpr LockTag tag() const { return static_cast<LockTag>(lockField.read(m_bits)); }
    constexpr MarkWord withTag(LockTag tag) const { return with(lockField, raw(tag)); }

    /// Whether the word holds a pointer, while hash and age wait in the lock record or monitor that it leads to.
    constexpr bool isDisplaced() const {
        if (tag() == LockTag::Monitor)
            return m_profile->lockStyle != LockStyle::MonitorTable;
        return tag() == LockTag::Locked && m_profile->lockStyle <= LockStyle::DisplacedHeader;
    }
    constexpr bool holdsPointer() const { return isDisplaced() || tag() == LockTag::Marked; }
    /// A pointer is any multiple of 4 that fits the word.
    constexpr std::uint64_t pointer() const { return m_bits & ~lockField.mask(); }
    constexpr MarkWord withPointer(std::uint64_t pointer, LockTag tag) const {
        return {*m_profile, pointer | raw(tag)};
    }

    constexpr std::uint32_t age() const { return static_cast<std::uint32_t>(ageField.read(m_bits)); }
    constexpr MarkWord withAge(std::uint32_t age) const { return with(ageField, age); }

    /// 0 until asked for. A biased word has no room for one.
    constexpr std::uint32_t hash() const {
        return isBiased() ? 0 : static_cast<std::uint32_t>(hashField().read(m_bits));
    }
    /// Keeps as many low bits of the hash as fit, and ends a bias.
    constexpr MarkWord withHash(std::uint32_t hash) const { return withoutBias().with(hashField(), hash); }

    constexpr bool isBiased() const {
        return m_profile->lockStyle == LockStyle::Biased && tag() == LockTag::Unlocked && biasedField.read(m_bits) != 0;
    }
    /// 0 while no thread has taken the bias.
    constexpr std::uint64_t biasOwner() const { return threadField().read(m_bits); }
    constexpr MarkWord withBiasOwner(std::uint64_t thread) const { return with(threadField(), thread); }
    constexpr MarkWord withoutBias() const {
        return isBiased() ? MarkWord(*m_profile, raw(LockTag::Unlocked)).withAge(age()) : *this;
    }

    /// All bits of the word in its present state, from the highest down.
    std::vector<MarkField> fields() const;

private:
    constexpr MarkField hashField() const { return {"hash", m_profile->hashShift, m_profile->hashBits}; }
    constexpr MarkField epochField() const { return {"epoch", m_profile->hashShift, 2}; }
    constexpr MarkField threadField() const {
        const std::uint32_t shift = epochField().shift + epochField().width;
        return {"thread", shift, m_profile->markSize * 8 - shift};
    }
    constexpr MarkWord with(const MarkField& field, std::uint64_t value) const {
        return {*m_profile, (m_bits & ~field.mask()) | ((value << field.shift) & field.mask())};
    }

    const Profile* m_profile;
    std::uint64_t m_bits;
};

} // namespace jvmscope
