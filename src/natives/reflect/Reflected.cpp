#include "natives/reflect/Reflected.h"

#include "classfile/Attributes.h"
#include "interpreter/Allocation.h"
#include "linker/Linker.h"

namespace jvmscope {
namespace {

/// Unsafe can write the slot.
template <typename Member>
Member& memberInSlotOf(Object reflected, std::span<Member> members) {
    const auto slot = reflected.get<std::uint32_t>("slot");
    if (slot >= members.size())
        throw JavaError{thrown::Internal, "the class has no member in slot " + std::to_string(slot)};
    return members[slot];
}

} // namespace

Trigger reflectionTrigger(const Vm& vm) {
    return vm.hasLaunched ? Trigger::Reflection : Trigger::MainClass;
}

Class& classAt(Vm& vm, Class& owner, PoolIndex index) {
    return vm.linker.load(*owner.loader, owner.file->pool.className(index), {Trigger::Reflection, &owner});
}

Object classArrayAt(Vm& vm, Class& owner, const std::vector<PoolIndex>& indexes) {
    return newArrayOf(vm, *vm.known.type, indexes,
                      [&](PoolIndex index) { return mirrorOf(vm, classAt(vm, owner, index)); });
}

Object newClassArray(Vm& vm, std::span<Class* const> classes) {
    return newArrayOf(vm, *vm.known.type, classes, [&](Class* each) { return mirrorOf(vm, *each); });
}

Class& typeNamedIn(Vm& vm, Class& owner, std::string_view descriptor) {
    return vm.linker.loadType(*owner.loader, descriptor, {Trigger::Reflection, &owner});
}

Object signatureOf(Vm& vm, const Class& owner, AttributeTable table) {
    const auto text = signature(*owner.file, table);
    return text ? newString(vm, *text) : Object();
}

Object attributeBytes(Vm& vm, const Class& owner, AttributeTable table, std::string_view name) {
    const auto attribute = findAttribute(*owner.file, table, name);
    return attribute ? newByteArray(vm, {reinterpret_cast<const char*>(attribute->data.data()), attribute->data.size()})
                     : Object();
}

bool isRecord(const Class& type) {
    return type.file && type.super && type.super->name == "java/lang/Record" && recordComponents(*type.file);
}

bool isTrustedFinal(const Field& field) {
    return field.flags.isFinal() && (field.flags.isStatic() || field.owner->isHidden || isRecord(*field.owner));
}

Method& reflectedMethod(Object executable) {
    return memberInSlotOf(executable, executable.get("clazz").mirrored().methods);
}

Field& reflectedField(Object field) {
    return memberInSlotOf(field, field.get("clazz").mirrored().fields);
}

std::optional<Slot> widened(Slot value, BasicType from, BasicType to) {
    if (from == to)
        return value;
    constexpr std::string_view order = "BSIJFD";
    const std::size_t fromRank = order.find(from == BasicType::Char ? 'S' : raw(from));
    const std::size_t toRank = order.find(raw(to));
    if (toRank == std::string_view::npos || fromRank >= toRank)
        return std::nullopt;
    if (from == BasicType::Float)
        return toSlot(static_cast<double>(fromSlot<float>(value)));
    const std::int64_t whole = from == BasicType::Long ? fromSlot<std::int64_t>(value) : fromSlot<std::int32_t>(value);
    switch (to) {
    case BasicType::Long: return toSlot(whole);
    case BasicType::Float: return toSlot(static_cast<float>(whole));
    case BasicType::Double: return toSlot(static_cast<double>(whole));
    default: return value;
    }
}

std::optional<Slot> convertedTo(const Class& type, Object value) {
    if (!type.isPrimitive())
        return !value || value.type().isSubtypeOf(type) ? std::optional(toSlot(value)) : std::nullopt;
    const BasicType boxed = value ? boxedType(value.type()) : BasicType::Reference;
    return boxed == BasicType::Reference ? std::nullopt : widened(unbox(value), boxed, type.basicType);
}

} // namespace jvmscope
