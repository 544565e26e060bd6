#pragma once

#include "linker/Class.h"

namespace jvmscope {

/// Unsafe reaches a static field through its class's mirror, at an offset that no object is large enough to have.
inline constexpr std::int64_t firstStaticOffset = 1 << 30;

inline std::int64_t unsafeOffsetOf(const Field& field) {
    return raw(field.offset) + (field.flags.isStatic() ? firstStaticOffset : 0);
}

} // namespace jvmscope
