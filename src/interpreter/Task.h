#pragma once

#include "interpreter/Thread.h"

namespace jvmscope {

/// Work of the machine's own that needs Java code to run, or has to wait. It lies on the Java stack between frames,
/// as plain data that a checkpoint can copy, so no Java state is ever on the C++ stack.
///
/// The interpreter calls `resume` whenever the task is on top of a runnable thread. Each time the task must call a
/// method, push another task, block, finish or throw. After NeedsLoading or NeedsInitialization it is resumed again.
class Task {
public:
    virtual void resume(Vm& vm) = 0;
    /// The method that it called has returned, or the task that it pushed has finished with a result. Unless this
    /// finishes the task or throws a JavaError, `resume` follows.
    virtual void returned(Vm& /*vm*/, Slot /*result*/) {}
    /// A throwable is about to unwind the task. True catches it; a JavaError thrown after `finish` replaces it.
    virtual bool intercept(Vm& /*vm*/, Object /*throwable*/) { return false; }
    virtual void visitReferences(RootVisitor& /*visitor*/) {}

    Frame below; ///< Without a method if the next thing down is a task, or nothing.
    Task* previous = nullptr;
    Slot* end = nullptr;
    bool workedForSystem = false; ///< What the thread goes back to.

protected:
    ~Task() = default;

    /// Pushes a frame. The class must be linked, and a long or a double argument is followed by an empty slot.
    void call(Vm& vm, Method& method, std::span<const Slot> arguments);
    void call(Vm& vm, Method& method, std::initializer_list<Slot> arguments = {}) {
        call(vm, method, std::span(arguments));
    }
    /// Pops the task. An instruction below is tried again; a native method that pushed the task returns.
    void finish(Vm& vm);
    /// With a result for the native method or the task below.
    void finish(Vm& vm, Slot result);

    friend void unwind(Vm& vm, Object throwable);
};

void* reserveTask(Thread& thread, std::size_t size);
void linkTask(Thread& thread, Task& task, std::size_t size);

template <typename T, typename... Arguments>
T& pushTask(Thread& thread, Arguments&&... arguments) {
    static_assert(std::is_trivially_destructible_v<T>);
    T& task = *new (reserveTask(thread, sizeof(T))) T(std::forward<Arguments>(arguments)...);
    linkTask(thread, task, sizeof(T));
    return task;
}

/// For a native method or a task: its result is that of this call, made once it has returned to the interpreter.
void callForResult(Vm& vm, Method& method, std::initializer_list<Slot> arguments);
/// Likewise, but its result is a new instance in the system space. Throws NeedsInitialization.
void constructForResult(Vm& vm, Class& type, std::string_view descriptor, std::initializer_list<Slot> arguments);
/// Likewise, and the new instance is thrown.
void constructAndThrow(Vm& vm, Class& type, std::string_view descriptor, std::initializer_list<Slot> arguments);

/// A method that the machine needs the JDK to have. An empty descriptor fits any.
Method& requiredMethod(const Class& owner, std::string_view name, std::string_view descriptor = {});

/// Likewise, as the receiver overrides it.
Method& virtualMethod(Object receiver, const Class& owner, std::string_view name, std::string_view descriptor);

/// Abandons an instruction or a native method until the class has been initialized.
struct NeedsInitialization {
    Class* type;
    Trigger trigger;
};

/// Throws NeedsInitialization unless the class is initialized, or being initialized by this thread.
void requireInitialized(const Vm& vm, Class& type, Trigger trigger = Trigger::Boot);

/// Abandons a native method or a task, and throws this Java object there.
struct JavaThrow {
    Address throwable;
};

} // namespace jvmscope
