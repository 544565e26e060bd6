#pragma once

#include "memory/Profile.h"

#include <vector>

namespace jvmscope {

enum class AllocatorKind : std::uint8_t { Bump, Tlab, FirstFit, NextFit, BestFit, Generational, GenerationalTlab };
enum class ReferenceStyle : std::uint8_t { Direct, Handles };

/// As --allocator takes them, in the order of AllocatorKind. The generational heap has an option of its own.
inline constexpr std::array<std::string_view, 5> allocatorNames{"bump", "tlab", "first-fit", "next-fit", "best-fit"};

constexpr bool isGenerational(AllocatorKind kind) {
    return kind >= AllocatorKind::Generational;
}

constexpr bool hasThreadBuffers(AllocatorKind kind) {
    return kind == AllocatorKind::Tlab || kind == AllocatorKind::GenerationalTlab;
}

/// The generational heap whose eden is filled in this way. A free list has none: copying leaves no holes to list.
constexpr std::optional<AllocatorKind> withGenerations(AllocatorKind kind) {
    if (hasThreadBuffers(kind))
        return AllocatorKind::GenerationalTlab;
    return kind == AllocatorKind::Bump || isGenerational(kind) ? std::optional(AllocatorKind::Generational)
                                                               : std::nullopt;
}

constexpr AllocatorKind withoutGenerations(AllocatorKind kind) {
    return !isGenerational(kind) ? kind : hasThreadBuffers(kind) ? AllocatorKind::Tlab : AllocatorKind::Bump;
}

constexpr std::string_view nameOf(AllocatorKind kind) {
    return allocatorNames[raw(withoutGenerations(kind))];
}

constexpr std::optional<AllocatorKind> allocatorNamed(std::string_view name) {
    for (std::size_t index = 0; index < allocatorNames.size(); ++index) {
        if (allocatorNames[index] == name)
            return static_cast<AllocatorKind>(index);
    }
    return std::nullopt;
}

/// Sizes are in bytes. The heap rounds them to multiples of 8 and brings them within these bounds.
struct HeapOptions {
    static constexpr std::uint32_t smallestSize = 256;
    static constexpr std::uint32_t lectureSize = 4U << 10; ///< Up to here each object can be named on a slide.
    static constexpr std::uint32_t smallSize = 1U << 20;   ///< Under it, only the user's own objects are taken.
    static constexpr std::uint32_t oldestAge = 15;
    static constexpr std::uint32_t largestSize = 3U << 30;
    static constexpr std::uint32_t largestSystemLimit = 1000U << 20;

    ProfileKind profile = ProfileKind::Hotspot17;
    AllocatorKind allocator = AllocatorKind::Bump;
    ReferenceStyle references = ReferenceStyle::Direct;
    std::uint32_t tenuringThreshold = oldestAge; ///< The age at which a survivor is promoted.
    std::uint32_t initialSize = 16U << 20;
    std::uint32_t maximumSize = 512U << 20;
    std::uint32_t systemLimit = 512U << 20;
    std::uint32_t stressInterval = 0; ///< Collect at every Nth allocation in the program heap; 0 for never.
    bool provokesRaces = false;       ///< A thread loses its turn inside each `new` of the program, if another can run.
    bool record = false;              ///< Number the objects and keep the lanes.
    /// The real allocator's lane is added at the end if it is missing here. No other lane can be generational.
    std::vector<AllocatorKind> lanes{AllocatorKind::Bump, AllocatorKind::FirstFit};
};

} // namespace jvmscope
