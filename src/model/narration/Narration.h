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
Sentence narrateWait(const Event& event, const InitWaitEvent& wait);
QString causeWord(const PhaseEvent& phase);
/// The first of the verifier's questions, with others of its kind: "do Dog and Cat fit Animal?"
QString questionText(std::span<const VerifierQuestion> questions);

/// Where a load or a resolution that has ended uses a class without initializing it.
std::optional<PassiveUse> passiveUseIn(const PhaseEvent& phase);
/// Where the class has a field with a ConstantValue.
std::optional<PassiveUse> inlinedConstantUse(const Class& type);

} // namespace jvmscope
