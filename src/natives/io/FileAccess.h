#pragma once

// What the natives of java.io and java.nio share.

#include "interpreter/Roots.h"
#include "interpreter/Scheduler.h"
#include "interpreter/Task.h"
#include "natives/Binding.h"
#include "natives/NativeMemory.h"
#include "natives/host/OpenFiles.h"

namespace jvmscope {

inline OpenFiles& openFiles(Vm& vm) {
    return vm.state<OpenFiles>();
}

/// Of a java.io.FileDescriptor. Throws a FileError.
inline OpenFile& fileOf(Vm& vm, Object descriptor) {
    return openFiles(vm).at(descriptor.get<jint>("fd"));
}

inline std::span<std::uint8_t> nativeBytes(Vm& vm, jlong address, jlong size, NativeMemory::Use use) {
    if (size == 0)
        return {};
    return vm.state<NativeMemory>().bytes(address, static_cast<std::size_t>(size), use);
}

/// Runs `action`, and turns its FileError into an IOException.
template <typename Action>
auto orIoException(const Action& action) -> decltype(action()) {
    try {
        return action();
    } catch (const FileError& error) {
        throw JavaError{thrown::Io, error.reason()};
    }
}

/// Runs `action`, which is allowed to fail. Gives 0 if it does not.
template <typename Action>
jint errorNumberOf(const Action& action) {
    try {
        action();
        return 0;
    } catch (const FileError& error) {
        return error.number;
    }
}

template <typename Action>
bool succeeds(const Action& action) {
    return errorNumberOf(action) == 0;
}

/// Sleeps between attempts, so that other threads run while this one waits for input, a lock or an event.
template <typename Attempt>
class PollingTask final : public Task {
public:
    PollingTask(Object kept, const Attempt& attempt) : m_kept(kept.address()), m_attempt(attempt) {}

    void resume(Vm& vm) override {
        constexpr std::int64_t pauseNanos = 2'000'000;
        if (const auto result = m_attempt(vm, Object(vm, m_kept)))
            finish(vm, toSlot(*result));
        else
            vm.scheduler.block(ThreadState::Sleeping, pauseNanos);
    }
    void visitReferences(RootVisitor& visitor) override { visitor.visit(m_kept); }

private:
    Address m_kept;
    Attempt m_attempt;
};

/// For a native method: its result is the first that `attempt(vm, kept)` gives. That captures only plain numbers.
template <typename Attempt>
auto pollFor(Vm& vm, Object kept, const Attempt& attempt) {
    const auto result = attempt(vm, kept);
    if (!result)
        pushTask<PollingTask<Attempt>>(*vm.thread, kept, attempt);
    return result.value_or(0);
}

/// Whether a read has to be put off. With no other thread to run, the machine itself may wait for the console.
inline bool mustWaitFor(Vm& vm, const OpenFile& file) {
    return (file.kind != OpenFile::Kind::StandardIn || vm.scheduler.othersCanRun()) && !openFiles(vm).isReady(file);
}

} // namespace jvmscope
