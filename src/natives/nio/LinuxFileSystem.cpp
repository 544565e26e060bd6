// Copying files, the table of mounts, and watching folders.

#include "natives/host/FileSystem.h"
#include "natives/host/FolderWatches.h"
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

void bindWatchService(NativeTable& table) {
    using Notice = FolderWatches::Notice;
    NativeClass natives(table, "sun/nio/fs/LinuxWatchService");
    natives.bind("eventSize", [](Vm&) { return jint{offsetof(Notice, name)}; });
    natives.bind("eventOffsets", [](Vm& vm) {
        constexpr std::array<jint, 5> offsets{offsetof(Notice, watch), offsetof(Notice, change),
                                              offsetof(Notice, cookie), offsetof(Notice, nameSize),
                                              offsetof(Notice, name)};
        const Object array = newArray(vm, BasicType::Int, offsets.size());
        array.setElements<jint>(offsets);
        return array;
    });
    natives.doNothing({"configureBlocking"});
    natives.bind("inotifyInit",
                 [](Vm& vm) { return orUnixException(vm, [&] { return openFiles(vm).openNoticePipe(); }); });
    natives.bind("socketpair", [](Vm& vm, Object ends) {
        const auto [source, sink] = orUnixException(vm, [&] { return openFiles(vm).openPipe(); });
        ends.setElements<jint>(std::array{source, sink});
    });
    natives.bind("inotifyAddWatch", [](Vm& vm, jint pipe, jlong address, jint mask) {
        return orUnixException(vm, [&] {
            const auto folder =
                vm.state<FileSystem>().find(vm.state<NativeMemory>().cString(address), FileSystem::Need::Read);
            return vm.state<FolderWatches>().add(openFiles(vm).at(pipe), folder.path, static_cast<std::uint32_t>(mask));
        });
    });
    natives.bind("inotifyRmWatch", [](Vm& vm, jint pipe, jint number) {
        orUnixException(vm, [&] { vm.state<FolderWatches>().remove(openFiles(vm).at(pipe), number); });
    });
    natives.bind("poll", [](Vm& vm, jint first, jint second) {
        // The program waits for this thread, so its sleep is no deadlock.
        vm.thread->isService = false;
        return pollFor(vm, Object(), [=](Vm& machine, Object) {
            const auto countIfReady = [&](jint pipe) {
                return openFiles(machine).isReady(openFiles(machine).at(pipe)) ? 1 : 0;
            };
            const jint ready = orIoException([&] { return countIfReady(first) + countIfReady(second); });
            return ready > 0 ? std::optional(ready) : std::nullopt;
        });
    });
}

} // namespace

void bindLinuxFileSystem(NativeTable& table) {
    bindMountTable(table);
    bindWatchService(table);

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
