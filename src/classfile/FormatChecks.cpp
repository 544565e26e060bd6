#include "classfile/FormatChecks.h"

#include "classfile/ByteReader.h"
#include "classfile/Descriptor.h"
#include "classfile/ModifiedUtf8.h"
#include "classfile/Names.h"

#include <fmt/format.h>
#include <set>

namespace jvmscope {
namespace {

constexpr unsigned maxArgumentSlots = 255;

template <typename... Flags>
bool hasAnyFlag(AccessFlags flags, Flags... wanted) {
    return (flags.has(wanted) || ...);
}

bool hasTwoVisibilities(AccessFlags flags) {
    return int{flags.isPublic()} + int{flags.isProtected()} + int{flags.isPrivate()} > 1;
}

void expectLegalText(bool isLegal, std::string_view what, std::string_view text, std::uint32_t offset) {
    if (!isLegal)
        refuseFormat(offset, fmt::format("Illegal {} \"{}\"", what, text));
}

void expectLegalName(bool isLegal, std::string_view kind, std::string_view name, std::uint32_t offset) {
    if (isLegal)
        return;
    const std::string complaint = fmt::format("Illegal {} name \"{}\"", kind, name);
    refuseFormat(offset, complaint, inClass(complaint));
}

void checkMethodNameAndType(const ClassFile& file, NameAndType method, std::uint32_t offset) {
    const NameRules rules = nameRulesOf(file.majorVersion);
    expectLegalName(isMethodName(method.name, rules), "method", method.name, offset);
    if (!isMethodDescriptor(method.descriptor, rules))
        refuseDescriptor(offset, MemberKind::Method, method);
}

/// JVMS 2.9.
void checkInitializerDescriptor(const ClassFile& file, NameAndType method, std::uint32_t offset) {
    if (!method.name.starts_with('<'))
        return;
    const bool takesNothing = method.name == "<clinit>" && file.majorVersion >= 51;
    if (takesNothing ? method.descriptor != "()V" : returnType(method.descriptor) != "V")
        refuseDescriptor(offset, MemberKind::Method, method);
}

void checkConstant(const ClassFile& file, PoolIndex index) {
    const ConstantPool& pool = file.pool;
    const NameRules rules = nameRulesOf(file.majorVersion);
    const std::uint32_t offset = pool.range(index).offset;
    switch (pool.tag(index)) {
    case ConstantTag::Utf8:
        if (const auto fault = findModifiedUtf8Fault(pool.utf8(index), file.majorVersion))
            refuseFormat(offset + 3 + static_cast<std::uint32_t>(*fault),
                         fmt::format("Constant #{} is not modified UTF-8", raw(index)),
                         inClassFile("Illegal UTF8 string in constant pool"));
        break;
    case ConstantTag::Class:
        expectLegalText(isClassName(pool.className(index), rules), "class name", pool.className(index), offset);
        break;
    case ConstantTag::NameAndType:
        if (const NameAndType member = pool.nameAndType(index); member.descriptor.starts_with('('))
            checkMethodNameAndType(file, member, offset);
        else
            checkVariable(file, member, offset);
        break;
    case ConstantTag::Methodref: {
        const NameAndType method = pool.nameAndType(pool.secondLink(index));
        expectLegalText(method.name != "<clinit>", "name in a Methodref", method.name, offset);
        checkInitializerDescriptor(file, method, offset);
        break;
    }
    case ConstantTag::MethodHandle: {
        const auto [kind, member] = pool.methodHandle(index);
        const std::string_view name = pool.memberRef(member).name;
        if (kind >= ReferenceKind::InvokeVirtual && kind <= ReferenceKind::NewInvokeSpecial)
            expectLegalText((name == "<init>") == (kind == ReferenceKind::NewInvokeSpecial),
                            "name for this kind of method handle", name, offset);
        break;
    }
    case ConstantTag::MethodType:
        expectLegalText(isMethodDescriptor(pool.methodType(index), rules), "method descriptor", pool.methodType(index),
                        offset);
        break;
    case ConstantTag::Module:
    case ConstantTag::Package: refuseFormat(offset, "Only a module descriptor has Module and Package constants");
    default: break;
    }
}

/// JVMS 4.5.
bool areLegalFieldFlags(const ClassFile& file, AccessFlags flags) {
    using enum Access;
    if (!file.flags.isInterface())
        return !hasTwoVisibilities(flags) && !(flags.isFinal() && flags.isVolatile());
    return flags.isPublic() && flags.isStatic() && flags.isFinal() &&
           !hasAnyFlag(flags, Private, Protected, Volatile, Transient) && (file.majorVersion < 49 || !flags.has(Enum));
}

/// JVMS 4.6. Old versions pass with some combinations that old compilers wrote.
bool areLegalMethodFlags(const ClassFile& file, const MethodInfo& method) {
    using enum Access;
    const AccessFlags flags = method.flags;
    const std::uint16_t version = file.majorVersion;
    const bool isBadAbstract =
        flags.isAbstract() && (hasAnyFlag(flags, Final, Native, Private, Static) ||
                               (version >= 49 && (flags.has(Synchronized) || (version < 61 && flags.has(Strict)))));
    if (file.flags.isInterface()) {
        if (version >= 52)
            return flags.isPublic() != flags.isPrivate() &&
                   !hasAnyFlag(flags, Native, Protected, Final, Synchronized) && !isBadAbstract;
        return flags.isPublic() && flags.isAbstract() && !hasAnyFlag(flags, Static, Final, Native) &&
               (version < 49 || !hasAnyFlag(flags, Private, Protected, Synchronized, Strict));
    }
    if (hasTwoVisibilities(flags))
        return false;
    if (method.isConstructor())
        return !hasAnyFlag(flags, Static, Final, Synchronized, Native, Abstract) &&
               (version < 49 || !flags.has(Bridge));
    return !isBadAbstract;
}

[[noreturn]] void refuseMemberFlags(MemberKind kind, const MemberInfo& member) {
    const std::string bits = fmt::format(": 0x{:X}", member.flags.bits);
    refuseFormat(
        member.range.offset, fmt::format("Member {} has illegal modifiers: 0x{:04X}", member.name, member.flags.bits),
        kind == MemberKind::Field ? inClass("Illegal field modifiers", bits)
                                  : inClass(fmt::format("Method {}", member.name), " has illegal modifiers" + bits));
}

void checkMethodDeclaration(const ClassFile& file, const MethodInfo& method) {
    const std::uint32_t offset = method.range.offset;
    checkMethodNameAndType(file, {method.name, method.descriptor}, offset + 2);
    checkInitializerDescriptor(file, {method.name, method.descriptor}, offset + 4);
    if (!method.isClassInitializer() && !areLegalMethodFlags(file, method))
        refuseMemberFlags(MemberKind::Method, method);
    if (method.isConstructor() && file.flags.isInterface())
        refuseFormat(offset + 2, "An interface cannot have a method named <init>",
                     inClassFile("Interface cannot have a method named <init>"));
    const unsigned slots = argumentSlots(method.descriptor) + (method.flags.isStatic() ? 0 : 1);
    if (slots > maxArgumentSlots)
        refuseFormat(offset + 4, fmt::format("The arguments of {} take more than 255 slots", method.name),
                     inClassFile("Too many arguments in method signature"));
    if (method.code && slots > method.code->maxLocals)
        refuseFormat(method.code->offset - 6, fmt::format("The arguments of {} do not fit its locals", method.name),
                     inClassFile("Arguments can't fit into locals"));
}

template <typename Member>
void checkMembersAreDistinct(const std::vector<Member>& members, std::string_view kind) {
    std::set<std::pair<std::string_view, std::string_view>> seen;
    for (const Member& member : members) {
        if (!seen.emplace(member.name, member.descriptor).second)
            refuseFormat(member.range.offset + 2,
                         fmt::format("Member {} {} is declared twice", member.name, member.descriptor),
                         inClassFile(fmt::format(R"(Duplicate {} name "{}" with signature "{}")", kind, member.name,
                                                 member.descriptor)));
    }
}

void checkSupertypeNames(const ClassFile& file, std::uint32_t flagsOffset) {
    if (file.flags.isInterface() && file.superName != "java/lang/Object")
        refuseFormat(flagsOffset + 4, "The superclass of an interface must be java.lang.Object",
                     inClassFile("Interfaces must have java.lang.Object as superclass"));
    std::set<std::string_view> seen;
    std::uint32_t offset = flagsOffset + 8;
    for (const PoolIndex interface : file.interfaces) {
        if (!seen.insert(file.pool.className(interface)).second)
            refuseFormat(offset, fmt::format("Interface {} is named twice", file.pool.className(interface)),
                         inClassFile(fmt::format("Duplicate interface name \"{}\"", file.pool.className(interface))));
        offset += 2;
    }
}

} // namespace

void checkClassFlags(const ClassFile& file, AccessFlags flags, std::uint32_t offset) {
    const bool isAbstract = flags.isAbstract() || (flags.isInterface() && file.majorVersion < 50);
    const bool hasStrayFlag =
        flags.isInterface() ? hasAnyFlag(flags, Access::Super, Access::Enum) : flags.has(Access::Annotation);
    if ((isAbstract && flags.isFinal()) || (flags.isInterface() && !isAbstract) ||
        (file.majorVersion >= 49 && hasStrayFlag))
        refuseFormat(offset, fmt::format("Illegal class modifiers: 0x{:04X}", flags.bits),
                     inClass("Illegal class modifiers", fmt::format(": 0x{:X}", flags.bits)));
}

void checkVariable(const ClassFile& file, NameAndType variable, std::uint32_t offset) {
    const NameRules rules = nameRulesOf(file.majorVersion);
    expectLegalName(isFieldName(variable.name, rules), "field", variable.name, offset);
    if (!isFieldDescriptor(variable.descriptor, rules))
        refuseDescriptor(offset, MemberKind::Field, variable);
}

void checkFormat(const ClassFile& file, std::uint32_t flagsOffset) {
    for (std::size_t number = 1; number < file.pool.size(); ++number) {
        if (const auto index = static_cast<PoolIndex>(number); file.pool.tag(index) != ConstantTag::Unusable)
            checkConstant(file, index);
    }
    checkClassFlags(file, file.flags, flagsOffset);
    checkSupertypeNames(file, flagsOffset);
    for (const FieldInfo& field : file.fields) {
        if (!areLegalFieldFlags(file, field.flags))
            refuseMemberFlags(MemberKind::Field, field);
        checkVariable(file, {field.name, field.descriptor}, field.range.offset + 2);
    }
    checkMembersAreDistinct(file.fields, "field");
    for (const MethodInfo& method : file.methods)
        checkMethodDeclaration(file, method);
    checkMembersAreDistinct(file.methods, "method");
    checkAllAttributes(file);
}

} // namespace jvmscope
