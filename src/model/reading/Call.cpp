#include "model/reading/Call.h"

#include "interpreter/StackWalk.h"
#include "linker/Resolution.h"

namespace jvmscope {

const Method* targetInTables(const Class& receiver, const SlotKey& slot) {
    std::span<Method*> table = slot.interface.isEmpty() ? receiver.vtable : std::span<Method*>();
    for (const Itable& itable : receiver.itables)
        if (javaName(itable.interface->name) == slot.interface)
            table = itable.methods;
    return slot.index < table.size() ? table[slot.index] : nullptr;
}

std::optional<Instruction> nextInstruction(const Sight& sight) {
    const Thread* thread = sight.thread();
    if (!thread || !thread->top.method || !thread->top.method->code() || thread->top.stage != Frame::Stage::Running)
        return std::nullopt;
    return decodeInstruction(thread->top.method->code()->bytes, thread->top.pc);
}

std::optional<Call> pendingCall(const Sight& sight) {
    const std::optional<Instruction> instruction = nextInstruction(sight);
    if (!instruction || !isInvoke(instruction->opcode) || instruction->opcode == Opcode::InvokeDynamic)
        return std::nullopt;
    const StackWalk frame(*sight.vm, *sight.thread());
    const MemberRef reference = frame->method->owner->file->pool.memberRef(instruction->poolIndex());
    // Two loaders may each have a class of that name.
    const Class* named = frame->method->owner->loader->find(reference.className);
    if (!named || !named->isLinked())
        named = sight.linked(reference.className).value_or(nullptr);
    Method* resolved = named ? tryLookUpMethod(*named, reference.name, reference.descriptor) : nullptr;
    if (!resolved || sight.isFolded(*frame->method) ||
        resolved->flags.isStatic() != (instruction->opcode == Opcode::InvokeStatic))
        return std::nullopt;
    Call call{.named = named, .resolved = resolved, .target = resolved};
    if (instruction->opcode == Opcode::InvokeStatic)
        return call;
    call.receiver = fromSlot<Address>(frame.slot(frame.slotTypes().size() - argumentSlots(reference.descriptor) - 1));
    if (instruction->opcode != Opcode::InvokeSpecial) {
        const Dispatch dispatch = dispatchOf(*named, *resolved);
        call.binding = dispatch.binding;
        call.slot = {dispatch.binding == Binding::Itable ? javaName(resolved->owner->name) : QString(), dispatch.slot};
    }
    if (call.receiver == Address::Null)
        call.target = nullptr;
    else if (call.binding != Binding::Static)
        call.target = targetInTables(sight.vm->classOf(call.receiver), call.slot);
    return call;
}

} // namespace jvmscope
