#include "natives/lang/StackTraces.h"

#include "classfile/NullPointerMessage.h"
#include "interpreter/StackWalk.h"
#include "interpreter/StringTable.h"
#include "interpreter/code/Plan.h"
#include "linker/Loader.h"
#include "natives/Binding.h"

namespace jvmscope {
namespace {

void fillStackTrace(Vm& vm, Object elements, Object backtrace) {
    std::size_t index = 0;
    for (const TracedFrame frame : backtrace ? backtrace.elements<TracedFrame>() : std::span<TracedFrame>())
        fillStackTraceElement(vm, elements.at(index++), frame.method(vm), frame.pc);
}

Object helpfulMessageOf(Vm& vm, Object exception) {
    const Object backtrace = exception.get("backtrace");
    if (!backtrace || backtrace.length() == 0)
        return {};
    const TracedFrame frame = backtrace.elements<TracedFrame>().front();
    const Method& method = frame.method(vm);
    const bool isKnown =
        method.plan && method.plan->analysis && method.plan->analysis->isReachable(frame.pc) && !frame.isBelowHidden;
    const auto message = isKnown ? nullPointerMessage(*method.owner->file, *method.info, frame.pc) : std::nullopt;
    return message ? newString(vm, *message) : Object();
}

} // namespace

void fillStackTraceElement(Vm& vm, Object element, const Method& method, std::uint32_t pc) {
    const auto textOrNull = [&](std::string_view text) { return text.empty() ? Object() : vm.strings.intern(text); };
    Class& owner = *method.owner;
    const CodePlace place = placeOf(method, pc);
    element.set("declaringClassObject", mirrorOf(vm, owner));
    element.set("declaringClass", vm.strings.intern(owner.binaryName()));
    element.set("methodName", vm.strings.intern(method.name));
    element.set("fileName", textOrNull(place.sourceFile));
    element.set("lineNumber", method.flags.isNative() ? -2 : place.line == 0 ? -1 : static_cast<jint>(place.line));
    element.set("moduleName", textOrNull(owner.module->name));
    element.set("moduleVersion", textOrNull(owner.module->version));
    if (const Object loader{vm, owner.loader->object})
        element.set("classLoaderName", loader.get("name"));
}

Object newStackTrace(Vm& vm, Object backtrace, std::size_t depthLimit) {
    Class& type = vm.bootClass("java/lang/StackTraceElement");
    requireInitialized(vm, type);
    const auto frames = backtrace.elements<TracedFrame>();
    return newArrayOf(vm, type, frames.first(std::min(depthLimit, frames.size())), [&](TracedFrame frame) {
        const Object element = newInstance(vm, type);
        fillStackTraceElement(vm, element, frame.method(vm), frame.pc);
        return element;
    });
}

void bindStackTraces(NativeTable& table) {
    NativeClass(table, "java/lang/Throwable").bind("fillInStackTrace", [](Vm& vm, Object self) {
        fillInStackTrace(vm, self);
        return self;
    });
    NativeClass(table, "java/lang/NullPointerException").bind("getExtendedNPEMessage", [](Vm& vm, Object self) {
        return helpfulMessageOf(vm, self);
    });
    NativeClass element(table, "java/lang/StackTraceElement");
    element.bind("initStackTraceElements", [](Vm& vm, Object elements, Object throwable) {
        fillStackTrace(vm, elements, throwable.get("backtrace"));
    });
    element.bind("initStackTraceElements",
                 [](Vm& vm, Object elements, Object backtrace, jint) { fillStackTrace(vm, elements, backtrace); });
}

} // namespace jvmscope
