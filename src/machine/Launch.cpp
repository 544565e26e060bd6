#include "machine/Launch.h"

#include "interpreter/Allocation.h"
#include "interpreter/Initialization.h"
#include "interpreter/Scheduler.h"
#include "interpreter/ThreadLife.h"
#include "interpreter/VmOptions.h"
#include "linker/Resolution.h"
#include "memory/Roots.h"

#include <algorithm>

namespace jvmscope {
namespace {

constexpr std::string_view launcherHelper = "sun/launcher/LauncherHelper";
constexpr std::int32_t mainWithoutArguments = 1;
constexpr std::int32_t launchClass = 1;
constexpr std::int32_t launchJar = 2;

class Launch final : public ThreadLife {
    enum class Stage : std::uint8_t { FindMain, Construct, CallMain, Attach, ShutDown, Halt };

    bool work(Vm& vm) override {
        switch (m_stage) {
        case Stage::FindMain: findMain(vm); return true;
        case Stage::Construct: construct(vm); return true;
        case Stage::CallMain: callMain(vm); return true;
        default: return false;
        }
    }

    void findMain(Vm& vm) {
        m_group = threadFieldsOf({vm, vm.thread->object}).get("group").address();
        Class& helper = vm.bootClass(launcherHelper);
        if (!ensureInitialized(vm, helper, Trigger::Boot))
            return;
        const bool isJar = !vm.options.jar.empty();
        call(vm, requiredMethod(helper, "checkAndLoadMain"),
             {toSlot(true), toSlot(isJar ? launchJar : launchClass),
              toSlot(newString(vm, isJar ? vm.options.jar.string() : vm.options.mainClass))});
        m_stage = Stage::Construct;
    }

    void returned(Vm& vm, Slot result) override {
        if (m_stage == Stage::Construct)
            m_mainClass = &Object(vm, fromSlot<Address>(result)).mirrored();
    }

    /// JLS 12.1.4. The launcher has chosen, and each release keeps its choice in a field of its own.
    Method& mainMethod(const Vm& vm) const {
        const Class& helper = vm.bootClass(launcherHelper);
        const auto flagsIn = [&](std::string_view field) {
            return helper.declaredField(field) ? loadFrom<std::int32_t>(staticPlace(helper, field)) : 0;
        };
        const bool takesNothing = flagsIn("noArgMain") != 0 || (flagsIn("mainType") & mainWithoutArguments) != 0;
        return lookUpMethod(*m_mainClass, "main", takesNothing ? "()V" : "([Ljava/lang/String;)V");
    }

    void construct(Vm& vm) {
        vm.hasLaunched = true;
        vm.thread->worksForSystem = false;
        if (!ensureInitialized(vm, *m_mainClass, Trigger::MainClass))
            return;
        if (!mainMethod(vm).flags.isStatic()) {
            if (m_mainClass->flags.isAbstract())
                throw JavaError{thrown::InstantiationException, m_mainClass->binaryName()};
            m_instance = newProgramObject(vm, *m_mainClass).address();
            call(vm, lookUpMethod(*m_mainClass, "<init>", "()V"), {toSlot(m_instance)});
        }
        m_stage = Stage::CallMain;
    }

    void callMain(Vm& vm) {
        Method& main = mainMethod(vm);
        const Object words = newArrayOf(vm, *vm.known.string, vm.options.arguments,
                                        [&](const std::string& each) { return newString(vm, each); });
        const std::array arguments{toSlot(std::exchange(m_instance, Address::Null)), toSlot(words)};
        call(vm, main, std::span(arguments).subspan(main.flags.isStatic() ? 1 : 0, main.argumentSlots));
        m_stage = Stage::Attach;
    }

    bool intercept(Vm& vm, Object throwable) override {
        if (m_stage > Stage::Attach) // Not even shutting down works, as when the metaspace is full.
            vm.exitStatus = 1;
        if (isWorking()) {
            m_status = 1;
            m_stage = Stage::Attach;
        }
        return ThreadLife::intercept(vm, throwable);
    }

    void afterlife(Vm& vm) override {
        vm.thread->worksForSystem = true;
        if (m_stage == Stage::Attach) {
            m_stage = Stage::ShutDown;
            return becomeJavaThread(vm, {vm, m_group}, "DestroyJavaVM");
        }
        const auto keepsAlive = [&](const auto& each) { return each.second != vm.thread && !each.second->isDaemon; };
        if (m_stage == Stage::ShutDown && std::ranges::any_of(vm.scheduler.threads(), keepsAlive))
            return vm.scheduler.block(ThreadState::AwaitingOthers);
        Class& shutdown = vm.bootClass("java/lang/Shutdown");
        if (!ensureInitialized(vm, shutdown, Trigger::Boot))
            return;
        if (std::exchange(m_stage, Stage::Halt) == Stage::ShutDown)
            call(vm, requiredMethod(shutdown, "shutdown"));
        else
            call(vm, requiredMethod(shutdown, "halt0"), {toSlot(m_status)});
    }

    void visitReferences(RootVisitor& visitor) override {
        ThreadLife::visitReferences(visitor);
        visitor.visit(m_group);
        visitor.visit(m_instance);
    }

    Stage m_stage = Stage::FindMain;
    Class* m_mainClass = nullptr;
    Address m_group = Address::Null;
    Address m_instance = Address::Null;
    std::int32_t m_status = 0;
};

/// The constructor asks for the current thread, and must find the object that it is constructing.
class AttachThread final : public Task {
public:
    AttachThread(Address group, Address name) : m_group(group), m_name(name) {}

    void resume(Vm& vm) override {
        Class& type = vm.bootClass("java/lang/Thread");
        const Object self = newInstance(vm, type);
        if (self.hasField("priority"))
            self.set("priority", std::int32_t{5});
        vm.thread->object = self.address();
        call(vm, requiredMethod(type, "<init>", "(Ljava/lang/ThreadGroup;Ljava/lang/String;)V"),
             {toSlot(self), toSlot(m_group), toSlot(m_name)});
    }

    void returned(Vm& vm, Slot /*result*/) override {
        vm.scheduler.attach(*vm.thread, {vm, vm.thread->object});
        finish(vm);
    }

private:
    Address m_group;
    Address m_name;
};

} // namespace

void launchOn(Thread& main) {
    pushTask<Launch>(main);
}

void becomeJavaThread(Vm& vm, Object group, std::string_view name) {
    pushTask<AttachThread>(*vm.thread, group.address(), newString(vm, name).address());
}

} // namespace jvmscope
