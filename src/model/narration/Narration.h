#pragma once

#include "model/reading/Call.h"
#include "model/snapshot/Snapshot.h"

namespace jvmscope {

/// The sentence under the toolbar: what the next step does and why, or why there is none.
Sentence narrate(const Sight& sight, RunState state, const std::optional<Call>& call);

/// Of the instruction that the top frame runs next, with the values that it will find.
Sentence narrateInstruction(const Sight& sight, const Instruction& instruction);
Sentence narrateCall(const Sight& sight, const Instruction& instruction, const Call& call);
/// What has to be initialized before a use of the class, as a sentence that follows another. Often nothing.
QString initializationNote(const Sight& sight, std::string_view className);

Sentence narratePhase(const Event& event, const PhaseEvent& phase);
QString causeWord(const PhaseEvent& phase);

} // namespace jvmscope
