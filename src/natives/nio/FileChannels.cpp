// The natives behind FileChannel, MappedByteBuffer and Pipe.

#include "natives/io/FileAccess.h"

#include <algorithm>
#include <fcntl.h>

namespace jvmscope {
namespace {

/// sun.nio.ch.IOStatus
enum IoStatus : jint { EndOfFile = -1, Unavailable = -2, Unsupported = -4 };
/// sun.nio.ch.FileDispatcher
enum LockStatus : jint { NotLocked = -1, Locked = 0 };

/// struct iovec
struct IoVector {
    jlong address;
    jlong size;
};

IoVector ioVectorAt(Vm& vm, jlong array, jint index) {
    constexpr jlong size = sizeof(IoVector);
    return loadFrom<IoVector>(nativeBytes(vm, array + index * size, size, NativeMemory::Use::Read).data());
}

jint readIntoBuffer(Vm& vm, OpenFile& file, jlong address, jlong size, std::optional<jlong> offset = {}) {
    return static_cast<jint>(
        openFiles(vm).read(file, nativeBytes(vm, address, size, NativeMemory::Use::Write), offset));
}

jint writeFromBuffer(Vm& vm, Object descriptor, jlong address, jlong size, std::optional<jlong> offset = {}) {
    const auto bytes = nativeBytes(vm, address, size, NativeMemory::Use::Read);
    orIoException([&] { openFiles(vm).write(fileOf(vm, descriptor), bytes, offset); });
    return static_cast<jint>(size);
}

/// Calls `read(vm, file)` once the file has something, and gives its count as an IOStatus.
template <typename Count, typename Read>
Count readChannel(Vm& vm, Object descriptor, const Read& read) {
    return pollFor(vm, descriptor, [read](Vm& machine, Object kept) {
        return orIoException([&]() -> std::optional<Count> {
            OpenFile& file = fileOf(machine, kept);
            if (mustWaitFor(machine, file))
                return (file.flags & O_NONBLOCK) != 0 ? std::optional<Count>(Unavailable) : std::nullopt;
            const Count count = read(machine, file);
            return count == 0 ? Count{EndOfFile} : count;
        });
    });
}

void bindChannelTransfers(NativeClass& natives) {
    natives.bind("read0", [](Vm& vm, Object descriptor, jlong address, jint size) {
        return readChannel<jint>(
            vm, descriptor, [=](Vm& machine, OpenFile& file) { return readIntoBuffer(machine, file, address, size); });
    });
    natives.bind("pread0", [](Vm& vm, Object descriptor, jlong address, jint size, jlong offset) {
        return readChannel<jint>(vm, descriptor, [=](Vm& machine, OpenFile& file) {
            return readIntoBuffer(machine, file, address, size, offset);
        });
    });
    natives.bind("readv0", [](Vm& vm, Object descriptor, jlong array, jint count) {
        return readChannel<jlong>(vm, descriptor, [=](Vm& machine, OpenFile& file) {
            jlong total = 0;
            for (jint index = 0; index < count && (index == 0 || openFiles(machine).isReady(file)); ++index) {
                const auto [address, size] = ioVectorAt(machine, array, index);
                const jint got = readIntoBuffer(machine, file, address, size);
                total += got;
                if (got < size)
                    break;
            }
            return total;
        });
    });
    natives.bind("write0", [](Vm& vm, Object descriptor, jlong address, jint size) {
        return writeFromBuffer(vm, descriptor, address, size);
    });
    natives.bind("pwrite0", [](Vm& vm, Object descriptor, jlong address, jint size, jlong offset) {
        return writeFromBuffer(vm, descriptor, address, size, offset);
    });
    natives.bind("writev0", [](Vm& vm, Object descriptor, jlong array, jint count) {
        jlong total = 0;
        for (jint index = 0; index < count; ++index) {
            const auto [address, size] = ioVectorAt(vm, array, index);
            total += writeFromBuffer(vm, descriptor, address, size);
        }
        return total;
    });
}

void bindChannelState(NativeClass& natives) {
    natives.bind("seek0", [](Vm& vm, Object descriptor, jlong offset) {
        return orIoException([&] {
            jlong& position = openFiles(vm).position(fileOf(vm, descriptor));
            return offset < 0 ? position : position = offset;
        });
    });
    natives.bind("size0", [](Vm& vm, Object descriptor) {
        return orIoException([&] { return openFiles(vm).status(fileOf(vm, descriptor)).size; });
    });
    natives.bind("available0", [](Vm& vm, Object descriptor) {
        const jlong count = orIoException([&] { return openFiles(vm).available(fileOf(vm, descriptor)); });
        return static_cast<jint>(std::min<jlong>(count, std::numeric_limits<jint>::max()));
    });
    natives.bind("isOther0", [](Vm& vm, Object descriptor) {
        return orIoException([&] { return fileOf(vm, descriptor).kind != OpenFile::Kind::Stored; });
    });
    natives.bind("truncate0", [](Vm& vm, Object descriptor, jlong size) {
        orIoException([&] { openFiles(vm).resize(fileOf(vm, descriptor), size); });
    });
    natives.bind("force0",
                 [](Vm& vm, Object descriptor) { orIoException([&] { openFiles(vm).sync(fileOf(vm, descriptor)); }); });
    natives.bind("setDirect0", [](Vm&) { return 4096; });
}

bool tryChannelLock(Vm& vm, Object descriptor, LockRequest request, jlong offset, jlong size) {
    const jlong extent = size == std::numeric_limits<jlong>::max() ? 0 : size;
    return orIoException([&] { return openFiles(vm).tryLock(fileOf(vm, descriptor), request, offset, extent); });
}

void bindChannelLocks(NativeClass& natives) {
    natives.bind("lock0", [](Vm& vm, Object descriptor, bool waits, jlong offset, jlong size, bool isShared) {
        return pollFor(vm, descriptor, [=](Vm& machine, Object kept) -> std::optional<jint> {
            if (tryChannelLock(machine, kept, isShared ? LockRequest::Shared : LockRequest::Exclusive, offset, size))
                return Locked;
            return waits ? std::nullopt : std::optional<jint>(NotLocked);
        });
    });
    natives.bind("release0", [](Vm& vm, Object descriptor, jlong offset, jlong size) {
        tryChannelLock(vm, descriptor, LockRequest::Release, offset, size);
    });
}

void bindChannelClosing(NativeClass natives) {
    static constexpr auto close = [](Vm& vm, jint descriptor) {
        if (descriptor != -1)
            orIoException([&] { openFiles(vm).close(descriptor); });
    };
    natives.doNothing({"init", "init0"});
    natives.bind("closeIntFD", close);
    natives.bind("close0", [](Vm& vm, Object descriptor) { close(vm, descriptor.get<jint>("fd")); });
    natives.bind("preClose0", [](Vm& vm, Object descriptor) {
        orIoException([&] { openFiles(vm).disconnect(descriptor.get<jint>("fd")); });
    });
}

jlong mapFile(Vm& vm, Object descriptor, jint mode, jlong offset, jlong size) {
    return orIoException([&] {
        return openFiles(vm).mappings().map(fileOf(vm, descriptor), static_cast<Mappings::Mode>(mode), offset,
                                            static_cast<std::size_t>(size));
    });
}

void bindMappedFiles(NativeTable& table) {
    const auto pageSize = [](Vm&) { return jlong{4096}; };
    const auto unmap = [](Vm& vm, jlong address) {
        orIoException([&] {
            if (OpenFile* file = openFiles(vm).mappings().unmap(address))
                openFiles(vm).release(*file);
        });
    };

    NativeClass before21(table, "sun/nio/ch/FileChannelImpl");
    before21.bind("initIDs", pageSize);
    before21.bind("unmap0", unmap);
    before21.bind("map0", [](Vm& vm, Object channel, jint mode, jlong offset, jlong size) {
        return mapFile(vm, channel.get("fd"), mode, offset, size);
    });

    NativeClass from21(table, "sun/nio/ch/UnixFileDispatcherImpl");
    from21.bind("allocationGranularity0", pageSize);
    from21.bind("unmap0", unmap);
    from21.bind("map0", [](Vm& vm, Object descriptor, jint mode, jlong offset, jlong size) {
        return mapFile(vm, descriptor, mode, offset, size);
    });

    NativeClass pages(table, "java/nio/MappedMemoryUtils");
    pages.doNothing({"load0", "unload0"});
    pages.bind("isLoaded0", [](Vm&) { return true; });
    pages.bind("force0", [](Vm& vm) { orIoException([&] { openFiles(vm).mappings().flushAll(); }); });
}

void bindIoUtil(NativeTable& table) {
    NativeClass natives(table, "sun/nio/ch/IOUtil");
    natives.leaf("fdVal", [](Vm&, Object descriptor) { return descriptor.get<jint>("fd"); });
    natives.leaf("setfdVal", [](Vm&, Object descriptor, jint value) { descriptor.set("fd", value); });
    natives.bind("fdLimit", [](Vm&) { return OpenFiles::descriptorLimit; });
    natives.bind("iovMax", [](Vm&) { return 1024; });
    natives.bind("writevMax", [](Vm&) { return jlong{std::numeric_limits<jint>::max()}; });
    static constexpr auto setBlocking = [](OpenFile& file, bool blocks) {
        file.flags = blocks ? file.flags & ~O_NONBLOCK : file.flags | O_NONBLOCK;
    };
    natives.bind("configureBlocking", [](Vm& vm, Object descriptor, bool blocks) {
        orIoException([&] { setBlocking(fileOf(vm, descriptor), blocks); });
    });
    natives.bind("makePipe", [](Vm& vm, bool blocks) {
        const auto [source, sink] = orIoException([&] { return openFiles(vm).openPipe(); });
        setBlocking(openFiles(vm).at(source), blocks);
        return jlong{source} << 32 | sink;
    });

    // A thread that waits for a channel polls it, and needs no signal to see it closed.
    NativeClass threads(table, "sun/nio/ch/NativeThread");
    threads.doNothing({"init", "signal", "signal0"});
    threads.bind("supportPendingSignals0", [](Vm&) { return true; });
    threads.bind({"current", "current0"}, [](Vm& vm) { return jlong{raw(vm.thread->id)} + 1; });
}

void bindFileKey(NativeTable& table) {
    NativeClass natives(table, "sun/nio/ch/FileKey");
    // Until JDK 21 this is `key.init(descriptor)`, and later `FileKey.init(descriptor, long[2])`.
    natives.bind("init", [](Vm& vm, Object first, Object second) {
        const bool isStatic = !first.hasField("st_dev");
        const FileId id = orIoException([&] { return fileOf(vm, isStatic ? first : second).id; });
        if (isStatic) {
            second.setElements<std::uint64_t>(std::array{id.device, id.inode});
        } else {
            first.set("st_dev", id.device);
            first.set("st_ino", id.inode);
        }
    });
}

} // namespace

void bindFileChannels(NativeTable& table) {
    for (const char* name : {"sun/nio/ch/FileDispatcherImpl", "sun/nio/ch/UnixFileDispatcherImpl"}) {
        NativeClass natives(table, name);
        bindChannelTransfers(natives);
        bindChannelState(natives);
        bindChannelLocks(natives);
        bindChannelClosing(natives);
    }
    bindChannelClosing({table, "sun/nio/ch/UnixDispatcher"});
    // JDK 25 reads and writes a pipe as it does a socket.
    NativeClass pipes(table, "sun/nio/ch/SocketDispatcher");
    bindChannelTransfers(pipes);
    bindMappedFiles(table);
    bindIoUtil(table);
    bindFileKey(table);

    // Told that the host cannot transfer between channels, the JDK copies through a buffer.
    for (const char* name : {"sun/nio/ch/FileChannelImpl", "sun/nio/ch/FileDispatcherImpl"}) {
        NativeClass natives(table, name);
        natives.bind({"transferTo0", "transferFrom0"}, [](Vm&) { return jlong{Unsupported}; });
        natives.bind("maxDirectTransferSize0", [](Vm&) { return std::numeric_limits<jint>::max(); });
        natives.bind("canTransferToFromOverlappedMap0", [](Vm&) { return true; });
    }
}

} // namespace jvmscope
