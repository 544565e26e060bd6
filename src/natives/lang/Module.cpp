#include "interpreter/Mirrors.h"
#include "linker/ClassStore.h"
#include "linker/Linker.h"
#include "natives/Binding.h"

#include <algorithm>

namespace jvmscope {
namespace {

void defineModule(Vm& vm, Object javaModule, bool isOpen, Object version, Object location, Object packages) {
    Loader& loader = loaderOf(vm, javaModule.get("loader"));
    const std::string name = javaModule.get("name").modifiedUtf8();
    const bool isJavaBase = name == "java.base" && loader.kind == Loader::Kind::Bootstrap;
    Module& module = isJavaBase ? vm.linker.javaBase() : vm.linker.addModule(loader, name);
    module.isOpen = isOpen;
    module.version = version ? vm.store.intern(version.modifiedUtf8()) : "";
    module.isFromImage = !vm.hasLaunched && location && location.utf8().starts_with("jrt:");
    for (const Address each : packages.elements<Address>()) {
        const std::string_view package = vm.store.intern(toInternalName(Object(vm, each).modifiedUtf8()));
        loader.packages.insert_or_assign(package, Package(module, &vm.arena));
    }
    attachModule(vm, module, javaModule);
}

/// Null in an unnamed module, which exports all that it has.
Package* packageIn(Vm& vm, Object javaModule, Object name) {
    auto& packages = moduleOf(vm, javaModule).loader->packages;
    const auto found = packages.find(toInternalName(name.modifiedUtf8()));
    return found == packages.end() ? nullptr : &found->second;
}

} // namespace

void bindModule(NativeTable& table) {
    NativeClass natives(table, "java/lang/Module");
    natives.bind("defineModule0",
                 [](Vm& vm, Object module, bool isOpen, Object version, Object location, Object packages) {
                     defineModule(vm, module, isOpen, version, location, packages);
                 });
    natives.bind("addReads0", [](Vm& vm, Object from, Object to) {
        if (to)
            moduleOf(vm, from).reads.push_back(&moduleOf(vm, to));
        else
            moduleOf(vm, from).readsAllUnnamed = true;
    });
    natives.bind("addExports0", [](Vm& vm, Object from, Object name, Object to) {
        if (Package* package = packageIn(vm, from, name))
            package->exportedTo.push_back(&moduleOf(vm, to));
    });
    natives.bind("addExportsToAll0", [](Vm& vm, Object from, Object name) {
        if (Package* package = packageIn(vm, from, name))
            package->isExportedToAll = true;
    });
    natives.bind("addExportsToAllUnnamed0", [](Vm& vm, Object from, Object name) {
        if (Package* package = packageIn(vm, from, name))
            package->isExportedToUnnamed = true;
        vm.isWary |= moduleOf(vm, from).isFromImage;
    });
    NativeClass(table, "jdk/internal/loader/BootLoader").bind("setBootLoaderUnnamedModule0", [](Vm& vm, Object module) {
        attachModule(vm, vm.linker.bootLoader().unnamedModule, module);
    });
}

} // namespace jvmscope
