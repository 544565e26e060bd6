#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <type_traits>

namespace jvmscope {

template <typename Enum>
    requires std::is_enum_v<Enum>
constexpr auto raw(Enum value) {
    return static_cast<std::underlying_type_t<Enum>>(value);
}

/// A reference: an object's distance in bytes from the heap's base. Stale once the object moves.
enum class Address : std::uint32_t { Null = 0 };
enum class FieldOffset : std::uint32_t {};
/// The objects of the program heap are numbered from 1 in the order of their birth.
enum class ObjectNumber : std::uint64_t {};
/// Classes are numbered in the order in which a linker defines them.
enum class ClassId : std::uint32_t {};
enum class ThreadId : std::uint32_t {};
/// A count of the bytecodes of the user's own classes: the number that users see.
enum class Step : std::uint64_t {};
/// A count of all bytecodes, the JDK's too.
enum class Position : std::uint64_t {};

struct Moment {
    Position position{};
    Step step{};

    friend bool operator==(const Moment&, const Moment&) = default;
};

constexpr Address operator+(Address object, FieldOffset field) {
    return Address{raw(object) + raw(field)};
}

template <typename T>
constexpr T alignUp(T value, std::type_identity_t<T> alignment) {
    return (value + alignment - 1) / alignment * alignment;
}

/// Guest memory has no C++ types, so it is read and written through these two.
template <typename T>
T loadFrom(const void* place) {
    T value;
    std::memcpy(static_cast<void*>(&value), place, sizeof(T));
    return value;
}

template <typename T>
void storeTo(void* place, T value) {
    std::memcpy(place, static_cast<const void*>(&value), sizeof(T));
}

} // namespace jvmscope
