#pragma once

#include "base/Types.h"

namespace jvmscope {

/// JVMS 4.1, 4.5 and 4.6. Some bits mean one thing for a class and another for a field or a method.
enum class Access : std::uint16_t {
    Public = 0x0001,
    Private = 0x0002,
    Protected = 0x0004,
    Static = 0x0008,
    Final = 0x0010,
    Super = 0x0020,
    Synchronized = 0x0020,
    Volatile = 0x0040,
    Bridge = 0x0040,
    Transient = 0x0080,
    Varargs = 0x0080,
    Native = 0x0100,
    Interface = 0x0200,
    Abstract = 0x0400,
    Strict = 0x0800,
    Synthetic = 0x1000,
    Annotation = 0x2000,
    Enum = 0x4000,
    Module = 0x8000,
};

struct AccessFlags {
    std::uint16_t bits = 0;

    constexpr bool has(Access flag) const { return (bits & raw(flag)) != 0; }
    constexpr bool isPublic() const { return has(Access::Public); }
    constexpr bool isPrivate() const { return has(Access::Private); }
    constexpr bool isProtected() const { return has(Access::Protected); }
    constexpr bool isPackagePrivate() const { return !isPublic() && !isPrivate() && !isProtected(); }
    constexpr bool isStatic() const { return has(Access::Static); }
    constexpr bool isFinal() const { return has(Access::Final); }
    constexpr bool isSynchronized() const { return has(Access::Synchronized); }
    constexpr bool isVolatile() const { return has(Access::Volatile); }
    constexpr bool isNative() const { return has(Access::Native); }
    constexpr bool isInterface() const { return has(Access::Interface); }
    constexpr bool isAbstract() const { return has(Access::Abstract); }

    friend bool operator==(const AccessFlags&, const AccessFlags&) = default;
};

} // namespace jvmscope
