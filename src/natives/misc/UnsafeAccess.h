#pragma once

#include "natives/NativeMemory.h"

namespace jvmscope {

/// One access by Unsafe: to an object's field or element, to a static field, or with a null base to native memory.
struct UnsafeAccess {
    Object base;
    std::int64_t offset = 0;
    std::size_t size = 0;
    NativeMemory::Use use{};
    bool isReference = false;
};

/// Throws InternalError for an access that could leave the object, touch its header or the machine's own fields, or
/// take a number for a reference.
std::byte* checkedPlace(Vm& vm, const UnsafeAccess& access);
/// Likewise for a reference that is not of the field's or the element's type. Throws NeedsLoading too.
void checkStoredReference(Vm& vm, Object base, std::int64_t offset, Object value);

} // namespace jvmscope
