#include "classfile/ModifiedUtf8.h"
#include "linker/Resolution.h"
#include "memory/Heap.h"
#include "model/dispatch/DispatchReaders.h"

namespace jvmscope {
namespace {

/// An object, and the type through which it is looked at.
struct Glance {
    Address object = Address::Null;
    QString type;
    QString variable;
};

/// The object's class, its superclasses and its interfaces.
std::vector<const Class*> typesOfVariablesFor(const Class& type) {
    std::vector<const Class*> types = lineageOf(type);
    types.insert(types.end() - 1, type.allInterfaces.begin(), type.allInterfaces.end());
    return types;
}

/// The variable that shows most: one that holds the selected object, and whose type is not the object's class.
const ShownLocal* likeliestLocal(const Sight& sight, const StackSnapshot& stack) {
    const auto frame = std::ranges::find(stack.frames, stack.shownFrame, &FrameSnapshot::index);
    if (frame == stack.frames.end() || frame->locals.empty())
        return nullptr;
    const auto worth = [&](const ShownLocal& local) {
        const ShownValue& value = local.value;
        return std::tuple(value.object && value.object->number != ObjectNumber{} && !value.declaredType.isEmpty(),
                          value.object == sight.focus.object, value.declaredType == sight.focus.seenAs,
                          !value.className.endsWith("[]"), value.declaredType != value.className);
    };
    const ShownLocal& best = *std::ranges::max_element(frame->locals, {}, worth);
    return std::get<0>(worth(best)) ? &best : nullptr;
}

/// The user's choice comes first, then what the next instruction does, then a variable of the frame.
Glance chooseGlance(const Sight& sight, const StackSnapshot& stack, const std::optional<Call>& call,
                    const std::optional<FieldAccess>& access) {
    const Focus& focus = sight.focus;
    const ShownLocal* local = likeliestLocal(sight, stack);
    if (focus.object && focus.object->number != ObjectNumber{} && !focus.seenAs.isEmpty()) {
        const bool isLocal = local && local->value.object == focus.object && local->value.declaredType == focus.seenAs;
        return {sight.vm->heap.addressOf(focus.object->number), focus.seenAs, isLocal ? local->name : QString()};
    }
    if (access)
        return {access->object, javaName(access->named->name)};
    if (call && call->binding != Binding::Static && call->receiver != Address::Null &&
        sight.vm->classOf(call->receiver).isProgramClass)
        return {call->receiver, javaName(call->named->name)};
    if (!local)
        return {};
    return {sight.vm->heap.addressOf(local->value.object->number), local->value.declaredType, local->name};
}

/// JLS 8.3: a name means the nearest field that has it, whatever its type.
QString whyFieldIsUnnamed(const Class& type, const Class& owner, const QString& name) {
    const std::string wanted = encodeModifiedUtf8(name.toStdU16String());
    if (type.isInterface() || !type.isSubtypeOf(owner))
        return Text::tr("not in %1").arg(shortNameOf(type));
    const Field* nearest = lookUpField(type, wanted, {});
    if (nearest && nearest->owner != &owner)
        return Text::tr("hidden by %1").arg(shortNameOf(*nearest->owner));
    return nearest && &owner != &type && nearest->flags.isPrivate() ? Text::tr("private") : QString();
}

bool canNameSlot(const Class& type, std::size_t slot, const Method& method) {
    if (!type.isInterface())
        return slot < type.vtable.size();
    const Method* named = tryLookUpMethod(type, method.name, method.descriptor);
    return named && !named->flags.isStatic() && !named->flags.isPrivate();
}

QString explainGlance(const StaticTypeSnapshot& seen, const Glance& glance, const std::optional<FieldAccess>& access) {
    const QString type = shortName(seen.type);
    const auto accessed = std::ranges::find_if(seen.fields, &SeenField::isAccessed);
    if (accessed != seen.fields.end()) {
        const QString field = shortName(accessed->owner) + '.' + accessed->name;
        return access->isRead
                   ? Text::tr("The read goes through the type %1, so it means %2, at offset %3, and gives %4.")
                         .arg(type, field, digits(accessed->offset), accessed->value.text)
                   : Text::tr("The write goes through the type %1, so it means %2, at offset %3.")
                         .arg(type, field, digits(accessed->offset));
    }
    const QString opening =
        glance.variable.isEmpty()
            ? Text::tr("%1 is seen through the type %2.").arg(seen.object.text, type)
            : Text::tr("The variable %1 has the type %2, and holds %3.").arg(glance.variable, type, seen.object.text);
    return opening + ' ' +
           Text::tr("The type decides what can be named, and the object decides whose code a slot runs.");
}

} // namespace

StaticTypeSnapshot readStaticType(const Sight& sight, const StackSnapshot& stack, const std::optional<Call>& call) {
    std::optional<FieldAccess> access = pendingFieldAccess(sight);
    const Glance glance = chooseGlance(sight, stack, call, access);
    if (glance.object == Address::Null)
        return {};
    const Class& actual = sight.vm->classOf(glance.object);
    StaticTypeSnapshot seen{sight.show(glance.object), glance.type};
    const std::vector<const Class*> types = typesOfVariablesFor(actual);
    for (const Class* each : types)
        seen.supertypes << javaName(each->name);
    // An array may be held as an array of a supertype, which names the same members.
    const qsizetype index = seen.supertypes.indexOf(glance.type);
    const Class& type = index < 0 ? actual : *types[static_cast<std::size_t>(index)];
    if (access && access->named != &type)
        access.reset();
    for (const Class* owner : lineageOf(actual)) {
        for (SeenField& field : fieldsFrom(sight, *owner, glance.object, access)) {
            field.whyUnnamed = field.isAccessed ? QString() : whyFieldIsUnnamed(type, *owner, field.name);
            seen.fields.push_back(std::move(field));
        }
    }
    const bool isCalled =
        call && call->binding != Binding::Static && call->receiver == glance.object && call->named == &type;
    const std::vector<TableCell> cells = vtableCells(actual);
    for (std::size_t slot = 0; slot < actual.vtable.size(); ++slot) {
        const Method* method = actual.vtable[slot];
        seen.vtable.push_back(
            {slot, cells[slot], canNameSlot(type, slot, *method),
             isCalled && (call->binding == Binding::Vtable ? call->slot.index == slot : call->target == method)});
    }
    seen.explanation = explainGlance(seen, glance, access);
    return seen;
}

} // namespace jvmscope
