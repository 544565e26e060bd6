#include "interpreter/Mirrors.h"

#include "classfile/Attributes.h"
#include "interpreter/Allocation.h"
#include "linker/ClassStore.h"
#include "linker/Linker.h"

namespace jvmscope {
namespace {

template <typename T>
T* injectedPointer(const Vm& vm, Object object, std::string_view field) {
    const auto offset = object.get<std::uint64_t>(field);
    return offset == 0 ? nullptr : &vm.at<T>(MetadataOffset{static_cast<std::uint32_t>(offset)});
}

Loader* knownLoaderOf(Vm& vm, Object javaLoader) {
    return javaLoader ? injectedPointer<Loader>(vm, javaLoader, "loader_data") : &vm.linker.bootLoader();
}

Loader& addLoader(Vm& vm, Object javaLoader, Loader& parent) {
    const Object name = javaLoader.get("name");
    Loader& loader =
        vm.linker.addLoader(Loader::Kind::Java, name ? name.utf8() : javaLoader.type().binaryName(), &parent);
    loader.object = javaLoader.address();
    if (const Object nameAndId = javaLoader.get("nameAndId"))
        loader.nameAndId = vm.store.intern(nameAndId.utf8());
    loader.unnamedModule.object = javaLoader.get("unnamedModule").address();
    javaLoader.set("loader_data", std::uint64_t{raw(vm.offsetOf(&loader))});
    return loader;
}

} // namespace

Object mirrorOf(Vm& vm, Class& type) {
    if (type.mirror != Address::Null)
        return {vm, type.mirror};
    const Object mirror = newInstance(vm, *vm.known.type);
    type.mirror = mirror.address();
    mirror.set(vm.known.mirroredClass, vm.offsetOf(&type));
    mirror.set("classLoader", type.loader->object);
    mirror.set("module", type.module->object);
    if (type.component)
        mirror.set("componentType", mirrorOf(vm, *type.component));
    // From JDK 25 on these questions are answered in Java.
    if (mirror.hasField("modifiers")) {
        mirror.set("modifiers", static_cast<std::uint16_t>(modifiersOf(type)));
        mirror.set("primitive", type.isPrimitive());
        mirror.set("protectionDomain", type.protectionDomain);
    }
    return mirror;
}

Loader& loaderOf(Vm& vm, Object javaLoader) {
    // The chain of parents is as long as the program likes, and through Unsafe it can be a ring.
    std::vector<Object> unknown;
    Loader* loader = nullptr;
    for (; !(loader = knownLoaderOf(vm, javaLoader)); javaLoader = javaLoader.get("parent")) {
        if (!unknown.empty() && unknown[unknown.size() / 2].address() == javaLoader.address())
            throw JavaError{thrown::Internal, "a class loader is its own ancestor"};
        unknown.push_back(javaLoader);
    }
    for (; !unknown.empty(); unknown.pop_back())
        loader = &addLoader(vm, unknown.back(), *loader);
    return *loader;
}

Module& moduleOf(Vm& vm, Object javaModule) {
    auto* named = injectedPointer<Module>(vm, javaModule, "module_entry");
    return named ? *named : loaderOf(vm, javaModule.get("loader")).unnamedModule;
}

void attachModule(Vm& vm, Module& module, Object javaModule) {
    module.object = javaModule.address();
    javaModule.set("module_entry", std::uint64_t{raw(vm.offsetOf(&module))});
    if (module.loader->kind != Loader::Kind::Bootstrap)
        return;
    for (const Class* type : vm.linker.classes())
        if (type->module == &module && type->mirror != Address::Null)
            Object(vm, type->mirror).set("module", javaModule);
}

std::int32_t modifiersOf(const Class& type) {
    if (type.isArray()) {
        constexpr int visibility = raw(Access::Public) | raw(Access::Private) | raw(Access::Protected);
        return (modifiersOf(type.bottomType()) & visibility) | raw(Access::Abstract) | raw(Access::Final);
    }
    const auto nested = type.file && !type.isHidden ? ownInnerClass(*type.file) : std::nullopt;
    const AccessFlags flags = nested ? nested->flags : type.flags;
    return flags.bits & ~raw(Access::Super) & ~raw(Access::Module);
}

} // namespace jvmscope
