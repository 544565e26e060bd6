// The figures behind java.lang.management that programs commonly print.

#include "interpreter/Task.h"
#include "interpreter/VmOptions.h"
#include "linker/Linker.h"
#include "memory/Heap.h"
#include "natives/Binding.h"
#include "natives/management/ConstructEach.h"
#include "natives/management/StartTime.h"

#include <algorithm>

namespace jvmscope {
namespace {

void bindRuntimeFigures(NativeTable& table) {
    NativeClass natives(table, "sun/management/VMManagementImpl");
    natives.doNothing({"getUnloadedClassCount", "getVerboseClass", "getVerboseGC", "isThreadAllocatedMemoryEnabled",
                       "isThreadContentionMonitoringEnabled"});
    natives.bind("initOptionalSupportFields", [](Vm& vm) {
        for (const char* feature : {"currentThreadCpuTimeSupport", "otherThreadCpuTimeSupport",
                                    "objectMonitorUsageSupport", "synchronizerUsageSupport"})
            storeTo(staticPlace(vm.bootClass("sun/management/VMManagementImpl"), feature), true);
    });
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
}

constexpr jlong undefinedFigure = -1;
constexpr std::string_view heapPoolName = "Program Heap";

void memoryUsageForResult(Vm& vm, bool ofHeap) {
    const jlong used = ofHeap ? jlong{vm.heap.used()} : std::ssize(vm.arena.used());
    const jlong committed = ofHeap ? jlong{vm.heap.capacity()} : used;
    const jlong limit = ofHeap ? jlong{vm.heap.options().maximumSize} : undefinedFigure;
    constructForResult(
        vm, vm.bootClass("java/lang/management/MemoryUsage"), "(JJJJ)V",
        {toSlot(undefinedFigure), Slot{}, toSlot(used), Slot{}, toSlot(committed), Slot{}, toSlot(limit), Slot{}});
}

void poolsForResult(Vm& vm, std::initializer_list<std::string_view> names) {
    const Object noThreshold = box(vm, BasicType::Long, toSlot(undefinedFigure));
    std::vector<std::vector<Object>> pools;
    for (const std::string_view name : names)
        pools.push_back(
            {newString(vm, name), box(vm, BasicType::Boolean, toSlot(name == heapPoolName)), noThreshold, noThreshold});
    constructEachForResult(vm, newArray(vm, vm.bootClass("java/lang/management/MemoryPoolMXBean"), pools.size()),
                           vm.bootClass("sun/management/MemoryPoolImpl"), "(Ljava/lang/String;ZJJ)V", pools);
}

void managersForResult(Vm& vm, bool withCollector) {
    std::vector<std::vector<Object>> managers;
    if (withCollector)
        managers.push_back({newString(vm, "jvmscope")});
    constructEachForResult(vm, newArray(vm, vm.bootClass("java/lang/management/MemoryManagerMXBean"), managers.size()),
                           vm.bootClass("sun/management/GarbageCollectorImpl"), "(Ljava/lang/String;)V", managers);
}

void bindMemoryFigures(NativeTable& table) {
    NativeClass memory(table, "sun/management/MemoryImpl");
    memory.bind("getMemoryPools0", [](Vm& vm) { poolsForResult(vm, {"Metaspace", heapPoolName}); });
    memory.bind("getMemoryManagers0", [](Vm& vm) { managersForResult(vm, true); });
    memory.bind("getMemoryUsage0", [](Vm& vm, Object, bool ofHeap) { memoryUsageForResult(vm, ofHeap); });
    memory.doNothing({"setVerboseGC"});

    NativeClass pool(table, "sun/management/MemoryPoolImpl");
    pool.bind({"getUsage0", "getPeakUsage0"},
              [](Vm& vm, Object self) { memoryUsageForResult(vm, self.get<bool>("isHeap")); });
    pool.bind("getMemoryManagers0", [](Vm& vm, Object self) { managersForResult(vm, self.get<bool>("isHeap")); });
    pool.doNothing({"getCollectionUsage0", "resetPeakUsage0"});

    NativeClass(table, "sun/management/MemoryManagerImpl").bind("getMemoryPools0", [](Vm& vm) {
        poolsForResult(vm, {heapPoolName});
    });
    NativeClass collector(table, "sun/management/GarbageCollectorImpl");
    collector.bind("getCollectionCount", [](Vm& vm) { return jlong{vm.heap.collections()}; });
    collector.bind("getCollectionTime", [](Vm&) { return undefinedFigure; });
}

/// The computer that a program sees is the machine, whose memory is the program heap.
void bindComputerFigures(NativeTable& table) {
    NativeClass natives(table, "com/sun/management/internal/OperatingSystemImpl");
    natives.doNothing({"initialize0", "getTotalSwapSpaceSize0", "getFreeSwapSpaceSize0"});
    natives.bind("getTotalMemorySize0", [](Vm& vm) { return jlong{vm.heap.options().maximumSize}; });
    natives.bind("getFreeMemorySize0", [](Vm& vm) { return jlong{vm.heap.options().maximumSize} - vm.heap.used(); });
    natives.bind("getProcessCpuTime0", [](Vm& vm) { return vm.scheduler.cpuNanosOfAll(); });
    natives.bind({"getCommittedVirtualMemorySize0", "getOpenFileDescriptorCount0", "getMaxFileDescriptorCount0"},
                 [](Vm&) { return undefinedFigure; });
    natives.bind({"getCpuLoad0", "getProcessCpuLoad0"}, [](Vm&) { return double{undefinedFigure}; });
    NativeClass(table, "jdk/internal/platform/CgroupMetrics").doNothing({"isUseContainerSupport"});
}

} // namespace

void bindManagement(NativeTable& table) {
    bindRuntimeFigures(table);
    bindMemoryFigures(table);
    bindComputerFigures(table);
    NativeClass(table, "sun/management/ClassLoadingImpl").doNothing({"setVerboseClass"});

    // The machine has none of HotSpot's -XX flags.
    NativeClass flags(table, "com/sun/management/internal/Flag");
    flags.doNothing({"initialize", "getInternalFlagCount", "getFlags"});
    flags.bind("getAllFlagNames", [](Vm& vm) { return newArray(vm, *vm.known.string, 0); });
}

} // namespace jvmscope
