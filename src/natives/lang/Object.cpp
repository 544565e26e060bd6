#include "interpreter/Monitors.h"
#include "interpreter/StackWalk.h"
#include "interpreter/StringTable.h"
#include "interpreter/Throwables.h"
#include "memory/Heap.h"
#include "natives/Binding.h"
#include "natives/lang/Interrupts.h"

namespace jvmscope {
namespace {

/// The end of Object.wait, which has to get the lock back first.
class Reenter final : public Task {
public:
    explicit Reenter(Address object) : m_object(object) {}

    void resume(Vm& vm) override {
        if (!vm.monitors.reenter(m_object))
            return;
        // JLS 17.2.4: a thread that is notified and interrupted must not lose the notification.
        if (!std::exchange(vm.thread->wasNotified, false))
            throwIfInterrupted(vm);
        finish(vm);
    }

    void visitReferences(RootVisitor& visitor) override { visitor.visit(m_object); }

private:
    Address m_object;
};

void waitOn(Vm& vm, Object self, jlong millis) {
    if (millis < 0)
        throw JavaError{thrown::IllegalArgument, "timeout value is negative"};
    if (vm.monitors.holds(self.address()))
        throwIfInterrupted(vm);
    vm.monitors.wait(self.address(), millis == 0 ? std::nullopt : std::optional(nanosOfMillis(millis)));
    pushTask<Reenter>(*vm.thread, self.address());
}

std::optional<Slot> existingMirror(Vm& vm, const Slot* arguments) {
    const Address mirror = vm.classOf(fromSlot<Address>(arguments[0])).mirror;
    return mirror == Address::Null ? std::nullopt : std::optional(toSlot(mirror));
}

void copyContent(const Vm& vm, Address original, Address copy) {
    const std::uint32_t header = vm.objects.classOffset + 4;
    const Object target(vm, copy);
    std::memcpy(target.memory() + header, Object(vm, original).memory() + header, vm.objects.sizeOf(copy) - header);
    target.noteReferenceStore();
}

std::optional<Slot> copyIntoBuffer(Vm& vm, const Slot* arguments) {
    const auto original = fromSlot<Address>(arguments[0]);
    const Class& type = vm.classOf(original);
    if (!type.isArray() || !goesToProgramHeap(vm, Maker::Library))
        return std::nullopt;
    const Address copy = vm.heap.programBuffer().tryArray(vm.heap.base(), type, vm.objects.lengthOf(original));
    if (copy == Address::Null)
        return std::nullopt;
    copyContent(vm, original, copy);
    return toSlot(copy);
}

/// No constructor runs for a clone, so Object.clone itself makes it finalizable.
class RegisterClone final : public Task {
public:
    explicit RegisterClone(Address clone) : m_clone(clone) {}

    void resume(Vm& vm) override { call(vm, *vm.known.registerFinalizer, {toSlot(m_clone)}); }
    void returned(Vm& vm, Slot /*result*/) override { finish(vm, toSlot(m_clone)); }
    void visitReferences(RootVisitor& visitor) override { visitor.visit(m_clone); }

private:
    Address m_clone;
};

Object shallowCopy(Vm& vm, Object self) {
    Class& type = self.type();
    if (!isInstanceOf(vm, self, "java/lang/Cloneable"))
        throw JavaError{thrown::CloneNotSupported, type.binaryName()};
    StackWalk caller(vm, *vm.thread);
    caller.next();
    const Maker maker = caller ? makerOf(*caller->method->owner, type) : Maker::Library;
    const Object copy = newProgramObject(vm, type, type.isArray() ? self.length() : 0, maker);
    copyContent(vm, fromSlot<Address>(vm.thread->top.locals[0]), copy.address()); // The original may have moved.
    if (type.hasFinalizer)
        pushTask<RegisterClone>(*vm.thread, copy.address());
    return copy;
}

} // namespace

void bindObject(NativeTable& table) {
    NativeClass object(table, "java/lang/Object");
    object.bind("getClass", [](Vm&, Object self) { return &self.type(); }, existingMirror);
    object.leaf("hashCode", [](Vm& vm, Object self) { return vm.monitors.identityHash(self.address()); });
    object.bind("clone", [](Vm& vm, Object self) { return shallowCopy(vm, self); }, copyIntoBuffer);
    object.bind("notify", [](Vm& vm, Object self) { vm.monitors.notify(self.address(), Monitors::Notify::One); });
    object.bind("notifyAll", [](Vm& vm, Object self) { vm.monitors.notify(self.address(), Monitors::Notify::All); });
    object.bind({"wait", "wait0"}, [](Vm& vm, Object self, jlong millis) { waitOn(vm, self, millis); });

    NativeClass(table, "java/lang/String").bind("intern", [](Vm& vm, Object self) { return vm.strings.intern(self); });
    NativeClass(table, "java/lang/StringUTF16").doNothing({"isBigEndian"});
}

} // namespace jvmscope
