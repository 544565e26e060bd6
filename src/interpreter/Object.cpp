#include "interpreter/Object.h"

#include "classfile/ModifiedUtf8.h"

#include <fmt/format.h>

namespace jvmscope {
namespace {

const Field* highestField(const Class* type, std::string_view name) {
    if (!type)
        return nullptr;
    if (const Field* inherited = highestField(type->super, name))
        return inherited;
    const Field* own = type->declaredField(name);
    return own && !own->flags.isStatic() ? own : nullptr;
}

JavaError missingField(const Class& type, std::string_view field) {
    return {thrown::Internal,
            fmt::format("jvmscope needs a field {}.{} that this JDK lacks", type.binaryName(), field)};
}

} // namespace

bool Object::hasField(std::string_view field) const {
    const Field* found = highestField(&type(), field);
    return found && found->owner->provenance == Provenance::Jdk;
}

void Object::refuseAs(std::string_view expected) const {
    throw JavaError{thrown::Internal, fmt::format("an instance of {} is not {}", type().binaryName(), expected)};
}

FieldOffset Object::offsetOf(std::string_view field, std::optional<std::size_t> width) const {
    const Field* found = highestField(&type(), field);
    if (!found || (found->type == BasicType::Reference ? width.has_value() : sizeOf(found->type) != width))
        throw missingField(type(), field);
    return found->offset;
}

FieldOffset Object::elementOffset(std::size_t index) const {
    if (index >= elements<Address>().size())
        throw JavaError{thrown::ArrayIndex};
    return FieldOffset{static_cast<std::uint32_t>(type().elementsOffset + index * sizeof(Address))};
}

void Object::setAt(std::size_t index, Object value) const {
    const FieldOffset offset = elementOffset(index);
    if (value && !value.type().isSubtypeOf(*type().component))
        throw JavaError{thrown::ArrayStore, value.type().binaryName()};
    set(offset, value);
}

std::span<std::uint8_t> Object::bytes(std::int32_t offset, std::int32_t count) const {
    if (offset < 0 || count < 0 || count > length() - offset)
        throw JavaError{thrown::IndexOutOfBounds};
    return elements().subspan(static_cast<std::size_t>(offset), static_cast<std::size_t>(count));
}

std::u16string Object::utf16() const {
    if (&type() != m_vm->known.string)
        refuseAs("a String");
    const std::span<const std::uint8_t> bytes = get(m_vm->known.stringValue).elements();
    if (get<std::uint8_t>(m_vm->known.stringCoder) == 0)
        return {bytes.begin(), bytes.end()};
    std::u16string text(bytes.size() / 2, u'\0');
    std::memcpy(text.data(), bytes.data(), text.size() * 2);
    return text;
}

std::string Object::utf8() const {
    return utf16ToUtf8(utf16());
}

std::string Object::modifiedUtf8() const {
    return encodeModifiedUtf8(utf16());
}

Slot loadValue(const std::byte* place, BasicType type) {
    switch (sizeOf(type)) {
    case 1: return toSlot(loadFrom<std::int8_t>(place));
    case 2:
        return type == BasicType::Char ? toSlot(loadFrom<std::uint16_t>(place)) : toSlot(loadFrom<std::int16_t>(place));
    case 4: return toSlot(loadFrom<std::uint32_t>(place));
    default: return loadFrom<Slot>(place);
    }
}

void storeValue(std::byte* place, BasicType type, Slot value) {
    static_assert(std::endian::native == std::endian::little);
    std::memcpy(place, &value, sizeOf(type));
}

std::byte* staticPlace(const Class& owner, std::string_view field) {
    const Field* found = owner.declaredField(field);
    if (!found || !found->flags.isStatic() || !owner.isLinked())
        throw missingField(owner, field);
    return &owner.statics[raw(found->offset)];
}

} // namespace jvmscope
