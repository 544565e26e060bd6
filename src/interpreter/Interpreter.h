#pragma once

#include "classfile/Instruction.h"
#include "interpreter/Goal.h"
#include "interpreter/Task.h"
#include "interpreter/code/Plan.h"
#include "linker/Linker.h"

#include <atomic>
#include <variant>

namespace jvmscope {

class Breakpoints;

/// Drives a machine. It never calls itself, and between two calls of `run` it keeps nothing of the machine's state.
///
///        .-> next turn, if the thread is blocked or its turn is over
///   run -+-> resume the task on top
///        +-> stop, if the goal is met
///        '-> let the handlers run until they trap: many runs at once, or one watched instruction
///                '-> make the frame exact, and do what the handler could not
class Interpreter {
public:
    explicit Interpreter(Vm& vm) : m_vm(vm) {}

    /// Goal::breakAfter is left to whoever hears the events: see `breakAtNextStep`.
    Stop run(const Goal& goal, const std::atomic<bool>* pause = nullptr);
    bool breaksAtNextStep() const { return m_breakAtNextStep; }
    void breakAtNextStep(bool wanted) { m_breakAtNextStep = wanted; }

private:
    /// What has abandoned an instruction, a native method or a task.
    using Interruption = std::variant<JavaError, JavaThrow, NeedsLoading, NeedsInitialization>;

    Stop loop();
    void recover(const Interruption& interruption);
    bool startTurn();
    std::optional<Stop> checkGoal() const;
    Fuel affordable() const;

    void runBytecodes();
    void runWatched(const Instruction& instruction);
    void runFrom(std::uint32_t opIndex, Fuel fuel, Fuel cost);
    Trap runHandlers(Op& first, Fuel fuel, Slot last = {});
    void settleFrame(Trap trap, Fuel granted);

    // Traps.cpp
    void handle(Trap trap, Op& op);
    bool quickenOp(Op& op);
    void forgetProvisionalOps();
    void allocate();
    void makeEnterable(Method& callee, const Op& call);
    JavaError selectionFailure() const;
    void callNative();
    void complete(std::uint32_t nextPc);
    void noteInterruption();
    void reportDispatch() const;

    Frame& top() const { return m_vm.thread->top; }
    Instruction currentInstruction() const { return decodeInstruction(top().method->code()->bytes, top().pc); }

    Vm& m_vm;
    Context m_context;
    Translation m_scratch;
    const Goal* m_goal = nullptr;
    const std::atomic<bool>* m_pause = nullptr;
    Breakpoints* m_breakpoints = nullptr;
    Moment m_start;
    bool m_breakAtNextStep = false;
    /// Ops that are Quickened::ForNow. They are unresolved again before anything but their own thread's bytecode runs.
    std::vector<std::pair<Op*, Op>> m_provisional;
};

} // namespace jvmscope
