#include "interpreter/Scheduler.h"
#include "natives/Binding.h"

namespace jvmscope {

void bindReference(NativeTable& table) {
    for (const std::string_view name : {"java/lang/ref/Reference", "java/lang/ref/PhantomReference"}) {
        NativeClass natives(table, name);
        natives.leaf("refersTo0", [](Vm&, Object self, Object object) {
            const FieldOffset referent = self.type().referentOffset;
            return (referent == FieldOffset{} ? self.get("referent") : self.get(referent)) == object;
        });
        natives.leaf("clear0", [](Vm&, Object self) { self.set("referent", Address::Null); });
    }
    NativeClass reference(table, "java/lang/ref/Reference");
    reference.bind("hasReferencePendingList", [](Vm& vm) { return vm.pendingReferences != Address::Null; });
    reference.bind("getAndClearReferencePendingList",
                   [](Vm& vm) { return std::exchange(vm.pendingReferences, Address::Null); });
    reference.bind("waitForReferencePendingList", [](Vm& vm) {
        if (vm.pendingReferences == Address::Null)
            vm.scheduler.block(ThreadState::AwaitingReferences);
    });

    NativeClass finalizer(table, "java/lang/ref/Finalizer");
    finalizer.bind("isFinalizationEnabled", [](Vm&) { return true; });
    finalizer.doNothing({"reportComplete"});
}

} // namespace jvmscope
