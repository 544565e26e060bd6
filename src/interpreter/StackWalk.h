#pragma once

#include "classfile/TypeAnalysis.h"
#include "interpreter/Thread.h"

namespace jvmscope {

class CodeSpace;

/// The frames of a thread from the top down, native ones too, without the tasks between them.
///     for (StackWalk walk(vm, thread); walk; walk.next()) ...
class StackWalk {
public:
    StackWalk(const Vm& vm, const Thread& thread);

    explicit operator bool() const { return m_frame.method != nullptr; }
    const Frame& operator*() const { return m_frame; }
    const Frame* operator->() const { return &m_frame; }
    void next();

    /// What the frame's slots hold: the method's `localCount` locals, then the operands that are still its own.
    std::vector<SlotType> slotTypes() const;
    /// Indexed as slotTypes.
    Slot& slot(std::size_t index) const {
        return index < m_frame.method->localCount ? m_frame.locals[index] : m_frame.locals[index + 1];
    }

private:
    void leaveTasks();

    const CodeSpace& m_code;
    Frame m_frame;
    const Task* m_task;
    const Slot* m_calleeLocals = nullptr;
};

/// A thread of the JDK's own does so only while it runs a finalizer or a cleaning action.
bool worksForProgram(const Vm& vm, const Thread& thread);
CodePlace placeOf(const Method& method, std::uint32_t pc);

} // namespace jvmscope
