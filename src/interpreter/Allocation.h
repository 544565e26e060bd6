#pragma once

#include "interpreter/Object.h"

namespace jvmscope {

// These allocate in the system space and never collect. No constructor runs, and the class is not initialized.
Object newInstance(Vm& vm, Class& type);
Object newArray(Vm& vm, Class& component, std::size_t length);
Object newArray(Vm& vm, BasicType component, std::size_t length);
Object newByteArray(Vm& vm, std::string_view bytes);
Object newString(Vm& vm, std::u16string_view text);
/// Takes UTF-8, modified or not.
Object newString(Vm& vm, std::string_view text);
/// An Integer for an int, and so on; a reference stays as it is, and void is null.
Object box(Vm& vm, BasicType type, Slot value);
Slot unbox(Object boxed);
/// The primitive type that the class boxes, or Reference.
BasicType boxedType(const Class& type);

/// `make` turns an item into an Object.
template <typename Range, typename Make>
Object newArrayOf(Vm& vm, Class& component, const Range& items, const Make& make) {
    const Object array = newArray(vm, component, std::size(items));
    std::size_t index = 0;
    for (auto&& item : items)
        array.setAt(index++, make(item));
    return array;
}

/// The java.lang.Class of a class.
Object mirrorOf(Vm& vm, Class& type);

/// Who asks for an object.
enum class Maker : std::uint8_t { Library, Program };

/// Whether such an object belongs in the program heap now, on this thread.
bool goesToProgramHeap(const Vm& vm, Maker maker);
Maker makerOf(const Class& asking, const Class& allocated);

/// An object or an array that Java code has asked for. This may collect: read references from their slots again.
Object newProgramObject(Vm& vm, Class& type, std::int32_t length = 0, Maker maker = Maker::Library);
/// As multianewarray. This may collect too.
Object newMultiArray(Vm& vm, Class& type, std::span<const std::int32_t> lengths, Maker maker);

/// Call when the running thread loses its turn. If it stands at a `new` of the program's, the turn ends inside that
/// instruction: after the thread has read `top`, and before its compare-and-swap.
void interruptAllocation(Vm& vm);
/// At a `new`: whether the thread has given up its turn to provoke a race, and is to try the instruction again.
bool yieldsInAllocation(Vm& vm, const Class& asking);

void collectGarbage(Vm& vm, CollectionCause cause);

} // namespace jvmscope
