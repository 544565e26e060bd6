#pragma once

#include "interpreter/Task.h"
#include "linker/Linker.h"

namespace jvmscope {

/// Pushes the task that calls `loadClass` (JVMS 5.3.2). Where the loader finds nothing, it throws NoClassDefFoundError,
/// or for Class.forName ClassNotFoundException.
void askLoader(Vm& vm, const NeedsLoading& need);

struct ClassToDefine {
    Loader* loader = nullptr;
    const ClassFile* file = nullptr;
    Definition definition;
    Address protectionDomain = Address::Null;
    Address classData = Address::Null;
    /// What Lookup.defineClass and its kin do besides.
    ClassState bringTo = ClassState::Loaded;
};

/// For a native method, whose result is then the new class.
void defineForResult(Vm& vm, const ClassToDefine& request);

} // namespace jvmscope
