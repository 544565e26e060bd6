#include "classfile/Attributes.h"
#include "interpreter/Guards.h"
#include "interpreter/StringTable.h"
#include "interpreter/Thread.h"
#include "linker/AccessControl.h"
#include "natives/Binding.h"
#include "natives/invoke/MemberNames.h"
#include "natives/misc/UnsafeOffsets.h"
#include "natives/reflect/Reflected.h"

#include <fmt/format.h>

namespace jvmscope {
namespace {

// MethodHandleNatives.Constants
constexpr jint isMethodFlag = 0x10000;
constexpr jint isConstructorFlag = 0x20000;
constexpr jint isFieldFlag = 0x40000;
constexpr jint callerSensitiveFlag = 0x100000;
constexpr jint trustedFinalFlag = 0x200000;
constexpr jint hiddenMemberFlag = 0x400000;
constexpr int referenceKindShift = 24;

enum class Failure : std::uint8_t { Throw, ReturnNull };

ReferenceKind referenceKindOf(Object member) {
    return static_cast<ReferenceKind>(member.get<jint>("flags") >> referenceKindShift & 0xF);
}

/// A MemberName's type is a Class, a MethodType or a descriptor.
std::string descriptorOf(const Vm& vm, Object type) {
    if (&type.type() == vm.known.type)
        return type.mirrored().descriptor();
    if (&type.type() == vm.known.string)
        return type.modifiedUtf8();
    std::string descriptor = "(";
    for (const Address parameter : type.get("ptypes").elements<Address>())
        descriptor += Object(vm, parameter).mirrored().descriptor();
    return descriptor + ")" + type.get("rtype").mirrored().descriptor();
}

void initFieldName(Vm& vm, Object member, Field& field, bool isSetter) {
    const int getter = raw(field.flags.isStatic() ? ReferenceKind::GetStatic : ReferenceKind::GetField);
    const int kind = getter + (isSetter ? raw(ReferenceKind::PutField) - raw(ReferenceKind::GetField) : 0);
    member.set("flags", field.flags.bits | isFieldFlag | (isTrustedFinal(field) ? trustedFinalFlag : 0) |
                            kind << referenceKindShift);
    member.set("clazz", mirrorOf(vm, *field.owner));
    member.set(vm.known.memberTarget, MemberTarget{vm.offsetOf(&field), MemberTarget::ofField});
}

const Field& fieldNamedBy(const Vm& vm, Object member) {
    const MemberTarget target = targetOf(vm, member);
    if (target.slot != MemberTarget::ofField)
        refuseDamagedHandle();
    return vm.at<Field>(target.member);
}

void checkAccess(Vm& vm, Object caller, const Class& named, Class& owner, AccessFlags flags, std::string_view name) {
    const bool isArrayClone = named.isArray() && name == "clone";
    if (caller && !isArrayClone && !canAccessMember(vm.linker, caller.mirrored(), named, owner, flags))
        throw JavaError{thrown::IllegalAccess, fmt::format("class {} tried to access {}.{}",
                                                           caller.mirrored().binaryName(), owner.binaryName(), name)};
}

void resolveMethodName(Vm& vm, Object member, Class& named, Method& method, Object caller) {
    const ReferenceKind kind = referenceKindOf(member);
    requireStaticness(method, kind == ReferenceKind::InvokeStatic);
    checkAccess(vm, caller, named, *method.owner, method.flags, method.name);
    const bool isSelected = kind == ReferenceKind::InvokeVirtual || kind == ReferenceKind::InvokeInterface;
    const Dispatch dispatch = isSelected ? dispatchOf(named, method) : Dispatch{Binding::Static, &method};
    initMemberName(vm, member, method, dispatch);
    // A slot of the vtable holds only in the class that it was found in.
    if (dispatch.binding == Binding::Vtable && method.owner->isInterface())
        member.set("clazz", mirrorOf(vm, named.isInterface() ? *vm.known.object : named));
}

Object resolveMemberName(Vm& vm, Object member, Object caller, Failure failure) {
    if (targetOf(vm, member).member != MetadataOffset::None)
        return member;
    Class& named = member.get("clazz").mirrored();
    vm.linker.link(named, {Trigger::MethodHandle});
    const std::string name = member.get("name").modifiedUtf8();
    const std::string descriptor = descriptorOf(vm, member.get("type"));
    if ((member.get<jint>("flags") & isFieldFlag) != 0) {
        Field* field = lookUpField(named, name, descriptor);
        if (!field && failure == Failure::ReturnNull)
            return {};
        if (!field)
            throw JavaError{thrown::NoSuchField, name};
        initFieldName(vm, member, *field, referenceKindOf(member) >= ReferenceKind::PutField);
        return member;
    }
    if (failure == Failure::ReturnNull && !tryLookUpMethod(named, name, descriptor))
        return {};
    resolveMethodName(vm, member, named, lookUpMethod(named, name, descriptor), caller);
    return member;
}

void initFromReflection(Vm& vm, Object member, Object reflected) {
    if (reflected.type().name == "java/lang/reflect/Field")
        return initFieldName(vm, member, reflectedField(reflected), false);
    Method& method = reflectedMethod(reflected);
    if (isSignaturePolymorphic(method))
        return; // Java code knows these by their being left unresolved.
    const bool isBound = method.flags.isStatic() || method.isConstructor();
    initMemberName(vm, member, method,
                   isBound ? Dispatch{Binding::Static, &method} : dispatchOf(*method.owner, method));
}

void expandMemberName(Vm& vm, Object member) {
    const MemberTarget target = targetOf(vm, member);
    if (target.member == MetadataOffset::None || target.slot == MemberTarget::ofField)
        return;
    const Method& method = vm.at<Method>(target.member);
    if (!member.get("name"))
        member.set("name", vm.strings.intern(method.name));
    if (!member.get("type"))
        member.set("type", newString(vm, method.descriptor));
}

} // namespace

jint memberFlagsOf(const Method& method) {
    const bool isCallerSensitive =
        method.owner->provenance == Provenance::Jdk && method.info &&
        findAnnotation(*method.owner->file, method.info->attributes, "Ljdk/internal/reflect/CallerSensitive;");
    return method.flags.bits | (method.isConstructor() ? isConstructorFlag : isMethodFlag) |
           (isCallerSensitive ? callerSensitiveFlag : 0) | (method.owner->isHidden ? hiddenMemberFlag : 0);
}

void initMemberName(Vm& vm, Object member, Method& method, const Dispatch& dispatch) {
    using enum ReferenceKind;
    const ReferenceKind kind = dispatch.binding == Binding::Vtable   ? InvokeVirtual
                               : dispatch.binding == Binding::Itable ? InvokeInterface
                               : method.flags.isStatic()             ? InvokeStatic
                                                                     : InvokeSpecial;
    targetOf(vm, member);
    member.set("flags", memberFlagsOf(method) | raw(kind) << referenceKindShift);
    member.set("clazz", mirrorOf(vm, *method.owner));
    member.set(vm.known.memberTarget, MemberTarget{vm.offsetOf(&method), dispatch.slot});
}

void bindMethodHandleNatives(NativeTable& table) {
    NativeClass natives(table, "java/lang/invoke/MethodHandleNatives");
    natives.bind("init", [](Vm& vm, Object member, Object reflected) { initFromReflection(vm, member, reflected); });
    natives.bind("expand", [](Vm& vm, Object member) { expandMemberName(vm, member); });
    natives.bind("resolve", [](Vm& vm, Object member, Object caller, jint, bool isSpeculative) {
        return resolveMemberName(vm, member, caller, isSpeculative ? Failure::ReturnNull : Failure::Throw);
    });
    natives.leaf({"objectFieldOffset", "staticFieldOffset"},
                 [](Vm& vm, Object member) { return unsafeOffsetOf(fieldNamedBy(vm, member)); });
    natives.bind("staticFieldBase", [](Vm& vm, Object member) { return fieldNamedBy(vm, member).owner; });
    natives.leaf({"setCallSiteTargetNormal", "setCallSiteTargetVolatile"},
                 [](Vm&, Object site, Object target) { site.set("target", target); });
    natives.doNothing({"clearCallSiteContext"});

    // Only reflection gets here: an invoke of these is linked to an adapter.
    NativeClass(table, "java/lang/invoke/MethodHandle").bind({"invoke", "invokeExact"}, [](Vm& vm) {
        throw JavaError{thrown::UnsupportedOperation,
                        fmt::format("MethodHandle.{} cannot be invoked reflectively", vm.thread->top.method->name)};
    });
}

} // namespace jvmscope
