// The natives behind java.io.File.

#include "natives/host/FileSystem.h"
#include "natives/io/FileAccess.h"

#include <climits>
#include <fcntl.h>
#include <filesystem>
#include <sys/stat.h>

namespace jvmscope {
namespace {

std::string pathOfFile(Object file) {
    return file.get("path").utf8();
}

/// All zero if there is none.
FileStatus statusOfFile(Vm& vm, Object file) {
    FileStatus status;
    succeeds([&] { status = vm.state<FileSystem>().status(pathOfFile(file)); });
    return status;
}

/// Follows the links in the longest leading part that exists.
std::string canonicalPath(Vm& vm, const std::filesystem::path& path) {
    if (path.native().size() >= PATH_MAX)
        throw JavaError{thrown::Io, FileError{ENAMETOOLONG}.reason()};
    std::filesystem::path existing = path;
    std::filesystem::path rest;
    const auto resolve = [&] { existing = vm.state<FileSystem>().find(existing.native(), FileSystem::Need::See).path; };
    while (existing.has_relative_path() && !succeeds(resolve)) {
        rest = existing.filename() / rest;
        existing = existing.parent_path();
    }
    const std::filesystem::path whole = (existing / rest).lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
}

bool changePermissions(Vm& vm, Object file, std::uint32_t bits, bool grant) {
    const std::uint32_t mode = statusOfFile(vm, file).mode & ALLPERMS;
    return succeeds(
        [&] { vm.state<FileSystem>().change(pathOfFile(file), {.permissions = grant ? mode | bits : mode & ~bits}); });
}

void bindFileQueries(NativeClass& natives) {
    natives.bind("canonicalize0", [](Vm& vm, Object, Object path) { return canonicalPath(vm, path.utf8()); });
    natives.bind("getBooleanAttributes0", [](Vm& vm, Object, Object file) {
        enum : jint { Exists = 1, Regular = 2, Directory = 4 };
        const FileStatus status = statusOfFile(vm, file);
        return status.mode == 0 ? 0 : Exists | (status.isRegular() ? Regular : 0) | (status.isFolder() ? Directory : 0);
    });
    // ACCESS_READ and its kin have the values of R_OK and its kin.
    natives.bind({"checkAccess", "checkAccess0"}, [](Vm& vm, Object, Object file, jint access) {
        return succeeds([&] { vm.state<FileSystem>().checkAccess(pathOfFile(file), access); });
    });
    natives.bind({"getLastModifiedTime", "getLastModifiedTime0"}, [](Vm& vm, Object, Object file) {
        const FileTime time = statusOfFile(vm, file).modified;
        return time.seconds * std::milli::den + time.nanos / std::micro::den;
    });
    natives.bind({"getLength", "getLength0"}, [](Vm& vm, Object, Object file) { return statusOfFile(vm, file).size; });
    natives.bind("getNameMax0", [](Vm&) { return jlong{NAME_MAX}; });
    natives.bind({"getSpace", "getSpace0"}, [](Vm& vm, Object, Object file, jint kind) {
        DiskSpace space;
        succeeds([&] { space = vm.state<FileSystem>().space(pathOfFile(file)); });
        const auto isKind = [&](std::string_view name) {
            return kind == loadFrom<jint>(staticPlace(vm.bootClass("java/io/FileSystem"), name));
        };
        return space.blockSize * (isKind("SPACE_TOTAL")  ? space.total
                                  : isKind("SPACE_FREE") ? space.free
                                                         : space.usable);
    });
    natives.bind({"list", "list0"}, [](Vm& vm, Object, Object file) {
        std::vector<std::string> names;
        if (!succeeds([&] { names = vm.state<FileSystem>().list(pathOfFile(file)); }))
            return Object();
        return newArrayOf(vm, *vm.known.string, names, [&](const std::string& name) { return newString(vm, name); });
    });
}

void bindFileChanges(NativeClass& natives) {
    natives.bind({"createFileExclusively", "createFileExclusively0"}, [](Vm& vm, Object, Object path) {
        try {
            openFiles(vm).close(openFiles(vm).open(path.utf8(), O_RDWR | O_CREAT | O_EXCL));
            return true;
        } catch (const FileError& error) {
            if (error.number != EEXIST)
                throw JavaError{thrown::Io, error.reason()};
            return false;
        }
    });
    natives.bind({"createDirectory", "createDirectory0"}, [](Vm& vm, Object, Object file) {
        return succeeds([&] { vm.state<FileSystem>().makeFolder(pathOfFile(file), ACCESSPERMS); });
    });
    natives.bind("delete0", [](Vm& vm, Object, Object file) {
        return succeeds([&] { vm.state<FileSystem>().removeFile(pathOfFile(file)); }) ||
               succeeds([&] { vm.state<FileSystem>().removeFolder(pathOfFile(file)); });
    });
    natives.bind("rename0", [](Vm& vm, Object, Object from, Object to) {
        return succeeds([&] { vm.state<FileSystem>().rename(pathOfFile(from), pathOfFile(to)); });
    });
    natives.bind({"setLastModifiedTime", "setLastModifiedTime0"}, [](Vm& vm, Object, Object file, jlong millis) {
        const StatusChange change{.modified = FileTime::of(millis, std::milli::den)};
        return succeeds([&] { vm.state<FileSystem>().change(pathOfFile(file), change); });
    });
    natives.bind({"setReadOnly", "setReadOnly0"}, [](Vm& vm, Object, Object file) {
        return changePermissions(vm, file, S_IWUSR | S_IWGRP | S_IWOTH, false);
    });
    natives.bind({"setPermission", "setPermission0"},
                 [](Vm& vm, Object, Object file, jint access, bool grant, bool ownerOnly) {
                     const std::uint32_t whom = ownerOnly ? 0100 : 0111;
                     return changePermissions(vm, file, whom * static_cast<std::uint32_t>(access), grant);
                 });
}

} // namespace

void bindUnixFileSystem(NativeTable& table) {
    NativeClass natives(table, "java/io/UnixFileSystem");
    bindFileQueries(natives);
    bindFileChanges(natives);
}

} // namespace jvmscope
