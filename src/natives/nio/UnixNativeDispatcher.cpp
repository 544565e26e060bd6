// The system calls behind java.nio.file. JDK 17 names some without the 0 that later releases add.

#include "base/Gateway.h"
#include "natives/host/FileSystem.h"
#include "natives/host/HostFiles.h"
#include "natives/host/HostSystem.h"
#include "natives/nio/UnixException.h"

#include <fcntl.h>
#include <sys/stat.h>

namespace jvmscope {
namespace {

constexpr std::string_view dispatcherClass = "sun/nio/fs/UnixNativeDispatcher";

FileSystem& fileNames(Vm& vm) {
    return vm.state<FileSystem>();
}

std::string cStringAt(Vm& vm, jlong address) {
    return vm.state<NativeMemory>().cString(address);
}

/// For the calls that take a name relative to an open folder.
std::string nameWithin(Vm& vm, jint folder, jlong address) {
    const std::string name = cStringAt(vm, address);
    return folder == AT_FDCWD || name.starts_with('/') ? name : childOf(openFiles(vm).at(folder).path, name);
}

LastLink lastLinkOf(jint flags) {
    return (flags & AT_SYMLINK_NOFOLLOW) != 0 ? LastLink::Keep : LastLink::Follow;
}

bool dispatcherHas(const Vm& vm, std::string_view method, std::string_view descriptor) {
    return vm.bootClass(dispatcherClass).declaredMethod(method, descriptor) != nullptr;
}

/// From JDK 21 on, two calls give the error's number instead of throwing it.
template <typename Action>
jint errorNumberOrThrow(Vm& vm, std::string_view method, std::string_view givingNumber, const Action& action) {
    const jint number = errorNumberOf(action);
    if (number != 0 && !dispatcherHas(vm, method, givingNumber))
        throwUnixException(vm, {number});
    return number;
}

/// As orUnixException, but the sandbox's refusal gets its reason, which a UnixException cannot carry.
template <typename Action>
auto orAccessDenied(Vm& vm, jlong nameAddress, const Action& action) -> decltype(action(std::string())) {
    const std::string name = cStringAt(vm, nameAddress);
    try {
        return action(name);
    } catch (const FileError& error) {
        if (error.refused == FileError::Refused::No)
            throwUnixException(vm, error);
        else
            constructAndThrow(vm, vm.bootClass("java/nio/file/AccessDeniedException"),
                              "(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;)V",
                              {toSlot(newString(vm, name)), Slot{}, toSlot(newString(vm, error.reason()))});
        return decltype(action(name))();
    }
}

void fillAttributes(Object attributes, const FileStatus& status) {
    attributes.set("st_mode", status.mode);
    attributes.set("st_ino", status.id.inode);
    attributes.set("st_dev", status.id.device);
    attributes.set("st_nlink", status.links);
    attributes.set("st_uid", status.user);
    attributes.set("st_gid", status.group);
    attributes.set("st_size", status.size);
    attributes.set("st_atime_sec", status.accessed.seconds);
    attributes.set("st_atime_nsec", status.accessed.nanos);
    attributes.set("st_mtime_sec", status.modified.seconds);
    attributes.set("st_mtime_nsec", status.modified.nanos);
    attributes.set("st_ctime_sec", status.changed.seconds);
    attributes.set("st_ctime_nsec", status.changed.nanos);
}

void bindStatusCalls(NativeClass& natives) {
    natives.bind("stat0", [](Vm& vm, jlong name, Object attributes) {
        return errorNumberOrThrow(vm, "stat0", "(JLsun/nio/fs/UnixFileAttributes;)I",
                                  [&] { fillAttributes(attributes, fileNames(vm).status(cStringAt(vm, name))); });
    });
    natives.bind("access0", [](Vm& vm, jlong name, jint access) {
        return errorNumberOrThrow(vm, "access0", "(JI)I",
                                  [&] { fileNames(vm).checkAccess(cStringAt(vm, name), access); });
    });
    natives.bind("stat1", [](Vm& vm, jlong name) {
        jint mode = 0;
        succeeds([&] { mode = static_cast<jint>(fileNames(vm).status(cStringAt(vm, name)).mode); });
        return mode;
    });
    natives.bind("exists0",
                 [](Vm& vm, jlong name) { return succeeds([&] { fileNames(vm).status(cStringAt(vm, name)); }); });
    natives.bind("lstat0", [](Vm& vm, jlong name, Object attributes) {
        orUnixException(vm,
                        [&] { fillAttributes(attributes, fileNames(vm).status(cStringAt(vm, name), LastLink::Keep)); });
    });
    natives.bind({"fstat", "fstat0"}, [](Vm& vm, jint descriptor, Object attributes) {
        orUnixException(vm, [&] { fillAttributes(attributes, openFiles(vm).status(openFiles(vm).at(descriptor))); });
    });
    natives.bind("fstatat0", [](Vm& vm, jint folder, jlong name, jint flags, Object attributes) {
        orUnixException(vm, [&] {
            fillAttributes(attributes, fileNames(vm).status(nameWithin(vm, folder, name), lastLinkOf(flags)));
        });
    });
    natives.bind("statvfs0", [](Vm& vm, jlong name, Object attributes) {
        orUnixException(vm, [&] {
            const DiskSpace space = fileNames(vm).space(cStringAt(vm, name));
            attributes.set("f_frsize", space.blockSize);
            attributes.set("f_blocks", space.total);
            attributes.set("f_bfree", space.free);
            attributes.set("f_bavail", space.usable);
        });
    });
    natives.bind("readlink0", [](Vm& vm, jlong name) {
        return orUnixException(vm, [&] { return newByteArray(vm, fileNames(vm).readLink(cStringAt(vm, name))); });
    });
    natives.bind("realpath0", [](Vm& vm, jlong name) {
        return orUnixException(
            vm, [&] { return newByteArray(vm, fileNames(vm).find(cStringAt(vm, name), FileSystem::Need::See).path); });
    });
}

StatusChange newPermissions(jint mode) {
    return {.permissions = static_cast<std::uint32_t>(mode)};
}

StatusChange newOwners(jint user, jint group) {
    const auto given = [](jint id) { return id == -1 ? std::nullopt : std::optional(static_cast<std::uint32_t>(id)); };
    return {.user = given(user), .group = given(group)};
}

StatusChange newTimes(jlong accessed, jlong modified, jlong unitsPerSecond) {
    return {.accessed = FileTime::of(accessed, unitsPerSecond), .modified = FileTime::of(modified, unitsPerSecond)};
}

void changeByName(Vm& vm, jint folder, jlong name, const StatusChange& change, LastLink lastLink = LastLink::Follow) {
    orUnixException(vm, [&] { fileNames(vm).change(nameWithin(vm, folder, name), change, lastLink); });
}

void changeOpenFile(Vm& vm, jint descriptor, const StatusChange& change) {
    orUnixException(vm, [&] { fileNames(vm).change(openFiles(vm).at(descriptor).path, change); });
}

void bindStatusChanges(NativeClass& natives) {
    natives.bind("chmod0",
                 [](Vm& vm, jlong name, jint mode) { changeByName(vm, AT_FDCWD, name, newPermissions(mode)); });
    natives.bind({"fchmod", "fchmod0"},
                 [](Vm& vm, jint file, jint mode) { changeOpenFile(vm, file, newPermissions(mode)); });
    natives.bind("fchmodatNoFollowSupported0", [](Vm&) { return true; });
    natives.bind("fchmodat0", [](Vm& vm, jint folder, jlong name, jint mode, jint flags) {
        changeByName(vm, folder, name, newPermissions(mode), lastLinkOf(flags));
    });

    natives.bind("chown0", [](Vm& vm, jlong name, jint user, jint group) {
        changeByName(vm, AT_FDCWD, name, newOwners(user, group));
    });
    natives.bind("lchown0", [](Vm& vm, jlong name, jint user, jint group) {
        changeByName(vm, AT_FDCWD, name, newOwners(user, group), LastLink::Keep);
    });
    natives.bind({"fchown", "fchown0"},
                 [](Vm& vm, jint file, jint user, jint group) { changeOpenFile(vm, file, newOwners(user, group)); });

    natives.bind("utimes0", [](Vm& vm, jlong name, jlong accessed, jlong modified) {
        changeByName(vm, AT_FDCWD, name, newTimes(accessed, modified, std::micro::den));
    });
    natives.bind("lutimes0", [](Vm& vm, jlong name, jlong accessed, jlong modified) {
        changeByName(vm, AT_FDCWD, name, newTimes(accessed, modified, std::micro::den), LastLink::Keep);
    });
    natives.bind({"futimes", "futimes0"}, [](Vm& vm, jint file, jlong accessed, jlong modified) {
        changeOpenFile(vm, file, newTimes(accessed, modified, std::micro::den));
    });
    natives.bind({"futimens", "futimens0"}, [](Vm& vm, jint file, jlong accessed, jlong modified) {
        changeOpenFile(vm, file, newTimes(accessed, modified, std::nano::den));
    });
    natives.bind("utimensat0", [](Vm& vm, jint folder, jlong name, jlong accessed, jlong modified, jint flags) {
        changeByName(vm, folder, name, newTimes(accessed, modified, std::nano::den), lastLinkOf(flags));
    });
}

void bindNameChanges(NativeClass& natives) {
    natives.bind("mkdir0", [](Vm& vm, jlong name, jint mode) {
        orAccessDenied(vm, name,
                       [&](const auto& text) { fileNames(vm).makeFolder(text, static_cast<std::uint32_t>(mode)); });
    });
    natives.bind("rmdir0", [](Vm& vm, jlong name) {
        orAccessDenied(vm, name, [&](const auto& text) { fileNames(vm).removeFolder(text); });
    });
    natives.bind("unlink0", [](Vm& vm, jlong name) {
        orAccessDenied(vm, name, [&](const auto& text) { fileNames(vm).removeFile(text); });
    });
    natives.bind("unlinkat0", [](Vm& vm, jint folder, jlong name, jint flags) {
        orUnixException(vm, [&] {
            const std::string path = nameWithin(vm, folder, name);
            (flags & AT_REMOVEDIR) != 0 ? fileNames(vm).removeFolder(path) : fileNames(vm).removeFile(path);
        });
    });
    natives.bind("rename0", [](Vm& vm, jlong from, jlong to) {
        orUnixException(vm, [&] { fileNames(vm).rename(cStringAt(vm, from), cStringAt(vm, to)); });
    });
    natives.bind("renameat0", [](Vm& vm, jint fromFolder, jlong from, jint toFolder, jlong to) {
        orUnixException(vm,
                        [&] { fileNames(vm).rename(nameWithin(vm, fromFolder, from), nameWithin(vm, toFolder, to)); });
    });
    natives.bind("link0", [](Vm& vm, jlong existing, jlong name) {
        orUnixException(vm, [&] { fileNames(vm).makeHardLink(cStringAt(vm, existing), cStringAt(vm, name)); });
    });
    natives.bind("symlink0", [](Vm& vm, jlong target, jlong name) {
        orUnixException(vm, [&] { fileNames(vm).makeLink(cStringAt(vm, target), cStringAt(vm, name)); });
    });
    natives.bind("mknod0", [](Vm& vm) { throwUnixException(vm, {EPERM}); });
}

void bindDescriptorCalls(NativeClass& natives) {
    natives.bind("open0", [](Vm& vm, jlong name, jint flags, jint mode) {
        return orAccessDenied(vm, name, [&](const auto& text) {
            return openFiles(vm).open(text, flags, static_cast<std::uint32_t>(mode));
        });
    });
    natives.bind("openat0", [](Vm& vm, jint folder, jlong name, jint flags, jint mode) {
        return orUnixException(vm, [&] {
            return openFiles(vm).open(nameWithin(vm, folder, name), flags, static_cast<std::uint32_t>(mode));
        });
    });
    natives.bind("dup",
                 [](Vm& vm, jint file) { return orUnixException(vm, [&] { return openFiles(vm).duplicate(file); }); });
    natives.bind("close0", [](Vm& vm, jint file) { orUnixException(vm, [&] { openFiles(vm).close(file); }); });
    natives.bind({"read", "read0"}, [](Vm& vm, jint file, jlong address, jint size) {
        const auto into = nativeBytes(vm, address, size, NativeMemory::Use::Write);
        return orUnixException(vm, [&] { return static_cast<jint>(openFiles(vm).read(openFiles(vm).at(file), into)); });
    });
    natives.bind({"write", "write0"}, [](Vm& vm, jint file, jlong address, jint size) {
        const auto bytes = nativeBytes(vm, address, size, NativeMemory::Use::Read);
        orUnixException(vm, [&] { openFiles(vm).write(openFiles(vm).at(file), bytes); });
        return size;
    });
    // No file has extended attributes.
    natives.doNothing({"flistxattr"});
    natives.bind("fgetxattr0", [](Vm& vm) { throwUnixException(vm, {ENODATA}); });
    natives.bind({"fsetxattr0", "fremovexattr0"}, [](Vm& vm) { throwUnixException(vm, {ENOTSUP}); });
}

/// A folder's stream is its descriptor.
jlong startListing(Vm& vm, jint descriptor) {
    OpenFile& folder = openFiles(vm).at(descriptor);
    if (!folder.isFolder)
        throw FileError{ENOTDIR};
    for (const std::string& name : fileNames(vm).list(folder.path))
        folder.pending.append(name).push_back('\0');
    return descriptor;
}

void bindFolderStreams(NativeClass& natives) {
    natives.bind("opendir0", [](Vm& vm, jlong name) {
        return orAccessDenied(vm, name, [&](const auto& text) {
            if (!fileNames(vm).status(text).isFolder())
                throw FileError{ENOTDIR};
            return startListing(vm, openFiles(vm).open(text, O_RDONLY));
        });
    });
    natives.bind("fdopendir",
                 [](Vm& vm, jint file) { return orUnixException(vm, [&] { return startListing(vm, file); }); });
    natives.bind({"readdir", "readdir0"}, [](Vm& vm, jlong stream) {
        return orUnixException(vm, [&] {
            OpenFile& folder = openFiles(vm).at(static_cast<jint>(stream));
            if (folder.offset >= std::ssize(folder.pending))
                return Object();
            const std::string_view name = folder.pending.c_str() + folder.offset;
            folder.offset += std::ssize(name) + 1;
            return newByteArray(vm, name);
        });
    });
    natives.bind("closedir", [](Vm& vm, jlong stream) {
        orUnixException(vm, [&] { openFiles(vm).close(static_cast<jint>(stream)); });
    });
}

template <auto NameOf, auto Find>
void bindAccounts(NativeClass& natives, std::string_view byId, std::string_view byName) {
    natives.bind(byId, [](Vm& vm, jint id) {
        const std::string name = vm.gateway.once([&] { return NameOf(static_cast<std::uint32_t>(id)); });
        if (name.empty())
            throwUnixException(vm, {ENOENT});
        return newByteArray(vm, name);
    });
    natives.bind(byName, [](Vm& vm, jlong address) {
        const std::string name = cStringAt(vm, address);
        return static_cast<jint>(vm.gateway.once([&] { return Find(name); }).value_or(-1));
    });
}

} // namespace

void bindUnixNativeDispatcher(NativeTable& table) {
    NativeClass natives(table, dispatcherClass);
    natives.bind("init", [](Vm& vm) {
        const Class& owner = vm.bootClass(dispatcherClass);
        jint capabilities = 0;
        for (const char* name : {"SUPPORTS_OPENAT", "SUPPORTS_FUTIMES", "SUPPORTS_FUTIMENS", "SUPPORTS_LUTIMES"})
            capabilities |= owner.declaredField(name) ? loadFrom<jint>(staticPlace(owner, name)) : 0;
        return capabilities;
    });
    natives.bind("getcwd", [](Vm& vm) { return newByteArray(vm, vm.files.sandbox().workingFolder()); });
    natives.bind("strerror", [](Vm& vm, jint number) { return newByteArray(vm, FileError{number}.reason()); });
    bindStatusCalls(natives);
    bindStatusChanges(natives);
    bindNameChanges(natives);
    bindDescriptorCalls(natives);
    bindFolderStreams(natives);
    bindAccounts<host::userName, host::findUser>(natives, "getpwuid", "getpwnam0");
    bindAccounts<host::groupName, host::findGroup>(natives, "getgrgid", "getgrnam0");
}

} // namespace jvmscope
