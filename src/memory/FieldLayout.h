#pragma once

#include "memory/Profile.h"

#include <span>
#include <vector>

namespace jvmscope {

/// An instance field, as far as its place depends on it.
struct FieldSpec {
    std::uint8_t size = 0;
    bool isReference = false;
    /// Set by @Contended: the constant pool index of the group's name, or 0 for a group of its own.
    std::optional<std::uint16_t> contendedGroup;
};

/// A class's own instance fields in class file order, the injected ones last.
struct ClassSpec {
    std::string_view name; ///< Internal form. The classic algorithm treats a few classes of java.lang specially.
    std::span<const FieldSpec> fields;
    bool isContended = false;         ///< The class itself has @Contended.
    bool hasContendedStatics = false; ///< That moves no field of its own, but pads its subclasses.
};

enum class PlacementRule : std::uint8_t {
    WidestFirst,
    ReferencesLast,
    FillsGapBeforeLong,
    FillsGap,
    FillsInheritedGap,
    ReferencesFirst,
    JoinsInheritedReferences,
    Contended,
};

struct PlacedField {
    FieldOffset offset{};
    PlacementRule rule{};
};

/// What a class's layout leaves to its subclasses. Plain data, so it can live in a region.
struct LayoutSummary {
    struct Gap {
        std::uint32_t offset = 0;
        std::uint32_t size = 0; ///< 0 in an unused entry.
    };

    std::uint32_t instanceSize = 0;
    std::uint32_t end = 0; ///< Of the last field or the header; the classic algorithm includes its pads.
    /// A field is appended only if no gap holds it, so there is never more than one gap for each of 1, 2 and 4 bytes.
    std::array<Gap, 4> gaps{};
    bool hasFields = false;
    bool endsWithReference = false;
    bool isContended = false; ///< It or a superclass has the annotation somewhere.
};

struct FieldLayout {
    LayoutSummary summary;
    std::vector<PlacedField> fields; ///< In the order of ClassSpec::fields.
};

/// Places fields as HotSpot does. Only java.lang.Object has no superclass.
FieldLayout layOutFields(const Profile& profile, const LayoutSummary* superclass, const ClassSpec& spec);

} // namespace jvmscope
