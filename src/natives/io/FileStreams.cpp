// FileDescriptor, FileInputStream, FileOutputStream and RandomAccessFile.

#include "natives/io/FileAccess.h"

#include <algorithm>
#include <fcntl.h>
#include <fmt/format.h>

namespace jvmscope {
namespace {

void openStream(Vm& vm, Object stream, Object name, int flags) {
    const std::string path = name.utf8();
    try {
        const int descriptor = openFiles(vm).open(path, flags);
        if (openFiles(vm).at(descriptor).isFolder) {
            openFiles(vm).close(descriptor);
            throw FileError{EISDIR};
        }
        stream.get("fd").set<jint>("fd", descriptor);
        stream.get("fd").set("append", (flags & O_APPEND) != 0);
    } catch (const FileError& error) {
        throw JavaError{thrown::FileNotFound, fmt::format("{} ({})", path, error.reason())};
    }
}

jint descriptorOfStream(Object stream) {
    const jint descriptor = stream.get("fd").get<jint>("fd");
    if (descriptor == -1)
        throw JavaError{thrown::Io, "Stream Closed"};
    return descriptor;
}

template <typename Action>
auto withStream(Vm& vm, Object stream, const Action& action) {
    return orIoException([&] { return action(openFiles(vm), openFiles(vm).at(descriptorOfStream(stream))); });
}

/// The count, or -1 at the end; nothing if it has to wait.
std::optional<jint> tryStreamRead(Vm& vm, jint descriptor, std::span<std::uint8_t> into) {
    return orIoException([&]() -> std::optional<jint> {
        OpenFile& file = openFiles(vm).at(descriptor);
        if (mustWaitFor(vm, file))
            return std::nullopt;
        const auto count = static_cast<jint>(openFiles(vm).read(file, into));
        return count == 0 ? -1 : count;
    });
}

/// Nothing if it has to wait.
std::optional<jlong> trySkip(Vm& vm, Object stream, jlong count) {
    return withStream(vm, stream, [&](OpenFiles& files, OpenFile& file) -> std::optional<jlong> {
        if (file.kind == OpenFile::Kind::StandardIn && count > 0) {
            std::vector<std::uint8_t> skipped(static_cast<std::size_t>(std::min<jlong>(count, 8192)));
            return mustWaitFor(vm, file) ? std::nullopt : std::optional<jlong>(files.read(file, skipped));
        }
        if (count < -file.offset || count > std::numeric_limits<jlong>::max() - file.offset)
            throw FileError{EINVAL};
        file.offset += count;
        return count;
    });
}

void bindStreamReading(NativeClass& natives) {
    natives.bind("read0", [](Vm& vm, Object stream) {
        return pollFor(vm, stream, [](Vm& machine, Object kept) {
            std::uint8_t byte = 0;
            const std::optional<jint> count = tryStreamRead(machine, descriptorOfStream(kept), {&byte, 1});
            return count == 1 ? byte : count;
        });
    });
    natives.bind({"readBytes", "readBytes0"}, [](Vm& vm, Object stream, Object array, jint offset, jint count) {
        if (array.bytes(offset, count).empty())
            return 0;
        return pollFor(vm, array, [descriptor = descriptorOfStream(stream), offset, count](Vm& machine, Object kept) {
            return tryStreamRead(machine, descriptor, kept.bytes(offset, count));
        });
    });
    natives.bind({"length", "length0"}, [](Vm& vm, Object stream) {
        return withStream(vm, stream, [](OpenFiles& files, OpenFile& file) { return files.status(file).size; });
    });
}

void bindStreamWriting(NativeClass& natives, std::string_view writeOneByte) {
    natives.bind(writeOneByte, [](Vm& vm, Object stream, jint value) {
        const auto byte = static_cast<std::uint8_t>(value);
        withStream(vm, stream, [&](OpenFiles& files, OpenFile& file) { files.write(file, {&byte, 1}); });
    });
    natives.bind({"writeBytes", "writeBytes0"}, [](Vm& vm, Object stream, Object array, jint offset, jint count) {
        if (const auto bytes = array.bytes(offset, count); !bytes.empty())
            withStream(vm, stream, [&](OpenFiles& files, OpenFile& file) { files.write(file, bytes); });
    });
}

void bindFileDescriptor(NativeTable& table) {
    NativeClass natives(table, "java/io/FileDescriptor");
    natives.bind("getHandle", [](Vm&) { return jlong{-1}; });
    natives.doNothing({"getAppend"});
    natives.bind("close0", [](Vm& vm, Object self) {
        const jint descriptor = self.get<jint>("fd");
        self.set<jint>("fd", -1);
        // The numbers of the standard streams are never given to a file.
        if (descriptor != -1)
            orIoException(
                [&] { descriptor <= 2 ? openFiles(vm).disconnect(descriptor) : openFiles(vm).close(descriptor); });
    });
    natives.bind({"sync", "sync0"}, [](Vm& vm, Object self) {
        if (!succeeds([&] { openFiles(vm).sync(fileOf(vm, self)); }))
            throw JavaError{"java/io/SyncFailedException", "sync failed"};
    });
    NativeClass(table, "java/io/FileCleanable").bind("cleanupClose0", [](Vm& vm, jint descriptor) {
        if (descriptor != -1)
            orIoException([&] { openFiles(vm).close(descriptor); });
    });
}

void bindFileInputStream(NativeTable& table) {
    NativeClass natives(table, "java/io/FileInputStream");
    bindStreamReading(natives);
    natives.bind("open0", [](Vm& vm, Object self, Object name) { openStream(vm, self, name, O_RDONLY); });
    natives.bind("available0", [](Vm& vm, Object self) {
        const jlong count =
            withStream(vm, self, [](OpenFiles& files, OpenFile& file) { return files.available(file); });
        return static_cast<jint>(std::min<jlong>(count, std::numeric_limits<jint>::max()));
    });
    // readAllBytes asks before it reads, and must work on the standard input.
    natives.bind("position0", [](Vm& vm, Object self) {
        return withStream(vm, self, [](OpenFiles&, OpenFile& file) { return file.offset; });
    });
    natives.bind("isRegularFile0", [](Vm& vm, Object self) {
        return withStream(vm, self, [](OpenFiles&, OpenFile& file) { return file.kind == OpenFile::Kind::Stored; });
    });
    natives.bind("skip0", [](Vm& vm, Object self, jlong count) {
        return pollFor(vm, self, [count](Vm& machine, Object kept) { return trySkip(machine, kept, count); });
    });
}

void bindRandomAccessFile(NativeTable& table) {
    NativeClass natives(table, "java/io/RandomAccessFile");
    bindStreamReading(natives);
    bindStreamWriting(natives, "write0");
    natives.bind("open0", [](Vm& vm, Object self, Object name, jint mode) {
        constexpr jint readWrite = 2;
        constexpr jint synchronous = 4 | 8;
        const int flags = (mode & readWrite) != 0 ? O_RDWR | O_CREAT : O_RDONLY;
        openStream(vm, self, name, flags | ((mode & synchronous) != 0 ? O_SYNC : 0));
    });
    natives.bind("getFilePointer", [](Vm& vm, Object self) {
        return withStream(vm, self, [](OpenFiles& files, OpenFile& file) { return files.position(file); });
    });
    natives.bind("seek0", [](Vm& vm, Object self, jlong offset) {
        withStream(vm, self, [&](OpenFiles& files, OpenFile& file) { files.position(file) = offset; });
    });
    natives.bind({"setLength", "setLength0"}, [](Vm& vm, Object self, jlong size) {
        withStream(vm, self, [&](OpenFiles& files, OpenFile& file) {
            files.resize(file, size);
            file.offset = std::min(file.offset, size);
        });
    });
}

} // namespace

void bindFileStreams(NativeTable& table) {
    bindFileDescriptor(table);
    bindFileInputStream(table);
    bindRandomAccessFile(table);

    NativeClass output(table, "java/io/FileOutputStream");
    bindStreamWriting(output, "write");
    output.bind("open0", [](Vm& vm, Object self, Object name, bool append) {
        openStream(vm, self, name, O_WRONLY | O_CREAT | (append ? O_APPEND : O_TRUNC));
    });

    // The program's streams are never a terminal, so System.console() is null.
    NativeClass(table, "java/io/Console").doNothing({"istty", "ttyStatus", "encoding", "echo"});
    NativeClass(table, "jdk/internal/io/JdkConsoleImpl").doNothing({"echo"});
}

} // namespace jvmscope
