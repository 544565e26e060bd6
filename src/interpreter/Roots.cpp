#include "interpreter/Roots.h"

#include "interpreter/Constants.h"
#include "interpreter/Monitors.h"
#include "interpreter/Scheduler.h"
#include "interpreter/StackWalk.h"
#include "interpreter/StringTable.h"
#include "interpreter/Task.h"
#include "linker/Linker.h"

namespace jvmscope {
namespace {

void visitPlace(RootVisitor& visitor, void* place) {
    visitor.visit(*static_cast<Address*>(place));
}

void visitThread(const Vm& vm, Thread& thread, RootVisitor& visitor) {
    visitor.visit(thread.object);
    visitor.visit(thread.scopedValueCache);
    visitor.visit(thread.stoppedWith);
    for (LockRecord& record : thread.locks)
        visitor.visit(record.object);
    for (Address& kept : thread.keptObjects)
        visitor.visit(kept);
    for (Task* task = thread.task; task; task = task->previous)
        task->visitReferences(visitor);
    for (StackWalk walk(vm, thread); walk; walk.next()) {
        const std::vector<SlotType> types = walk.slotTypes();
        for (std::size_t index = 0; index < types.size(); ++index)
            if (types[index] == SlotType::Reference)
                visitPlace(visitor, &walk.slot(index));
    }
}

void visitClass(Class& type, RootVisitor& visitor) {
    for (Address* each : {&type.mirror, &type.protectionDomain, &type.signers, &type.initializationError})
        if (*each != Address::Null)
            visitor.visit(*each);
    if (type.statics.empty())
        return;
    for (const Field& field : type.fields)
        if (field.type == BasicType::Reference && field.flags.isStatic())
            visitPlace(visitor, &type.statics[raw(field.offset)]);
}

} // namespace

void VmRoots::visitRoots(RootVisitor& visitor) {
    for (const auto& [id, thread] : m_vm.scheduler.threads())
        visitThread(m_vm, *thread, visitor);
    for (Class* type : m_vm.linker.classes())
        visitClass(*type, visitor);
    for (Loader* loader : m_vm.linker.loaders()) {
        visitor.visit(loader->object);
        visitor.visit(loader->unnamedModule.object);
    }
    for (Module* module : m_vm.linker.namedModules())
        visitor.visit(module->object);
    m_vm.constants.visitRoots(visitor);
    visitor.visit(m_vm.pendingReferences);
    visitor.visit(m_vm.spareOutOfMemory);
}

void VmRoots::visitWeakRoots(RootVisitor& visitor) {
    m_vm.monitors.visitWeakRoots(visitor);
    m_vm.strings.visitWeakRoots(visitor);
}

DisplacedMarks VmRoots::displacedMarks() {
    return m_vm.monitors.displacedMarks();
}

void VmRoots::referenceCleared(Address reference) {
    Object(m_vm, reference).set("discovered", std::exchange(m_vm.pendingReferences, reference));
    m_vm.scheduler.wakeAll(ThreadState::AwaitingReferences);
}

} // namespace jvmscope
