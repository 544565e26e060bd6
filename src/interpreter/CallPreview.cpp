#include "interpreter/CallPreview.h"

#include "classfile/Instruction.h"
#include "interpreter/code/Plan.h"

namespace jvmscope {

std::optional<CallPreview> previewCall(const Vm& vm, const Frame& frame) {
    if (frame.method->native)
        return std::nullopt;
    const Instruction instruction = decodeInstruction(frame.method->code()->bytes, frame.pc);
    if (!isBetween(instruction.opcode, Opcode::InvokeVirtual, Opcode::InvokeInterface))
        return std::nullopt;
    const Class& referrer = *frame.method->owner;
    auto* resolved = static_cast<Method*>(referrer.resolved[instruction.index]);
    if (!resolved)
        return std::nullopt;
    const MemberRef reference = referrer.file->pool.memberRef(instruction.poolIndex());
    const auto* named = static_cast<const Class*>(referrer.resolved[raw(reference.classIndex)]);
    CallPreview preview{named, {Binding::Static, resolved}, resolved};
    if (instruction.opcode == Opcode::InvokeStatic)
        return preview;
    if (!named->isLinked() || resolved->flags.isStatic())
        return std::nullopt;
    const std::size_t receiverSlot =
        frame.method->plan->analysis->depthAt(frame.pc) - argumentSlots(reference.descriptor) - 1;
    preview.receiver = {vm, fromSlot<Address>(frame.operands()[receiverSlot])};
    if (instruction.opcode != Opcode::InvokeSpecial)
        preview.dispatch = dispatchOf(*named, *resolved);
    return preview;
}

} // namespace jvmscope
