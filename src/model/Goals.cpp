#include "model/Goals.h"

#include "classfile/Attributes.h"
#include "classfile/Instruction.h"
#include "interpreter/Scheduler.h"
#include "interpreter/StackWalk.h"
#include "model/Text.h"

#include <algorithm>
#include <memory>
#include <set>

namespace jvmscope {
namespace {

using PlaceTest = decltype(Goal::breakAt);

/// The machine asks about every instruction again and again, so `mark` is called once for each method.
PlaceTest markedPlaces(std::function<void(const Method&, std::vector<bool>& byPc)> mark) {
    return
        [mark = std::move(mark), known = std::make_shared<std::unordered_map<const MethodInfo*, std::vector<bool>>>()](
            const Method& method, std::uint32_t pc) -> bool {
            const auto [marks, isNew] = known->try_emplace(method.info, method.code()->bytes.size());
            if (isNew)
                mark(method, marks->second);
            return marks->second[pc];
        };
}

/// In a class of the program that has no line numbers, each instruction counts as a line.
PlaceTest lineStarts() {
    return markedPlaces([](const Method& method, std::vector<bool>& marks) {
        const std::vector<LineNumber> lines = lineNumbers(*method.owner->file, *method.code());
        if (lines.empty() && method.owner->isProgramClass)
            marks.flip();
        for (const LineNumber& entry : lines)
            if (entry.startPc < marks.size())
                marks[entry.startPc] = true;
    });
}

/// The innermost frame in scope, and who called it. A stack grows upward, so the place of the locals tells the depth.
struct Standpoint {
    ThreadId thread{};
    const MethodInfo* method = nullptr;
    const Slot* locals = nullptr;
    std::uint32_t line = 0;
    std::set<const MethodInfo*> callers;
};

std::optional<Standpoint> standpointOf(const Vm& vm, Scope scope) {
    std::optional<Standpoint> here;
    if (vm.exitStatus || !vm.thread)
        return here;
    for (StackWalk walk(vm, *vm.thread); walk; walk.next()) {
        const Method& method = *walk->method;
        if (here)
            here->callers.insert(method.info);
        else if ((method.owner->isProgramClass || scope == Scope::WithJdk) && method.code())
            here = Standpoint{vm.thread->id, method.info, walk->locals, placeOf(method, walk->pc).line};
    }
    return here;
}

/// Stops in the standpoint's thread, in a caller or at a place that `wanted` accepts.
Goal goalInThread(const Standpoint& here, const PlaceTest& wanted, bool alsoInOtherFrames) {
    const auto isCandidate = [=, own = here.method](const Method& method, std::uint32_t pc) {
        return wanted && (alsoInOtherFrames || method.info == own) && wanted(method, pc);
    };
    return {.breakAt =
                [isCandidate, callers = here.callers](const Method& method, std::uint32_t pc) {
                    return callers.contains(method.info) || isCandidate(method, pc);
                },
            .breakIf =
                [=, thread = here.thread, locals = here.locals](const Vm& vm) {
                    const Frame& top = vm.thread->top;
                    if (vm.thread->id != thread)
                        return !vm.scheduler.threads().contains(thread);
                    return top.locals < locals ||
                           ((alsoInOtherFrames || top.locals == locals) && isCandidate(*top.method, top.pc));
                }};
}

Goal goalByLines(const Standpoint& here, Move move, Direction direction) {
    if (move == Move::Out)
        return goalInThread(here, {}, false);
    if (move == Move::Line || direction == Direction::Backward)
        return goalInThread(here, lineStarts(), move == Move::Line);
    const auto markOtherLines = [line = here.line](const Method& method, std::vector<bool>& marks) {
        for (std::uint32_t pc = 0; pc < marks.size(); ++pc)
            marks[pc] = line == 0 || placeOf(method, pc).line != line;
    };
    return goalInThread(here, markedPlaces(markOtherLines), false);
}

bool hasBreakAt(const Goal& goal, const Method& method, std::uint32_t pc) {
    return goal.breakAt && (goal.inJdk || method.owner->isProgramClass) && goal.breakAt(method, pc);
}

} // namespace

Goal goalAtLines(const std::vector<SourceLine>& lines) {
    if (lines.empty())
        return {};
    return {.breakAt = markedPlaces([lines](const Method& method, std::vector<bool>& marks) {
                const QString file = fromClassFile(sourceFile(*method.owner->file).value_or(""));
                for (const LineNumber& entry : lineNumbers(*method.owner->file, *method.code()))
                    if (entry.startPc < marks.size() && std::ranges::count(lines, SourceLine{file, entry.line}) > 0)
                        marks[entry.startPc] = true;
            })};
}

Goal goalAtInstructions(std::function<bool(const Method&, const Instruction&)> accepts, Scope scope) {
    return {.breakAt =
                [accepts = std::move(accepts)](const Method& method, std::uint32_t pc) {
                    return accepts(method, decodeInstruction(method.code()->bytes, pc));
                },
            .inJdk = scope == Scope::WithJdk};
}

Goal goalOfMove(const Vm& vm, Move move, Direction direction, Scope scope) {
    if (move == Move::Run)
        return {};
    if (move == Move::Step && scope == Scope::WithJdk)
        return {.position = Position{raw(vm.now.position) + 1}};
    if (move == Move::Step)
        return {.step = Step{raw(vm.now.step) + (standsInProgram(vm) ? 1 : 0)}};
    const std::optional<Standpoint> here = standpointOf(vm, scope);
    if (!here)
        return {.breakAt = lineStarts()};
    Goal goal = goalByLines(*here, move, direction);
    goal.inJdk = scope == Scope::WithJdk;
    return goal;
}

Goal eitherGoal(Goal first, Goal second) {
    Goal both = first;
    both.detail |= second.detail;
    both.objectDetail |= second.objectDetail;
    both.lockDetail |= second.lockDetail;
    both.inJdk |= second.inJdk;
    if (second.breakAfter)
        both.breakAfter = [one = first.breakAfter, other = second.breakAfter](const Event& event) {
            return (one && one(event)) || other(event);
        };
    if (second.breakAt) {
        const auto pair = std::make_shared<const std::pair<Goal, Goal>>(std::move(first), std::move(second));
        both.breakAt = [pair](const Method& method, std::uint32_t pc) {
            return hasBreakAt(pair->first, method, pc) || hasBreakAt(pair->second, method, pc);
        };
        both.breakIf = [pair](const Vm& vm) { return breaksHere(pair->first, vm) || breaksHere(pair->second, vm); };
    }
    return both;
}

bool breaksHere(const Goal& goal, const Vm& vm) {
    const Frame& top = vm.thread->top;
    return top.method && top.method->code() && hasBreakAt(goal, *top.method, top.pc) &&
           (!goal.breakIf || goal.breakIf(vm));
}

bool standsInProgram(const Vm& vm) {
    const Method* method = vm.thread ? vm.thread->top.method : nullptr;
    return !vm.exitStatus && method && method->owner->isProgramClass && method->code();
}

} // namespace jvmscope
