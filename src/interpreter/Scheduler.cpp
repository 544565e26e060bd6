#include "interpreter/Scheduler.h"

#include "base/Gateway.h"
#include "interpreter/Allocation.h"
#include "interpreter/HostSignal.h"
#include "interpreter/StackWalk.h"
#include "interpreter/Task.h"
#include "interpreter/VmOptions.h"
#include "memory/Heap.h"

#include <algorithm>
#include <chrono>
#include <thread>

namespace jvmscope {
namespace {

// Turns are prime, so that they do not keep ending at the same place in a loop.
constexpr std::uint64_t turnAlone = 1'000'003;
constexpr std::uint64_t turnInCompany = 20'011;

constexpr std::int64_t nanosPerBytecode = 5;
/// Counted time starts at 2025-01-01T09:00Z.
constexpr std::int64_t countedEpochNanos = 1'735'722'000'000'000'000;
constexpr std::int64_t nanosToNoticeSignal = 50'000'000;
constexpr std::size_t smallestStack = 64 << 10;
constexpr std::size_t largestStack = std::size_t{4} << 30;

/// SplitMix64. The generators of <random> are too large to copy with each checkpoint.
std::uint64_t nextRandom(std::uint64_t& state) {
    std::uint64_t bits = state += 0x9E3779B97F4A7C15;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB;
    return bits ^ (bits >> 31);
}

template <typename Clock>
std::int64_t readHostClock() {
    return std::chrono::nanoseconds(Clock::now().time_since_epoch()).count();
}

/// The bits are those of JVMTI, as jdk.internal.misc.VM reads them.
std::int32_t threadStatusOf(const Thread& thread) {
    constexpr int alive = 0x1;
    const int waiting = alive | 0x80 | (thread.deadline ? 0x20 : 0x10);
    switch (thread.state) {
    case ThreadState::Blocked: return alive | 0x400;
    case ThreadState::Waiting: return waiting | 0x100;
    case ThreadState::Sleeping: return waiting | 0x40;
    case ThreadState::Parked: return waiting | 0x200;
    case ThreadState::Ended: return 0x2;
    default: return alive | 0x4;
    }
}

class DispatchSignal final : public Task {
public:
    explicit DispatchSignal(std::int32_t number) : m_number(number) {}

