#pragma once

#include "classfile/Instruction.h"
#include "model/reading/Sight.h"

namespace jvmscope {

/// How the invoke instruction that runs next will find its target.
struct Call {
    Binding binding{};
    const Class* named = nullptr; ///< The class in the pool entry.
    const Method* resolved = nullptr;
    SlotKey slot;
    Address receiver = Address::Null;
    const Method* target = nullptr; ///< Null if the receiver is null, or has no method to select.
};

/// Null for an empty cell. A key names its interface, so it serves the catalog's classes and the machine's alike.
const Method* targetInTables(const Class& receiver, const SlotKey& slot);

/// Nothing unless the next instruction calls a method that can be resolved.
std::optional<Call> pendingCall(const Sight& sight);

/// The instruction that runs next, if the thread's top frame is about to run one.
std::optional<Instruction> nextInstruction(const Sight& sight);

} // namespace jvmscope
