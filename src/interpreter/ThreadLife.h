#pragma once

#include "interpreter/Task.h"

namespace jvmscope {

/// The task at the bottom of a thread's stack: it runs the thread's work, hands on what that throws, and ends the
/// java.lang.Thread.
class ThreadLife : public Task {
public:
    void resume(Vm& vm) final;
    bool intercept(Vm& vm, Object throwable) override;
    void visitReferences(RootVisitor& visitor) override;

protected:
    ~ThreadLife() = default;

    bool isWorking() const { return m_stage == Stage::Working; }
    /// As Task::resume. False once the work is done.
    virtual bool work(Vm& vm) = 0;
    /// As Task::resume, after the java.lang.Thread has ended.
    virtual void afterlife(Vm& vm) = 0;

private:
    enum class Stage : std::uint8_t { Working, Dispatching, Exiting, Notifying, Over };

    void announceEnd(Vm& vm);

    Stage m_stage = Stage::Working;
    bool m_isInHandler = false; ///< Of uncaught exceptions.
    Address m_uncaught = Address::Null;
};

/// Thread.start.
void startThread(Vm& vm, Object javaThread);

} // namespace jvmscope
