#include "linker/Members.h"
#include "model/reading/objects/Contents.h"
#include "model/reading/objects/ObjectReaders.h"

namespace jvmscope {
namespace {

using PartKind = ObjectPart::Kind;

/// The parts of one object; or, with a null address, of any instance of its class.
class PartsReader {
public:
    PartsReader(const Sight& sight, const Profile& profile, const Class& type, std::uint32_t length, Address address)
        : m_sight(sight), m_profile(profile), m_type(type), m_length(length), m_address(address),
          m_key(isLive() ? *sight.show(address).object : ObjectKey{}) {}

    /// In place of the object's bytes, reads those that the allocator's own code gives a new one.
    PartsReader& asNewborn() {
        std::byte* const header = m_newborn.emplace().data();
        writeHeader(header, m_type);
        if (m_type.isArray())
            writeLength(header, m_type, m_length);
        return *this;
    }

    std::vector<ObjectPart> read() {
        addHeader();
        const std::uint32_t size = m_type.isArray() ? addElements() : addFields(m_type).instanceSize;
        std::ranges::sort(m_parts, {}, &ObjectPart::offset);
        std::vector<ObjectPart> all = withUnusedBytes(size);
        for (ObjectPart& part : all)
            if (isLive() && part.size <= sizeof(std::uint64_t))
                part.bytes = QByteArray(reinterpret_cast<const char*>(memoryAt(part.offset)), part.size).toHex(' ');
        return all;
    }

private:
    static constexpr std::uint32_t longestHeader = 16;

    bool isLive() const { return m_address != Address::Null; }
    const std::byte* memoryAt(std::uint32_t offset) const {
        return m_newborn ? m_newborn->data() + std::min(offset, longestHeader)
                         : Object(*m_sight.vm, m_address).memory() + offset;
    }

    void addHeader() {
        const QString state = isLive() ? describeMark(MarkWord::load(m_profile, memoryAt(0))).state : QString();
        const ShownValue pointer{shortNameOf(m_type), javaName(m_type.name)};
        if (m_profile.hasClassInMark()) {
            m_parts.push_back({PartKind::Header, 0, m_profile.markSize, Text::tr("mark and class"), {}, {}, pointer});
        } else {
            m_parts.push_back({PartKind::Header, 0, m_profile.markSize, Text::tr("mark word"), {}, {}, {state}});
            m_parts.push_back({PartKind::Header, m_profile.classOffset, 4, Text::tr("class pointer"), {}, {}, pointer});
        }
        if (m_type.isArray())
            m_parts.push_back(
                {PartKind::Header, m_profile.lengthOffset(), 4, Text::tr("length"), {}, {}, {digits(m_length)}});
    }

    /// Gives the array's size.
    std::uint32_t addElements() {
        const std::uint32_t most = isLive() ? 256 : 8;
        const auto offsetOf = [this](std::uint32_t index) {
            return m_profile.elementsOffset(m_type.elementSize) + index * m_type.elementSize;
        };
        for (std::uint32_t index = 0; index < std::min(m_length, most); ++index)
            add(offsetOf(index), m_type.component->basicType, '[' + digits(index) + ']', m_type,
                typeName(m_type.name.substr(1)));
        if (m_length > most)
            m_parts.push_back({PartKind::Field, offsetOf(most), (m_length - most) * m_type.elementSize,
                               Text::tr("%1 more").arg(m_length - most), javaName(m_type.name)});
        return static_cast<std::uint32_t>(m_profile.arraySize(m_type.elementSize, m_length));
    }

    LayoutSummary addFields(const Class& owner) {
        const std::optional<LayoutSummary> inherited =
            owner.super ? std::optional(addFields(*owner.super)) : std::nullopt;
        const FieldLayout layout = layOutOwnFields(owner, m_profile, inherited ? &*inherited : nullptr);
        auto placed = layout.fields.begin();
        for (const Field& field : owner.fields) {
            if (field.flags.isStatic())
                continue;
            add(raw(placed->offset), field.type, shortNameOf(owner) + '.' + fromClassFile(field.name), owner,
                typeName(field.descriptor));
            m_parts.back().rule = ruleText(placed++->rule);
        }
        return layout.summary;
    }

