#include "memory/FieldLayout.h"

#include <algorithm>
#include <cassert>
#include <utility>

namespace jvmscope {
namespace {

constexpr std::uint32_t contendedPad = 128;
constexpr std::array<std::uint32_t, 4> primitiveWidths{8, 4, 2, 1};

/// Indices into ClassSpec::fields, in class file order.
using FieldGroup = std::vector<std::size_t>;

/// HotSpot up to JDK 14 had the offsets of these classes' references compiled in.
bool keepsReferencesFirst(std::string_view name) {
    constexpr std::string_view package = "java/lang/";
    constexpr auto classes = std::to_array<std::string_view>(
        {"String", "Class", "ClassLoader", "Throwable", "Boolean", "Character", "Byte", "Short", "Integer", "Long",
         "Float", "Double", "StackTraceElement", "AssertionStatusDirectives", "ref/Reference", "ref/SoftReference"});
    return name.starts_with(package) && std::ranges::count(classes, name.substr(package.size())) != 0;
}

class LayoutBuilder {
public:
    LayoutBuilder(const LayoutSummary& inherited, const ClassSpec& spec)
        : m_inherited(inherited), m_spec(spec), m_layout{inherited, std::vector<PlacedField>(spec.fields.size())} {
        for (std::size_t field = 0; field < spec.fields.size(); ++field)
            groupOf(spec.fields[field]).push_back(field);
    }

    FieldLayout classic() && {
        alignEnd(referenceSize);
        if (m_spec.isContended)
            pad();
        if (keepsReferencesFirst(m_spec.name)) {
            placeReferences(m_plain, PlacementRule::ReferencesFirst);
        } else {
            fillGapBeforeLong();
        }
        placePrimitives(m_plain, PlacementRule::WidestFirst);
        placeReferences(m_plain, PlacementRule::ReferencesLast);

        std::ranges::sort(m_contended, {},
                          [this](const FieldGroup& group) { return std::pair(nameOf(group), group.front()); });
        for (const FieldGroup& group : m_contended) {
            pad();
            for (const std::size_t field : group)
                place(field, PlacementRule::Contended);
        }
        if (!m_contended.empty())
            pad();
        if (m_spec.isContended)
            pad();
        return finish(m_layout.summary.end);
    }

    FieldLayout gapFilling(LayoutAlgorithm algorithm) && {
        m_usesGaps = !m_spec.isContended && !(m_inherited.isContended && m_inherited.hasFields);
        if (m_inherited.isContended)
            pad();
        if (m_spec.isContended)
            pad();
        if (algorithm == LayoutAlgorithm::GapFillingReferences && m_inherited.endsWithReference)
            placeReferences(m_plain, PlacementRule::JoinsInheritedReferences);
        placePrimitives(m_plain, PlacementRule::WidestFirst);
        placeReferences(m_plain, PlacementRule::ReferencesLast);

        m_usesGaps = false;
        for (const FieldGroup& group : m_contended) {
            pad();
            placePrimitives(group, PlacementRule::Contended);
            placeReferences(group, PlacementRule::Contended);
        }
        if (m_spec.isContended || !m_contended.empty())
            pad();
        return finish(m_lastFieldEnd);
    }

private:
    using Gap = LayoutSummary::Gap;

    std::uint16_t nameOf(const FieldGroup& group) const { return *m_spec.fields[group.front()].contendedGroup; }

    FieldGroup& groupOf(const FieldSpec& field) {
        if (!field.contendedGroup)
            return m_plain;
        for (FieldGroup& group : m_contended) {
            if (*field.contendedGroup != 0 && nameOf(group) == *field.contendedGroup)
                return group;
        }
        return m_contended.emplace_back();
    }

    bool isPlaced(std::size_t field) const { return m_layout.fields[field].offset != FieldOffset{}; }
    bool isPrimitive(std::size_t field, std::uint32_t width) const {
        return !m_spec.fields[field].isReference && m_spec.fields[field].size == width;
    }

    void pad() { m_layout.summary.end += contendedPad; }

    void alignEnd(std::uint32_t alignment) {
        const std::uint32_t end = m_layout.summary.end;
        m_layout.summary.end = alignUp(end, alignment);
        if (m_usesGaps)
            addGap(end, m_layout.summary.end);
    }

