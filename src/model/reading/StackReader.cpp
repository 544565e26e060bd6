#include "classfile/Attributes.h"
#include "classfile/Names.h"
#include "interpreter/Scheduler.h"
#include "interpreter/StackWalk.h"
#include "model/reading/Readers.h"

namespace jvmscope {
namespace {

std::optional<LocalVariable> declaredLocal(const Method& method, std::size_t slot, std::uint32_t pc) {
    if (method.code())
        for (const LocalVariable& local : localVariables(*method.owner->file, *method.code()))
            if (local.slot == slot && local.covers(pc))
                return local;
    return std::nullopt;
}

std::optional<BasicType> valueTypeOf(SlotType type) {
    switch (type) {
    case SlotType::Int:
    case SlotType::ReturnAddress: return BasicType::Int;
    case SlotType::Float: return BasicType::Float;
    case SlotType::Long: return BasicType::Long;
    case SlotType::Double: return BasicType::Double;
    case SlotType::Reference: return BasicType::Reference;
    default: return std::nullopt;
    }
}

} // namespace

std::vector<ShownLocal> localsOf(const Sight& sight, const StackWalk& frame) {
    const std::vector<SlotType> types = frame.slotTypes();
    std::vector<ShownLocal> locals;
    for (std::size_t slot = 0; slot < std::min<std::size_t>(frame->method->localCount, types.size()); ++slot) {
        std::optional<BasicType> type = valueTypeOf(types[slot]);
        if (!type)
            continue;
        const std::optional<LocalVariable> declared = declaredLocal(*frame->method, slot, frame->pc);
        // Only the variable's declaration tells a boolean or a char from an int.
        if (type == BasicType::Int && declared && (declared->descriptor == "Z" || declared->descriptor == "C"))
            type = basicTypeOf(declared->descriptor);
        const QString name = declared ? fromClassFile(declared->name) : QString();
        locals.push_back({slot, name, sight.show(*type, frame.slot(slot))});
        if (declared && locals.back().value.object && isFieldDescriptor(declared->descriptor, NameRules::Unqualified))
            locals.back().value.declaredType = fromClassFile(readableType(declared->descriptor));
        locals.back().value.variable = {name.isEmpty() ? Text::tr("local %1").arg(slot) : name,
                                        InFrame{frame->locals, slot}};
    }
    return locals;
}

QString localName(const Method& method, std::size_t slot, std::uint32_t pc) {
    const std::optional<LocalVariable> local = declaredLocal(method, slot, pc);
    return local ? fromClassFile(local->name) : QString();
}

std::vector<ShownValue> operandsOf(const Sight& sight, const StackWalk& frame) {
    const std::vector<SlotType> types = frame.slotTypes();
    std::vector<ShownValue> operands;
    for (std::size_t slot = types.size(); slot-- > frame->method->localCount;)
        if (const auto type = valueTypeOf(types[slot])) {
            operands.push_back(sight.show(*type, frame.slot(slot)));
            operands.back().variable = {Text::tr("the operand"), InFrame{frame->locals, slot}};
        }
    return operands;
}

StackSnapshot readStack(const Sight& sight) {
    constexpr std::size_t mostFrames = 100; // A runaway recursion has tens of thousands; the rest are folded.
    const Thread* thread = sight.shownThread();
    if (!thread)
        return {};
    const Scheduler& scheduler = sight.vm->scheduler;
    StackSnapshot stack{.thread = toText(scheduler.nameOf(*thread))};
    std::size_t index = 0;
    for (StackWalk walk(*sight.vm, *thread); walk; walk.next())
        ++index;
    std::optional<std::size_t> shown;
    for (StackWalk walk(*sight.vm, *thread); walk; walk.next()) {
        const Method& method = *walk->method;
        const bool folded = sight.isFolded(method) || stack.frames.size() >= mostFrames;
        if (!folded || stack.frames.empty() || stack.frames.back().foldedCount == 0)
            stack.frames.emplace_back();
        FrameSnapshot& frame = stack.frames.back();
        frame = {--index, folded ? frame.foldedCount + 1 : 0, javaName(method.owner->name), fromClassFile(method.name),
                 walk->pc};
        if (folded)
            continue;
        frame.locals = localsOf(sight, walk);
        frame.operands = operandsOf(sight, walk);
        if (!shown || index == sight.focus.frame)
            shown = index;
    }
    stack.shownFrame = shown.value_or(stack.frames.empty() ? 0 : stack.frames.front().index);
    return stack;
}

} // namespace jvmscope
