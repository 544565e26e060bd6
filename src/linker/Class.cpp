#include "linker/Class.h"

#include <algorithm>

namespace jvmscope {
namespace {

template <typename Member>
Member* findMember(std::span<Member> members, std::string_view name, std::string_view descriptor) {
    for (Member& member : members)
        if (member.name == name && (descriptor.empty() || member.descriptor == descriptor))
            return &member;
    return nullptr;
}

} // namespace

std::string Method::readable() const {
    return readableMethod(owner->name, name, descriptor);
}

Method* Class::declaredMethod(std::string_view methodName, std::string_view descriptor) const {
    return findMember(methods, methodName, descriptor);
}

Field* Class::declaredField(std::string_view fieldName, std::string_view descriptor) const {
    return findMember(fields, fieldName, descriptor);
}

const Itable* Class::itableOf(const Class& interface) const {
    const auto found = std::ranges::find(itables, &interface, &Itable::interface);
    return found == itables.end() ? nullptr : &*found;
}

const Class& Class::bottomType() const {
    return component ? component->bottomType() : *this;
}

std::string_view Class::packageName() const {
    return packageOf(bottomType().name);
}

bool Class::sharesPackageWith(const Class& other) const {
    return loader == other.loader && packageName() == other.packageName();
}

// A hidden class is "Cat+0x01" inside and "Cat/0x01" outside: no class file can hold the second.
std::string Class::binaryName() const {
    std::string text = toBinaryName(name);
    if (bottomType().isHidden)
        text[text.rfind('+')] = '/';
    return text;
}

std::string Class::descriptor() const {
    if (isPrimitive())
        return {raw(basicType)};
    return isArray() ? std::string(name) : "L" + std::string(name) + ";";
}

bool Class::searchSupertypes(const Class& target) const {
    bool found = false;
    if (target.isInterface()) {
        found = std::ranges::find(allInterfaces, &target) != allInterfaces.end();
    } else if (target.isArray()) {
        found = isArray() && component->isSubtypeOf(*target.component);
    } else if (target.displayIndex == displaySize) {
        for (const Class* above = super; above && !found; above = above->super)
            found = above == &target;
    }
    if (found)
        lastSupertypeFound = &target;
    return found;
}

} // namespace jvmscope