    void addGap(std::uint32_t begin, std::uint32_t end) {
        if (begin == end)
            return;
        const auto unused = std::ranges::find(m_layout.summary.gaps, 0U, &Gap::size);
        assert(unused != m_layout.summary.gaps.end());
        *unused = {begin, end - begin};
    }

    /// The smallest that holds the field; of equal ones, the highest.
    Gap* gapFor(std::uint32_t width) {
        Gap* best = nullptr;
        for (Gap& gap : m_layout.summary.gaps) {
            if (alignUp(gap.offset, width) + width > gap.offset + gap.size)
                continue;
            if (!best || gap.size < best->size || (gap.size == best->size && gap.offset > best->offset))
                best = &gap;
        }
        return best;
    }

    void place(std::size_t field, PlacementRule rule) {
        const std::uint32_t width = m_spec.fields[field].size;
        LayoutSummary& summary = m_layout.summary;
        if (Gap* found = m_usesGaps ? gapFor(width) : nullptr) {
            const Gap gap = std::exchange(*found, {});
            const std::uint32_t offset = alignUp(gap.offset, width);
            addGap(gap.offset, offset);
            addGap(offset + width, gap.offset + gap.size);
            m_layout.fields[field] = {FieldOffset{offset}, offset < m_inherited.end ? PlacementRule::FillsInheritedGap
                                                                                    : PlacementRule::FillsGap};
            return;
        }
        alignEnd(width);
        m_layout.fields[field] = {FieldOffset{summary.end}, rule};
        summary.end += width;
        summary.endsWithReference = m_spec.fields[field].isReference;
        m_lastFieldEnd = summary.end;
    }

    void placePrimitives(const FieldGroup& group, PlacementRule rule) {
        for (const std::uint32_t width : primitiveWidths) {
            for (const std::size_t field : group) {
                if (isPrimitive(field, width) && !isPlaced(field))
                    place(field, rule);
            }
        }
    }

    void placeReferences(const FieldGroup& group, PlacementRule rule) {
        for (const std::size_t field : group) {
            if (m_spec.fields[field].isReference && !isPlaced(field))
                place(field, rule);
        }
    }

    void fillGapBeforeLong() {
        if (std::ranges::none_of(m_plain, [this](std::size_t field) { return isPrimitive(field, 8); }))
            return;
        const std::uint32_t firstLong = alignUp(m_layout.summary.end, 8);
        const auto fillWith = [&](std::size_t field) {
            if (m_layout.summary.end + m_spec.fields[field].size <= firstLong)
                place(field, PlacementRule::FillsGapBeforeLong);
        };
        for (const std::uint32_t width : primitiveWidths) {
            for (const std::size_t field : m_plain) {
                if (isPrimitive(field, width))
                    fillWith(field);
            }
        }
        for (const std::size_t field : m_plain) {
            if (m_spec.fields[field].isReference)
                fillWith(field);
        }
    }

    FieldLayout finish(std::uint32_t subclassesStart) {
        LayoutSummary& summary = m_layout.summary;
        summary.instanceSize = alignUp(summary.end, objectAlignment);
        summary.end = subclassesStart;
        summary.hasFields |= !m_spec.fields.empty();
        summary.isContended |= m_spec.isContended || m_spec.hasContendedStatics || !m_contended.empty();
        return std::move(m_layout);
    }

    const LayoutSummary& m_inherited;
    const ClassSpec& m_spec;
    FieldLayout m_layout;
    FieldGroup m_plain;
    std::vector<FieldGroup> m_contended;
    std::uint32_t m_lastFieldEnd = m_inherited.end;
    bool m_usesGaps = false;
};

} // namespace

FieldLayout layOutFields(const Profile& profile, const LayoutSummary* superclass, const ClassSpec& spec) {
    const LayoutSummary inherited = superclass ? *superclass : LayoutSummary{.end = profile.headerSize()};
    if (profile.layout == LayoutAlgorithm::Classic)
        return LayoutBuilder(inherited, spec).classic();
    return LayoutBuilder(inherited, spec).gapFilling(profile.layout);
}

} // namespace jvmscope
