#include "classfile/Attributes.h"
#include "interpreter/Mirrors.h"
#include "interpreter/StringTable.h"
#include "interpreter/Task.h"
#include "interpreter/VmOptions.h"
#include "linker/AccessControl.h"
#include "natives/Binding.h"
#include "natives/reflect/Reflected.h"

#include <algorithm>

namespace jvmscope {
namespace {

Class* classForName(Vm& vm, Object name, bool initialize, Object javaLoader) {
    const std::string binaryName = name.modifiedUtf8();
    const std::string internalName = toInternalName(binaryName);
    const bool hasSlash = binaryName.find('/') != std::string::npos;
    const bool isLegal =
        !binaryName.empty() && !hasSlash && (binaryName.starts_with('[') || !binaryName.ends_with(';'));
    const Reason reason{.trigger = reflectionTrigger(vm), .isForName = true};
    Class* type = isLegal ? vm.linker.tryLoad(loaderOf(vm, javaLoader), internalName, reason) : nullptr;
    if (!type)
        throw JavaError{thrown::ClassNotFound, hasSlash ? binaryName : internalName};
    if (initialize)
        requireInitialized(vm, *type, reason.trigger);
    return type;
}

Class* primitiveNamed(Vm& vm, Object name) {
    for (const char letter : std::string_view("ZBCSIJFDV"))
        if (nameOf(BasicType{letter}) == name.utf8())
            return &vm.linker.primitive(BasicType{letter});
    throw JavaError{thrown::ClassNotFound, name.utf8()};
}

std::optional<InnerClass> ownInnerClassEntry(const Class& type) {
    return type.file && !type.isHidden ? ownInnerClass(*type.file) : std::nullopt;
}

Object declaredClassesOf(Vm& vm, Class& type) {
    std::vector<PoolIndex> members;
    for (const InnerClass& nested : type.file ? innerClasses(*type.file) : std::vector<InnerClass>())
        if (nested.outer != PoolIndex::None && type.file->pool.className(nested.outer) == type.name)
            members.push_back(nested.inner);
    return classArrayAt(vm, type, members);
}

/// The outer class must know of this very class, or any class could claim to be its member.
Class* declaringClassOf(Vm& vm, Class& type) {
    const auto entry = ownInnerClassEntry(type);
    if (!entry || entry->outer == PoolIndex::None)
        return nullptr;
    Class& outer = classAt(vm, type, entry->outer);
    const auto namesType = [&](const InnerClass& nested) {
        return nested.outer != PoolIndex::None && outer.file->pool.className(nested.outer) == outer.name &&
               outer.file->pool.className(nested.inner) == type.name && &classAt(vm, outer, nested.inner) == &type;
    };
    if (!outer.file || std::ranges::none_of(innerClasses(*outer.file), namesType))
        throw JavaError{thrown::IncompatibleClassChange,
                        outer.binaryName() + " and " + type.binaryName() + " disagree on InnerClasses attribute"};
    return &outer;
}

Object enclosingMethodOf(Vm& vm, Class& type) {
    const auto enclosing = type.file ? enclosingMethod(*type.file) : std::nullopt;
    if (!enclosing)
        return {};
    const auto& method = enclosing->method;
    const std::array parts{mirrorOf(vm, classAt(vm, type, enclosing->owner)),
                           method ? newString(vm, method->name) : Object(),
                           method ? newString(vm, method->descriptor) : Object()};
    return newArrayOf(vm, *vm.known.object, parts, std::identity());
}

/// Those of the entries' classes that can be loaded.
std::vector<Class*> loadableClassesAt(Vm& vm, Class& owner, const std::vector<PoolIndex>& indexes) {
    std::vector<Class*> found;
    for (const PoolIndex index : indexes)
        if (!vm.linker.rememberedFailure(owner, index))
            if (Class* type = vm.linker.tryLoad(
                    *owner.loader, owner.file->pool.className(index),
                    {.trigger = Trigger::Reflection, .referrer = &owner, .index = index, .isOptional = true}))
                found.push_back(type);
    return found;
}

Object nestMembersOf(Vm& vm, Class& type) {
    Class& host = nestHostOf(vm.linker, type);
    std::vector<Class*> members{&host};
    if (host.file && !host.isHidden)
        for (Class* member : loadableClassesAt(vm, host, nestMembers(*host.file)))
            if (&nestHostOf(vm.linker, *member) == &host)
                members.push_back(member);
    return newClassArray(vm, members);
}

void bindKindQueries(NativeClass& natives) {
    natives.leaf("isInstance",
                 [](Vm&, Class& self, Object object) { return object && object.type().isSubtypeOf(self); });
    natives.leaf("isAssignableFrom", [](Vm&, Class& self, Class& other) { return other.isSubtypeOf(self); });
    natives.leaf("isInterface", [](Vm&, Class& self) { return self.isInterface(); });
    natives.leaf("isArray", [](Vm&, Class& self) { return self.isArray(); });
    natives.leaf("isPrimitive", [](Vm&, Class& self) { return self.isPrimitive(); });
    natives.leaf("isHidden", [](Vm&, Class& self) { return self.isHidden; });
    natives.leaf("isRecord0", [](Vm&, Class& self) { return isRecord(self); });
    natives.leaf("getModifiers", [](Vm&, Class& self) { return modifiersOf(self); });
    natives.leaf("getClassAccessFlagsRaw0", [](Vm&, Class& self) { return jint{self.flags.bits}; });
    natives.leaf("getClassFileVersion0", [](Vm& vm, Class& self) {
        return self.file ? self.file->minorVersion << 16 | self.file->majorVersion
                         : majorVersionOf(vm.options.jdk.release);
    });
    natives.leaf("desiredAssertionStatus0", [](Vm& vm, Class& type) {
        return vm.options.enableAssertions && type.loader->kind != Loader::Kind::Bootstrap;
    });
}

void bindRelatives(NativeClass& natives) {
    natives.bind("getSuperclass", [](Vm&, Class& self) { return self.isInterface() ? nullptr : self.super; });
    natives.bind("getInterfaces0", [](Vm& vm, Class& self) { return newClassArray(vm, self.interfaces); });
    natives.bind("getDeclaredClasses0", [](Vm& vm, Class& self) { return declaredClassesOf(vm, self); });
    natives.bind("getEnclosingMethod0", [](Vm& vm, Class& self) { return enclosingMethodOf(vm, self); });
    natives.bind("getDeclaringClass0", [](Vm& vm, Class& self) { return declaringClassOf(vm, self); });
    natives.bind("getNestHost0", [](Vm& vm, Class& self) { return &nestHostOf(vm.linker, self); });
    natives.bind("getNestMembers0", [](Vm& vm, Class& self) { return nestMembersOf(vm, self); });
    natives.bind("getPermittedSubclasses0", [](Vm& vm, Class& self) {
        const auto permitted = self.file ? permittedSubclasses(*self.file) : std::nullopt;
        return permitted ? newClassArray(vm, loadableClassesAt(vm, self, *permitted)) : Object();
    });
}

} // namespace

void bindClass(NativeTable& table) {
    NativeClass natives(table, "java/lang/Class");
    bindKindQueries(natives);
    bindRelatives(natives);
    natives.bind("forName0", [](Vm& vm, Object name, bool initialize, Object loader) {
        return classForName(vm, name, initialize, loader);
    });
    natives.bind("getPrimitiveClass", [](Vm& vm, Object name) { return primitiveNamed(vm, name); });
    natives.bind("initClassName", [](Vm& vm, Object self) {
        self.set("name", vm.strings.intern(self.mirrored().binaryName()));
        return self.get("name");
    });
    natives.bind("getSimpleBinaryName0", [](Vm& vm, Class& self) {
        const auto entry = ownInnerClassEntry(self);
        return entry && !entry->simpleName.empty() ? vm.strings.intern(entry->simpleName) : Object();
    });
    natives.bind("getGenericSignature0", [](Vm& vm, Class& self) {
        return self.file ? signatureOf(vm, self, self.file->attributes) : Object();
    });
    natives.bind("getRawAnnotations", [](Vm& vm, Class& self) {
        return self.file ? attributeBytes(vm, self, self.file->attributes, annotationsAttribute) : Object();
    });
    natives.bind("getRawTypeAnnotations", [](Vm& vm, Class& self) {
        return self.file ? attributeBytes(vm, self, self.file->attributes, typeAnnotationsAttribute) : Object();
    });
    natives.leaf("getProtectionDomain0", [](Vm&, Class& self) { return self.protectionDomain; });
    natives.leaf("getSigners", [](Vm&, Class& self) { return self.signers; });
    natives.leaf("setSigners", [](Vm&, Class& self, Object signers) { self.signers = signers.address(); });
}

} // namespace jvmscope
