#pragma once

#include "interpreter/Thread.h"

namespace jvmscope {

/// What keeps a thread from running.
struct Obstacle {
    Object lock;   ///< The object of a monitor, or what LockSupport.park was given. It may be null.
    Object holder; ///< The java.lang.Thread that has the lock, if there is one.
};

Obstacle obstacleOf(const Vm& vm, const Thread& thread);
/// The thread that has a lock of java.util.concurrent. Null for any other object.
Object exclusiveOwnerOf(Object synchronizer);

} // namespace jvmscope
