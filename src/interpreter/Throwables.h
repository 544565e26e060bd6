#pragma once

#include "interpreter/Task.h"

namespace jvmscope {

/// Makes the Java object for an error and throws it on the running thread.
void raise(Vm& vm, const JavaError& error);
/// Pops frames and tasks up to the first that catches the throwable (JVMS 2.10).
void unwind(Vm& vm, Object throwable);

/// A throwable whose constructor has not run, for when there may be no room to run one.
Object newBareThrowable(Vm& vm, std::string_view className, const std::optional<std::string>& message);
/// `className` is a class of the bootstrap loader.
bool isInstanceOf(const Vm& vm, Object object, std::string_view className);

/// It lies in an array that a program can reach, so it names its method in a way that can be checked.
struct TracedFrame {
    std::uint32_t classId : 31 = 0;
    std::uint32_t isBelowHidden : 1 = 0; ///< A hidden frame lay directly above it.
    std::uint16_t methodIndex = 0;
    std::uint16_t pc = 0;

    /// Throws InternalError if there is none.
    const Method& method(const Vm& vm) const;
};

/// A backtrace is a long[] of TracedFrames, the innermost first. Hidden frames are left out, and so are those that are
/// making `throwable`, if there is one.
Object newBacktrace(Vm& vm, const Thread& thread, Object throwable = {});
void fillInStackTrace(Vm& vm, Object throwable);

} // namespace jvmscope
