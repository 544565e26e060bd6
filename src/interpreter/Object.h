#pragma once

#include "interpreter/Vm.h"

#include <bit>
#include <concepts>

namespace jvmscope {

/// A local variable or an operand. A long or a double takes two slots and lies in the first.
enum class Slot : std::uint64_t {};

/// A reference, with the means to follow it. Following null throws a NullPointerException, and taking an object for
/// what it is not an InternalError. Only `get` and `set` with an offset check nothing.
///
/// It is no root: it goes stale at a collection. The system space never collects under a native method, so only
/// newProgramObject and collectGarbage do that.
class Object {
public:
    Object() = default;
    Object(const Vm& vm, Address address) : m_vm(&vm), m_address(address) {}

    Address address() const { return m_address; }
    explicit operator bool() const { return m_address != Address::Null; }
    friend bool operator==(const Object& left, const Object& right) { return left.m_address == right.m_address; }

    std::byte* memory() const {
        if (m_address == Address::Null)
            throw JavaError{thrown::NullPointer};
        return m_vm->objects.at(m_vm->objects.bodyOf(m_address));
    }
    Class& type() const {
        memory();
        return m_vm->classOf(m_address);
    }

    /// T is Object, bool or a number of the field's width.
    template <typename T = Object>
    T get(FieldOffset offset) const {
        if constexpr (std::same_as<T, Object>)
            return {*m_vm, get<Address>(offset)};
        else
            return loadFrom<T>(memory() + raw(offset));
    }
    template <typename T>
    void set(FieldOffset offset, T value) const {
        if constexpr (std::same_as<T, Object>)
            set(offset, value.address());
        else
            storeTo(memory() + raw(offset), value);
        if constexpr (std::same_as<T, Address>)
            noteReferenceStore();
    }
    /// The write barrier, for whoever stores references through `memory` or `elements`.
    void noteReferenceStore() const { m_vm->objects.noteReferenceStore(m_address); }

    // Where a subclass hides a field, the name means the superclass's, which is the JDK's.
    template <typename T = Object>
    T get(std::string_view field) const {
        return get<T>(offsetOf(field, widthOf<T>));
    }
    template <typename T>
    void set(std::string_view field, T value) const {
        set(offsetOf(field, widthOf<T>), value);
    }
    bool hasField(std::string_view field) const;

    std::int32_t length() const {
        if (!type().isArray()) [[unlikely]]
            refuseAs("an array");
        return get<std::int32_t>(FieldOffset{m_vm->objects.classOffset + 4});
    }
    /// Of an array whose elements are as wide as T.
    template <typename T = std::uint8_t>
    std::span<T> elements() const {
        if (type().elementSize != sizeof(T) || isReference<T> != (type().kind == ShapeKind::ReferenceArray))
            [[unlikely]]
            refuseAs("an array of the expected type");
        return {reinterpret_cast<T*>(memory() + type().elementsOffset), static_cast<std::size_t>(length())};
    }
    /// Overwrites the first elements of an array of numbers. Throws ArrayIndexOutOfBoundsException.
    template <typename T>
    void setElements(std::span<const T> values) const {
        if (values.size() > elements<T>().size())
            throw JavaError{thrown::ArrayIndex};
        std::copy(values.begin(), values.end(), elements<T>().begin());
    }
    /// Part of a byte array. Throws IndexOutOfBoundsException.
    std::span<std::uint8_t> bytes(std::int32_t offset, std::int32_t count) const;
    /// Of an array of references. Throws ArrayIndexOutOfBoundsException.
    Object at(std::size_t index) const { return get(elementOffset(index)); }
    /// Throws ArrayStoreException too.
    void setAt(std::size_t index, Object value) const;

    // Of a String.
    std::u16string utf16() const;
    std::string utf8() const;
    std::string modifiedUtf8() const;

    /// Of a java.lang.Class.
    Class& mirrored() const {
        if (&type() != m_vm->known.type) [[unlikely]]
            refuseAs("a Class");
        return m_vm->at<Class>(get<MetadataOffset>(m_vm->known.mirroredClass));
    }

private:
    template <typename T>
    static constexpr bool isReference = std::same_as<T, Object> || std::same_as<T, Address>;
    /// None for a reference.
    template <typename T>
    static constexpr std::optional<std::size_t> widthOf = isReference<T> ? std::nullopt : std::optional(sizeof(T));

    [[noreturn]] void refuseAs(std::string_view expected) const;
    FieldOffset offsetOf(std::string_view field, std::optional<std::size_t> width) const;
    FieldOffset elementOffset(std::size_t index) const;

    const Vm* m_vm = nullptr;
    Address m_address = Address::Null;
};

/// An int, or anything narrower, fills the low half of its slot.
template <typename T>
constexpr Slot toSlot(T value) {
    if constexpr (std::same_as<T, Object>)
        return toSlot(value.address());
    else if constexpr (sizeof(T) == 8)
        return std::bit_cast<Slot>(value);
    else if constexpr (sizeof(T) == 4)
        return Slot{std::bit_cast<std::uint32_t>(value)};
    else
        return toSlot(std::int32_t{value});
}

template <typename T>
constexpr T fromSlot(Slot slot) {
    if constexpr (sizeof(T) == 8)
        return std::bit_cast<T>(slot);
    else if constexpr (sizeof(T) == 4)
        return std::bit_cast<T>(static_cast<std::uint32_t>(slot));
    else
        return static_cast<T>(fromSlot<std::int32_t>(slot));
}

Slot loadValue(const std::byte* place, BasicType type);
void storeValue(std::byte* place, BasicType type, Slot value);

/// Where a static field of a prepared class lies.
std::byte* staticPlace(const Class& owner, std::string_view field);

} // namespace jvmscope
