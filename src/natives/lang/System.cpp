#include "interpreter/Monitors.h"
#include "interpreter/Scheduler.h"
#include "memory/Heap.h"
#include "natives/Binding.h"
#include "natives/host/OpenFiles.h"

#include <fmt/format.h>

namespace jvmscope {
namespace {

std::string_view copyKindOf(const Class& array) {
    return array.component->isPrimitive() ? array.component->name : "object array";
}

void checkCopyTypes(const Class& from, const Class& to) {
    if (!from.isArray() || !to.isArray())
        throw JavaError{thrown::ArrayStore,
                        fmt::format("arraycopy: {} type {} is not an array", from.isArray() ? "destination" : "source",
                                    (from.isArray() ? to : from).binaryName())};
    if (from.component->basicType != to.component->basicType)
        throw JavaError{thrown::ArrayStore, fmt::format("arraycopy: type mismatch: can not copy {}[] into {}[]",
                                                        copyKindOf(from), copyKindOf(to))};
}

[[noreturn]] void throwCopyBounds(Object from, jint fromIndex, Object to, jint toIndex, jint count) {
    const auto outside = [](std::string_view which, jlong index, Object array) {
        return fmt::format("{} index {} out of bounds for {}[{}]", which, index, copyKindOf(array.type()),
                           array.length());
    };
    const std::string fault = fromIndex < 0 ? outside("source", fromIndex, from)
                              : toIndex < 0 ? outside("destination", toIndex, to)
                              : count < 0   ? fmt::format("length {} is negative", count)
                              : count > from.length() - fromIndex
                                  ? outside("last source", jlong{fromIndex} + count, from)
                                  : outside("last destination", jlong{toIndex} + count, to);
    throw JavaError{thrown::ArrayIndex, "arraycopy: " + fault};
}

void copyCheckingEach(const Vm& vm, std::span<const Address> from, Address* to, const Class& source,
                      const Class& target) {
    for (const Address element : from) {
        if (element != Address::Null && !vm.classOf(element).isSubtypeOf(target))
            throw JavaError{
                thrown::ArrayStore,
                target.isSubtypeOf(source)
                    ? fmt::format(
                          "arraycopy: element type mismatch: can not cast one of the elements of {}[] to the type "
                          "of the destination array, {}",
                          source.binaryName(), target.binaryName())
                    : fmt::format("arraycopy: type mismatch: can not copy {}[] into {}[]", source.binaryName(),
                                  target.binaryName())};
        *to++ = element;
    }
}

void copyArray(const Vm& vm, Object from, jint fromIndex, Object to, jint toIndex, jint count) {
    const Class& source = from.type();
    const Class& target = to.type();
    if (&source != &target || !source.isArray())
        checkCopyTypes(source, target);
    if ((fromIndex | toIndex | count) < 0 || count > from.length() - fromIndex || count > to.length() - toIndex)
        throwCopyBounds(from, fromIndex, to, toIndex, count);
    const auto placeOf = [&](Object array, jint index) {
        return array.memory() + source.elementsOffset + static_cast<std::size_t>(index) * source.elementSize;
    };
    const auto size = static_cast<std::size_t>(count);
    if (target.kind == ShapeKind::ReferenceArray)
        to.noteReferenceStore();
    if (source.isSubtypeOf(target))
        std::memmove(placeOf(to, toIndex), placeOf(from, fromIndex), size * source.elementSize);
    else
        copyCheckingEach(vm, from.elements<Address>().subspan(static_cast<std::size_t>(fromIndex), size),
                         to.elements<Address>().data() + toIndex, *source.component, *target.component);
}

void setStream(const Vm& vm, std::string_view field, Object stream) {
    storeTo(staticPlace(vm.bootClass("java/lang/System"), field), stream.address());
}

} // namespace

void bindSystem(NativeTable& table) {
    NativeClass system(table, "java/lang/System");
    system.leaf("arraycopy", [](Vm& vm, Object from, jint fromIndex, Object to, jint toIndex, jint count) {
        copyArray(vm, from, fromIndex, to, toIndex, count);
    });
    system.leaf("identityHashCode",
                [](Vm& vm, Object object) { return object ? vm.monitors.identityHash(object.address()) : 0; });
    system.bind("nanoTime", [](Vm& vm) { return vm.scheduler.nanoTime(); });
    system.bind("currentTimeMillis", [](Vm& vm) { return vm.scheduler.wallNanos() / 1'000'000; });
    system.bind("setIn0", [](Vm& vm, Object stream) { setStream(vm, "in", stream); });
    system.bind("setOut0", [](Vm& vm, Object stream) { setStream(vm, "out", stream); });
    system.bind("setErr0", [](Vm& vm, Object stream) { setStream(vm, "err", stream); });

    NativeClass runtime(table, "java/lang/Runtime");
    // Enough for parallel streams and the common pool to use threads, and the same on every host.
    runtime.bind("availableProcessors", [](Vm&) { return jint{4}; });
    runtime.bind("totalMemory", [](Vm& vm) { return jlong{vm.heap.capacity()}; });
    runtime.bind("freeMemory", [](Vm& vm) { return jlong{vm.heap.capacity() - vm.heap.used()}; });
    runtime.bind("maxMemory", [](Vm& vm) { return jlong{vm.heap.options().maximumSize}; });
    runtime.bind("gc", [](Vm& vm) { collectGarbage(vm, CollectionCause::SystemGc); });

    NativeClass shutdown(table, "java/lang/Shutdown");
    shutdown.doNothing({"beforeHalt"});
    shutdown.bind("halt0", [](Vm& vm, jint status) {
        try {
            vm.state<OpenFiles>().mappings().flushAll();
        } catch (const FileError&) {
            throw JavaError{thrown::Io, "a mapped file could not be written"};
        }
        vm.exitStatus = status;
    });
}

} // namespace jvmscope
