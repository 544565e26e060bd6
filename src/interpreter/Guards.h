#pragma once

// The handlers take it for granted that each reference has the class that its place declares. The verifier proves that
// of bytecode, and the JDK's library promises it for Unsafe and for method handles. Guards check it where there is no
// proof, or where the program could have made the library break its promise: see Vm::isWary.

#include "classfile/Instruction.h"
#include "interpreter/Object.h"

namespace jvmscope {

struct Op;

/// Whether the value may stand where a member of `owner` declares that type. As in the verifier, anything may stand
/// for an interface. Throws NeedsLoading where the names alone do not tell.
bool fitsDeclared(Vm& vm, Object value, Class& owner, std::string_view descriptor);

/// True for a method that has not been verified, unless it would pass with the classes that are loaded by now.
bool needsGuards(Vm& vm, const Method& method);
/// Whether the instruction counts on the class of an operand.
bool trustsOperands(Opcode opcode);
/// Throws VerifyError for such an operand of the wrong class. `top` lies just above the operands.
void guardInstruction(Vm& vm, const Method& method, std::uint32_t pc, const Slot* top);

// A call of a method handle passes its references as Object. These throw InternalError.

/// The op is about to call `target` with these arguments. `extra` tells how many more it passes than it names.
void guardErasedCall(Vm& vm, const Op* call, Method& target, const Slot* arguments, int extra);
/// The op, a call of linkToStatic or its kin, is about to follow the MemberName that is its last argument.
void guardLinkTo(const Vm& vm, const Op* call, ReferenceKind kind, const Slot* arguments);
/// The op is about to get this result.
void guardErasedResult(Vm& vm, const Op* call, Object result);
/// Whether the method is of the kind that a call site with an erased result is linked to.
bool givesErasedResult(const Method& method);

[[noreturn]] void refuseDamagedHandle();
/// What a MemberName stands for. Throws InternalError for any other object.
MemberTarget targetOf(const Vm& vm, Object member);
/// The method that a MemberName or a ResolvedMethodName stands for. Throws InternalError if that is none.
Method& methodOf(const Vm& vm, MemberTarget target);

} // namespace jvmscope
