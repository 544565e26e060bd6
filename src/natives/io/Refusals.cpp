// Ways out of the machine that a program is refused, each with the exception that Java has for it.

#include "base/Gateway.h"
#include "interpreter/VmOptions.h"
#include "natives/Binding.h"
#include "natives/host/HostSystem.h"

namespace jvmscope {
namespace {

jlong ownProcessId(Vm& vm) {
    return vm.options.time == VmOptions::Time::Real ? vm.gateway.once(host::processId) : 1;
}

/// The program's own process is the only one that it sees.
void bindProcesses(NativeTable& table) {
    NativeClass process(table, "java/lang/ProcessImpl");
    process.doNothing({"init"});
    process.bind("forkAndExec", [](Vm&) {
        throw JavaError{thrown::Io, "error=1, Operation not permitted: jvmscope lets a program start no process"};
    });

    NativeClass handle(table, "java/lang/ProcessHandleImpl");
    handle.doNothing({"initNative", "getProcessPids0", "destroy0"});
    handle.bind("getCurrentPid0", [](Vm& vm) { return ownProcessId(vm); });
    handle.bind("isAlive0", [](Vm& vm, jlong id) { return id == ownProcessId(vm) ? jlong{0} : jlong{-1}; });
    handle.bind("parent0", [](Vm&) { return jlong{-1}; });
    NativeClass(table, "java/lang/ProcessHandleImpl$Info").doNothing({"info0"});
}

} // namespace

void bindRefusals(NativeTable& table) {
    bindProcesses(table);

    NativeClass(table, "jdk/internal/vm/ForeignLinkerSupport").doNothing({"isSupported0"});
    NativeClass(table, "java/lang/foreign/Linker").replace("nativeLinker", "()Ljava/lang/foreign/Linker;", [](Vm&) {
        throw JavaError{thrown::UnsupportedOperation, "jvmscope lets a program make no foreign calls"};
    });

    // With no DISPLAY in its environment, the JDK is headless of its own accord.
    NativeClass(table, "sun/awt/PlatformGraphicsInfo")
        .replace("getDefaultHeadlessMessage", "()Ljava/lang/String;",
                 [](Vm&) { return std::string("jvmscope lets a program open no windows"); });
    // These dialogs measure their text, which takes a native library, before they ask for a window.
    for (const char* dialog : {"javax/swing/JOptionPane", "javax/swing/JFileChooser"})
        NativeClass(table, dialog).replace("updateUI", "()V", [](Vm&) {
            throw JavaError{"java/awt/HeadlessException"};
        });
}

} // namespace jvmscope
