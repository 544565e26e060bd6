// The objects of java.lang.reflect. As in HotSpot their constructors do not run: the machine fills in their fields.
#include "classfile/Attributes.h"
#include "interpreter/StringTable.h"
#include "interpreter/Task.h"
#include "linker/Linker.h"
#include "natives/Binding.h"
#include "natives/reflect/Reflected.h"

namespace jvmscope {
namespace {

constexpr jint fieldModifiers = 0x50DF;
constexpr jint methodModifiers = 0x1DFF;

Class& reflectionClass(Vm& vm, std::string_view name) {
    Class& type = vm.bootClass(name);
    requireInitialized(vm, type);
    return type;
}

Object newMember(Vm& vm, Class& kind, Class& owner, AttributeTable attributes) {
    const Object member = newInstance(vm, kind);
    member.set("clazz", mirrorOf(vm, owner));
    member.set("signature", signatureOf(vm, owner, attributes));
    member.set("annotations", attributeBytes(vm, owner, attributes, annotationsAttribute));
    return member;
}

Object newReflectedField(Vm& vm, Class& kind, const Field& field) {
    Class& owner = *field.owner;
    const Object member = newMember(vm, kind, owner, field.info->attributes);
    member.set("slot", static_cast<jint>(&field - owner.fields.data()));
    member.set("name", vm.strings.intern(field.name));
    member.set("type", mirrorOf(vm, typeNamedIn(vm, owner, field.descriptor)));
    member.set("modifiers", field.flags.bits & fieldModifiers);
    member.set("trustedFinal", isTrustedFinal(field));
    return member;
}

Object newExecutable(Vm& vm, Class& kind, const Method& method) {
    Class& owner = *method.owner;
    const AttributeTable attributes = method.info->attributes;
    const Object member = newMember(vm, kind, owner, attributes);
    member.set("slot", static_cast<jint>(&method - owner.methods.data()));
    member.set("modifiers", method.flags.bits & methodModifiers);
    member.set("parameterTypes",
               newArrayOf(vm, *vm.known.type, parameterTypes(method.descriptor),
                          [&](std::string_view type) { return mirrorOf(vm, typeNamedIn(vm, owner, type)); }));
    member.set("exceptionTypes", classArrayAt(vm, owner, declaredExceptions(*owner.file, *method.info)));
    member.set("parameterAnnotations", attributeBytes(vm, owner, attributes, "RuntimeVisibleParameterAnnotations"));
    if (!method.isConstructor()) {
        member.set("name", vm.strings.intern(method.name));
        member.set("returnType", mirrorOf(vm, typeNamedIn(vm, owner, returnType(method.descriptor))));
        member.set("annotationDefault", attributeBytes(vm, owner, attributes, "AnnotationDefault"));
    }
    return member;
}

/// Each class that has to be loaded makes the native start again, so all are loaded before any object is made.
void loadTypesOf(Vm& vm, const Method& method) {
    const auto load = [&](std::string_view type) { typeNamedIn(vm, *method.owner, type); };
    load(forEachParameter(method.descriptor, load));
}

enum class Executables : std::uint8_t { Methods, Constructors };

Object declaredExecutables(Vm& vm, Class& owner, bool publicOnly, Executables wanted) {
    vm.linker.link(owner, {reflectionTrigger(vm)});
    const bool wantsConstructors = wanted == Executables::Constructors;
    Class& kind = reflectionClass(vm, wantsConstructors ? "java/lang/reflect/Constructor" : "java/lang/reflect/Method");
    std::vector<const Method*> chosen;
    for (const Method& method : owner.methods) {
        if (method.name != "<clinit>" && method.isConstructor() == wantsConstructors &&
            (!publicOnly || method.flags.isPublic())) {
            loadTypesOf(vm, method);
            chosen.push_back(&method);
        }
    }
    return newArrayOf(vm, kind, chosen, [&](const Method* method) { return newExecutable(vm, kind, *method); });
}

Object declaredFields(Vm& vm, Class& owner, bool publicOnly) {
    vm.linker.link(owner, {reflectionTrigger(vm)});
    Class& kind = reflectionClass(vm, "java/lang/reflect/Field");
    std::vector<const Field*> chosen;
    for (const Field& field : owner.fields)
        if (field.info && (!publicOnly || field.flags.isPublic()))
            chosen.push_back(&field);
    return newArrayOf(vm, kind, chosen, [&](const Field* field) { return newReflectedField(vm, kind, *field); });
}

Object recordComponentsOf(Vm& vm, Class& owner) {
    if (!isRecord(owner))
        return {};
    Class& kind = reflectionClass(vm, "java/lang/reflect/RecordComponent");
    Class& methodKind = reflectionClass(vm, "java/lang/reflect/Method");
    return newArrayOf(vm, kind, *recordComponents(*owner.file), [&](const RecordComponent& component) {
        const Object member = newMember(vm, kind, owner, component.attributes);
        member.set("name", vm.strings.intern(component.name));
        member.set("type", mirrorOf(vm, typeNamedIn(vm, owner, component.descriptor)));
        member.set("typeAnnotations", attributeBytes(vm, owner, component.attributes, typeAnnotationsAttribute));
        if (const Method* accessor = owner.declaredMethod(component.name, "()" + std::string(component.descriptor)))
            member.set("accessor", newExecutable(vm, methodKind, *accessor));
        return member;
    });
}

Object parametersOf(Vm& vm, Object executable) {
    const Method& method = reflectedMethod(executable);
    const ConstantPool& pool = method.owner->file->pool;
    const auto parameters = methodParameters(*method.owner->file, *method.info);
    if (!parameters)
        return {};
    Class& kind = reflectionClass(vm, "java/lang/reflect/Parameter");
    jint index = 0;
    return newArrayOf(vm, kind, *parameters, [&](const MethodParameter& each) {
        if (each.name != PoolIndex::None && pool.tag(each.name) != ConstantTag::Utf8)
            throw JavaError{thrown::IllegalArgument, "Wrong type at constant pool index"};
        const Object parameter = newInstance(vm, kind);
        parameter.set("name", each.name == PoolIndex::None ? Object() : newString(vm, pool.utf8(each.name)));
        parameter.set("modifiers", jint{each.flags.bits});
        parameter.set("executable", executable);
        parameter.set("index", index++);
        return parameter;
    });
}

/// The parser of annotations reads their values from the pool. The object that stands for the pool is the class.
template <ConstantTag tag, auto read>
constexpr auto poolReader = [](Vm& vm, Object, Class& owner, jint index) {
    const PoolIndex entry{static_cast<std::uint16_t>(index)};
    if (!owner.file || owner.file->pool.tag(entry) != tag)
        throw JavaError{thrown::IllegalArgument, "Wrong type at constant pool index"};
    const ConstantPool& pool = owner.file->pool;
    if constexpr (tag == ConstantTag::Utf8 || tag == ConstantTag::String)
        return newString(vm, (pool.*read)(entry));
    else
        return (pool.*read)(entry);
};

} // namespace

void bindDeclaredMembers(NativeTable& table) {
    NativeClass type(table, "java/lang/Class");
    type.bind("getDeclaredFields0",
              [](Vm& vm, Class& self, bool publicOnly) { return declaredFields(vm, self, publicOnly); });
    type.bind("getDeclaredMethods0", [](Vm& vm, Class& self, bool publicOnly) {
        return declaredExecutables(vm, self, publicOnly, Executables::Methods);
    });
    type.bind("getDeclaredConstructors0", [](Vm& vm, Class& self, bool publicOnly) {
        return declaredExecutables(vm, self, publicOnly, Executables::Constructors);
    });
    type.bind("getRecordComponents0", [](Vm& vm, Class& self) { return recordComponentsOf(vm, self); });
    type.bind("getConstantPool", [](Vm& vm, Object self) {
        if (!self.mirrored().file)
            return Object();
        const Object pool = newInstance(vm, reflectionClass(vm, "jdk/internal/reflect/ConstantPool"));
        pool.set("constantPoolOop", self);
        return pool;
    });

    NativeClass executable(table, "java/lang/reflect/Executable");
    executable.bind("getParameters0", [](Vm& vm, Object self) { return parametersOf(vm, self); });
    executable.bind("getTypeAnnotationBytes0", [](Vm& vm, Object self) {
        const Method& method = reflectedMethod(self);
        return attributeBytes(vm, *method.owner, method.info->attributes, typeAnnotationsAttribute);
    });
    NativeClass(table, "java/lang/reflect/Field").bind("getTypeAnnotationBytes0", [](Vm& vm, Object self) {
        const Field& field = reflectedField(self);
        return attributeBytes(vm, *field.owner, field.info->attributes, typeAnnotationsAttribute);
    });

    NativeClass pool(table, "jdk/internal/reflect/ConstantPool");
    pool.bind("getIntAt0", poolReader<ConstantTag::Integer, &ConstantPool::intValue>);
    pool.bind("getLongAt0", poolReader<ConstantTag::Long, &ConstantPool::longValue>);
    pool.bind("getFloatAt0", poolReader<ConstantTag::Float, &ConstantPool::floatValue>);
    pool.bind("getDoubleAt0", poolReader<ConstantTag::Double, &ConstantPool::doubleValue>);
    pool.bind("getUTF8At0", poolReader<ConstantTag::Utf8, &ConstantPool::utf8>);
    pool.bind("getStringAt0", poolReader<ConstantTag::String, &ConstantPool::string>);
}

} // namespace jvmscope
