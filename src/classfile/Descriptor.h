#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace jvmscope {

/// Each value is the type's letter in a descriptor (JVMS 4.3.2). Arrays are references.
enum class BasicType : char {
    Boolean = 'Z',
    Byte = 'B',
    Char = 'C',
    Short = 'S',
    Int = 'I',
    Long = 'J',
    Float = 'F',
    Double = 'D',
    Reference = 'L',
    Void = 'V',
};

// The parser has checked the shape of each descriptor of a member or in a reference, and these functions rely on it.

/// Of a field descriptor, or of "V".
constexpr BasicType basicTypeOf(std::string_view descriptor) {
    return descriptor.front() == '[' ? BasicType::Reference : BasicType{descriptor.front()};
}

constexpr unsigned slotCount(BasicType type) {
    if (type == BasicType::Void)
        return 0;
    return type == BasicType::Long || type == BasicType::Double ? 2 : 1;
}

/// The length of the field descriptor that `text` starts with.
constexpr std::size_t leadingTypeLength(std::string_view text) {
    std::size_t last = 0;
    while (text[last] == '[')
        ++last;
    return (text[last] == 'L' ? text.find(';', last) : last) + 1;
}

/// Calls `visit` with the descriptor of each parameter, and gives the return type's.
template <typename Visit>
constexpr std::string_view forEachParameter(std::string_view methodDescriptor, const Visit& visit) {
    std::string_view rest = methodDescriptor.substr(1);
    while (rest.front() != ')') {
        const std::size_t length = leadingTypeLength(rest);
        visit(rest.substr(0, length));
        rest.remove_prefix(length);
    }
    return rest.substr(1);
}

std::vector<std::string_view> parameterTypes(std::string_view methodDescriptor);
std::string_view returnType(std::string_view methodDescriptor);
/// Without `this`. A long or a double takes two.
unsigned argumentSlots(std::string_view methodDescriptor);

/// "Ljava/lang/String;" gives "java/lang/String". An array's name is its descriptor.
constexpr std::string_view classNameOf(std::string_view referenceDescriptor) {
    const bool isArray = referenceDescriptor.front() == '[';
    return isArray ? referenceDescriptor : referenceDescriptor.substr(1, referenceDescriptor.size() - 2);
}

/// "java/lang/String" gives "java/lang"; the unnamed package is empty.
constexpr std::string_view packageOf(std::string_view className) {
    const std::size_t slash = className.rfind('/');
    return slash == std::string_view::npos ? std::string_view{} : className.substr(0, slash);
}

/// "int"
std::string_view nameOf(BasicType type);
/// "java/util/Map$Entry" gives "java.util.Map$Entry", as Class.getName does.
std::string toBinaryName(std::string_view internalName);
std::string toInternalName(std::string_view binaryName);

enum class Packages : std::uint8_t { Shown, Hidden };

/// "[Ljava/lang/String;" gives "java.lang.String[]".
std::string readableType(std::string_view descriptor, Packages packages = Packages::Shown);
/// As readableType, for the name of a class or an array.
std::string readableClass(std::string_view className, Packages packages = Packages::Shown);
/// "(I[J)V" gives "int, long[]".
std::string readableParameters(std::string_view methodDescriptor, Packages packages = Packages::Shown);
/// "int Cat.legs(boolean)", as HotSpot's messages have it. `owner` may be empty.
std::string readableMethod(std::string_view owner, std::string_view name, std::string_view descriptor,
                           Packages packages = Packages::Shown);

} // namespace jvmscope
