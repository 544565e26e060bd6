#pragma once

#include "interpreter/Allocation.h"
#include "interpreter/Native.h"

#include <tuple>
#include <utility>

namespace jvmscope {

using jint = std::int32_t;
using jlong = std::int64_t;

// A native is a lambda without captures. It takes the Vm, then the receiver if there is one, then as many of the
// arguments as it needs, and the table picks the one whose parameters fit the method's descriptor:
//
//   Java           parameter                         result
//   reference      Object, Class& (from its mirror)  Object, Class*, std::string (a new String)
//   boolean        bool                              bool
//   byte to int    jint                              jint
//   long           jlong                             jlong
//   float, double  float, double                     float, double
//
// A lambda without a result gives 0, false or null.
namespace binding {

template <typename T>
constexpr char letterOf() {
    if constexpr (std::same_as<T, jint> || std::same_as<T, bool>)
        return 'I';
    else if constexpr (std::same_as<T, jlong>)
        return 'J';
    else if constexpr (std::same_as<T, float>)
        return 'F';
    else if constexpr (std::same_as<T, double>)
        return 'D';
    else {
        static_assert(std::same_as<T, Object> || std::same_as<T, Class&>);
        return 'L';
    }
}

template <typename T>
T argument(const Vm& vm, Slot slot) {
    if constexpr (std::same_as<T, Object>)
        return {vm, fromSlot<Address>(slot)};
    else if constexpr (std::same_as<T, Class&>)
        return argument<Object>(vm, slot).mirrored();
    else
        return fromSlot<T>(slot);
}

template <typename T>
Slot result(Vm& vm, const T& value) {
    if constexpr (std::same_as<T, Class*>)
        return value ? toSlot(mirrorOf(vm, *value)) : Slot{};
    else if constexpr (std::same_as<T, std::string>)
        return toSlot(newString(vm, value));
    else
        return toSlot(value);
}

template <typename Lambda, typename = decltype(&Lambda::operator())>
struct Thunk;

template <typename Lambda, typename Result, typename... Parameters>
struct Thunk<Lambda, Result (Lambda::*)(Vm&, Parameters...) const> {
    static constexpr std::array<char, sizeof...(Parameters)> letters{letterOf<Parameters>()...};

    static constexpr std::size_t slotOf(std::size_t parameter) {
        std::size_t slot = 0;
        for (std::size_t index = 0; index < parameter; ++index)
            slot += slotCount(BasicType{letters[index]});
        return slot;
    }

    template <std::size_t... Index>
    static Result apply(Vm& vm, [[maybe_unused]] const Slot* slots, std::index_sequence<Index...>) {
        return Lambda{}(vm, argument<Parameters>(vm, slots[std::integral_constant<std::size_t, slotOf(Index)>()])...);
    }

    static Slot call(Vm& vm, const Slot* slots) {
        if constexpr (std::is_void_v<Result>) {
            apply(vm, slots, std::index_sequence_for<Parameters...>());
            return Slot{};
        } else {
            return result(vm, apply(vm, slots, std::index_sequence_for<Parameters...>()));
        }
    }
};

} // namespace binding

class NativeTable;

/// Adds natives to the table, for one Java class at a time.
class NativeClass {
public:
    /// One name or several, for a method that releases of the JDK name differently.
    using Names = std::initializer_list<std::string_view>;

    NativeClass(NativeTable& table, std::string_view className) : m_table(table), m_className(className) {}

    template <typename Lambda>
    void bind(Names names, Lambda, Native::Kind kind = Native::Kind::General) {
        using Thunk = binding::Thunk<Lambda>;
        add(names, {Thunk::letters.data(), Thunk::letters.size()}, {&Thunk::call, kind});
    }
    template <typename Lambda>
    void bind(std::string_view name, Lambda lambda) {
        bind({name}, lambda);
    }
    /// See Native::shortcut.
    template <typename Lambda>
    void bind(std::string_view name, Lambda, decltype(Native::shortcut) shortcut) {
        using Thunk = binding::Thunk<Lambda>;
        add({name}, {Thunk::letters.data(), Thunk::letters.size()}, {&Thunk::call, Native::Kind::General, shortcut});
    }
    /// See Native::Kind::Leaf.
    template <typename Lambda>
    void leaf(Names names, Lambda lambda) {
        bind(names, lambda, Native::Kind::Leaf);
    }
    template <typename Lambda>
    void leaf(std::string_view name, Lambda lambda) {
        leaf({name}, lambda);
    }

    /// Stands in for the bytecode of a method that is not native.
    template <typename Lambda>
    void replace(std::string_view name, std::string_view descriptor, Lambda,
                 Native::Kind kind = Native::Kind::General) {
        addReplacement(name, descriptor, {&binding::Thunk<Lambda>::call, kind});
    }
    template <typename Lambda>
    void intrinsic(std::string_view name, std::string_view descriptor, Lambda lambda) {
        replace(name, descriptor, lambda, Native::Kind::Leaf);
    }

    /// Methods whose right behaviour on this machine is to do nothing and give 0, false or null.
    void doNothing(Names names);

private:
    void add(Names names, std::string_view parameters, Native native);
    void addReplacement(std::string_view name, std::string_view descriptor, Native native);

    NativeTable& m_table;
    std::string_view m_className;
};

} // namespace jvmscope
