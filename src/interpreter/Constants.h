#pragma once

#include "classfile/Instruction.h"
#include "interpreter/Object.h"

namespace jvmscope {

class RootVisitor;

/// What a loadable entry of the constant pool, or a call site, has been resolved to.
struct Constant {
    Address reference = Address::Null; ///< The value, boxed if need be; of a call site, the appendix.
    Address error = Address::Null;     ///< The LinkageError that resolving it has thrown.
    std::optional<Slot> primitive;     ///< Of a dynamic constant of a primitive type.
    Method* adapter = nullptr;         ///< What a call site calls.
    std::uint16_t appendixSlot = 0;    ///< Among the arguments.
    bool hasReceiver = false;
    bool isResolved = false;
};

/// The part of resolution that makes objects (JVMS 5.1, 5.4.3.5, 5.4.3.6). The JDK's java.lang.invoke does the work.
/// Each function gives null if it has pushed a task, and is to be asked again when that is done.
class Constants {
public:
    explicit Constants(Vm& vm) : m_vm(vm), m_constants(&vm.arena) {}

    /// A Utf8 entry stands for the method type of that descriptor.
    const Constant* loadable(Class& owner, PoolIndex index);
    /// A Methodref of a signature polymorphic method.
    const Constant* handleCall(Class& owner, PoolIndex index);
    /// Each invokedynamic is linked on its own, even where two share an entry.
    const Constant* callSite(Method& method, const Instruction& instruction);

    // For looking: null unless resolved.
    const Constant* find(const Class& owner, PoolIndex index) const { return resolvedAt(keyOf(owner, index)); }
    const Constant* find(const Method& method, std::uint32_t pc) const { return resolvedAt(keyOf(method, pc)); }

    void visitRoots(RootVisitor& visitor);

private:
    std::uint64_t keyOf(const Class& owner, PoolIndex index) const { return keyOf(&owner, raw(index)); }
    std::uint64_t keyOf(const Method& method, std::uint32_t pc) const { return keyOf(&method, pc); }
    std::uint64_t keyOf(const void* metadata, std::uint32_t place) const {
        return std::uint64_t{raw(m_vm.offsetOf(metadata))} << 16 | place;
    }
    const Constant* resolvedAt(std::uint64_t key) const;
    const Constant* viaJava(Constant& constant, Class& owner, PoolIndex index);
    Object makeDirectly(Class& owner, PoolIndex index);

    Vm& m_vm;
    std::pmr::unordered_map<std::uint64_t, Constant> m_constants;
};

} // namespace jvmscope