    void resume(Vm& vm) override {
        call(vm, requiredMethod(vm.bootClass("jdk/internal/misc/Signal"), "dispatch"), {toSlot(m_number)});
    }
    void returned(Vm& vm, Slot /*result*/) override { finish(vm); }

private:
    std::int32_t m_number;
};

// The idle Reference Handler does the work of HotSpot's Signal Dispatcher, which is to start a thread.
void deliverSignal(Scheduler& scheduler) {
    for (const auto& [id, thread] : scheduler.threads()) {
        if (thread->state == ThreadState::AwaitingReferences) {
            pushTask<DispatchSignal>(*thread, pendingHostSignal.exchange(0));
            return scheduler.wake(*thread);
        }
    }
}

} // namespace

std::span<Slot> StackPool::stack(std::uint32_t ordinal, std::size_t size) {
    auto& region = m_regions[{ordinal, size}];
    try {
        if (!region)
            region = std::make_unique<Region>(size);
    } catch (const std::bad_alloc&) {
        throw JavaError{thrown::OutOfMemory, "unable to create native thread: the host has no room for its stack"};
    }
    return {reinterpret_cast<Slot*>(region->base()), size / sizeof(Slot)};
}

Object threadFieldsOf(Object javaThread) {
    return javaThread.hasField("holder") ? javaThread.get("holder") : javaThread;
}

bool isVirtualThread(Object javaThread) {
    return javaThread.type().name == "java/lang/ThreadBuilders$BoundVirtualThread";
}

std::vector<Object> platformThreads(const Vm& vm) {
    std::vector<Object> alive;
    for (const auto& [id, thread] : vm.scheduler.threads())
        if (const Object each(vm, thread->object); each && !isVirtualThread(each))
            alive.push_back(each);
    return alive;
}

Scheduler::Scheduler(Vm& vm)
    : m_vm(vm), m_threads(&vm.arena), m_ready(&vm.arena), m_sleepers(&vm.arena), m_spare(&vm.arena),
      m_scheduleRandom(vm.options.seed), m_hashRandom(~vm.options.seed) {}

Thread* Scheduler::threadOf(Object javaThread) const {
    const auto handle = javaThread.get<std::int64_t>("eetop");
    const auto found = m_threads.find(ThreadId{static_cast<std::uint32_t>(handle - 1)});
    return found == m_threads.end() ? nullptr : found->second;
}

std::string Scheduler::nameOf(const Thread& thread) const {
    const Object name = thread.object == Address::Null ? Object() : Object(m_vm, thread.object).get("name");
    return name ? name.utf8() : "main";
}

std::optional<std::string> Scheduler::nameOf(ThreadId thread) const {
    if (const auto ended = m_namesOfEnded.find(thread); ended != m_namesOfEnded.end())
        return std::string(ended->second);
    const auto alive = m_threads.find(thread);
    return alive == m_threads.end() ? std::nullopt : std::optional(nameOf(*alive->second));
}

Thread& Scheduler::spawn(std::size_t stackSize) {
    if (m_threads.size() >= threadLimit)
        throw JavaError{thrown::OutOfMemory, "unable to create native thread: jvmscope runs at most " +
                                                 std::to_string(threadLimit) + " threads"};
    const std::size_t size =
        alignUp(std::clamp(stackSize ? stackSize : m_vm.options.stackSize, smallestStack, largestStack), 4096);
    const auto spare = std::ranges::find(m_spare, size, [](const Thread* each) { return each->stack.size_bytes(); });
    Thread* thread = spare == m_spare.end() ? &m_vm.arena.make<Thread>(&m_vm.arena) : *spare;
    const std::span<Slot> stack = spare == m_spare.end() ? m_vm.stacks.stack(m_stacksMade++, size) : thread->stack;
    if (spare != m_spare.end()) {
        *spare = m_spare.back();
        m_spare.pop_back();
        *thread = Thread(&m_vm.arena);
    }
    thread->id = ThreadId{m_threadsMade++};
    thread->stack = stack;
    m_threads.emplace(thread->id, thread);
    m_peakThreadCount = std::max(m_peakThreadCount, m_threads.size());
    m_ready.push_back(thread);
    if (m_vm.thread)
        m_turnEnd = std::min(m_turnEnd, Position{raw(m_vm.now.position) + turnLength(*m_vm.thread)});
    return *thread;
}

void Scheduler::attach(Thread& thread, Object javaThread) {
    thread.object = javaThread.address();
    javaThread.set("eetop", std::int64_t{raw(thread.id)} + 1);
    if (const Object fields = threadFieldsOf(javaThread))
        thread.isDaemon = fields.get<bool>("daemon");
    setState(thread, thread.state);
}

void Scheduler::detach() {
    Thread& thread = *m_vm.thread;
    Object(m_vm, thread.object).set("eetop", std::int64_t{0});
    setState(thread, ThreadState::Ended);
    thread.state = ThreadState::Runnable;
    constexpr std::size_t mostNamesKept = 256;
    if (m_namesOfEnded.size() < mostNamesKept)
        m_namesOfEnded.emplace(thread.id, nameOf(thread));
    thread.object = Address::Null;
}

void Scheduler::setState(Thread& thread, ThreadState state) {
    thread.state = state;
    thread.timesBlocked += state == ThreadState::Blocked ? 1 : 0;
    thread.timesWaited += state >= ThreadState::Waiting && state <= ThreadState::Parked ? 1 : 0;
    if (thread.object == Address::Null)
        return;
    if (const Object fields = threadFieldsOf({m_vm, thread.object}))
        fields.set("threadStatus", threadStatusOf(thread));
}

void Scheduler::block(ThreadState state, std::optional<std::int64_t> timeoutNanos) {
    Thread& thread = *m_vm.thread;
    if (timeoutNanos) {
        constexpr std::int64_t century = std::int64_t{100} * 365 * 86'400 * 1'000'000'000;
        thread.deadline = nanoTime() + std::min(*timeoutNanos, century);
        m_sleepers.emplace(std::pair(*thread.deadline, thread.id), &thread);
    }
    thread.turnsInARow = 0;
    setState(thread, state);
}

void Scheduler::end() {
    Thread& thread = *m_vm.thread;
    thread.state = ThreadState::Ended;
    m_threads.erase(thread.id);
    m_spare.push_back(&thread);
    if (!thread.isDaemon && !m_threads.empty() && m_threads.begin()->second->state == ThreadState::AwaitingOthers)
        wake(*m_threads.begin()->second);
}

void Scheduler::clearDeadline(Thread& thread) {
    if (const auto deadline = std::exchange(thread.deadline, std::nullopt))
        m_sleepers.erase({*deadline, thread.id});
}

void Scheduler::wake(Thread& thread) {
    clearDeadline(thread);
    thread.monitor = nullptr;
    thread.awaitedClass = nullptr;
    setState(thread, ThreadState::Runnable);
    m_ready.push_back(&thread);
}

void Scheduler::wakeAll(ThreadState state, const Class* awaited) {
    for (const auto& [id, thread] : m_threads)
        if (thread->state == state && thread->awaitedClass == awaited)
            wake(*thread);
}

void Scheduler::keepWaiting(Thread& thread, ThreadState state) {
    clearDeadline(thread);
    setState(thread, state);
}

void Scheduler::wakeSleepers() {
    if (pendingHostSignal != 0)
        deliverSignal(*this);
    if (m_sleepers.empty())
        return;
    const std::int64_t time = nanoTime();
    while (!m_sleepers.empty() && m_sleepers.begin()->first.first <= time)
        wake(*m_sleepers.begin()->second);
}

// The JDK's own threads wake now and then for ever, which must not hide a deadlock.
bool Scheduler::hasSleeperOfProgram() const {
    return std::ranges::any_of(m_sleepers,
                               [this](const auto& sleeper) { return worksForProgram(m_vm, *sleeper.second); });
}

bool Scheduler::awaitSleeper() {
    if (!hasSleeperOfProgram())
        return false;
    const std::int64_t delay = std::max<std::int64_t>(0, m_sleepers.begin()->first.first - nanoTime());
    if (m_vm.options.time == VmOptions::Time::Counted) {
        m_nanosSkipped += delay;
        return true;
    }
    return m_vm.gateway.once([delay] {
        std::this_thread::sleep_for(std::chrono::nanoseconds(std::min(delay, nanosToNoticeSignal)));
        return true;
    });
}

bool Scheduler::startTurn() {
    Thread* const previous = m_vm.thread;
    const bool wasRunning = previous && previous->state == ThreadState::Runnable;
    wakeSleepers();
    if (wasRunning) {
        ++previous->turnsInARow;
        m_ready.push_back(previous);
    }
    while (m_ready.empty()) {
        if (!awaitSleeper())
            return false;
        wakeSleepers();
    }
    if (m_vm.options.seed != 0)
        std::swap(m_ready.front(), m_ready[nextRandom(m_scheduleRandom) % m_ready.size()]);
    Thread& next = *m_ready.front();
    m_ready.pop_front();
    beginTurn(next);
    return true;
}

void Scheduler::giveTurnTo(Thread& thread) {
    if (m_vm.thread->state == ThreadState::Runnable)
        m_ready.push_back(m_vm.thread);
    std::erase(m_ready, &thread);
    beginTurn(thread);
    m_turnEnd = Position{raw(m_vm.now.position) + turnInCompany}; // Whatever the seed, long enough to take a step.
}

void Scheduler::beginTurn(Thread& thread) {
    const std::uint64_t lastTurn = raw(m_vm.now.position) - raw(std::exchange(m_turnStart, m_vm.now.position));
    if (m_vm.thread)
        m_vm.thread->bytecodesRun += lastTurn;
    if (m_vm.thread && m_vm.thread != &thread)
        interruptAllocation(m_vm);
    if (std::exchange(m_vm.thread, &thread) != &thread)
        m_vm.heap.setThread(thread.id);
    // A turn of one of the JDK's own threads must not show in the program's steps.
    if (!thread.isService && std::exchange(m_lastProgramThread, thread.id) != thread.id)
        m_vm.leaveInterruptedStep();
    m_turnEnd = Position{raw(m_vm.now.position) + turnLength(thread)};
}

// Seed 0 takes turns in order, each as long as starting a thread takes on HotSpot. Other seeds begin with turns of a
// few bytecodes, so that a short program has its races, and lengthen them for a thread that keeps running.
std::uint64_t Scheduler::turnLength(const Thread& thread) {
    if (m_ready.empty())
        return turnAlone;
    if (m_vm.options.seed == 0)
        return turnInCompany;
    const std::uint64_t longest = std::min(turnInCompany, 24 + std::uint64_t{thread.turnsInARow} * 4);
    return 1 + nextRandom(m_scheduleRandom) % longest;
}

bool Scheduler::othersCanRun() const {
    return !m_ready.empty() || pendingHostSignal != 0 || hasSleeperOfProgram();
}

std::int64_t Scheduler::nanoTime() {
    if (m_vm.options.time == VmOptions::Time::Real)
        return m_vm.gateway.once(readHostClock<std::chrono::steady_clock>);
    return cpuNanosOfAll() + m_nanosSkipped;
}

std::int64_t Scheduler::wallNanos() {
    if (m_vm.options.time == VmOptions::Time::Real)
        return m_vm.gateway.once(readHostClock<std::chrono::system_clock>);
    return countedEpochNanos + nanoTime();
}

std::int64_t Scheduler::cpuNanos(const Thread& thread) const {
    const std::uint64_t inThisTurn = &thread == m_vm.thread ? raw(m_vm.now.position) - raw(m_turnStart) : 0;
    return static_cast<std::int64_t>(thread.bytecodesRun + inThisTurn) * nanosPerBytecode;
}

std::int64_t Scheduler::cpuNanosOfAll() const {
    return static_cast<std::int64_t>(m_vm.now.position) * nanosPerBytecode;
}

std::uint32_t Scheduler::nextIdentityHash() {
    return static_cast<std::uint32_t>(nextRandom(m_hashRandom));
}

} // namespace jvmscope
