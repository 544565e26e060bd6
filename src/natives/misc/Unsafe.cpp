// Threads never switch inside a native, so each access is atomic and each fence is empty.
#include "interpreter/StackWalk.h"
#include "interpreter/Task.h"
#include "linker/Linker.h"
#include "natives/Binding.h"
#include "natives/misc/UnsafeAccess.h"
#include "natives/misc/UnsafeOffsets.h"
#include "natives/reflect/Reflected.h"

#include <algorithm>

namespace jvmscope {
namespace {

using Use = NativeMemory::Use;

/// T as it lies in memory, and the type in which a native gets it.
template <typename T>
using Passed = std::conditional_t<std::same_as<T, Address>, Object, std::conditional_t<(sizeof(T) < 4), jint, T>>;

template <typename T>
std::byte* placeFor(Vm& vm, Object base, jlong offset, Use use) {
    return checkedPlace(vm, {base, offset, sizeof(T), use, std::same_as<T, Address>});
}

template <typename T>
std::byte* placeToStore(Vm& vm, Object base, jlong offset, [[maybe_unused]] Passed<T> value) {
    std::byte* place = placeFor<T>(vm, base, offset, Use::Write);
    if constexpr (std::same_as<T, Address>)
        if (vm.isWary)
            checkStoredReference(vm, base, offset, value);
    return place;
}

template <typename T>
T exchangeIfEqual(Vm& vm, Object base, jlong offset, Passed<T> expected, Passed<T> value) {
    std::byte* place = placeToStore<T>(vm, base, offset, value);
    const T found = loadFrom<T>(place);
    if (toSlot(found) == toSlot(expected))
        storeTo(place, fromSlot<T>(toSlot(value)));
    return found;
}

template <typename T>
void bindAccess(NativeClass& natives, NativeClass::Names getters, NativeClass::Names putters) {
    natives.leaf(getters, [](Vm& vm, Object, Object base, jlong offset) {
        return loadFrom<T>(placeFor<T>(vm, base, offset, Use::Read));
    });
    natives.leaf(putters, [](Vm& vm, Object, Object base, jlong offset, Passed<T> value) {
        storeTo(placeToStore<T>(vm, base, offset, value), fromSlot<T>(toSlot(value)));
    });
}

template <typename T>
void bindAtomics(NativeClass& natives, std::string_view set, std::string_view exchange) {
    natives.leaf(set, [](Vm& vm, Object, Object base, jlong offset, Passed<T> expected, Passed<T> value) {
        return toSlot(exchangeIfEqual<T>(vm, base, offset, expected, value)) == toSlot(expected);
    });
    natives.leaf(exchange, [](Vm& vm, Object, Object base, jlong offset, Passed<T> expected, Passed<T> value) {
        return exchangeIfEqual<T>(vm, base, offset, expected, value);
    });
}

std::span<std::byte> rangeAt(Vm& vm, Object base, jlong offset, jlong size, Use use) {
    const auto count = static_cast<std::size_t>(size);
    return {checkedPlace(vm, {base, offset, count, use}), count};
}

std::span<std::byte> copyRange(Vm& vm, Object from, jlong fromOffset, Object to, jlong toOffset, jlong size) {
    const std::span<std::byte> target = rangeAt(vm, to, toOffset, size, Use::Write);
    std::memmove(target.data(), rangeAt(vm, from, fromOffset, size, Use::Read).data(), target.size());
    return target;
}

void bindMemory(NativeClass& natives) {
    natives.bind("allocateMemory0", [](Vm& vm, Object, jlong size) {
        return vm.state<NativeMemory>().allocate(static_cast<std::size_t>(size));
    });
    natives.bind("freeMemory0", [](Vm& vm, Object, jlong address) { vm.state<NativeMemory>().free(address); });
    natives.bind("reallocateMemory0", [](Vm& vm, Object, jlong address, jlong size) {
        auto& memory = vm.state<NativeMemory>();
        const jlong kept = std::min(size, static_cast<jlong>(memory.sizeOf(address)));
        const jlong moved = memory.allocate(static_cast<std::size_t>(size));
        copyRange(vm, {}, address, {}, moved, kept);
        memory.free(address);
        return moved;
    });
    natives.leaf("setMemory0", [](Vm& vm, Object, Object base, jlong offset, jlong size, jint value) {
        std::ranges::fill(rangeAt(vm, base, offset, size, Use::Write), static_cast<std::byte>(value));
    });
    natives.leaf("copyMemory0", [](Vm& vm, Object, Object from, jlong fromOffset, Object to, jlong toOffset,
                                   jlong size) { copyRange(vm, from, fromOffset, to, toOffset, size); });
    natives.leaf("copySwapMemory0",
                 [](Vm& vm, Object, Object from, jlong fromOffset, Object to, jlong toOffset, jlong size, jlong width) {
                     const std::span<std::byte> copy = copyRange(vm, from, fromOffset, to, toOffset, size);
                     for (auto element = copy.begin(); width > 0 && copy.end() - element >= width; element += width)
                         std::reverse(element, element + width);
                 });
}

/// Reflection and method handles both initialize a class through Unsafe.
Trigger initializationTrigger(const Vm& vm) {
    for (StackWalk walk(vm, *vm.thread); walk && !walk->method->owner->isProgramClass; walk.next())
        if (walk->method->owner->name.starts_with("java/lang/reflect/"))
            return Trigger::Reflection;
    return Trigger::MethodHandle;
}

Class& arrayClass(Class& type) {
    if (!type.isArray())
        throw JavaError{"java/io/InvalidClassException", type.binaryName()};
    return type;
}

void bindClassQueries(NativeClass& natives) {
    natives.leaf({"objectFieldOffset0", "staticFieldOffset0"},
                 [](Vm&, Object, Object field) { return unsafeOffsetOf(reflectedField(field)); });
    natives.leaf("objectFieldOffset1", [](Vm&, Object, Class& type, Object name) {
        const Field* field = type.declaredField(name.modifiedUtf8());
        if (!field)
            throw JavaError{thrown::Internal, name.modifiedUtf8()};
        return unsafeOffsetOf(*field);
    });
    natives.bind("staticFieldBase0", [](Vm&, Object, Object field) { return reflectedField(field).owner; });
    natives.leaf("arrayBaseOffset0", [](Vm&, Object, Class& type) { return jint{arrayClass(type).elementsOffset}; });
    natives.leaf("arrayIndexScale0", [](Vm&, Object, Class& type) { return jint{arrayClass(type).elementSize}; });
    natives.leaf("shouldBeInitialized0",
                 [](Vm&, Object, Class& type) { return type.state != ClassState::Initialized; });
    natives.bind("ensureClassInitialized0",
                 [](Vm& vm, Object, Class& type) { requireInitialized(vm, type, initializationTrigger(vm)); });
    natives.bind("allocateInstance", [](Vm& vm, Object, Class& type) { return allocateInstance(vm, type); });
}

} // namespace

void bindUnsafe(NativeTable& table) {
    NativeClass natives(table, "jdk/internal/misc/Unsafe");
    bindAccess<std::int8_t>(natives, {"getBoolean", "getBooleanVolatile", "getByte", "getByteVolatile"},
                            {"putBoolean", "putBooleanVolatile", "putByte", "putByteVolatile"});
    bindAccess<std::int16_t>(natives, {"getShort", "getShortVolatile"}, {"putShort", "putShortVolatile"});
    bindAccess<std::uint16_t>(natives, {"getChar", "getCharVolatile"}, {"putChar", "putCharVolatile"});
    bindAccess<jint>(natives, {"getInt", "getIntVolatile"}, {"putInt", "putIntVolatile"});
    bindAccess<jlong>(natives, {"getLong", "getLongVolatile"}, {"putLong", "putLongVolatile"});
    bindAccess<float>(natives, {"getFloat", "getFloatVolatile"}, {"putFloat", "putFloatVolatile"});
    bindAccess<double>(natives, {"getDouble", "getDoubleVolatile"}, {"putDouble", "putDoubleVolatile"});
    bindAccess<Address>(natives, {"getReference", "getReferenceVolatile"}, {"putReference", "putReferenceVolatile"});
    bindAtomics<jint>(natives, "compareAndSetInt", "compareAndExchangeInt");
    bindAtomics<jlong>(natives, "compareAndSetLong", "compareAndExchangeLong");
    bindAtomics<Address>(natives, "compareAndSetReference", "compareAndExchangeReference");
    bindMemory(natives);
    bindClassQueries(natives);
    natives.doNothing({"loadFence", "storeFence", "fullFence"});
    natives.leaf("getLoadAverage0", [](Vm&) { return jint{-1}; });
    natives.bind("throwException", [](Vm&, Object, Object throwable) {
        throwable.memory();
        throw JavaThrow{throwable.address()};
    });
}

} // namespace jvmscope
