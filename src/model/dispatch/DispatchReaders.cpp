#include "model/dispatch/DispatchReaders.h"

#include "interpreter/StackWalk.h"
#include "linker/Resolution.h"

namespace jvmscope {

DispatchSnapshot readDispatch(const Sight& sight, const Snapshot& snapshot, const std::optional<Call>& call) {
    const TablesSnapshot& tables = snapshot.tables;
    DispatchSnapshot dispatch{.building = readBuilding(sight, tables.subject),
                              .classes = readClassBoxes(sight, tables.columns)};
    if (!sight.vm || snapshot.state == RunState::Running)
        return dispatch;
    dispatch.call = call ? readCallWalk(sight, *call) : readDynamicCall(sight);
    if (!sight.focus.skipsReceivers)
        dispatch.call.sites = readCallSites(sight, dispatch.call);
    dispatch.staticType = readStaticType(sight, snapshot.stack, call);
    dispatch.construction = readConstruction(sight, call);
    return dispatch;
}

BuildingSnapshot readBuilding(const Sight& sight, const QString& className) {
    const Class* type = className.isEmpty() ? nullptr : sight.linked(internalName(className)).value_or(nullptr);
    if (!type)
        return {};
    BuildingSnapshot building{.className = className};
    if (type->super) {
        building.superName = javaName(type->super->name);
        for (const Method* method : type->super->vtable)
            building.copied.push_back(cellOf(method, SlotReason::Inherited));
    }
    for (const Placement& placement : placementsOf(*type))
        building.moves.push_back({cellOf(placement.method, placement.reason), placement.slot});
    return building;
}

TableCell cellOf(const Method* method, SlotReason reason) {
    if (!method)
        return {.reason = reason};
    return {javaName(method->owner->name), fromClassFile(method->name), parameterList(method->descriptor), reason,
            method->flags.isAbstract() || method->isOverpass()};
}

std::vector<TableCell> vtableCells(const Class& type) {
    std::vector<TableCell> cells;
    for (const SlotReason reason : vtableReasons(type))
        cells.push_back(cellOf(type.vtable[cells.size()], reason));
    return cells;
}

QString invokeText(const Instruction& instruction) {
    return toText(infoOf(instruction.opcode).mnemonic) + " #" + digits(instruction.index);
}

std::optional<FieldAccess> pendingFieldAccess(const Sight& sight) {
    const std::optional<Instruction> instruction = nextInstruction(sight);
    if (!instruction || (instruction->opcode != Opcode::GetField && instruction->opcode != Opcode::PutField))
        return std::nullopt;
    const StackWalk frame(*sight.vm, *sight.thread());
    const MemberRef reference = frame->method->owner->file->pool.memberRef(instruction->poolIndex());
    FieldAccess access{.isRead = instruction->opcode == Opcode::GetField};
    const std::size_t above = access.isRead ? 0 : reference.descriptor == "J" || reference.descriptor == "D" ? 2 : 1;
    access.object = fromSlot<Address>(frame.slot(frame.slotTypes().size() - above - 1));
    if (access.object == Address::Null || sight.isFolded(*frame->method))
        return std::nullopt;
    access.named = &sight.vm->classOf(access.object);
    while (access.named && access.named->name != reference.className)
        access.named = access.named->super;
    access.field = access.named ? lookUpField(*access.named, reference.name, reference.descriptor) : nullptr;
    return access.field && !access.field->flags.isStatic() ? std::optional(access) : std::nullopt;
}

std::vector<SeenField> fieldsFrom(const Sight& sight, const Class& owner, Address object,
                                  const std::optional<FieldAccess>& access) {
    std::vector<SeenField> fields;
    for (const Field& field : owner.fields)
        if (!field.flags.isStatic() && field.info)
            fields.push_back(
                {javaName(owner.name), fromClassFile(field.name), raw(field.offset),
                 sight.show(field.type, loadValue(Object(*sight.vm, object).memory() + raw(field.offset), field.type)),
                 access && access->object == object && access->field == &field});
    return fields;
}

std::vector<const Class*> lineageOf(const Class& type) {
    std::vector<const Class*> lineage;
    for (const Class* each = &type; each; each = each->super)
        lineage.push_back(each);
    std::ranges::reverse(lineage);
    return lineage;
}

} // namespace jvmscope
