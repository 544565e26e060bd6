#include "interpreter/JavaLoaders.h"
#include "interpreter/Mirrors.h"
#include "interpreter/VmOptions.h"
#include "linker/AccessControl.h"
#include "linker/ClassStore.h"
#include "natives/Binding.h"
#include "natives/NativeMemory.h"

#include <algorithm>
#include <fmt/format.h>

namespace jvmscope {
namespace {

constexpr jint nestmateFlag = 1;
constexpr jint hiddenFlag = 2;

/// The machine knows classes of the JDK by name, so none may be stood in for.
void judgeJdkClass(Vm& vm, const Loader& loader, const ClassFile& file, Definition& definition) {
    const ClassStore::JdkClass* genuine = definition.isHidden ? nullptr : vm.store.jdkClass(file.name);
    const bool isInItsPlace = loader.kind == Loader::Kind::Bootstrap || loader.packages.contains(packageOf(file.name));
    definition.isSuspect = !genuine || !isInItsPlace || !std::ranges::equal(genuine->file->bytes.view, file.bytes.view);
    if (definition.isSuspect && (genuine || (file.name.starts_with("java/") && !isInItsPlace)))
        throw JavaError{thrown::Security, "Prohibited class name: " + toBinaryName(file.name)};
}

const ClassFile& parseToDefine(Vm& vm, const Loader& loader, Object name, Bytes bytes, Definition& definition) {
    const bool checked = definition.provenance != Provenance::Jdk && vm.options.verify;
    const std::string wanted = name ? toInternalName(name.modifiedUtf8()) : "<Unknown>";
    const ClassFile& file = vm.store.parse(bytes, checked ? Checks::Full : Checks::Trusted, wanted);
    if (vm.isWary && definition.provenance == Provenance::Jdk)
        judgeJdkClass(vm, loader, file, definition);
    if (name && !definition.isHidden && wanted != file.name) {
        // JDK 17 names the two the other way round.
        const bool wantedFirst = vm.options.jdk.release > 17;
        throw JavaError{thrown::NoClassDefFound, fmt::format("{} (wrong name: {})", wantedFirst ? wanted : file.name,
                                                             wantedFirst ? file.name : wanted)};
    }
    if (definition.provenance != Provenance::Jdk && file.name.starts_with("java/"))
        throw JavaError{thrown::Security, "Prohibited package name: " + toBinaryName(packageOf(file.name))};
    return file;
}

Provenance provenanceOf(const Loader& loader, Object javaLoader, Object name, Object source) {
    if (!javaLoader ||
        (javaLoader.type().name == "jdk/internal/reflect/DelegatingClassLoader" && javaLoader.type().isTrusted()))
        return Provenance::Jdk;
    if (source && source.utf8() == "__dynamic_proxy__")
        return Provenance::Generated;
    const auto package = loader.packages.find(packageOf(name ? toInternalName(name.modifiedUtf8()) : ""));
    return package != loader.packages.end() && package->second.module->isFromImage ? Provenance::Jdk
                                                                                   : Provenance::Program;
}

void defineFromLoader(Vm& vm, Object javaLoader, Object name, Bytes bytes, Object domain, Object source) {
    Loader& loader = loaderOf(vm, javaLoader);
    Definition definition{provenanceOf(loader, javaLoader, name, source)};
    try {
        const ClassFile& file = parseToDefine(vm, loader, name, bytes, definition);
        defineForResult(vm, {&loader, &file, definition, domain.address()});
    } catch (const JavaError& error) {
        if (name) {
            const std::string_view wanted = vm.store.intern(toInternalName(name.modifiedUtf8()));
            vm.linker.reportLoad(Edge::Begin, loader, wanted, definition.provenance, {Trigger::Loader});
            vm.linker.reportLoad(Edge::Fail, loader, wanted, definition.provenance, {Trigger::Loader}, error);
        }
        throw;
    }
}

/// Each loader that delegates in the usual way comes by here, so the way of a request can be seen.
Class* lookInLoader(Vm& vm, Loader& loader, Object binaryName) {
    const std::string name = binaryName ? toInternalName(binaryName.modifiedUtf8()) : "[";
    if (name.starts_with('['))
        return nullptr;
    vm.linker.reportRequest(loader, name, LoaderEvent::Kind::Asked);
    return loader.kind == Loader::Kind::Bootstrap ? vm.linker.tryLoad(loader, name, {Trigger::Loader})
                                                  : loader.find(name);
}

void defineFromLookup(Vm& vm, Class& lookup, Object name, Bytes bytes, Object domain, bool initialize, jint flags,
                      Object data) {
    Definition definition{lookup.provenance, (flags & hiddenFlag) != 0};
    if (definition.isHidden && lookup.provenance == Provenance::Program)
        definition.provenance = Provenance::Generated;
    if ((flags & nestmateFlag) != 0)
        definition.nestHost = &nestHostOf(vm.linker, lookup);
    const ClassFile& file = parseToDefine(vm, *lookup.loader, name, bytes, definition);
    if (definition.isHidden)
        definition.name = vm.store.intern(toInternalName(name.modifiedUtf8()));
    defineForResult(vm, {lookup.loader, &file, definition, domain.address(), data.address(),
                         initialize ? ClassState::Initialized : ClassState::Linked});
}

Object assertionDirectives(Vm& vm) {
    const Object directives = newInstance(vm, vm.bootClass("java/lang/AssertionStatusDirectives"));
    for (const std::string_view names : {"classes", "packages"})
        directives.set(names, newArray(vm, *vm.known.string, 0));
    for (const std::string_view switches : {"classEnabled", "packageEnabled"})
        directives.set(switches, newArray(vm, BasicType::Boolean, 0));
    directives.set("deflt", vm.options.enableAssertions);
    return directives;
}

} // namespace

void bindClassLoader(NativeTable& table) {
    NativeClass natives(table, "java/lang/ClassLoader");
    natives.bind("defineClass0", [](Vm& vm, Object, Class& lookup, Object name, Object bytes, jint offset, jint size,
                                    Object domain, bool initialize, jint flags, Object data) {
        defineFromLookup(vm, lookup, name, bytes.bytes(offset, size), domain, initialize, flags, data);
    });
    natives.bind("defineClass1",
                 [](Vm& vm, Object loader, Object name, Object bytes, jint offset, jint size, Object domain,
                    Object source) { defineFromLoader(vm, loader, name, bytes.bytes(offset, size), domain, source); });
    natives.bind("defineClass2", [](Vm& vm, Object loader, Object name, Object buffer, jint offset, jint size,
                                    Object domain, Object source) {
        const Bytes bytes = vm.state<NativeMemory>().bytes(buffer.get<jlong>("address") + offset,
                                                           static_cast<std::size_t>(size), NativeMemory::Use::Read);
        defineFromLoader(vm, loader, name, bytes, domain, source);
    });
    natives.bind("findBootstrapClass",
                 [](Vm& vm, Object name) { return lookInLoader(vm, vm.linker.bootLoader(), name); });
    natives.bind("findLoadedClass0",
                 [](Vm& vm, Object self, Object name) { return lookInLoader(vm, loaderOf(vm, self), name); });
    natives.bind("retrieveDirectives", [](Vm& vm) { return assertionDirectives(vm); });

    NativeClass(table, "jdk/internal/misc/Unsafe")
        .bind("defineClass0",
              [](Vm& vm, Object, Object name, Object bytes, jint offset, jint size, Object loader, Object domain) {
                  defineFromLoader(vm, loader, name, bytes.bytes(offset, size), domain, {});
              });
}

} // namespace jvmscope
