#include "interpreter/CreationWay.h"

#include "interpreter/StackWalk.h"

namespace jvmscope {
namespace {

/// Up to JDK 17, reflection also writes classes whose `new` does the work.
bool allocatesForAnother(const Method& method) {
    return (method.native && (method.name == "newInstance0" || method.name == "allocateInstance")) ||
           (method.name == "newInstance" && method.owner->name.starts_with("jdk/internal/reflect/Generated"));
}

bool passesRequestOn(const Method& method) {
    const std::string_view owner = method.owner->name;
    return owner.starts_with("java/lang/invoke/") || owner.starts_with("java/lang/reflect/") ||
           owner.starts_with("jdk/internal/reflect/") || owner.ends_with("misc/Unsafe");
}

CreationWay wayOfRequest(StackWalk& walk) {
    CreationWay way = CreationWay::Unsafe;
    for (; walk && passesRequestOn(*walk->method); walk.next()) {
        if (walk->method->owner->name == "java/lang/reflect/Constructor")
            way = CreationWay::Reflection;
        else if (way == CreationWay::Unsafe && walk->method->owner->name.starts_with("java/lang/invoke/"))
            way = CreationWay::MethodHandle;
    }
    return walk && walk->method->owner->name == "java/io/ObjectStreamClass" ? CreationWay::Deserialization : way;
}

} // namespace

CreationWay creationWayOf(const Vm& vm) {
    StackWalk walk(vm, *vm.thread);
    if (!walk)
        return CreationWay::Jvm;
    const Method& method = *walk->method;
    if (allocatesForAnother(method))
        return wayOfRequest(walk);
    if (!method.native)
        return CreationWay::Instruction;
    if (method.name == "clone")
        return CreationWay::Clone;
    return method.owner->name == "java/lang/reflect/Array" ? CreationWay::Reflection : CreationWay::Jvm;
}

} // namespace jvmscope