    void add(std::uint32_t offset, BasicType type, const QString& label, const Class& owner, const QString& typeText) {
        const ShownValue value =
            isLive() ? m_sight.show(type, loadValue(memoryAt(offset), type)) : ShownValue{typeText};
        m_parts.push_back({PartKind::Field, offset, sizeOf(type), label, javaName(owner.name), typeText, value});
        if (isLive())
            m_parts.back().value.variable = {label, InObject{m_key, FieldOffset{offset}, type},
                                             m_type.isArray() ? QString() : javaName(owner.name)};
        if (value.object)
            m_parts.back().reading = readingBeyondName(m_sight, loadFrom<Address>(memoryAt(offset)));
    }

    QString whyGapBefore(const ObjectPart& next, const ObjectPart& last) const {
        constexpr std::uint32_t contendedPad = 128;
        const std::uint32_t end = last.offset + last.size;
        if (next.offset - end >= contendedPad)
            return ruleText(PlacementRule::Contended);
        if (m_profile.layout == LayoutAlgorithm::Classic && next.owner != last.owner && end % 4 != 0)
            return Text::tr("The superclass comes first; its subclass starts at the next multiple of 4.");
        return Text::tr("What follows starts at a multiple of its own width.");
    }

    std::vector<ObjectPart> withUnusedBytes(std::uint32_t size) const {
        std::vector<ObjectPart> all;
        std::uint32_t end = 0;
        const auto fillTo = [&](std::uint32_t offset, const QString& label, const QString& rule) {
            all.push_back(
                {.kind = PartKind::Unused, .offset = end, .size = offset - end, .label = label, .rule = rule});
        };
        for (const ObjectPart& part : m_parts) {
            if (part.offset > end)
                fillTo(part.offset, Text::tr("gap"), whyGapBefore(part, all.back()));
            all.push_back(part);
            end = part.offset + part.size;
        }
        if (size > end)
            fillTo(size, Text::tr("padding"),
                   size - end < objectAlignment ? Text::tr("An object’s size is a multiple of 8.")
                                                : ruleText(PlacementRule::Contended));
        return all;
    }

    const Sight& m_sight;
    const Profile& m_profile;
    const Class& m_type;
    std::uint32_t m_length;
    Address m_address;
    ObjectKey m_key;
    std::optional<std::array<std::byte, longestHeader + sizeof(Slot)>>
        m_newborn; ///< A header, and zeroes for any field.
    std::vector<ObjectPart> m_parts;
};

PartsReader readerOfParts(const Sight& sight, Address object) {
    const Class& type = sight.vm->classOf(object);
    const std::uint32_t length = type.isArray() ? sight.vm->objects.lengthOf(object) : 0;
    return {sight, sight.vm->linker.profile(), type, length, object};
}

} // namespace

QString ruleText(PlacementRule rule) {
    switch (rule) {
    case PlacementRule::WidestFirst:
        return Text::tr("Widest first: long and double, int and float, char and short, byte and boolean.");
    case PlacementRule::ReferencesLast: return Text::tr("References follow the primitives.");
    case PlacementRule::FillsGapBeforeLong: return Text::tr("It fills the 4 bytes before the first long or double.");
    case PlacementRule::FillsGap: return Text::tr("It fills the smallest gap that alignment left.");
    case PlacementRule::FillsInheritedGap: return Text::tr("From JDK 15, it fills a gap that the superclass left.");
    case PlacementRule::ReferencesFirst: return Text::tr("This core class keeps its references first.");
    case PlacementRule::JoinsInheritedReferences:
        return Text::tr("The superclass ends with a reference, so references go first.");
    case PlacementRule::Contended: return Text::tr("@Contended keeps it 128 bytes away from other fields.");
    }
    return {};
}

std::vector<ObjectPart> readParts(const Sight& sight, Address object) {
    return readerOfParts(sight, object).read();
}

std::vector<ObjectPart> readNewbornParts(const Sight& sight, Address object) {
    return readerOfParts(sight, object).asNewborn().read();
}

std::vector<ObjectPart> readParts(const Sight& sight, const Class& type, std::uint32_t length, const Profile& profile) {
    return PartsReader(sight, profile, type, length, Address::Null).read();
}

} // namespace jvmscope
