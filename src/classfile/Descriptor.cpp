#include "classfile/Descriptor.h"

#include <algorithm>

namespace jvmscope {

std::vector<std::string_view> parameterTypes(std::string_view methodDescriptor) {
    std::vector<std::string_view> types;
    forEachParameter(methodDescriptor, [&](std::string_view type) { types.push_back(type); });
    return types;
}

std::string_view returnType(std::string_view methodDescriptor) {
    // A class name may hold a parenthesis, so searching for one will not do.
    return forEachParameter(methodDescriptor, [](std::string_view) {});
}

unsigned argumentSlots(std::string_view methodDescriptor) {
    unsigned slots = 0;
    forEachParameter(methodDescriptor, [&](std::string_view type) { slots += slotCount(basicTypeOf(type)); });
    return slots;
}

std::string_view nameOf(BasicType type) {
    switch (type) {
    case BasicType::Boolean: return "boolean";
    case BasicType::Byte: return "byte";
    case BasicType::Char: return "char";
    case BasicType::Short: return "short";
    case BasicType::Int: return "int";
    case BasicType::Long: return "long";
    case BasicType::Float: return "float";
    case BasicType::Double: return "double";
    case BasicType::Void: return "void";
    default: return "reference";
    }
}

std::string toBinaryName(std::string_view internalName) {
    std::string name(internalName);
    std::ranges::replace(name, '/', '.');
    return name;
}

std::string toInternalName(std::string_view binaryName) {
    std::string name(binaryName);
    std::ranges::replace(name, '.', '/');
    return name;
}

std::string readableType(std::string_view descriptor, Packages packages) {
    const std::size_t dimensions = descriptor.find_first_not_of('[');
    const std::string_view element = descriptor.substr(dimensions);
    std::string text(nameOf(basicTypeOf(element)));
    if (element.front() == 'L') {
        const std::string_view name = classNameOf(element);
        text = toBinaryName(packages == Packages::Shown ? name : name.substr(name.rfind('/') + 1));
    }
    for (std::size_t i = 0; i < dimensions; ++i)
        text += "[]";
    return text;
}

std::string readableClass(std::string_view className, Packages packages) {
    return className.starts_with('[') ? readableType(className, packages)
                                      : readableType('L' + std::string(className) + ';', packages);
}

std::string readableParameters(std::string_view methodDescriptor, Packages packages) {
    std::string text;
    forEachParameter(methodDescriptor, [&](std::string_view type) {
        if (!text.empty())
            text += ", ";
        text += readableType(type, packages);
    });
    return text;
}

std::string readableMethod(std::string_view owner, std::string_view name, std::string_view descriptor,
                           Packages packages) {
    std::string text = readableType(returnType(descriptor), packages) + ' ';
    if (!owner.empty())
        text += readableClass(owner, packages) + '.';
    return text.append(name) + '(' + readableParameters(descriptor, packages) + ')';
}

} // namespace jvmscope
