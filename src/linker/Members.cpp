#include "linker/Members.h"

#include "base/Arena.h"
#include "classfile/Attributes.h"

#include <algorithm>

namespace jvmscope {
namespace {

struct InjectedField {
    std::string_view owner;
    std::string_view name;
    std::string_view descriptor;
};

// As in HotSpot, the way from a Java object to the machine's own data is a field that no class file declares.
constexpr std::array injectedFields{
    InjectedField{"java/lang/Class", "klass", "J"},
    InjectedField{"java/lang/ClassLoader", "loader_data", "J"},
    InjectedField{"java/lang/Module", "module_entry", "J"},
    InjectedField{"java/lang/String", "flags", "B"},
    InjectedField{"java/lang/invoke/MemberName", "vmindex", "J"},
    InjectedField{"java/lang/invoke/ResolvedMethodName", "vmtarget", "J"},
};

constexpr std::string_view contendedAnnotation = "Ljdk/internal/vm/annotation/Contended;";

/// Groups are ordered by the pool index of their name; an unnamed one is 0.
std::optional<std::uint16_t> contendedGroup(const Class& type, AttributeTable attributes) {
    if (type.provenance != Provenance::Jdk || attributes.count == 0)
        return std::nullopt;
    const auto name = findAnnotation(*type.file, attributes, contendedAnnotation);
    if (!name)
        return std::nullopt;
    const ConstantPool& pool = type.file->pool;
    for (std::uint16_t index = 1; !name->empty() && index < pool.size(); ++index)
        if (pool.tag(PoolIndex{index}) == ConstantTag::Utf8 && pool.utf8(PoolIndex{index}) == *name)
            return index;
    return 0;
}

void createFields(Class& type, Arena& arena) {
    const auto injected = std::ranges::find(injectedFields, type.name, &InjectedField::owner);
    const bool injects = injected != injectedFields.end() && type.provenance == Provenance::Jdk;
    type.fields = arena.makeArray<Field>(type.file->fields.size() + (injects ? 1 : 0));
    auto field = type.fields.begin();
    for (const FieldInfo& info : type.file->fields)
        *field++ = {&type, &info, info.name, info.descriptor, info.flags, basicTypeOf(info.descriptor)};
    if (injects)
        *field = {&type,
                  nullptr,
                  injected->name,
                  injected->descriptor,
                  {raw(Access::Private)},
                  basicTypeOf(injected->descriptor)};
}

void placeFields(Class& type, const Profile& profile) {
    const FieldLayout layout = layOutOwnFields(type, profile, type.super ? &type.super->layout : nullptr);
    type.layout = layout.summary;
    type.instanceSize = layout.summary.instanceSize;

    type.injectedOffset = type.super ? type.super->injectedOffset : FieldOffset{};
    auto placed = layout.fields.begin();
    std::uint32_t staticBytes = 0;
    for (Field& field : type.fields) {
        if (field.flags.isStatic()) {
            field.offset = FieldOffset{std::exchange(staticBytes, staticBytes + 8)};
        } else {
            field.offset = placed->offset;
            field.rule = placed++->rule;
            if (!field.info && field.type == BasicType::Long)
                type.injectedOffset = field.offset;
        }
    }
}

void listReferences(Class& type, Arena& arena) {
    if (type.super) {
        type.referenceOffsets = type.super->referenceOffsets;
        type.strength = type.super->strength;
        type.referentOffset = type.super->referentOffset;
        type.nextOffset = type.super->nextOffset;
    }
    std::vector<FieldOffset> offsets(type.referenceOffsets.begin(), type.referenceOffsets.end());
    for (const Field& field : type.fields)
        if (!field.flags.isStatic() && field.type == BasicType::Reference)
            offsets.push_back(field.offset);

    constexpr std::array<std::pair<std::string_view, ReferenceStrength>, 4> weakKinds{{
        {"java/lang/ref/SoftReference", ReferenceStrength::Soft},
        {"java/lang/ref/WeakReference", ReferenceStrength::Weak},
        {"java/lang/ref/FinalReference", ReferenceStrength::Final},
        {"java/lang/ref/PhantomReference", ReferenceStrength::Phantom},
    }};
    for (const auto& [name, strength] : weakKinds) {
        if (type.name == name && type.provenance == Provenance::Jdk) {
            type.strength = strength;
            type.referentOffset = type.super->declaredField("referent")->offset;
            type.nextOffset = type.super->declaredField("next")->offset;
            std::erase(offsets, type.referentOffset);
        }
    }
    if (!std::ranges::equal(offsets, type.referenceOffsets))
        type.referenceOffsets = arena.copyOf(offsets);
}

void createMethods(Class& type, Arena& arena) {
    type.methods = arena.makeArray<Method>(type.file->methods.size());
    auto method = type.methods.begin();
    for (const MethodInfo& info : type.file->methods) {
        method->owner = &type;
        method->info = &info;
        method->name = info.name;
        method->descriptor = info.descriptor;
        method->flags = info.flags;
        method->argumentSlots =
            static_cast<std::uint16_t>(argumentSlots(info.descriptor) + (info.flags.isStatic() ? 0 : 1));
        ++method;
    }
}

bool hasFinalizer(const Class& type) {
    const Method* own = type.declaredMethod("finalize", "()V");
    if (!own || own->flags.isStatic())
        return type.super && type.super->hasFinalizer;
    return !own->code() || own->code()->bytes.size() > 1;
}

} // namespace

std::uint32_t sizeOf(BasicType type) {
    switch (type) {
    case BasicType::Boolean:
    case BasicType::Byte: return 1;
    case BasicType::Char:
    case BasicType::Short: return 2;
    case BasicType::Long:
    case BasicType::Double: return 8;
    default: return 4;
    }
}

FieldLayout layOutOwnFields(const Class& type, const Profile& profile, const LayoutSummary* superclass) {
    ClassSpec spec{type.name, {}, contendedGroup(type, type.file->attributes).has_value()};
    std::vector<FieldSpec> instanceFields;
    for (const Field& field : type.fields) {
        const auto group = field.info ? contendedGroup(type, field.info->attributes) : std::nullopt;
        if (field.flags.isStatic())
            spec.hasContendedStatics |= group.has_value();
        else
            instanceFields.push_back(
                {static_cast<std::uint8_t>(sizeOf(field.type)), field.type == BasicType::Reference, group});
    }
    spec.fields = instanceFields;
    return layOutFields(profile, superclass, spec);
}

void createMembers(Class& type, Arena& arena, const Profile& profile) {
    createFields(type, arena);
    placeFields(type, profile);
    listReferences(type, arena);
    createMethods(type, arena);
    type.hasFinalizer = hasFinalizer(type);
}

} // namespace jvmscope
