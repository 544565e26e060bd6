#include "linker/Linker.h"
#include "natives/Binding.h"
#include "natives/reflect/Reflected.h"

namespace jvmscope {
namespace {

const Class& componentOf(Object array) {
    if (!array.type().isArray())
        throw JavaError{thrown::IllegalArgument, "Argument is not an array"};
    return *array.type().component;
}

std::byte* elementPlace(Object array, jint index) {
    componentOf(array);
    if (index < 0 || index >= array.length())
        throw JavaError{thrown::ArrayIndex};
    return array.memory() + array.type().elementsOffset + static_cast<std::size_t>(index) * array.type().elementSize;
}

Slot orMismatch(std::optional<Slot> value, std::string_view message = "argument type mismatch") {
    if (!value)
        throw JavaError{thrown::IllegalArgument, std::string(message)};
    return *value;
}

BasicType primitiveComponentOf(Object array) {
    if (!componentOf(array).isPrimitive())
        throw JavaError{thrown::IllegalArgument, "Argument is not an array of primitive type"};
    return componentOf(array).basicType;
}

template <BasicType type, typename T>
void bindElementAccess(NativeClass& natives, std::string_view getter, std::string_view setter) {
    natives.leaf(getter, [](Vm&, Object array, jint index) {
        const BasicType stored = primitiveComponentOf(array);
        return orMismatch(widened(loadValue(elementPlace(array, index), stored), stored, type));
    });
    natives.leaf(setter, [](Vm&, Object array, jint index, T value) {
        const BasicType stored = primitiveComponentOf(array);
        storeValue(elementPlace(array, index), stored, orMismatch(widened(toSlot(value), type, stored)));
    });
}

Object newArrayOfLengths(Vm& vm, Class& component, std::span<const jint> lengths) {
    constexpr std::size_t dimensionLimit = 255;
    const std::size_t dimensions = component.name.find_first_not_of('[') + lengths.size();
    if (component.basicType == BasicType::Void || lengths.empty() || dimensions > dimensionLimit)
        throw JavaError{thrown::IllegalArgument};
    Class* type = &component;
    for (std::size_t made = 0; made < lengths.size(); ++made)
        type = &vm.linker.arrayOf(*type);
    return newMultiArray(vm, *type, lengths, Maker::Library);
}

} // namespace

void bindArray(NativeTable& table) {
    NativeClass natives(table, "java/lang/reflect/Array");
    natives.leaf("getLength", [](Vm&, Object array) {
        componentOf(array);
        return array.length();
    });
    natives.bind("get", [](Vm& vm, Object array, jint index) {
        const BasicType stored = componentOf(array).basicType;
        return box(vm, stored, loadValue(elementPlace(array, index), stored));
    });
    natives.leaf("set", [](Vm&, Object array, jint index, Object value) {
        const Class& component = componentOf(array);
        if (component.isPrimitive() && !value)
            throw JavaError{thrown::IllegalArgument};
        storeValue(elementPlace(array, index), component.basicType,
                   orMismatch(convertedTo(component, value),
                              component.isPrimitive() ? "argument type mismatch" : "array element type mismatch"));
    });
    bindElementAccess<BasicType::Boolean, jint>(natives, "getBoolean", "setBoolean");
    bindElementAccess<BasicType::Byte, jint>(natives, "getByte", "setByte");
    bindElementAccess<BasicType::Char, jint>(natives, "getChar", "setChar");
    bindElementAccess<BasicType::Short, jint>(natives, "getShort", "setShort");
    bindElementAccess<BasicType::Int, jint>(natives, "getInt", "setInt");
    bindElementAccess<BasicType::Long, jlong>(natives, "getLong", "setLong");
    bindElementAccess<BasicType::Float, float>(natives, "getFloat", "setFloat");
    bindElementAccess<BasicType::Double, double>(natives, "getDouble", "setDouble");
    natives.bind("newArray",
                 [](Vm& vm, Class& component, jint length) { return newArrayOfLengths(vm, component, {&length, 1}); });
    natives.bind("multiNewArray", [](Vm& vm, Class& component, Object lengths) {
        const std::span<const jint> movable = lengths.elements<jint>();
        return newArrayOfLengths(vm, component, std::vector(movable.begin(), movable.end()));
    });
}

} // namespace jvmscope
