// What a SecurityManager of JDK 17 or 21 needs to know of the stack.

#include "interpreter/StackWalk.h"
#include "interpreter/Task.h"
#include "natives/Binding.h"

#include <algorithm>

namespace jvmscope {
namespace {

/// The protection domains on the stack, down to the caller of the innermost doPrivileged.
struct StackContext {
    std::vector<Object> domains;
    bool isPrivileged = false;
    Object privilegedContext;
};

StackContext readStackContext(const Vm& vm) {
    StackContext found;
    for (StackWalk walk(vm, *vm.thread); walk && !found.isPrivileged; walk.next()) {
        const Class* owner = walk->method->owner;
        if (walk->method->name == "executePrivileged" && owner->name == "java/security/AccessController") {
            found.isPrivileged = true;
            found.privilegedContext = {vm, fromSlot<Address>(walk->locals[1])};
            if (const Object caller{vm, fromSlot<Address>(walk->locals[2])})
                owner = &caller.mirrored();
        }
        if (const Object domain(vm, owner->protectionDomain); domain && std::ranges::count(found.domains, domain) == 0)
            found.domains.push_back(domain);
    }
    return found;
}

/// Null stands for privileged code of the JDK alone.
Object newStackContext(Vm& vm) {
    const StackContext found = readStackContext(vm);
    if (!vm.hasLaunched || (found.domains.empty() && found.isPrivileged && !found.privilegedContext))
        return {};
    Class& type = vm.bootClass("java/security/AccessControlContext");
    requireInitialized(vm, type);
    const Object context = newInstance(vm, type);
    if (!found.domains.empty())
        context.set("context",
                    newArrayOf(vm, vm.bootClass("java/security/ProtectionDomain"), found.domains, std::identity()));
    context.set("privilegedContext", found.privilegedContext);
    context.set("isPrivileged", found.isPrivileged);
    context.set("isAuthorized", true);
    return context;
}

} // namespace

void bindAccessController(NativeTable& table) {
    NativeClass natives(table, "java/security/AccessController");
    natives.bind("getStackAccessControlContext", [](Vm& vm) { return newStackContext(vm); });
    natives.bind("getInheritedAccessControlContext",
                 [](Vm& vm) { return Object(vm, vm.thread->object).get("inheritedAccessControlContext"); });
    natives.leaf("getProtectionDomain", [](Vm&, Class& type) { return type.protectionDomain; });
    natives.doNothing({"ensureMaterializedForStackWalk"});
}

} // namespace jvmscope
