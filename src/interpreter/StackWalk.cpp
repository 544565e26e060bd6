#include "interpreter/StackWalk.h"

#include "classfile/Attributes.h"
#include "interpreter/Task.h"
#include "interpreter/code/CodeSpace.h"

namespace jvmscope {
namespace {

void appendSlotTypes(std::vector<SlotType>& types, BasicType type) {
    switch (type) {
    case BasicType::Reference: return types.push_back(SlotType::Reference);
    case BasicType::Float: return types.push_back(SlotType::Float);
    case BasicType::Long: types.insert(types.end(), {SlotType::Long, SlotType::SecondHalf}); return;
    case BasicType::Double: types.insert(types.end(), {SlotType::Double, SlotType::SecondHalf}); return;
    default: return types.push_back(SlotType::Int);
    }
}

std::vector<SlotType> argumentTypesOf(const Method& method) {
    std::vector<SlotType> types(method.flags.isStatic() ? 0 : 1, SlotType::Reference);
    forEachParameter(method.descriptor,
                     [&](std::string_view parameter) { appendSlotTypes(types, basicTypeOf(parameter)); });
    return types;
}

} // namespace

StackWalk::StackWalk(const Vm& vm, const Thread& thread) : m_code(vm.code), m_frame(thread.top), m_task(thread.task) {
    leaveTasks();
}

void StackWalk::next() {
    m_calleeLocals = m_frame.locals;
    m_frame = m_code.callerOf(m_frame);
    leaveTasks();
}

void StackWalk::leaveTasks() {
    for (; !m_frame.method && m_task; m_task = m_task->previous)
        m_frame = m_task->below;
}

std::vector<SlotType> StackWalk::slotTypes() const {
    const Method& method = *m_frame.method;
    if (method.native)
        return argumentTypesOf(method);
    std::vector<SlotType> types = method.plan->analysis->slotsAt(
        m_frame.pc, [this](std::size_t index) { return fromSlot<std::uint32_t>(slot(index)); });
    if (m_frame.stage == Frame::Stage::Calling)
        types.resize(static_cast<std::size_t>(m_calleeLocals - m_frame.locals - 1));
    else if (m_frame.stage == Frame::Stage::Unwinding)
        types.resize(method.localCount);
    return types;
}

bool worksForProgram(const Vm& vm, const Thread& thread) {
    if (!thread.isService)
        return true;
    StackWalk walk(vm, thread);
    while (walk && !walk->method->owner->isProgramClass)
        walk.next();
    return static_cast<bool>(walk);
}

CodePlace placeOf(const Method& method, std::uint32_t pc) {
    const ClassFile& file = *method.owner->file;
    const auto line = method.code() ? lineAt(file, *method.code(), pc) : std::nullopt;
    return {method.owner->name, method.name, method.descriptor, sourceFile(file).value_or(""), pc, line.value_or(0)};
}

} // namespace jvmscope
