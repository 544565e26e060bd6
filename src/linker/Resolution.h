#pragma once

#include "linker/Linker.h"

namespace jvmscope {

// JVMS 5.4.3. An entry of the constant pool is resolved at its first use, and keeps its result.

Class& resolveClass(Linker& linker, Class& referrer, PoolIndex index, Trigger trigger = Trigger::Reference);
Field& resolveField(Linker& linker, Class& referrer, PoolIndex index, Trigger trigger = Trigger::Reference);

Method& resolveMethod(Linker& linker, Class& referrer, PoolIndex index, Trigger trigger = Trigger::Reference);

/// JVMS 5.4.3.2.
Field* lookUpField(const Class& type, std::string_view name, std::string_view descriptor);
/// JVMS 5.4.3.3 for a class, 5.4.3.4 for an interface. Throws NoSuchMethodError.
Method& lookUpMethod(const Class& type, std::string_view name, std::string_view descriptor);
Method* tryLookUpMethod(const Class& type, std::string_view name, std::string_view descriptor);
/// JVMS 5.4.3.3: the declarations in superinterfaces that no subinterface among them redeclares.
std::vector<Method*> maximallySpecific(const Class& type, std::string_view name, std::string_view descriptor);
/// JVMS 2.9.3: MethodHandle.invoke and its kin, which take the descriptor of the call.
bool isSignaturePolymorphic(const Method& method);

/// How a call finds its target, once the method is resolved.
struct Dispatch {
    Binding binding = Binding::Static;
    Method* method = nullptr; ///< The target of a static binding; else the resolved method.
    std::uint32_t slot = 0;
};

/// For invokevirtual and invokeinterface. `named` is the class in the method reference, linked.
Dispatch dispatchOf(const Class& named, Method& resolved);
/// JVMS 5.4.6, by way of the receiver's tables. Throws where no method can be selected.
Method& selectMethod(const Class& receiver, const Dispatch& dispatch);
Method* trySelectMethod(const Class& receiver, const Dispatch& dispatch);
/// Throws IncompatibleClassChangeError unless the method is static exactly if the call is.
void requireStaticness(const Method& method, bool isStaticCall);
/// JVMS 6.5, invokespecial.
Method& selectSpecial(const Class& referrer, const Class& named, Method& resolved);
/// Why the itables of the receiver have no method for the resolved one.
JavaError selectionError(const Class& receiver, const Method& resolved);
JavaError notImplementedError(const Class& receiver, const Class& interface);
/// What calling an abstract method or an overpass throws.
JavaError abstractMethodError(const Method& selected, const Class* receiver);

} // namespace jvmscope
