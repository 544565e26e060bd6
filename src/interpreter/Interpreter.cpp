#include "interpreter/Interpreter.h"

#include "base/Gateway.h"
#include "interpreter/Allocation.h"
#include "interpreter/Breakpoints.h"
#include "interpreter/Initialization.h"
#include "interpreter/JavaLoaders.h"
#include "interpreter/Monitors.h"
#include "interpreter/Scheduler.h"
#include "interpreter/Throwables.h"
#include "interpreter/code/CodeSpace.h"
#include "interpreter/code/Translator.h"
#include "memory/Heap.h"

namespace jvmscope {
namespace {

constexpr std::uint64_t mostFuel = 1U << 30;

} // namespace

Stop Interpreter::run(const Goal& goal, const std::atomic<bool>* pause) {
    Breakpoints breakpoints(m_vm, goal);
    m_goal = &goal;
    m_pause = pause;
    m_vm.monitors.setListener(goal.hearMark ? &goal.hearMark : nullptr);
    m_vm.monitors.setReporting(goal.lockDetail);
    m_breakpoints = &breakpoints;
    m_start = m_vm.now;
    m_context.vm = &m_vm;
    m_context.metadata = m_vm.arena.base();
    m_context.heapBase = m_vm.heap.base();
    m_context.known = m_vm.known;
    m_context.booleanArrayWord = m_vm.linker.arrayOf(m_vm.linker.primitive(BasicType::Boolean)).classWord;

    std::optional<Interruption> interruption;
    std::optional<Stop> stop;
    while (!stop) {
        try {
            if (interruption)
                recover(*std::exchange(interruption, std::nullopt));
            stop = loop();
        } catch (JavaError& error) {
            interruption = std::move(error);
        } catch (const JavaThrow& thrownObject) {
            interruption = thrownObject;
        } catch (const NeedsLoading& need) {
            interruption = need;
        } catch (const NeedsInitialization& need) {
            interruption = need;
        } catch (const std::bad_alloc&) {
            interruption = JavaError{thrown::OutOfMemory, "Metaspace"};
        } catch (const AwaitInput&) {
            stop = Stop::NeedsInput;
        }
    }
    forgetProvisionalOps();
    m_vm.monitors.setListener(nullptr);
    m_vm.monitors.setReporting(false);
    return *stop;
}

void Interpreter::recover(const Interruption& interruption) {
    if (const auto* error = std::get_if<JavaError>(&interruption))
        return raise(m_vm, *error);
    if (const auto* thrownObject = std::get_if<JavaThrow>(&interruption))
        return unwind(m_vm, {m_vm, thrownObject->throwable});
    noteInterruption();
    if (const auto* need = std::get_if<NeedsLoading>(&interruption))
        return askLoader(m_vm, *need);
    const auto& need = std::get<NeedsInitialization>(interruption);
    ensureInitialized(m_vm, *need.type, need.trigger);
}

// Whatever costs no bytecode is done at once, so that a count of bytecodes names one state of the machine.
Stop Interpreter::loop() {
    while (!m_vm.exitStatus) {
        const Thread* thread = m_vm.thread;
        if (!thread || thread->state != ThreadState::Runnable) {
            if (!startTurn())
                return Stop::Deadlock;
        } else if (!thread->top.method) {
            forgetProvisionalOps();
            thread->task->resume(m_vm);
        } else if (thread->isSuspended) {
            m_vm.scheduler.block(ThreadState::AwaitingOthers);
        } else if (thread->stoppedWith != Address::Null) {
            throw JavaThrow{std::exchange(m_vm.thread->stoppedWith, Address::Null)};
        } else if (thread->top.stage == Frame::Stage::Entering) {
            runFrom(0, 0, 0);
        } else if (thread->top.method->native) {
            const bool isDone = thread->top.stage == Frame::Stage::Returning;
            runFrom(thread->top.method->plan->firstBodyOp + (isDone ? 1 : 0), affordable(), 0);
        } else if (m_vm.heap.wantsCollection()) {
            collectGarbage(m_vm, CollectionCause::AllocationFailure);
        } else if (m_vm.now.position >= m_vm.scheduler.turnEnd()) {
            startTurn();
        } else {
            m_breakpoints->armNewMethods();
            if (const auto stop = checkGoal()) {
                m_breakAtNextStep &= *stop != Stop::Breakpoint;
                return *stop;
            }
            runBytecodes();
        }
    }
    return Stop::Exited;
}

bool Interpreter::startTurn() {
    forgetProvisionalOps();
    return m_vm.scheduler.startTurn();
}

std::optional<Stop> Interpreter::checkGoal() const {
    const Frame& frame = top();
    const auto isBreak = [&] {
        return m_breakpoints->isBreak(*frame.method, frame.pc) && (!m_goal->breakIf || m_goal->breakIf(m_vm));
    };
    if (frame.method->owner->isProgramClass) {
        const bool isNewStep = m_vm.now != m_start && m_vm.interruptedStep != m_vm.now.step;
        if (isNewStep && (m_breakAtNextStep || isBreak()))
            return Stop::Breakpoint;
        if (m_goal->step && m_vm.now.step >= *m_goal->step)
            return Stop::Arrived;
    } else if (m_goal->inJdk && m_vm.now.position != m_start.position && isBreak()) {
        return Stop::Breakpoint;
    }
    if (m_goal->position && m_vm.now.position >= *m_goal->position)
        return Stop::Arrived;
    if (m_pause && m_pause->load(std::memory_order_relaxed))
        return Stop::Paused;
    return std::nullopt;
}

Fuel Interpreter::affordable() const {
    const auto until = [](auto limit, auto now) { return std::min(mostFuel, limit > now ? raw(limit) - raw(now) : 0); };
    const Position end = std::min(m_vm.scheduler.turnEnd(), m_goal->position.value_or(m_vm.scheduler.turnEnd()));
    if (m_vm.heap.wantsCollection())
        return 0;
    const bool watchesProgram = m_goal->detail || m_breakAtNextStep;
    return fuelOf(until(end, m_vm.now.position), watchesProgram ? 0
                                                 : m_goal->step ? until(*m_goal->step, m_vm.now.step)
                                                                : mostFuel);
}

void Interpreter::runBytecodes() {
    const Frame& frame = top();
    const Plan& plan = *frame.method->plan;
    const Fuel fuel = affordable();
    const Fuel cost = plan.costFrom(frame.pc);
    if (!isOverdrawn(fuel - cost) && !m_breakpoints->isWatched(*frame.method, frame.pc))
        if (const auto op = plan.opAt(frame.pc))
            return runFrom(*op, fuel, cost);
    runWatched(currentInstruction());
}

void Interpreter::runWatched(const Instruction& instruction) {
    const Frame frame = top();
    const Plan& plan = *frame.method->plan;
    // The last instruction of a run is a run of its own, so its op needs only fuel for one.
    if (endsRun(instruction.opcode)) {
        if (m_goal->detail && isInvoke(instruction.opcode))
            reportDispatch();
        return runFrom(*plan.opAt(frame.pc), plan.unit, plan.unit);
    }
    translateOne(*frame.method, instruction, m_vm.heap.options(), m_scratch);
    Trap trap = runHandlers(m_scratch.ops.front(), 0);
    if (trap == Trap::Unresolved) {
        if (!quickenOp(*m_context.op) || m_vm.heap.wantsCollection())
            return;
        trap = runHandlers(m_scratch.ops.front(), 0);
    }
    if (trap == Trap::Stepped)
        complete(m_context.op->a);
    else
        handle(trap, *m_context.op);
}

void Interpreter::runFrom(std::uint32_t opIndex, Fuel fuel, Fuel cost) {
    m_breakpoints->armNewMethods();
    m_vm.isRunningFast = fuel != cost;
    m_context.stepWhenEmpty = raw(m_vm.now.step) + static_cast<std::uint32_t>(fuel);
    Trap trap{};
    try {
        const Method& method = *top().method;
        trap = runHandlers(method.entry[opIndex], fuel - cost, top().locals[method.plan->sites[opIndex].lastResult]);
    } catch (...) { // From a leaf native or a guard.
        settleFrame(Trap::NativeCall, fuel);
        throw;
    }
    settleFrame(trap, fuel);
    handle(trap, *m_context.op);
}

Trap Interpreter::runHandlers(Op& first, Fuel fuel, Slot last) {
    Heap& heap = m_vm.heap;
    m_context.frameLimit = m_vm.thread->frameLimit();
    m_context.buffers = {goesToProgramHeap(m_vm, Maker::Library) ? &heap.programBuffer() : &heap.systemBuffer(),
                         &heap.programBuffer()};
    return m_breakpoints->handlerOf(first)(&first, top().locals, heap.base() + m_vm.objects.classOffset, fuel,
                                           m_context, last, fromSlot<double>(last));
}

/// Makes the top frame and the count of bytecodes what they would be had each instruction run on its own.
void Interpreter::settleFrame(Trap trap, Fuel granted) {
    m_vm.isRunningFast = false;
    Fuel left = m_context.fuel;
    if (trap == Trap::ReturnToTask) {
        top() = {};
    } else {
        Method& method = m_vm.code.ownerOf(m_context.op);
        const Plan& plan = *method.plan;
        const auto index = static_cast<std::size_t>(m_context.op - method.entry);
        const Site& site = plan.sites[index];
        const bool isBeforeBlock = trap == Trap::OutOfFuel || trap == Trap::Break;
        const bool isEntering = index < plan.firstBodyOp;
        top() = {&method, m_context.frame, isBeforeBlock ? site.entryPc : site.pc,
                 isEntering ? Frame::Stage::Entering : Frame::Stage::Running};
        left += isEntering ? 0 : plan.costFrom(top().pc);
        for (const Pending& value :
             std::span(plan.pendings).subspan(site.firstPending, isBeforeBlock ? 0 : site.pendingCount))
            m_context.frame[value.slot] = value.isConstant ? Slot{value.source} : m_context.frame[value.source];
    }
    const Fuel spent = granted - left;
    m_vm.countBytecodes(spent >> 32, spent & 0xFFFF'FFFF);
}

} // namespace jvmscope
