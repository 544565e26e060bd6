#include "machine/Boot.h"

#include "interpreter/Allocation.h"
#include "interpreter/Initialization.h"
#include "interpreter/Scheduler.h"
#include "interpreter/Throwables.h"
#include "interpreter/VmOptions.h"
#include "machine/Launch.h"
#include "memory/Roots.h"

#include <algorithm>
#include <fmt/format.h>

namespace jvmscope {
namespace {

FieldOffset offsetIn(const Vm& vm, std::string_view className, std::string_view field) {
    const Field* found = vm.bootClass(className).declaredField(field);
    if (!found)
        throw JavaError{thrown::NoSuchField, fmt::format("{}.{}", className, field)};
    return found->offset;
}

void findKnownClasses(Vm& vm) {
    Known& known = vm.known;
    known.object = &vm.bootClass("java/lang/Object");
    known.string = &vm.bootClass("java/lang/String");
    known.type = &vm.bootClass("java/lang/Class");
    known.byteArray = &vm.bootClass("[B");
    known.registerFinalizer = &requiredMethod(vm.bootClass("java/lang/ref/Finalizer"), "register");
    known.stringValue = offsetIn(vm, "java/lang/String", "value");
    known.stringCoder = offsetIn(vm, "java/lang/String", "coder");
    known.mirroredClass = known.type->injectedOffset;
    known.handleForm = offsetIn(vm, "java/lang/invoke/MethodHandle", "form");
    known.formEntry = offsetIn(vm, "java/lang/invoke/LambdaForm", "vmentry");
    known.memberTarget = vm.bootClass("java/lang/invoke/MemberName").injectedOffset;
    for (Class* type : {known.string, known.type})
        vm.linker.link(*type, {});
    vm.spareOutOfMemory = newBareThrowable(vm, thrown::OutOfMemory, "Java heap space").address();
}

/// The upcalls that start the class library, in HotSpot's order.
class BootJdk final : public Task {
public:
    /// `failure` lasts only while booting, as the task does.
    explicit BootJdk(std::string& failure) : m_failure(failure) {}

    void resume(Vm& vm) override {
        if (advance(vm))
            ++m_stage;
    }

    void returned(Vm& /*vm*/, Slot result) override { m_result = result; }

    bool intercept(Vm& vm, Object throwable) override {
        for (Object each = throwable, last; each && each != last; last = each, each = each.get("cause")) {
            const Object message = each.get("detailMessage");
            m_failure += fmt::format("{}{}: {}", last ? ", caused by " : "", each.type().binaryName(),
                                     message ? message.utf8() : "");
        }
        vm.exitStatus = 1;
        return true;
    }

    void visitReferences(RootVisitor& visitor) override { visitor.visit(m_group); }

private:
    /// False if the stage has to be tried again.
    bool advance(Vm& vm) {
        switch (m_stage) {
        case 0:
            return initialize(vm, {"java/lang/String", "java/lang/System", "java/lang/Class", "java/lang/ThreadGroup",
                                   "java/lang/Thread"});
        case 1: return makeGroup(vm, "()V", {});
        case 2:
            return makeGroup(vm, "(Ljava/lang/ThreadGroup;Ljava/lang/String;)V",
                             {toSlot(m_group), toSlot(newString(vm, "main"))});
        case 3: becomeJavaThread(vm, {vm, m_group}, "main"); return true;
        case 4: return initialize(vm, {"java/lang/Module", "jdk/internal/misc/UnsafeConstants"});
        case 5: describeHost(vm); return true;
        case 6: return initialize(vm, {"java/lang/reflect/Method", "java/lang/ref/Finalizer"});
        case 7: return callSystem(vm, "initPhase1", {});
        case 8:
            return initialize(vm, {thrown::OutOfMemory, thrown::StackOverflow, "java/lang/invoke/MethodHandle",
                                   "java/lang/invoke/MemberName", "java/lang/invoke/MethodHandleNatives"});
        case 9: return callSystem(vm, "initPhase2", {toSlot(true), toSlot(false)});
        case 10:
            if (m_result != Slot{})
                throw JavaError{thrown::Internal, "the module system did not start"};
            return callSystem(vm, "initPhase3", {});
        default:
            finish(vm);
            vm.scheduler.block(ThreadState::AwaitingOthers);
            return true;
        }
    }

    bool makeGroup(Vm& vm, std::string_view descriptor, std::initializer_list<Slot> arguments) {
        Class& type = vm.bootClass("java/lang/ThreadGroup");
        m_group = newInstance(vm, type).address();
        std::vector<Slot> all{toSlot(m_group)};
        all.insert(all.end(), arguments);
        call(vm, requiredMethod(type, "<init>", descriptor), all);
        return true;
    }

    bool callSystem(Vm& vm, std::string_view phase, std::initializer_list<Slot> arguments) {
        call(vm, requiredMethod(vm.bootClass("java/lang/System"), phase), arguments);
        return true;
    }

    static void describeHost(const Vm& vm) {
        const Class& constants = vm.bootClass("jdk/internal/misc/UnsafeConstants");
        storeTo(staticPlace(constants, "ADDRESS_SIZE0"), std::int32_t{8});
        storeTo(staticPlace(constants, "PAGE_SIZE"), std::int32_t{4096});
        storeTo(staticPlace(constants, "UNALIGNED_ACCESS"), true);
    }

    static bool initialize(Vm& vm, std::initializer_list<std::string_view> names) {
        return std::ranges::all_of(
            names, [&](std::string_view name) { return ensureInitialized(vm, vm.bootClass(name), Trigger::Boot); });
    }

    std::string& m_failure;
    int m_stage = 0;
    Slot m_result{};
    Address m_group = Address::Null;
};

} // namespace

// Booting is over when every thread waits: the JDK's own for work, and the main thread for this function.
Result<void> boot(Vm& vm, Interpreter& interpreter) {
    std::string reason;
    try {
        findKnownClasses(vm);
        Thread& main = vm.scheduler.spawn(0);
        main.worksForSystem = true;
        pushTask<BootJdk>(main, reason);
        if (interpreter.run({}) == Stop::Deadlock && !main.task) {
            launchOn(main);
            vm.scheduler.wake(main);
            vm.scheduler.giveTurnTo(main);
            return {};
        }
    } catch (const JavaError& error) {
        reason = fmt::format("{}: {}", toBinaryName(error.className), error.message.value_or(""));
    }
    return failure(fmt::format("The class library of the JDK at {} did not start ({}). Choose JDK 17, 21 or 25.",
                               vm.options.jdk.home.string(), reason));
}

} // namespace jvmscope
