#include "model/travel/BreakpointGoals.h"

#include "classfile/Instruction.h"
#include "interpreter/Thread.h"
#include "linker/Resolution.h"
#include "model/Text.h"

namespace jvmscope {
namespace {

using BreakKind = Breakpoint::Kind;

const Class* loadedClassNamed(const Vm& vm, std::string_view name) {
    const auto& classes = vm.linker.classes();
    const auto found = std::ranges::find(classes, name, &Class::name);
    return found == classes.end() ? nullptr : *found;
}

/// Looking at the JDK's instructions takes time, so it is done only for a class that is known to be the JDK's.
Scope scopeOfClass(const Vm& vm, std::string_view name) {
    const Class* type = loadedClassNamed(vm, name);
    const bool isJdk =
        type ? !type->isProgramClass : name.starts_with("java") || name.starts_with("jdk/") || name.starts_with("sun/");
    return isJdk ? Scope::WithJdk : Scope::Program;
}

Goal goalAtBytecode(const Vm& vm, const Breakpoint& breakpoint) {
    const std::string owner = internalName(breakpoint.name);
    return goalAtInstructions(
        [breakpoint, owner](const Method& method, const Instruction& instruction) {
            return instruction.pc == breakpoint.number && method.owner->name == owner &&
                   fromClassFile(method.name) == breakpoint.member &&
                   (breakpoint.descriptor.isEmpty() || fromClassFile(method.descriptor) == breakpoint.descriptor);
        },
        scopeOfClass(vm, owner));
}

MemberRef memberOfNextInstruction(const Frame& frame) {
    return frame.method->owner->file->pool.memberRef(
        decodeInstruction(frame.method->code()->bytes, frame.pc).poolIndex());
}

Goal goalAtFieldWrite(const Vm& vm, const Breakpoint& breakpoint) {
    const std::string owner = internalName(breakpoint.name);
    Goal goal = goalAtInstructions(
        [name = breakpoint.member](const Method& method, const Instruction& instruction) {
            return (instruction.opcode == Opcode::PutField || instruction.opcode == Opcode::PutStatic) &&
                   fromClassFile(method.owner->file->pool.memberRef(instruction.poolIndex()).name) == name;
        },
        scopeOfClass(vm, owner));
    goal.breakIf = [owner](const Vm& there) {
        const Field* field = fieldOfNextInstruction(there);
        return (field ? field->owner->name : memberOfNextInstruction(there.thread->top).className) == owner;
    };
    return goal;
}

/// The class that the event is about, if it is of that kind.
std::optional<std::string_view> classInEvent(const EventDetail& detail, BreakKind kind) {
    if (const auto* phase = std::get_if<PhaseEvent>(&detail)) {
        const bool fits = (kind == BreakKind::Load && phase->phase == Phase::Load) ||
                          (kind == BreakKind::Initialization && phase->phase == Phase::Initialize);
        return fits && phase->edge == Edge::End ? std::optional(phase->className) : std::nullopt;
    }
    if (const auto* allocation = std::get_if<AllocateEvent>(&detail); allocation && kind == BreakKind::Allocation)
        return allocation->className;
    if (const auto* thrown = std::get_if<ThrowEvent>(&detail); thrown && kind == BreakKind::Exception)
        return thrown->className;
    if (const auto* lock = std::get_if<LockEvent>(&detail); lock && kind == BreakKind::Lock)
        return lock->className;
    if (std::holds_alternative<GcEvent>(detail) && kind == BreakKind::Collection)
        return "";
    return std::nullopt;
}

/// An exception is also one of each of its superclasses, as for a catch.
bool extendsClassNamed(const Vm& vm, std::string_view name, std::string_view wanted) {
    const Class* type = loadedClassNamed(vm, name);
    while (type && type->name != wanted)
        type = type->super;
    return type != nullptr;
}

/// The JDK's own locking is heard only where its code happens to run watched, which differs from replay to replay.
bool isHeardInEachReplay(const Vm& vm, LockChange change) {
    if (change == LockChange::Block || change == LockChange::Wait || change == LockChange::Inflate)
        return true;
    const Frame& top = vm.thread->top;
    if (!top.method || !top.method->owner->isProgramClass || !top.method->code())
        return false;
    return change == LockChange::Exit || top.stage == Frame::Stage::Entering ||
           decodeInstruction(top.method->code()->bytes, top.pc).opcode == Opcode::MonitorEnter;
}

Goal goalAfterEvent(const Vm& vm, BreakKind kind, const QString& className) {
    const auto accepts = [&vm, kind,
                          wanted = className.isEmpty() ? std::string() : internalName(className)](const Event& event) {
        const auto name = classInEvent(event.detail, kind);
        if (name && kind == BreakKind::Lock && !isHeardInEachReplay(vm, std::get<LockEvent>(event.detail).change))
            return false;
        if (!name || wanted.empty())
            return name && event.origin == Origin::Program;
        if (kind == BreakKind::Exception)
            return event.origin == Origin::Program && extendsClassNamed(vm, *name, wanted);
        return *name == wanted;
    };
    return {.breakAfter = accepts,
            .objectDetail = kind == BreakKind::Allocation || kind == BreakKind::Exception,
            .lockDetail = kind == BreakKind::Lock};
}

Goal goalAtBreakpoint(const Vm& vm, const Breakpoint& breakpoint) {
    switch (breakpoint.kind) {
    case BreakKind::Line: return goalAtLines({{breakpoint.name, breakpoint.number}});
    case BreakKind::Bytecode: return goalAtBytecode(vm, breakpoint);
    case BreakKind::FieldWrite: return goalAtFieldWrite(vm, breakpoint);
    default: return goalAfterEvent(vm, breakpoint.kind, breakpoint.name);
    }
}

} // namespace

Goal goalAtBreakpoints(const Vm& vm, const std::vector<Breakpoint>& breakpoints) {
    Goal goal;
    for (const Breakpoint& breakpoint : breakpoints)
        if (breakpoint.isEnabled)
            goal = eitherGoal(std::move(goal), goalAtBreakpoint(vm, breakpoint));
    return goal;
}

Goal goalAtNotableEvents(const Vm& vm) {
    using enum Breakpoint::Kind;
    return goalAtBreakpoints(vm, {{Load}, {Initialization}, {Allocation}, {Collection}, {Exception}, {Lock}});
}

const Field* fieldOfNextInstruction(const Vm& vm) {
    const Frame& frame = vm.thread->top;
    const Class& referrer = *frame.method->owner;
    const std::size_t index = decodeInstruction(frame.method->code()->bytes, frame.pc).index;
    if (index < referrer.resolved.size() && referrer.resolved[index])
        return static_cast<const Field*>(referrer.resolved[index]);
    const MemberRef member = memberOfNextInstruction(frame);
    const Class* named = loadedClassNamed(vm, member.className);
    return named ? lookUpField(*named, member.name, member.descriptor) : nullptr;
}

} // namespace jvmscope
