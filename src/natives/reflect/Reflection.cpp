// Who is calling.
#include "interpreter/StackWalk.h"
#include "linker/AccessControl.h"
#include "natives/Binding.h"
#include "natives/reflect/Reflected.h"

namespace jvmscope {
namespace {

/// Reflection and method handles call on behalf of someone else.
bool isGoBetween(const Method& method) {
    const Class& owner = *method.owner;
    if (owner.provenance != Provenance::Jdk)
        return false;
    if (owner.name == "java/lang/reflect/Method")
        return method.name == "invoke";
    if (owner.name.starts_with("java/lang/invoke/"))
        return method.isHidden;
    for (const Class* above = owner.super; above; above = above->super)
        if (above->name == "jdk/internal/reflect/MethodAccessorImpl")
            return true;
    return false;
}

/// Steps over the native that asks, and more frames.
StackWalk callersFrom(const Vm& vm, int skipped) {
    StackWalk walk(vm, *vm.thread);
    for (; walk && skipped > 0; --skipped)
        walk.next();
    return walk;
}

} // namespace

void bindReflection(NativeTable& table) {
    NativeClass reflection(table, "jdk/internal/reflect/Reflection");
    reflection.bind("getCallerClass", [](Vm& vm) {
        StackWalk walk = callersFrom(vm, 2);
        while (walk && isGoBetween(*walk->method))
            walk.next();
        return walk ? walk->method->owner : nullptr;
    });
    reflection.leaf("getClassAccessFlags", [](Vm&, Class& type) { return jint{type.flags.bits}; });
    reflection.bind("areNestMates", [](Vm& vm, Class& first, Class& second) {
        return &nestHostOf(vm.linker, first) == &nestHostOf(vm.linker, second);
    });

    NativeClass(table, "jdk/internal/misc/VM").bind("latestUserDefinedLoader0", [](Vm& vm) {
        for (StackWalk walk(vm, *vm.thread); walk; walk.next())
            if (walk->method->owner->provenance != Provenance::Jdk)
                return walk->method->owner->loader->object;
        return Address::Null;
    });
    NativeClass(table, "java/lang/SecurityManager").bind("getClassContext", [](Vm& vm) {
        std::vector<Class*> owners;
        for (StackWalk walk = callersFrom(vm, 1); walk; walk.next())
            if (!isGoBetween(*walk->method) && !walk->method->flags.isNative())
                owners.push_back(walk->method->owner);
        return newClassArray(vm, owners);
    });
}

} // namespace jvmscope
