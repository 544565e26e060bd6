#include "interpreter/Waits.h"

#include "interpreter/Monitors.h"

namespace jvmscope {

Obstacle obstacleOf(const Vm& vm, const Thread& thread) {
    if (const Monitor* monitor = thread.monitor)
        return {{vm, monitor->object}, {vm, monitor->owner ? monitor->owner->object : Address::Null}};
    const Object blocker =
        thread.state == ThreadState::Parked ? Object(vm, thread.object).get("parkBlocker") : Object();
    return {blocker, blocker ? exclusiveOwnerOf(blocker) : Object()};
}

Object exclusiveOwnerOf(Object synchronizer) {
    for (const Class* type = &synchronizer.type(); type; type = type->super)
        if (type->name == "java/util/concurrent/locks/AbstractOwnableSynchronizer")
            return synchronizer.get("exclusiveOwnerThread");
    return {};
}

} // namespace jvmscope
