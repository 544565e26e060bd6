#pragma once

#include "classfile/Instruction.h"
#include "interpreter/code/Op.h"

namespace jvmscope {

enum class Quickened : std::uint8_t {
    ForGood,
    /// The op's class is being initialized by this thread: no other thread may use the op, nor this one afterwards.
    ForNow,
    NotYet, ///< A task has been pushed; try again when it is done.
};

/// Resolves what an unresolved op of the running method refers to, and makes it the op for that.
/// It throws what resolution throws.
Quickened quicken(Vm& vm, Method& method, const Instruction& instruction, Op& op);

/// The class that `new` or an array's instruction makes.
Class& allocatedClass(Vm& vm, Class& referrer, const Instruction& instruction);

} // namespace jvmscope
