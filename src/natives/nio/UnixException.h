#pragma once

#include "natives/io/FileAccess.h"

namespace jvmscope {

/// Takes effect when the native method returns.
inline void throwUnixException(Vm& vm, const FileError& error) {
    constructAndThrow(vm, vm.bootClass("sun/nio/fs/UnixException"), "(I)V", {toSlot(error.number)});
}

/// Runs `action`, and turns its FileError into a sun.nio.fs.UnixException.
template <typename Action>
auto orUnixException(Vm& vm, const Action& action) -> decltype(action()) {
    try {
        return action();
    } catch (const FileError& error) {
        throwUnixException(vm, error);
        return decltype(action())();
    }
}

} // namespace jvmscope
