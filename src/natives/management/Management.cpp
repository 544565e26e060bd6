// The figures behind java.lang.management that programs commonly print. The machine has none of the optional features.

#include "interpreter/Task.h"
#include "interpreter/VmOptions.h"
#include "linker/Linker.h"
#include "memory/Heap.h"
#include "natives/Binding.h"
#include "natives/management/StartTime.h"

#include <algorithm>

namespace jvmscope {
namespace {

void bindRuntimeFigures(NativeTable& table) {
    NativeClass natives(table, "sun/management/VMManagementImpl");
    natives.doNothing({"initOptionalSupportFields", "getUnloadedClassCount", "getVerboseClass", "getVerboseGC",
                       "isThreadCpuTimeEnabled", "isThreadAllocatedMemoryEnabled",
                       "isThreadContentionMonitoringEnabled"});
    natives.bind("getVersion0", [](Vm&) { return std::string("4.0"); });
    natives.bind("getVmArguments0", [](Vm& vm) {
        return newArrayOf(vm, *vm.known.string, vm.options.properties, [&](const auto& property) {
            return newString(vm, "-D" + property.first + '=' + property.second);
        });
    });
    natives.bind("getStartupTime", [](Vm& vm) { return vm.state<StartTime>().wallNanos / std::micro::den; });
    natives.bind("getUptime0",
                 [](Vm& vm) { return (vm.scheduler.nanoTime() - vm.state<StartTime>().nanoTime) / std::micro::den; });
    natives.bind("getAvailableProcessors", [](Vm& vm) {
        callForResult(vm, requiredMethod(vm.bootClass("java/lang/Runtime"), "availableProcessors"), {Slot{}});
    });
    natives.bind("getProcessId", [](Vm& vm) {
        Class& handles = vm.bootClass("java/lang/ProcessHandleImpl");
        requireInitialized(vm, handles);
        callForResult(vm, requiredMethod(handles, "getCurrentPid0"), {});
    });
    natives.bind("getTotalClassCount", [](Vm& vm) {
        return jlong{
            std::ranges::count_if(vm.linker.classes(), [](const Class* type) { return type->file != nullptr; })};
    });
    natives.bind("getLiveThreadCount", [](Vm& vm) { return static_cast<jint>(vm.scheduler.threads().size()); });
    natives.bind("getDaemonThreadCount", [](Vm& vm) {
        return static_cast<jint>(
            std::ranges::count_if(vm.scheduler.threads(), [](const auto& entry) { return entry.second->isDaemon; }));
    });
    NativeClass(table, "sun/management/ThreadImpl").bind("getThreads", [](Vm& vm) {
        return newArrayOf(vm, vm.bootClass("java/lang/Thread"), vm.scheduler.threads(),
                          [&](const auto& entry) { return Object(vm, entry.second->object); });
    });
}

void bindMemoryFigures(NativeTable& table) {
    NativeClass natives(table, "sun/management/MemoryImpl");
    natives.bind("getMemoryPools0",
                 [](Vm& vm) { return newArray(vm, vm.bootClass("java/lang/management/MemoryPoolMXBean"), 0); });
    natives.bind("getMemoryManagers0",
                 [](Vm& vm) { return newArray(vm, vm.bootClass("java/lang/management/MemoryManagerMXBean"), 0); });
    natives.bind("getMemoryUsage0", [](Vm& vm, Object, bool ofHeap) {
        constexpr jlong undefined = -1;
        const jlong used = ofHeap ? jlong{vm.heap.used()} : std::ssize(vm.arena.used());
        const jlong committed = ofHeap ? jlong{vm.heap.capacity()} : used;
        const jlong limit = ofHeap ? jlong{vm.heap.options().maximumSize} : undefined;
        constructForResult(
            vm, vm.bootClass("java/lang/management/MemoryUsage"), "(JJJJ)V",
            {toSlot(undefined), Slot{}, toSlot(used), Slot{}, toSlot(committed), Slot{}, toSlot(limit), Slot{}});
    });
}

} // namespace

void bindManagement(NativeTable& table) {
    bindRuntimeFigures(table);
    bindMemoryFigures(table);
    NativeClass(table, "com/sun/management/internal/OperatingSystemImpl").doNothing({"initialize0"});
    NativeClass(table, "jdk/internal/platform/CgroupMetrics").doNothing({"isUseContainerSupport"});
}

} // namespace jvmscope
