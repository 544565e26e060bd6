// Copying files, and the table of mounts.

#include "natives/nio/UnixException.h"

namespace jvmscope {
namespace {

/// The program sees one file store, mounted at the root. The table's stream is a byte that says if it has been read.
void bindMountTable(NativeTable& table) {
    NativeClass natives(table, "sun/nio/fs/LinuxNativeDispatcher");
    natives.bind("setmntent0", [](Vm& vm) { return vm.state<NativeMemory>().allocate(1); });
    natives.bind("endmntent", [](Vm& vm, jlong stream) { vm.state<NativeMemory>().free(stream); });
    natives.bind("getmntent0", [](Vm& vm, jlong stream, Object entry) {
        if (std::exchange(vm.state<NativeMemory>().bytes(stream, 1).front(), 1) != 0)
            return -1;
        entry.set("name", newByteArray(vm, "jvmscope"));
        entry.set("dir", newByteArray(vm, "/"));
        entry.set("fstype", newByteArray(vm, "sandbox"));
        entry.set("opts", newByteArray(vm, "rw"));
        return 0;
    });

    NativeClass lines(table, "sun/nio/fs/UnixNativeDispatcher");
    lines.bind("getlinelen", [](Vm&) { return -1; });
    lines.doNothing({"rewind"});
}

} // namespace

void bindLinuxFileSystem(NativeTable& table) {
    bindMountTable(table);

    const auto copy = [](Vm& vm, jint to, jint from) {
        orUnixException(vm, [&] { openFiles(vm).copy(openFiles(vm).at(from), openFiles(vm).at(to)); });
    };
    NativeClass(table, "sun/nio/fs/UnixCopyFile").bind("transfer", copy);
    NativeClass(table, "sun/nio/fs/UnixFileSystem").bind("bufferedCopy0", copy);
    NativeClass natives(table, "sun/nio/fs/LinuxNativeDispatcher");
    natives.bind("directCopy0", copy);
    natives.doNothing({"init", "posix_fadvise"});
}

} // namespace jvmscope
