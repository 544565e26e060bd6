#include "linker/verifier/TypeRelations.h"

namespace jvmscope {
namespace {

using VerifierKind = VerifierType::Kind;

bool isInterfaceOfArrays(const VerifierType& type) {
    return type.isClass("java/lang/Cloneable") || type.isClass("java/io/Serializable");
}

} // namespace

bool TypeRelations::isAssignable(const VerifierType& from, const VerifierType& to) const {
    if (to.kind == VerifierKind::Top || from == to)
        return true;
    if (!from.isInitializedReference() || !to.isInitializedReference() || to.kind == VerifierKind::Null)
        return false;
    if (from.kind == VerifierKind::Null || to == objectVerifierType)
        return true;
    if (to.isArray())
        return from.isArrayOfReferences() && to.isArrayOfReferences() && isAssignable(from.component(), to.component());
    // HotSpot's type inference takes an array of a primitive type for an Object, and loads nothing for other arrays.
    if (from.isArray() && !from.isArrayOfReferences() && m_file.majorVersion <= 50 && !isInterfaceOfArrays(to))
        return isAssignable(objectVerifierType, to);
    if (!m_oracle || (from.isArray() && m_file.majorVersion < 50))
        return !from.isArray() || isInterfaceOfArrays(to);

    const VerifierQuestion question{VerifierQuestion::Kind::Assignable, from.isArray() ? "an array" : from.name,
                                    to.name};
    const OracleClass target = m_oracle->load(to.name, question);
    if (from.isArray())
        return isInterfaceOfArrays(to);
    return target.file->flags.isInterface() || inheritsFrom(m_oracle->load(from.name, question), target);
}

VerifierType TypeRelations::commonSupertype(const VerifierType& first, const VerifierType& second) const {
    if (first == second || second.kind == VerifierKind::Null)
        return first;
    if (first.kind == VerifierKind::Null)
        return second;
    if (first.isArrayOfReferences() && second.isArrayOfReferences()) {
        VerifierType array = commonSupertype(first.component(), second.component());
        ++array.dimensions;
        return array;
    }
    if (first.isArray() || second.isArray()) {
        const VerifierType& other = first.isArray() ? second : first;
        return isInterfaceOfArrays(other) ? other : objectVerifierType;
    }
    return VerifierType::ofClass(commonSuperclass(first.name, second.name));
}

bool TypeRelations::passesProtectedCheck(const MemberRef& member, const VerifierType& receiver) const {
    if (!m_oracle || receiver.isClass(m_file.name) || !hasSuperclass(member.className) || !isProtectedElsewhere(member))
        return true;
    // An array's clone is public.
    if (receiver.isArray() && member.className == objectClassName && member.name == "clone")
        return true;
    // That any class fits an interface must not open Object's protected methods.
    return receiver != objectVerifierType && isAssignable(receiver, VerifierType::ofClass(m_file.name));
}

bool TypeRelations::hasSuperclass(std::string_view name) const {
    if (!m_oracle)
        return true;
    for (auto super = m_oracle->superclassOf(m_oracle->current()); super; super = m_oracle->superclassOf(*super)) {
        if (super->file->name == name)
            return true;
    }
    return false;
}

bool TypeRelations::inheritsFrom(OracleClass loaded, OracleClass ancestor) const {
    for (std::optional<OracleClass> step = loaded; step; step = m_oracle->superclassOf(*step)) {
        if (step->handle == ancestor.handle)
            return true;
    }
    return false;
}

std::string_view TypeRelations::commonSuperclass(std::string_view first, std::string_view second) const {
    if (!m_oracle || first == objectClassName || second == objectClassName)
        return objectClassName;
    const VerifierQuestion question{VerifierQuestion::Kind::CommonSuperclass, first, second};
    const OracleClass firstClass = m_oracle->load(first, question);
    if (firstClass.file->flags.isInterface())
        return first;
    const OracleClass secondClass = m_oracle->load(second, question);
    if (secondClass.file->flags.isInterface())
        return second;
    for (std::optional<OracleClass> step = firstClass; step; step = m_oracle->superclassOf(*step)) {
        if (inheritsFrom(secondClass, *step))
            return step->file->name;
    }
    return objectClassName;
}

bool TypeRelations::isProtectedElsewhere(const MemberRef& member) const {
    const OracleClass named =
        m_oracle->load(member.className, {VerifierQuestion::Kind::ProtectedAccess, member.className, member.name});
    for (std::optional<OracleClass> step = named; step; step = m_oracle->superclassOf(*step)) {
        const MemberInfo* declared = step->file->findMethod(member.name, member.descriptor);
        if (!declared)
            declared = step->file->findField(member.name, member.descriptor);
        if (declared)
            return declared->flags.isProtected() && !m_oracle->isInSamePackage(*step);
    }
    return false;
}

} // namespace jvmscope
