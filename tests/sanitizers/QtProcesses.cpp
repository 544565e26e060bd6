// QProcess starts a child that shares the parent's memory. ThreadSanitizer takes each clone for a fork, and so its
// clean-up in the child would wreck the parent. This stands in for the C library's clone and makes it a fork.

#include <linux/sched.h>

using ChildStart = int (*)(void*);

int cloneWatched(ChildStart start, void* stack, int flags, void* argument, int* parentId, void* storage,
                 int* childId) asm("__interceptor_clone");
int cloneAsFork(ChildStart start, void* stack, int flags, void* argument, int* parentId, void* storage,
                int* childId) asm("clone");

int cloneAsFork(ChildStart start, void* stack, int flags, void* argument, int* parentId, void* storage, int* childId) {
    return cloneWatched(start, stack, flags & ~CLONE_VM, argument, parentId, storage, childId);
}
