#include "linker/Resolution.h"
#include "model/dispatch/DispatchReaders.h"

namespace jvmscope {
namespace {

using Relation = ClassMember::Relation;

/// More would not be a picture any more.
constexpr std::size_t mostClassBoxes = 40;
constexpr std::size_t mostMembersRead = 200;

ClassMember memberOf(const Field& field, Relation relation, const Class* other = nullptr) {
    return {(field.flags.isStatic() ? "static " : "") + typeName(field.descriptor) + ' ' + fromClassFile(field.name),
            javaName(field.owner->name), relation, other ? javaName(other->name) : QString()};
}

ClassMember memberOf(const Method& method, Relation relation, const Class* other = nullptr) {
    return {(method.flags.isStatic() ? "static " : "") + fromClassFile(method.name) + parameterList(method.descriptor),
            javaName(method.owner->name), relation, other ? javaName(other->name) : QString()};
}

/// JLS 8.2: whether a subclass in that package inherits a member.
bool isInheritedBy(const Class& type, const Class& owner, AccessFlags flags) {
    return !flags.isPrivate() && (!flags.isPackagePrivate() || owner.sharesPackageWith(type));
}

/// The supertype whose method this one overrides or hides. A bridge stands for the methods of its name.
const Class* ownerOfReplaced(const Class& type, const Method& method) {
    if (method.flags.isPrivate())
        return nullptr;
    const auto arity = parameterTypes(method.descriptor).size();
    for (const Method& own : type.methods) {
        const bool isItsBridge =
            own.flags.has(Access::Bridge) && own.name == method.name && parameterTypes(own.descriptor).size() == arity;
        if (&own != &method && !isItsBridge)
            continue;
        if (const Method* above = type.super ? tryLookUpMethod(*type.super, own.name, own.descriptor) : nullptr;
            above && isInheritedBy(type, *above->owner, above->flags))
            return above->owner;
        for (const Class* interface : type.allInterfaces)
            if (const Method* above = interface->declaredMethod(own.name, own.descriptor);
                above && !above->flags.isStatic() && !above->flags.isPrivate())
                return interface;
    }
    return nullptr;
}

const Class* ownerOfHidden(const Class& type, const Field& field) {
    std::vector<const Class*> direct(type.interfaces.begin(), type.interfaces.end());
    direct.push_back(type.super);
    for (const Class* supertype : direct)
        if (const Field* above = supertype ? lookUpField(*supertype, field.name, {}) : nullptr;
            above && isInheritedBy(type, *above->owner, above->flags))
            return above->owner;
    return nullptr;
}

bool isWritten(const Method& method) {
    return !method.flags.has(Access::Synthetic) && !method.name.starts_with('<');
}

void addOwnMembers(std::vector<ClassMember>& members, const Class& type) {
    for (const Field& field : type.fields) {
        if (field.info && !field.flags.has(Access::Synthetic) && members.size() < mostMembersRead) {
            const Class* other = ownerOfHidden(type, field);
            members.push_back(memberOf(field, other ? Relation::Hiding : Relation::Declared, other));
        }
    }
    for (const Method& method : type.methods) {
        if (isWritten(method) && members.size() < mostMembersRead) {
            const Class* other = ownerOfReplaced(type, method);
            const Relation replacing = method.flags.isStatic() ? Relation::Hiding : Relation::Overriding;
            members.push_back(memberOf(method, other ? replacing : Relation::Declared, other));
        }
    }
}

/// Object's would be the same in every box. A field that is not inherited is listed, since it is in each instance.
void addInheritedMembers(std::vector<ClassMember>& members, const Class& type) {
    std::vector<const Class*> supertypes = lineageOf(type);
    supertypes.pop_back();
    supertypes.insert(supertypes.end(), type.allInterfaces.begin(), type.allInterfaces.end());
    for (const Class* owner : supertypes) {
        if (!owner->super)
            continue;
        for (const Field& field : owner->fields) {
            if (!field.info || members.size() >= mostMembersRead)
                continue;
            if (!isInheritedBy(type, *owner, field.flags) && !field.flags.isStatic())
                members.push_back(memberOf(field, Relation::PrivateAbove));
            else if (isInheritedBy(type, *owner, field.flags) && lookUpField(type, field.name, {}) == &field)
                members.push_back(memberOf(field, Relation::Inherited));
        }
        for (const Method& method : owner->methods)
            if (members.size() < mostMembersRead && isWritten(method) && isInheritedBy(type, *owner, method.flags) &&
                tryLookUpMethod(type, method.name, method.descriptor) == &method)
                members.push_back(memberOf(method, Relation::Inherited));
    }
}

ClassBox boxOf(const Class& type, bool withMembers) {
    ClassBox box{.name = javaName(type.name),
                 .superName = type.super && !type.isInterface() ? javaName(type.super->name) : QString(),
                 .isInterface = type.isInterface(),
                 .isAbstract = type.flags.isAbstract() && !type.isArray()};
    for (const Class* interface : type.interfaces)
        box.interfaces << javaName(interface->name);
    if (withMembers) {
        addOwnMembers(box.members, type);
        addInheritedMembers(box.members, type);
    }
    return box;
}

} // namespace

std::vector<ClassBox> readClassBoxes(const Sight& sight, const QStringList& chosen) {
    std::vector<const Class*> types;
    const auto add = [&types](const Class* type) {
        if (type && types.size() < mostClassBoxes && std::ranges::count(types, type->name, &Class::name) == 0)
            types.push_back(type);
    };
    for (const QString& name : chosen)
        add(sight.loaded(internalName(name)).value_or(nullptr));
    for (std::size_t index = 0; index < types.size(); ++index) {
        const Class& type = *types[index];
        add(type.isInterface() ? nullptr : type.super);
        std::ranges::for_each(type.interfaces, add);
    }
    std::ranges::sort(types, {}, [](const Class* type) { return std::pair(type->depth, type->name); });
    std::vector<ClassBox> boxes;
    for (const Class* type : types) {
        const QString name = javaName(type->name);
        boxes.push_back(boxOf(*type, chosen.contains(name) || type->provenance != Provenance::Jdk));
    }
    return boxes;
}

} // namespace jvmscope
