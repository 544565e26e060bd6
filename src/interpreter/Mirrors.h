#pragma once

// The Java objects that stand for the linker's classes, loaders and modules. mirrorOf is in Allocation.h.

#include "interpreter/Object.h"

namespace jvmscope {

/// Null stands for the bootstrap loader.
Loader& loaderOf(Vm& vm, Object javaLoader);
/// Of a java.lang.Module that is unnamed, or has been defined.
Module& moduleOf(Vm& vm, Object javaModule);
/// Also completes the mirrors that were made before the module had an object.
void attachModule(Vm& vm, Module& module, Object javaModule);

/// As Class.getModifiers: a nested class has those of its source.
std::int32_t modifiersOf(const Class& type);

} // namespace jvmscope
