#include "interpreter/Initialization.h"

#include "interpreter/Allocation.h"
#include "interpreter/Scheduler.h"
#include "interpreter/StringTable.h"
#include "interpreter/Throwables.h"
#include "linker/ClassStore.h"
#include "linker/Linker.h"

#include <algorithm>
#include <fmt/format.h>

namespace jvmscope {
namespace {

bool isUsable(const Vm& vm, const Class& type) {
    return type.state == ClassState::Initialized ||
           (type.state == ClassState::Initializing && type.initializingThread == vm.thread->id);
}

bool declaresDefaultMethod(const Class& interface) {
    return std::ranges::any_of(interface.methods, [](const Method& method) {
        return !method.flags.isAbstract() && !method.flags.isStatic() && method.name != "<clinit>";
    });
}

Slot constantValueOf(Vm& vm, const ConstantPool& pool, const Field& field) {
    const PoolIndex index = *field.info->constantValue;
    switch (pool.tag(index)) {
    case ConstantTag::String: return toSlot(vm.strings.intern(pool.string(index)));
    case ConstantTag::Long:
    case ConstantTag::Double: return toSlot(pool.longValue(index));
    default: return toSlot(field.type == BasicType::Boolean ? pool.intValue(index) & 1 : pool.intValue(index));
    }
}

/// The steps are those of JVMS 5.5. Threads switch only between tasks' turns, so the initialization lock needs no
/// object: waiting for it is a state of the thread.
class Initialize final : public Task {
public:
    Initialize(Class& type, const Reason& reason) : m_type(type), m_reason(reason) {}

    void resume(Vm& vm) override {
        if (!m_isClaimed && !claim(vm))
            return;
        if (!supertypesAreReady(vm))
            return;
        vm.linker.report(m_type, Phase::Initialize, Edge::Begin, m_reason);
        m_hasBegun = true;
        Method* initializer = m_type.declaredMethod("<clinit>", "()V");
        if (!initializer)
            return returned(vm, {});
        vm.thread->worksForSystem = !m_type.isProgramClass;
        call(vm, *initializer);
    }

    void returned(Vm& vm, Slot /*result*/) override {
        conclude(vm, ClassState::Initialized);
        vm.linker.report(m_type, Phase::Initialize, Edge::End, m_reason);
    }

    // Steps 7, 10 and 11.
    bool intercept(Vm& vm, Object throwable) override {
        if (!m_isClaimed)
            return false;
        conclude(vm, ClassState::Erroneous);
        vm.linker.report(m_type, Phase::Initialize, Edge::Fail, m_reason, {throwable.type().name});
        m_type.initializationError = summarize(vm, throwable).address();
        if (m_hasBegun && !isInstanceOf(vm, throwable, "java/lang/Error"))
            throw JavaError{thrown::InInitializer, std::nullopt, throwable.address()};
        throw JavaThrow{throwable.address()};
    }

private:
    // Steps 1 to 6.
    bool claim(Vm& vm) {
        vm.linker.link(m_type, m_reason);
        if (isUsable(vm, m_type)) {
            finish(vm);
            return false;
        }
        if (m_type.state == ClassState::Erroneous)
            throw JavaError{thrown::NoClassDefFound, "Could not initialize class " + m_type.binaryName(),
                            m_type.initializationError};
        if (m_type.state == ClassState::Initializing) {
            reportWait(vm);
            vm.thread->awaitedClass = &m_type;
            vm.scheduler.block(ThreadState::AwaitingClass);
            return false;
        }
        m_type.state = ClassState::Initializing;
        m_type.initializingThread = vm.thread->id;
        m_isClaimed = true;
        vm.isWary |= m_type.name == "sun/misc/Unsafe" || m_type.name == "sun/reflect/ReflectionFactory";
        for (const Field& field : m_type.fields)
            if (field.info && field.info->constantValue)
                storeValue(&m_type.statics[raw(field.offset)], field.type,
                           constantValueOf(vm, m_type.file->pool, field));
        return true;
    }

    void reportWait(Vm& vm) const {
        const Thread& holder = *vm.scheduler.threads().at(m_type.initializingThread);
        vm.events.report(InitWaitEvent{m_type.name, m_type.loader->name, m_type.loader->id,
                                       vm.store.intern(vm.scheduler.nameOf(holder))},
                         m_type.isProgramClass ? Origin::Program : Origin::Jdk);
    }

    // Step 7.
    bool supertypesAreReady(Vm& vm) const {
        if (m_type.isInterface())
            return true;
        if (m_type.super && !ensureInitialized(vm, *m_type.super, Trigger::Subclass, &m_type))
            return false;
        return interfacesAreReady(vm, m_type);
    }

    bool interfacesAreReady(Vm& vm, const Class& below) const {
        const auto isPending = [&](const Class* each) { return !isUsable(vm, *each) && declaresDefaultMethod(*each); };
        return std::ranges::none_of(below.allInterfaces, isPending) ||
               std::ranges::all_of(below.interfaces, [&](Class* interface) {
                   return interfacesAreReady(vm, *interface) &&
                          (!isPending(interface) || ensureInitialized(vm, *interface, Trigger::Implementer, &m_type));
               });
    }

    void conclude(Vm& vm, ClassState state) {
        m_type.state = state;
        vm.scheduler.wakeAll(ThreadState::AwaitingClass, &m_type);
        finish(vm);
    }

    /// The cause of each later NoClassDefFoundError, as HotSpot words it.
    static Object summarize(Vm& vm, Object throwable) {
        const Object message = throwable.get("detailMessage");
        const Object summary = newBareThrowable(
            vm, thrown::InInitializer,
            fmt::format("Exception {}{}{} [in thread \"{}\"]", throwable.type().binaryName(), message ? ": " : "",
                        message ? message.modifiedUtf8() : "", vm.scheduler.nameOf(*vm.thread)));
        summary.set("backtrace", throwable.get("backtrace"));
        summary.set("depth", throwable.get<std::int32_t>("depth"));
        return summary;
    }

    Class& m_type;
    Reason m_reason;
    bool m_isClaimed = false;
    bool m_hasBegun = false;
};

} // namespace

bool ensureInitialized(Vm& vm, Class& type, Trigger trigger, const Class* onBehalfOf) {
    if (isUsable(vm, type))
        return true;
    pushTask<Initialize>(*vm.thread, type, Reason{.trigger = trigger, .subject = onBehalfOf ? onBehalfOf->name : ""});
    return false;
}

void requireInitialized(const Vm& vm, Class& type, Trigger trigger) {
    if (!isUsable(vm, type))
        throw NeedsInitialization{&type, trigger};
}

} // namespace jvmscope
