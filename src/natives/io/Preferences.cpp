// The natives of java.util.prefs. Its files are under the home folder, so they are kept only with --allow-write.

#include "natives/host/FileSystem.h"
#include "natives/io/FileAccess.h"

#include <fcntl.h>

namespace jvmscope {
namespace {

/// Gives the descriptor that holds the lock.
jint lockWholeFile(Vm& vm, const std::string& name, jint mode, LockRequest request) {
    const int flags = request == LockRequest::Shared ? O_RDONLY : O_WRONLY | O_CREAT;
    const jint descriptor = openFiles(vm).open(name, flags, static_cast<std::uint32_t>(mode));
    if (openFiles(vm).tryLock(openFiles(vm).at(descriptor), request, 0, 0))
        return descriptor;
    openFiles(vm).close(descriptor);
    throw FileError{EAGAIN};
}

} // namespace

void bindPreferences(NativeTable& table) {
    NativeClass natives(table, "java/util/prefs/FileSystemPreferences");
    natives.bind("chmod", [](Vm& vm, Object name, jint mode) {
        return errorNumberOf(
            [&] { vm.state<FileSystem>().change(name.utf8(), {.permissions = static_cast<std::uint32_t>(mode)}); });
    });
    natives.bind("lockFile0", [](Vm& vm, Object name, jint mode, bool isShared) {
        const Object result = newArray(vm, BasicType::Int, 2);
        const std::span<jint> descriptorAndError = result.elements<jint>();
        descriptorAndError[1] = errorNumberOf([&] {
            descriptorAndError[0] =
                lockWholeFile(vm, name.utf8(), mode, isShared ? LockRequest::Shared : LockRequest::Exclusive);
        });
        return result;
    });
    natives.bind("unlockFile0",
                 [](Vm& vm, jint descriptor) { return errorNumberOf([&] { openFiles(vm).close(descriptor); }); });
}

} // namespace jvmscope
