#include "machine/Diagnosis.h"

#include "classfile/ModifiedUtf8.h"
#include "interpreter/Monitors.h"
#include "interpreter/Roots.h"
#include "interpreter/Scheduler.h"
#include "interpreter/StackWalk.h"
#include "interpreter/Waits.h"
#include "linker/Linker.h"
#include "memory/Heap.h"

#include <fmt/format.h>
#include <unordered_set>

namespace jvmscope {
namespace {

std::string quotedName(const Vm& vm, const Thread& thread) {
    return '"' + vm.scheduler.nameOf(thread) + '"';
}

std::string parkingReason(const Vm& vm, const Thread& thread) {
    const auto [blocker, owner] = obstacleOf(vm, thread);
    if (!blocker)
        return "is parked";
    return fmt::format("waits for a {}{}", blocker.type().binaryName(),
                       owner ? fmt::format(", held by \"{}\"", owner.get("name").utf8()) : "");
}

std::string waitingReason(const Vm& vm, const Thread& thread) {
    if (thread.isSuspended)
        return "is suspended";
    if (thread.state == ThreadState::AwaitingClass)
        return fmt::format("waits for class {}, which {} is initializing", thread.awaitedClass->binaryName(),
                           quotedName(vm, *vm.scheduler.threads().at(thread.awaitedClass->initializingThread)));
    if (thread.state == ThreadState::Parked)
        return parkingReason(vm, thread);
    const Object object(vm, thread.monitor->object);
    if (thread.state == ThreadState::Blocked)
        return fmt::format("waits for the lock of a {}, held by {}", object.type().binaryName(),
                           thread.monitor->owner ? quotedName(vm, *thread.monitor->owner) : "no thread");
    if (const Thread* joined = object.hasField("eetop") ? vm.scheduler.threadOf(object) : nullptr)
        return fmt::format("waits for {} to end", quotedName(vm, *joined));
    return fmt::format("waits to be notified on a {}", object.type().binaryName());
}

std::string whereInProgram(const Vm& vm, const Thread& thread) {
    for (StackWalk walk(vm, thread); walk; walk.next()) {
        if (walk->method->owner->isProgramClass) {
            const CodePlace place = placeOf(*walk->method, walk->pc);
            return fmt::format(", at {}.{}({}:{})", toBinaryName(place.className), place.method, place.sourceFile,
                               place.line);
        }
    }
    return {};
}

/// Hashes the objects that the roots lead to, where they lie and what they hold.
class Digest final : public RootVisitor {
public:
    explicit Digest(const Vm& vm) : m_vm(vm) {}

    template <typename T>
    void add(T value) {
        addBytes(std::as_bytes(std::span(&value, 1)));
    }
    void addBytes(std::span<const std::byte> bytes) {
        m_hash = m_hash * 0x100000001B3 ^
                 std::hash<std::string_view>{}({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    }

    void visit(Address& slot) override {
        add(slot);
        if (slot != Address::Null && m_seen.insert(slot).second)
            m_unread.push_back(slot);
    }

    std::uint64_t finish() {
        while (!m_unread.empty()) {
            const Object object(m_vm, m_unread.back());
            m_unread.pop_back();
            addBytes({object.memory(), m_vm.objects.sizeOf(object.address())});
            for (const FieldOffset offset : object.type().referenceOffsets)
                visit(*reinterpret_cast<Address*>(object.memory() + raw(offset)));
            if (object.type().kind == ShapeKind::ReferenceArray)
                for (Address& element : object.elements<Address>())
                    visit(element);
        }
        return m_hash;
    }

private:
    const Vm& m_vm;
    std::uint64_t m_hash = 0;
    std::unordered_set<Address> m_seen;
    std::vector<Address> m_unread;
};

void addStack(Digest& digest, const Vm& vm, const Thread& thread) {
    digest.add(thread.state);
    for (StackWalk walk(vm, thread); walk; walk.next()) {
        digest.add(vm.offsetOf(walk->method));
        digest.add(walk->pc);
        const std::vector<SlotType> types = walk.slotTypes();
        for (std::size_t index = 0; index < types.size(); ++index) {
            if (types[index] == SlotType::Long || types[index] == SlotType::Double)
                digest.add(walk.slot(index));
            else if (types[index] != SlotType::Unusable && types[index] != SlotType::SecondHalf)
                digest.add(fromSlot<std::uint32_t>(walk.slot(index)));
        }
    }
}

} // namespace

std::string deadlockReport(const Vm& vm) {
    std::string report = "Deadlock: no thread can go on.";
    for (const auto& [id, thread] : vm.scheduler.threads())
        if (worksForProgram(vm, *thread) && (thread->state != ThreadState::AwaitingOthers || thread->isSuspended) &&
            thread->state != ThreadState::Runnable && thread->state != ThreadState::Sleeping)
            report += fmt::format("\n  {} {}", quotedName(vm, *thread),
                                  modifiedToUtf8(waitingReason(vm, *thread) + whereInProgram(vm, *thread)));
    return report;
}

std::uint64_t digest(const Vm& vm) {
    Digest digest(vm);
    digest.add(vm.now);
    digest.add(vm.thread->id);
    digest.add(std::array{vm.heap.used(), vm.heap.capacity(), vm.heap.collections(), vm.heap.systemUsed()});
    for (const Class* type : vm.linker.classes()) {
        digest.add(type->state);
        digest.addBytes(type->statics);
    }
    for (const auto& [id, thread] : vm.scheduler.threads())
        addStack(digest, vm, *thread);
    VmRoots(vm).visitRoots(digest);
    return digest.finish();
}

} // namespace jvmscope
