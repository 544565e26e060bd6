#include "model/Goals.h"

#include "classfile/Attributes.h"
#include "interpreter/StackWalk.h"
#include "interpreter/Vm.h"
#include "model/Text.h"

#include <algorithm>
#include <set>

namespace jvmscope {
namespace {

Goal goalOnReturn(const Vm& vm, bool alsoAtNextLine) {
    std::optional<Frame> innermost;
    std::set<const MethodInfo*> callers;
    for (StackWalk walk(vm, *vm.thread); walk; walk.next()) {
        if (innermost)
            callers.insert(walk->method->info);
        else if (walk->method->owner->isProgramClass && walk->method->code())
            innermost = *walk;
    }
    if (!innermost)
        return {.breakAt = [](const Method&, std::uint32_t) { return true; }};
    const auto isNextLine = [alsoAtNextLine, info = innermost->method->info,
                             line = placeOf(*innermost->method, innermost->pc).line](const Method& method,
                                                                                     std::uint32_t pc) {
        return alsoAtNextLine && method.info == info && (line == 0 || placeOf(method, pc).line != line);
    };
    // A stack grows upward, so the place of a frame's locals tells its depth.
    return {.breakAt = [=](const Method& method,
                           std::uint32_t pc) { return callers.contains(method.info) || isNextLine(method, pc); },
            .breakIf =
                [isNextLine, thread = vm.thread->id, locals = innermost->locals](const Vm& there) {
                    const Frame& top = there.thread->top;
                    return there.thread->id == thread &&
                           (top.locals < locals || (top.locals == locals && isNextLine(*top.method, top.pc)));
                }};
}

bool stopsHere(const Goal& goal, const Vm& vm) {
    const Frame& top = vm.thread->top;
    return goal.breakAt(*top.method, top.pc) && (!goal.breakIf || goal.breakIf(vm));
}

} // namespace

Goal goalAtLines(const std::vector<SourceLine>& lines) {
    if (lines.empty())
        return {};
    return {.breakAt = [lines](const Method& method, std::uint32_t pc) {
        const ClassFile& file = *method.owner->file;
        return std::ranges::any_of(lineNumbers(file, *method.code()), [&](const LineNumber& entry) {
            return entry.startPc == pc &&
                   std::ranges::count(lines, SourceLine{fromClassFile(sourceFile(file).value_or("")), entry.line}) > 0;
        });
    }};
}

Goal goalOver(const Vm& vm) {
    return goalOnReturn(vm, true);
}

Goal goalOut(const Vm& vm) {
    return goalOnReturn(vm, false);
}

Goal eitherGoal(Goal first, Goal second) {
    if (!first.breakAt || !second.breakAt)
        return first.breakAt ? std::move(first) : std::move(second);
    return {.breakAt = [=](const Method& method,
                           std::uint32_t pc) { return first.breakAt(method, pc) || second.breakAt(method, pc); },
            .breakIf = [=](const Vm& vm) { return stopsHere(first, vm) || stopsHere(second, vm); }};
}

bool standsInProgram(const Vm& vm) {
    const Method* method = vm.thread ? vm.thread->top.method : nullptr;
    return !vm.exitStatus && method && method->owner->isProgramClass && method->code();
}

} // namespace jvmscope
