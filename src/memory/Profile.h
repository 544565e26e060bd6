#pragma once

#include "base/Types.h"

#include <array>
#include <optional>
#include <string_view>

namespace jvmscope {

enum class ProfileKind : std::uint8_t { Classic32, Hotspot8, Hotspot17, Hotspot25, Hotspot25Compact };

enum class LayoutAlgorithm : std::uint8_t {
    Classic,              ///< Up to JDK 14: a class starts where its superclass ends.
    GapFilling,           ///< From JDK 15: a class also fills the gaps that it inherits.
    GapFillingReferences, ///< JDK 25: besides, references are kept next to the superclass's.
};

enum class LockStyle : std::uint8_t {
    Biased,          ///< The first locker writes itself into the mark; after revocation, as DisplacedHeader.
    DisplacedHeader, ///< The mark moves to a lock record or a monitor, and a pointer takes its place.
    LockStack,       ///< Locking changes only the tag; a monitor still displaces the mark.
    MonitorTable,    ///< Only the tag ever changes; a side table leads to the monitor.
};

inline constexpr std::uint32_t objectAlignment = 8;
inline constexpr std::uint32_t referenceSize = 4;

/// An object model: how one JVM lays out headers, fields and arrays.
struct Profile {
    ProfileKind kind{};
    std::string_view name;
    std::uint32_t markSize = 0;
    std::uint32_t classOffset = 0; ///< Of the 32-bit word that names the class; it may be the mark's upper half.
    std::uint32_t hashShift = 0;
    std::uint32_t hashBits = 0;
    LayoutAlgorithm layout{};
    LockStyle lockStyle{};

    constexpr bool hasClassInMark() const { return classOffset < markSize; }
    constexpr std::uint32_t headerSize() const { return classOffset + 4; }
    constexpr std::uint32_t lengthOffset() const { return headerSize(); }
    constexpr std::uint32_t elementsOffset(std::uint32_t elementSize) const {
        return alignUp(lengthOffset() + 4, elementSize);
    }
    constexpr std::uint64_t arraySize(std::uint32_t elementSize, std::uint32_t length) const {
        return alignUp(elementsOffset(elementSize) + std::uint64_t{length} * elementSize, objectAlignment);
    }
};

inline constexpr std::array<Profile, 5> profiles{{
    {ProfileKind::Classic32, "classic32", 4, 4, 7, 25, LayoutAlgorithm::Classic, LockStyle::Biased},
    {ProfileKind::Hotspot8, "hotspot8", 8, 8, 8, 31, LayoutAlgorithm::Classic, LockStyle::Biased},
    {ProfileKind::Hotspot17, "hotspot17", 8, 8, 8, 31, LayoutAlgorithm::GapFilling, LockStyle::DisplacedHeader},
    {ProfileKind::Hotspot25, "hotspot25", 8, 8, 11, 31, LayoutAlgorithm::GapFillingReferences, LockStyle::LockStack},
    {ProfileKind::Hotspot25Compact, "hotspot25-compact", 8, 4, 11, 31, LayoutAlgorithm::GapFillingReferences,
     LockStyle::MonitorTable},
}};

constexpr const Profile& profileOf(ProfileKind kind) {
    return profiles[raw(kind)];
}

constexpr std::optional<ProfileKind> profileNamed(std::string_view name) {
    for (const Profile& profile : profiles) {
        if (profile.name == name)
            return profile.kind;
    }
    return std::nullopt;
}

/// The profile that matches a JDK of this feature release.
constexpr ProfileKind profileForJdk(int release) {
    return release >= 25 ? ProfileKind::Hotspot25 : ProfileKind::Hotspot17;
}

} // namespace jvmscope
