// The natives of jdk.internal.loader and jdk.internal.jimage. The JDK's native libraries count as built in, since the
// machine has their methods itself; no other library is ever loaded.

#include "interpreter/Task.h"
#include "interpreter/VmOptions.h"
#include "linker/ClassStore.h"
#include "linker/Linker.h"
#include "natives/Binding.h"
#include "natives/NativeMemory.h"

#include <algorithm>
#include <fmt/format.h>
#include <set>

namespace jvmscope {
namespace {

constexpr std::array<std::string_view, 10> builtInLibraries{
    "java", "jimage", "net", "nio", "zip", "extnet", "management", "management_ext", "prefs", "awt"};

std::string libraryFileName(std::string_view name) {
    return fmt::format("lib{}.so", name);
}

/// The JDK's image, where the JDK's own reader can see it.
struct MappedImage {
    explicit MappedImage(Vm& vm) : address(vm.state<NativeMemory>().mapReadOnly(vm.store.image().bytes())) {}

    jlong address;
};

/// Those of which the bootstrap loader has loaded a class from the image, in internal form.
std::set<std::string_view> bootPackages(const Vm& vm) {
    std::set<std::string_view> packages;
    for (const Class* type : vm.linker.classes())
        if (type->file && type->loader == &vm.linker.bootLoader() && type->module->isFromImage)
            packages.insert(type->packageName());
    return packages;
}

void bindNativeLibraries(NativeTable& table) {
    NativeClass(table, "java/lang/System").bind("mapLibraryName", [](Vm&, Object name) {
        return libraryFileName(name.utf8());
    });

    NativeClass natives(table, "jdk/internal/loader/NativeLibraries");
    natives.bind("findBuiltinLib", [](Vm& vm, Object fileName) {
        const auto* found = std::ranges::find(builtInLibraries, fileName.utf8(), libraryFileName);
        return found == builtInLibraries.end() ? Object() : newString(vm, *found);
    });
    natives.bind("load", [](Vm&, Object library, Object name, bool isBuiltIn) {
        if (!isBuiltIn)
            throw JavaError{thrown::UnsatisfiedLink, name.utf8() + ": jvmscope does not load native libraries"};
        constexpr jint jniVersion8 = 0x00010008;
        library.set<jlong>("handle", 1);
        library.set("jniVersion", jniVersion8);
        return true;
    });
    natives.doNothing({"unload", "findEntry0"});
    NativeClass(table, "jdk/internal/loader/NativeLibrary").doNothing({"findEntry0"});
    NativeClass(table, "jdk/internal/loader/RawNativeLibraries").doNothing({"load0", "unload0"});
}

void bindBootPackages(NativeTable& table) {
    NativeClass natives(table, "jdk/internal/loader/BootLoader");
    natives.bind("getSystemPackageNames", [](Vm& vm) {
        return newArrayOf(vm, *vm.known.string, bootPackages(vm),
                          [&](std::string_view name) { return newString(vm, name); });
    });
    natives.bind("getSystemPackageLocation", [](Vm& vm, Object name) {
        const std::string package = name.modifiedUtf8();
        const auto module = vm.store.image().moduleOf(package);
        return module && bootPackages(vm).contains(package) ? newString(vm, fmt::format("jrt:/{}", *module)) : Object();
    });
}

} // namespace

void bindLibraries(NativeTable& table) {
    bindNativeLibraries(table);
    bindBootPackages(table);

    NativeClass(table, "jdk/internal/jimage/NativeImageBuffer").bind("getNativeMap", [](Vm& vm, Object path) {
        if (path.utf8() != vm.options.jdk.imagePath())
            return;
        Class& buffer = vm.bootClass("java/nio/DirectByteBuffer");
        const Slot address = toSlot(vm.state<MappedImage>().address);
        const Slot size = toSlot(jlong{std::ssize(vm.store.image().bytes())});
        if (buffer.declaredMethod("<init>", "(JJ)V"))
            constructForResult(vm, buffer, "(JJ)V", {address, Slot{}, size, Slot{}});
        else
            constructForResult(vm, buffer, "(JI)V", {address, Slot{}, size});
    });
}

} // namespace jvmscope
