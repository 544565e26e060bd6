#pragma once

#include "memory/Shape.h"

namespace jvmscope {

/// Addresses that the interpreter may hand out without telling the heap. The heap closes it by setting limit to top.
/// Both functions give Null where the heap must be asked instead.
struct AllocationBuffer {
    std::uint32_t top = 0;
    std::uint32_t limit = 0;

    [[gnu::always_inline]] Address tryInstance(std::byte* heapBase, const Shape& shape) {
        return tryObject(heapBase, shape, shape.instanceSize);
    }

    [[gnu::always_inline]] Address tryArray(std::byte* heapBase, const Shape& shape, std::uint32_t length) {
        const Address array = tryObject(heapBase, shape, shape.arraySize(length));
        if (array != Address::Null)
            writeLength(heapBase + raw(array), shape, length);
        return array;
    }

private:
    [[gnu::always_inline]] Address tryObject(std::byte* heapBase, const Shape& shape, std::uint64_t size) {
        const std::uint32_t object = top;
        if (object + size > limit) [[unlikely]]
            return Address::Null;
        top = static_cast<std::uint32_t>(object + size);
        zeroAfterFirstWord(heapBase + object, size);
        writeHeader(heapBase + object, shape);
        return Address{object};
    }
};

} // namespace jvmscope
