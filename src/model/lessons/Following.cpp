#include "model/lessons/Following.h"

#include "classfile/Instruction.h"
#include "interpreter/Vm.h"
#include "model/Explorer.h"
#include "model/Text.h"
#include "model/Whereabouts.h"
#include "model/lessons/Answers.h"

#include <QRegularExpression>

namespace jvmscope {
namespace {

/// Once the run is known to end, no journey in it can take for ever.
Result<void> surveyRun(Machine& machine) {
    constexpr Position longestRun{1'000'000'000};
    if (machine.isFrontierTheEnd())
        return {};
    machine.closeInput();
    if (machine.seek(longestRun) == Stop::Arrived)
        return refusal(Text::tr("a lesson’s program has to end within %L1 bytecodes").arg(raw(longestRun)));
    return {};
}

Result<void> goToText(Explorer& explorer, const QString& text, std::uint64_t arrival) {
    for (const ProgramClass& each : explorer.program().classes) {
        const QStringList lines = explorer.sources().linesOf(each.name, each.sourceFile);
        const auto found = std::ranges::find_if(
            lines, [&](const QString& line) { return !line.trimmed().startsWith("//") && line.contains(text); });
        if (found != lines.end())
            return travel(explorer,
                          AtLine{{each.sourceFile, static_cast<std::uint32_t>(found - lines.begin()) + 1}, arrival});
    }
    return refusal(Text::tr("no line of the program holds “%1”").arg(text));
}

/// To the program's first bytecode after the phase has begun.
Result<Subject> goToPhase(Machine& machine, Phase phase, const QString& className, std::uint64_t arrival) {
    const std::span<const Event> events = machine.events();
    for (std::size_t index = 0; index < events.size(); ++index) {
        const auto* each = std::get_if<PhaseEvent>(&events[index].detail);
        if (!each || each->phase != phase || each->edge != Edge::Begin || javaName(each->className) != className ||
            --arrival > 0)
            continue;
        const Step step = events[index].moment.step;
        machine.seek(step);
        if (machine.eventsSoFar() <= index)
            machine.seek(Step{raw(step) + 1});
        return Subject{.className = className, .event = index};
    }
    return refusal(Text::tr("the run has no such phase of %1").arg(className));
}

Result<Subject> goToLandmark(Explorer& explorer, const QString& landmark) {
    static const QStringList phases{"load", "verify", "prepare", "resolve", "initialize"};
    static const QRegularExpression form(R"(^(?:`(.+)`|([a-z]+) +([^\s#]+)) *(?:#([1-9][0-9]{0,8}))?$)");
    const auto nothing = [] { return Subject{}; };
    const auto match = form.match(landmark);
    const std::uint64_t arrival = std::max(1U, match.captured(4).toUInt());
    if (match.hasCaptured(1))
        return goToText(explorer, match.captured(1), arrival).map(nothing);
    if (const qsizetype phase = phases.indexOf(match.captured(2)); phase >= 0)
        return goToPhase(*explorer.machine(), static_cast<Phase>(phase), match.captured(3), arrival);
    if (const auto place = parseWhereabouts(landmark))
        return travel(explorer, *place).map(nothing);
    return refusal(Text::tr("“%1” is not a place in a run").arg(landmark));
}

/// "+3", "over", "out", or the mnemonic of an instruction to run to.
Result<void> goFurther(Machine& machine, const QString& move) {
    const Vm& vm = machine.vm();
    const Goal instruction = goalAtInstructions(
        [&move](const Method&, const Instruction& each) { return toText(infoOf(each.opcode).mnemonic) == move; },
        Scope::Program);
    if (!standsInProgram(vm))
        return refusal(Text::tr("the run has ended before “%1”").arg(move));
    if (move.startsWith('+'))
        machine.run({.step = Step{raw(machine.now().step) + move.toUInt()}});
    else if (move == "over" || move == "out")
        machine.run(goalOfMove(vm, move == "over" ? Move::Over : Move::Out, Direction::Forward, Scope::Program));
    else if (!breaksHere(instruction, vm) && machine.run(instruction) != Stop::Breakpoint)
        return refusal(Text::tr("the run comes to no instruction “%1” from there").arg(move));
    return {};
}

Result<Subject> goToPlace(Explorer& explorer, const QString& place) {
    const qsizetype comma = place.indexOf(',', place.lastIndexOf('`') + 1);
    Result<Subject> subject = goToLandmark(explorer, place.left(comma).trimmed());
    for (const QString& move : comma < 0 ? QStringList() : place.mid(comma + 1).split(','))
        subject = subject.and_then([&](const Subject&) {
            return goFurther(*explorer.machine(), move.trimmed()).map([] { return Subject{}; });
        });
    return subject;
}

Result<Subject> subjectNamed(Explorer& explorer, const QString& name) {
    if (const auto variable = readVariable(explorer, name); variable || !explorer.checkClass(name))
        return variable.map(&ShownValue::subject);
    return Subject{.className = name};
}

} // namespace

Result<CueOutcome> followCue(Explorer& explorer, const Cue& cue) {
    if (!explorer.machine())
        return refusal(Text::tr("these classes have no main method, so there is no run to move in"));
    return surveyRun(*explorer.machine())
        .and_then([&] { return goToPlace(explorer, cue.place); })
        .and_then([&](const Subject& landmark) {
            return cue.selected.isEmpty() ? Result<Subject>(landmark) : subjectNamed(explorer, cue.selected);
        })
        .map([](const Subject& subject) { return CueOutcome{subject}; });
}

Result<CueOutcome> settlePrediction(Explorer& explorer, const LessonStop& stop) {
    return followCue(explorer, stop.cue).and_then([&](const CueOutcome&) {
        const std::size_t printed = explorer.machine()->transcriptSoFar();
        return followCue(explorer, stop.prediction->cue).and_then([&](const CueOutcome& outcome) {
            return readAnswer(explorer, stop.prediction->reading, printed).map([&](const QString& answer) {
                return CueOutcome{outcome.subject, answer};
            });
        });
    });
}

} // namespace jvmscope
