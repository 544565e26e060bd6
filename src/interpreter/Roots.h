#pragma once

#include "interpreter/Vm.h"
#include "memory/Roots.h"

namespace jvmscope {

/// All references that a machine holds outside its heap.
class VmRoots final : public Roots {
public:
    explicit VmRoots(Vm& vm) : m_vm(vm) {}
    /// For Heap::liveSet and Heap::pathFromRoot, which write nothing.
    explicit VmRoots(const Vm& vm) : m_vm(const_cast<Vm&>(vm)) {}

    void visitRoots(RootVisitor& visitor) override;
    void visitWeakRoots(RootVisitor& visitor) override;
    void referenceCleared(Address reference) override;
    DisplacedMarks displacedMarks() override;

private:
    Vm& m_vm;
};

} // namespace jvmscope
