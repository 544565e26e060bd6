// What the JDK asks about the VM and its services, most of which this one does without.
#include "interpreter/Scheduler.h"
#include "interpreter/Task.h"
#include "interpreter/VmOptions.h"
#include "natives/Binding.h"

#include <algorithm>

namespace jvmscope {
namespace {

constexpr jlong nanosPerSecond = 1'000'000'000;

jint signalNumber(Object name) {
    constexpr auto names = std::to_array<std::string_view>(
        {"",     "HUP",  "INT",  "QUIT", "ILL",    "TRAP",   "ABRT",  "BUS",  "FPE",  "KILL", "USR1",
         "SEGV", "USR2", "PIPE", "ALRM", "TERM",   "STKFLT", "CHLD",  "CONT", "STOP", "TSTP", "TTIN",
         "TTOU", "URG",  "XCPU", "XFSZ", "VTALRM", "PROF",   "WINCH", "IO",   "PWR",  "SYS"});
    const auto found = std::find(names.begin() + 1, names.end(), name.utf8());
    return found == names.end() ? -1 : static_cast<jint>(found - names.begin());
}

void newCounterBuffer(Vm& vm, jint size) {
    Class& buffer = vm.bootClass("java/nio/ByteBuffer");
    requireInitialized(vm, buffer);
    callForResult(vm, requiredMethod(buffer, "allocate"), {toSlot(size)});
}

} // namespace

void bindVmQueries(NativeTable& table) {
    NativeClass machine(table, "jdk/internal/misc/VM");
    machine.doNothing({"initialize"});
    machine.bind({"getuid", "geteuid", "getgid", "getegid"}, [](Vm&) { return jlong{-1}; });
    machine.bind("getRuntimeArguments", [](Vm& vm) { return newArray(vm, *vm.known.string, 0); });
    machine.bind("getNanoTimeAdjustment", [](Vm& vm, jlong seconds) {
        const jlong now = vm.scheduler.wallNanos();
        return std::abs(now / nanosPerSecond - seconds) >= (jlong{1} << 32) ? -1 : now - seconds * nanosPerSecond;
    });

    NativeClass archive(table, "jdk/internal/misc/CDS");
    archive.doNothing({"isDumpingClassList0", "isDumpingArchive0", "isSharingEnabled0", "getCDSConfigStatus",
                       "initializeFromArchive", "needsClassInitBarrier0"});
    // The order of Set.of and Map.of follows from this number, which must not be 0.
    archive.bind("getRandomSeedForDumping", [](Vm& vm) { return static_cast<jlong>(vm.options.seed << 1 | 1); });

    // The host's signals come through pendingHostSignal, so nothing is installed here.
    NativeClass signal(table, "jdk/internal/misc/Signal");
    signal.bind("findSignal0", [](Vm&, Object name) { return signalNumber(name); });
    signal.doNothing({"handle0"});
    signal.bind("raise0", [](Vm& vm, jint number) {
        callForResult(vm, requiredMethod(vm.bootClass("jdk/internal/misc/Signal"), "dispatch"), {toSlot(number)});
    });

    NativeClass perf(table, "jdk/internal/perf/Perf");
    perf.bind("createLong", [](Vm& vm) { newCounterBuffer(vm, sizeof(jlong)); });
    perf.bind("createByteArray",
              [](Vm& vm, Object, Object, jint, jint, Object, jint size) { newCounterBuffer(vm, size); });
    perf.bind("highResCounter", [](Vm& vm) { return vm.scheduler.nanoTime(); });
    perf.bind("highResFrequency", [](Vm&) { return nanosPerSecond; });

    NativeClass scoped(table, "jdk/internal/misc/ScopedMemoryAccess");
    scoped.bind("closeScope0", [](Vm&) { return true; }); // An access to memory that is freed meanwhile throws.
    NativeClass(table, "jdk/internal/misc/PreviewFeatures").bind("isPreviewEnabled", [](Vm& vm) {
        return vm.options.enablePreview;
    });
    NativeClass(table, "java/util/concurrent/atomic/AtomicLong").bind("VMSupportsCS8", [](Vm&) { return true; });
    NativeClass vectors(table, "jdk/internal/vm/vector/VectorSupport");
    vectors.bind("getMaxLaneCount", [](Vm&) { return jint{-1}; });
    vectors.bind("getCPUFeatures", [](Vm&) { return std::string(); });
}

} // namespace jvmscope
