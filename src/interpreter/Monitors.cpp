#include "interpreter/Monitors.h"

#include "interpreter/Scheduler.h"
#include "memory/Heap.h"

#include <algorithm>

namespace jvmscope {
namespace {

// The pointers in mark words are made up, so that they are the same in each run.
constexpr std::uint64_t monitorSpacing = 0x80;
constexpr std::uint64_t firstMonitorAddress = 0x5000'0000;

std::uint64_t lockRecordAddress(const Thread& thread, std::size_t index) {
    return 0x7000'0000 + (raw(thread.id) % 0x1000) * 0x1'0000 + (index % 0x1000) * 0x10;
}

std::uint64_t biasOf(const Thread& thread) {
    return raw(thread.id) + 1;
}

LockRecord* outermostRecord(Thread& thread, Address object) {
    const auto record = std::ranges::find(thread.locks, object, &LockRecord::object);
    return record == thread.locks.end() ? nullptr : &*record;
}

bool hasRecord(const Thread& thread, Address object) {
    return std::any_of(thread.locks.rbegin(), thread.locks.rend(),
                       [object](const LockRecord& record) { return record.object == object; });
}

[[noreturn]] void throwNotOwner() {
    throw JavaError{thrown::IllegalMonitorState, "current thread is not owner"};
}

} // namespace

Monitors::Monitors(Vm& vm)
    : m_vm(vm), m_profile(vm.heap.profile()), m_isRecorded(vm.heap.options().record), m_monitors(&vm.arena),
      m_spare(&vm.arena) {}

bool Monitors::tryEnter(Address object, const Slot* methodFrame) {
    Thread& thread = *m_vm.thread;
    if (m_profile.lockStyle >= LockStyle::LockStack && !thread.locks.empty())
        makeRoomOnLockStack(thread, object);
    MarkWord mark = markOf(object);
    const bool takesBias = mark.isBiased() && mark.biasOwner() == 0;
    if (mark.isBiased()) [[unlikely]] {
        if (takesBias)
            setMark(object, mark.withBiasOwner(biasOf(thread)));
        else if (mark.biasOwner() != biasOf(thread))
            revokeBias(object);
        mark = markOf(object);
    }
    const bool isFree = mark.tag() == LockTag::Unlocked && !mark.isBiased();
    const bool isOutermost = isFree || !hasRecord(thread, object);
    if (isOutermost && mark.tag() != LockTag::Unlocked) {
        Monitor* monitor = monitorOf(object);
        if (!monitor || monitor->owner)
            return false;
        monitor->owner = &thread;
    }
    LockRecord& record = thread.locks.emplace_back(object, isOutermost, 0, methodFrame);
    if (isFree)
        lockLightly(thread, record, mark);
    report(object, LockChange::Enter);
    note(object, takesBias ? MarkChange::Bias : MarkChange::Lock);
    return true;
}

/// The lock stack has eight entries, and takes an object again only directly above itself. What does not fit gets a
/// monitor: the object that comes again, or else the one that was locked first.
void Monitors::makeRoomOnLockStack(const Thread& thread, Address object) {
    constexpr std::size_t capacity = 8;
    const LockTag tag = markOf(object).tag();
    if (tag == LockTag::Monitor || (tag == LockTag::Unlocked && thread.locks.size() < capacity))
        return;
    std::array<Address, capacity> stack{}; // From the top.
    std::size_t size = 0;
    for (auto record = thread.locks.rbegin(); record != thread.locks.rend() && size < capacity; ++record)
        if (markOf(record->object).tag() == LockTag::Locked)
            stack[size++] = record->object;
    if (std::ranges::find(stack, object) != stack.end()) {
        if (size == capacity || stack.front() != object)
            inflate(object);
    } else if (size == capacity) {
        inflate(stack.back());
    }
}

void Monitors::lockLightly(Thread& thread, LockRecord& record, MarkWord unlocked) {
    record.displacedMark = unlocked.bits();
    const MarkWord locked = unlocked.withTag(LockTag::Locked);
    const std::uint64_t pointer = lockRecordAddress(thread, static_cast<std::size_t>(&record - thread.locks.data()));
    setMark(record.object, locked.isDisplaced() ? locked.withPointer(pointer, LockTag::Locked) : locked);
}

void Monitors::revokeBias(Address object) {
    Thread* const owner = ownerOf(object);
    setMark(object, markOf(object).withoutBias());
    if (owner)
        lockLightly(*owner, *outermostRecord(*owner, object), markOf(object));
    note(object, MarkChange::Revoke);
}

Monitor& Monitors::inflate(Address object) {
    if (Monitor* known = monitorOf(object))
        return *known;
    if (markOf(object).isBiased())
        revokeBias(object);
    if (m_spare.empty()) {
        m_spare.push_back(&m_vm.arena.make<Monitor>(&m_vm.arena));
        m_spare.back()->index = static_cast<std::uint32_t>(m_monitors.size());
        m_monitors.push_back(m_spare.back());
    }
    Monitor& monitor = *m_spare.back();
    m_spare.pop_back();
    const MarkWord mark = markOf(object);
    monitor.object = object;
    monitor.owner = ownerOf(object);
    monitor.displacedMark = mark.isDisplaced() ? outermostRecord(*monitor.owner, object)->displacedMark
                                               : mark.withTag(LockTag::Unlocked).bits();
    const MarkWord tagged = mark.withTag(LockTag::Monitor);
    const std::uint64_t pointer = firstMonitorAddress + monitor.index * monitorSpacing;
    // The side table of a compact header is keyed by the hash.
    setMark(object, tagged.isDisplaced() ? tagged.withPointer(pointer, LockTag::Monitor) : hashed(tagged));
    report(object, LockChange::Inflate);
    note(object, MarkChange::Inflate);
    return monitor;
}

Monitor* Monitors::monitorOf(Address object) const {
    const MarkWord mark = markOf(object);
    if (mark.tag() != LockTag::Monitor)
        return nullptr;
    if (mark.isDisplaced())
        return m_monitors[(mark.pointer() - firstMonitorAddress) / monitorSpacing];
    return *std::ranges::find(m_monitors, object, &Monitor::object);
}

Thread* Monitors::ownerOf(Address object) const {
    if (const Monitor* monitor = monitorOf(object))
        return monitor->owner;
    if (markOf(object).tag() == LockTag::Locked || markOf(object).isBiased())
        for (const auto& [id, thread] : m_vm.scheduler.threads())
            if (hasRecord(*thread, object))
                return thread;
    return nullptr;
}

bool Monitors::holds(Address object) {
    if (markOf(object).isBiased()) [[unlikely]]
        revokeBias(object);
    return hasRecord(*m_vm.thread, object);
}

void Monitors::awaitEntry(Address object) {
    Monitor& monitor = inflate(object);
    monitor.entrants.push_back(m_vm.thread);
    m_vm.thread->monitor = &monitor;
    m_vm.scheduler.block(ThreadState::Blocked);
    report(object, LockChange::Block);
    note(object, MarkChange::Block);
}

void Monitors::release(Monitor& monitor) {
    monitor.owner = nullptr;
    if (monitor.entrants.empty())
        return;
    m_vm.scheduler.wake(*monitor.entrants.front());
    monitor.entrants.erase(monitor.entrants.begin());
}

bool Monitors::exit(Address object) {
    const auto& locks = m_vm.thread->locks;
    for (std::size_t index = locks.size(); index-- > 0;) {
        if (locks[index].object == object) {
            leave(index);
            return true;
        }
    }
    return false;
}

bool Monitors::exitMethod(const Slot* methodFrame) {
    const auto& locks = m_vm.thread->locks;
    for (std::size_t index = locks.size(); index-- > 0;)
        if (locks[index].methodFrame == methodFrame)
            return exit(locks[index].object);
    return false;
}

void Monitors::leave(std::size_t recordIndex) {
    auto& locks = m_vm.thread->locks;
    const LockRecord& record = locks[recordIndex];
    report(record.object, LockChange::Exit);
    if (record.isOutermost) {
        const MarkWord mark = markOf(record.object);
        if (mark.tag() == LockTag::Monitor)
            release(*monitorOf(record.object));
        else if (mark.tag() == LockTag::Locked)
            setMark(record.object,
                    mark.isDisplaced() ? MarkWord(m_profile, record.displacedMark) : mark.withTag(LockTag::Unlocked));
    }
    note(record.object, MarkChange::Unlock);
    locks.erase(locks.begin() + static_cast<std::ptrdiff_t>(recordIndex));
}

void Monitors::wait(Address object, std::optional<std::int64_t> timeoutNanos) {
    if (!holds(object))
        throwNotOwner();
    Monitor& monitor = inflate(object);
    monitor.waiters.push_back(m_vm.thread);
    m_vm.thread->monitor = &monitor;
    release(monitor);
    m_vm.scheduler.block(ThreadState::Waiting, timeoutNanos);
    report(object, LockChange::Wait);
    note(object, MarkChange::Wait);
}

bool Monitors::reenter(Address object) {
    Monitor& monitor = *monitorOf(object);
    std::erase(monitor.waiters, m_vm.thread);
    if (monitor.owner) {
        awaitEntry(object);
        return false;
    }
    monitor.owner = m_vm.thread;
    note(object, MarkChange::Lock);
    return true;
}

void Monitors::notify(Address object, Notify whom) {
    if (!holds(object))
        throwNotOwner();
    Monitor* monitor = monitorOf(object);
    if (!monitor)
        return;
    // One that a timeout or an interrupt has woken is no longer waiting, and must not use up the notification.
    std::erase_if(monitor->waiters, [](const Thread* waiter) { return waiter->state != ThreadState::Waiting; });
    const auto end =
        whom == Notify::All || monitor->waiters.empty() ? monitor->waiters.end() : monitor->waiters.begin() + 1;
    for (auto waiter = monitor->waiters.begin(); waiter != end; ++waiter) {
        m_vm.scheduler.keepWaiting(**waiter, ThreadState::Blocked);
        (*waiter)->wasNotified = true;
        monitor->entrants.push_back(*waiter);
    }
    monitor->waiters.erase(monitor->waiters.begin(), end);
}

MarkWord Monitors::hashed(MarkWord mark) {
    while (mark.hash() == 0)
        mark = mark.withHash(m_vm.scheduler.nextIdentityHash());
    return mark;
}

std::uint32_t Monitors::identityHash(Address object) {
    if (markOf(object).isBiased()) [[unlikely]]
        revokeBias(object);
    const MarkWord mark = markOf(object);
    if (!mark.isDisplaced()) [[likely]] {
        if (mark.hash() == 0) {
            setMark(object, hashed(mark));
            note(object, MarkChange::Hash);
        }
        return markOf(object).hash();
    }
    if (mark.tag() == LockTag::Locked)
        if (const MarkWord kept(m_profile, outermostRecord(*ownerOf(object), object)->displacedMark); kept.hash() != 0)
            return kept.hash();
    Monitor& monitor = inflate(object);
    const MarkWord kept = hashed({m_profile, monitor.displacedMark});
    if (std::exchange(monitor.displacedMark, kept.bits()) != kept.bits())
        note(object, MarkChange::Hash);
    return kept.hash();
}

DisplacedMarks Monitors::displacedMarks() const {
    DisplacedMarks marks;
    for (Monitor* monitor : m_monitors)
        marks.try_emplace(monitor->object, &monitor->displacedMark);
    for (const auto& [id, thread] : m_vm.scheduler.threads())
        for (LockRecord& record : thread->locks)
            marks.try_emplace(record.object, &record.displacedMark);
    return marks;
}

void Monitors::visitWeakRoots(RootVisitor& visitor) {
    for (Monitor* monitor : m_monitors)
        visitor.visit(monitor->object);
}

void Monitors::recycle() {
    m_spare.clear();
    for (Monitor* monitor : m_monitors)
        if (monitor->object == Address::Null)
            m_spare.push_back(monitor);
}

void Monitors::noteRecorded(Address object, MarkChange change) const {
    m_vm.classOf(object).hasChangedMarks = true;
    if (m_listener)
        (*m_listener)(object, change);
}

void Monitors::reportIfWanted(Address object, LockChange change) const {
    if (!m_reports && !m_vm.events.wantsDetail())
        return;
    const auto number = m_vm.heap.numberOf(object);
    const Method* method = m_vm.thread->top.method;
    const bool isProgram = number || (method && method->owner->isProgramClass);
    m_vm.events.report(LockEvent{m_vm.classOf(object).name, number.value_or(ObjectNumber{}), change},
                       isProgram ? Origin::Program : Origin::Jdk);
}

} // namespace jvmscope
