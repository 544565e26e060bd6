#include "model/narration/Narration.h"

#include "interpreter/StackWalk.h"

namespace jvmscope {
namespace {

/// A collection lies inside the instruction before, so it is told at the step after it.
QString collectionNote(const Machine& machine) {
    const std::span<const Event> past = machine.events().first(machine.eventsSoFar());
    for (auto event = past.rbegin(); event != past.rend() && raw(event->moment.step) + 1 >= raw(machine.now().step);
         ++event) {
        const auto* collection = std::get_if<GcEvent>(&event->detail);
        if (collection && event->origin == Origin::Program)
            return Text::tr("Collection %1 has just freed %2.")
                       .arg(digits(collection->number), byteCount(collection->usedBefore - collection->usedAfter)) +
                   ' ';
    }
    return {};
}

Sentence narrateLibraryCode(const Sight& sight) {
    const Method* outermost = nullptr;
    for (StackWalk walk(*sight.vm, *sight.thread()); walk && !walk->method->owner->isProgramClass; walk.next())
        outermost = walk->method;
    if (!outermost)
        return {Text::tr("The JVM is between two bytecodes of the program. Step goes on to the next one.")};
    return {
        Text::tr("Paused inside the JDK’s %1. Step goes on to the program’s next bytecode.").arg(titleOf(*outermost))};
}

Sentence narratePause(const Sight& sight, const std::optional<Call>& call) {
    const std::optional<Instruction> instruction = nextInstruction(sight);
    if (!instruction || sight.isFolded(*sight.thread()->top.method))
        return narrateLibraryCode(sight);
    Sentence sentence = call ? narrateCall(sight, *instruction, *call) : narrateInstruction(sight, *instruction);
    sentence.text.prepend(collectionNote(*sight.machine));
    return sentence;
}

} // namespace

Sentence narrate(const Sight& sight, RunState state, const std::optional<Call>& call) {
    switch (state) {
    case RunState::NoProgram:
        return {Text::tr("None of these classes has a main method, so nothing runs. Select one to see its tables and "
                         "its layout."),
                "5.2"};
    case RunState::Running:
        return {Text::tr("Running. Pause stops at any bytecode, and every step so far can be gone back to.")};
    case RunState::WaitingForInput: return {Text::tr("The program waits for input. Type a line in the console.")};
    case RunState::Deadlocked:
        return {Text::tr("Deadlock: no thread can go on. The Debug workspace shows who waits for whom. Go back and let "
                         "another thread take a step.")};
    case RunState::Ended:
        return {Text::tr("The program has ended with status %1. Go back, or drag the slider, to see any step again.")
                    .arg(*sight.machine->exitStatus()),
                "5.7"};
    case RunState::Paused: break;
    }
    return narratePause(sight, call);
}

} // namespace jvmscope
