#include "linker/Resolution.h"

#include "linker/AccessControl.h"
#include "linker/ClassStore.h"

#include <algorithm>
#include <fmt/format.h>

namespace jvmscope {
namespace {

/// Runs `find` at the first use of the entry, and keeps its result or its failure.
template <typename Target, typename Find>
Target& resolveOnce(Linker& linker, Class& referrer, PoolIndex index, Trigger trigger, const Find& find) {
    if (void* known = referrer.resolved[raw(index)])
        return *static_cast<Target*>(known);
    if (auto failure = linker.rememberedFailure(referrer, index))
        throw std::move(*failure);
    try {
        Target& target = find();
        referrer.resolved[raw(index)] = &target;
        Reason reason{.trigger = trigger, .index = index};
        if constexpr (std::same_as<Target, Class>) {
            reason.subject = target.name;
        } else {
            reason.subject = referrer.file->pool.memberRef(index).className;
            reason.member = {target.owner->name, target.name};
        }
        if (referrer.isProgramClass || linker.wantsDetail())
            linker.report(referrer, Phase::Resolve, Edge::End, reason);
        return target;
    } catch (const JavaError& error) {
        linker.rememberFailure(referrer, index, error);
        throw;
    }
}

JavaError noSuchFieldError(const Linker& linker, const Class& named, const MemberRef& reference) {
    if (!linker.store().isJdkAtLeast(21))
        return {thrown::NoSuchField, std::string(reference.name)};
    return {thrown::NoSuchField, fmt::format("Class {} does not have member field '{} {}'", named.binaryName(),
                                             readableType(reference.descriptor), reference.name)};
}

[[noreturn]] void refuseMember(const Class& referrer, const Class& owner, AccessFlags flags, std::string_view member) {
    const std::string_view level = flags.isPrivate() ? "private " : flags.isProtected() ? "protected " : "";
    throw JavaError{thrown::IllegalAccess, fmt::format("class {} tried to access {}{} ({})", referrer.binaryName(),
                                                       level, member, whereAre(referrer, owner))};
}

bool isInheritable(const Method* method) {
    return method && !method->flags.isStatic() && !method->flags.isPrivate();
}

std::size_t countBodies(const std::vector<Method*>& methods) {
    return static_cast<std::size_t>(
        std::ranges::count_if(methods, [](const Method* method) { return !method->flags.isAbstract(); }));
}

JavaError conflictError(const Class& type, const Method& method) {
    std::string message = "Conflicting default methods:";
    for (const Method* each : maximallySpecific(type, method.name, method.descriptor))
        message += fmt::format(" {}.{}", each->owner->name, each->name);
    return {thrown::IncompatibleClassChange, message};
}

} // namespace

Class& resolveClass(Linker& linker, Class& referrer, PoolIndex index, Trigger trigger) {
    return resolveOnce<Class>(linker, referrer, index, trigger, [&]() -> Class& {
        const std::string_view name = referrer.file->pool.className(index);
        const bool isItself = referrer.isHidden && index == referrer.file->thisClass;
        Class& target = isItself ? referrer : linker.load(*referrer.loader, name, {trigger, &referrer, index});
        checkClassAccess(referrer, target);
        return target;
    });
}

Field* lookUpField(const Class& type, std::string_view name, std::string_view descriptor) {
    if (Field* own = type.declaredField(name, descriptor); own && own->info)
        return own;
    for (const Class* interface : type.interfaces)
        if (Field* constant = lookUpField(*interface, name, descriptor))
            return constant;
    return type.super ? lookUpField(*type.super, name, descriptor) : nullptr;
}

Field& resolveField(Linker& linker, Class& referrer, PoolIndex index, Trigger trigger) {
    return resolveOnce<Field>(linker, referrer, index, trigger, [&]() -> Field& {
        const MemberRef reference = referrer.file->pool.memberRef(index);
        const Class& named = resolveClass(linker, referrer, reference.classIndex, trigger);
        Field* field = lookUpField(named, reference.name, reference.descriptor);
        if (!field)
            throw noSuchFieldError(linker, named, reference);
        if (!canAccessMember(linker, referrer, named, *field->owner, field->flags))
            refuseMember(referrer, *field->owner, field->flags,
                         fmt::format("field {}.{}", field->owner->binaryName(), field->name));
        linker.constraints().impose(referrer, *field->owner, field->descriptor, "resolving the field", field->name);
        return *field;
    });
}

bool isSignaturePolymorphic(const Method& method) {
    return method.flags.isNative() && method.flags.has(Access::Varargs) &&
           method.owner->provenance == Provenance::Jdk &&
           (method.owner->name == "java/lang/invoke/MethodHandle" ||
            method.owner->name == "java/lang/invoke/VarHandle");
}

std::vector<Method*> maximallySpecific(const Class& type, std::string_view name, std::string_view descriptor) {
    std::vector<Method*> candidates;
    for (const Class* interface : type.allInterfaces)
        if (Method* method = interface->declaredMethod(name, descriptor); isInheritable(method))
            candidates.push_back(method);
    std::vector<Method*> chosen;
    for (Method* method : candidates)
        if (std::ranges::none_of(candidates, [&](const Method* other) {
                return other != method && other->owner->isSubtypeOf(*method->owner);
            }))
            chosen.push_back(method);
    return chosen;
}

Method* tryLookUpMethod(const Class& type, std::string_view name, std::string_view descriptor) {
    for (const Class* each = &type; each; each = each->super) {
        Method* method = each->declaredMethod(name, descriptor);
        const bool isObjectsViaInterface = type.isInterface() && each != &type;
        if (method && (!isObjectsViaInterface || (method->flags.isPublic() && !method->flags.isStatic())))
            return method;
        if (each->name.starts_with("java/lang/invoke/"))
            if (method = each->declaredMethod(name); method && isSignaturePolymorphic(*method))
                return method;
    }
    const std::vector<Method*> inherited = maximallySpecific(type, name, descriptor);
    const auto withBody = std::ranges::find_if(inherited, [](Method* method) { return !method->flags.isAbstract(); });
    if (withBody != inherited.end())
        return *withBody;
    return inherited.empty() ? nullptr : inherited.front();
}

Method& lookUpMethod(const Class& type, std::string_view name, std::string_view descriptor) {
    Method* method = tryLookUpMethod(type, name, descriptor);
    if (method && method->isConstructor() && method->owner != &type)
        throw JavaError{thrown::NoSuchMethod, fmt::format("{}: method '{}' not found", type.binaryName(),
                                                          readableMethod({}, name, descriptor))};
    if (!method)
        throw JavaError{thrown::NoSuchMethod, fmt::format("'{}'", readableMethod(type.name, name, descriptor))};
    return *method;
}

Method& resolveMethod(Linker& linker, Class& referrer, PoolIndex index, Trigger trigger) {
    return resolveOnce<Method>(linker, referrer, index, trigger, [&]() -> Method& {
        const MemberRef reference = referrer.file->pool.memberRef(index);
        Class& named = resolveClass(linker, referrer, reference.classIndex, trigger);
        if (named.isInterface() != (referrer.file->pool.tag(index) == ConstantTag::InterfaceMethodref))
            throw JavaError{thrown::IncompatibleClassChange,
                            named.isInterface()
                                ? fmt::format("Found interface {}, but class was expected", named.binaryName())
                                : fmt::format("Found class {}, but interface was expected", named.binaryName())};
        Method& method = lookUpMethod(named, reference.name, reference.descriptor);
        const bool isArrayClone = named.isArray() && method.name == "clone"; // JLS 10.7 makes it public.
        if (!isArrayClone && !canAccessMember(linker, referrer, named, *method.owner, method.flags))
            refuseMember(referrer, *method.owner, method.flags, fmt::format("method '{}'", method.readable()));
        linker.constraints().impose(referrer, *method.owner, method.descriptor, "resolving the method", method.name);
        return method;
    });
}

Dispatch dispatchOf(const Class& named, Method& resolved) {
    if (resolved.flags.isPrivate() || resolved.flags.isFinal())
        return {Binding::Static, &resolved};
    if (!resolved.owner->isInterface()) {
        if (resolved.vtableSlot)
            return {Binding::Vtable, &resolved, raw(*resolved.vtableSlot)};
        return {Binding::Static, &resolved};
    }
    if (named.isInterface() && resolved.itableSlot)
        return {Binding::Itable, &resolved, raw(*resolved.itableSlot)};
    // A default or a miranda method called through a class, or a method of Object that an interface redeclares.
    const std::span<Method*> vtable = named.isInterface() ? named.super->vtable : named.vtable;
    for (std::size_t slot = vtable.size(); slot-- > 0;)
        if (vtable[slot]->name == resolved.name && vtable[slot]->descriptor == resolved.descriptor)
            return {Binding::Vtable, &resolved, static_cast<std::uint32_t>(slot)};
    return {Binding::Itable, &resolved, raw(resolved.itableSlot.value_or(ItableSlot{}))};
}

Method* trySelectMethod(const Class& receiver, const Dispatch& dispatch) {
    if (dispatch.binding == Binding::Static)
        return dispatch.method;
    if (dispatch.binding == Binding::Vtable)
        return receiver.vtable[dispatch.slot];
    const Itable* itable = receiver.itableOf(*dispatch.method->owner);
    return itable ? itable->methods[dispatch.slot] : nullptr;
}

JavaError selectionError(const Class& receiver, const Method& resolved) {
    if (!receiver.isSubtypeOf(*resolved.owner))
        return notImplementedError(receiver, *resolved.owner);
    for (const Class* type = &receiver; type; type = type->super) {
        const Method* declared = type->declaredMethod(resolved.name, resolved.descriptor);
        if (!isInheritable(declared))
            continue;
        if (!declared->flags.isPublic())
            return {thrown::IllegalAccess, fmt::format("'{}'", declared->readable())};
        return abstractMethodError(resolved, &receiver);
    }
    if (countBodies(maximallySpecific(receiver, resolved.name, resolved.descriptor)) > 1)
        return conflictError(receiver, resolved);
    return abstractMethodError(resolved, &receiver);
}

Method& selectMethod(const Class& receiver, const Dispatch& dispatch) {
    if (Method* selected = trySelectMethod(receiver, dispatch))
        return *selected;
    throw selectionError(receiver, *dispatch.method);
}

void requireStaticness(const Method& method, bool isStaticCall) {
    if (method.flags.isStatic() != isStaticCall)
        throw JavaError{thrown::IncompatibleClassChange,
                        fmt::format("{} method '{}'", isStaticCall ? "Expected static" : "Expecting non-static",
                                    method.readable())};
}

Method& selectSpecial(const Class& referrer, const Class& named, Method& resolved) {
    if (resolved.isConstructor())
        return resolved;
    const bool isSuperCall = !named.isInterface() && &named != &referrer && referrer.isSubtypeOf(named);
    const Class& start = isSuperCall ? *referrer.super : named;
    Method& selected = lookUpMethod(start, resolved.name, resolved.descriptor);
    requireStaticness(selected, false);
    if (selected.owner->isInterface() && selected.owner != &start &&
        countBodies(maximallySpecific(start, resolved.name, resolved.descriptor)) > 1)
        throw conflictError(start, resolved);
    return selected;
}

JavaError notImplementedError(const Class& receiver, const Class& interface) {
    return {thrown::IncompatibleClassChange, fmt::format("Class {} does not implement the requested interface {}",
                                                         receiver.binaryName(), interface.binaryName())};
}

JavaError abstractMethodError(const Method& selected, const Class* receiver) {
    if (selected.isConflict)
        return conflictError(*selected.owner, selected);
    if (!receiver)
        return {thrown::AbstractMethod, fmt::format("'{}'", selected.readable())};
    const std::string_view ownerKind = selected.owner->isInterface() ? "interface" : "abstract class";
    return {thrown::AbstractMethod,
            fmt::format("Receiver class {} does not define or inherit an implementation of the resolved method "
                        "'abstract {}' of {} {}.",
                        receiver->binaryName(), readableMethod({}, selected.name, selected.descriptor), ownerKind,
                        selected.owner->binaryName())};
}

} // namespace jvmscope
