#pragma once

#include "interpreter/Thread.h"
#include "model/reading/Readers.h"

namespace jvmscope {

DispatchSnapshot readDispatch(const Sight& sight, const Snapshot& snapshot, const std::optional<Call>& call);

// Its parts, each in a file of its own.
BuildingSnapshot readBuilding(const Sight& sight, const QString& className);
std::vector<ClassBox> readClassBoxes(const Sight& sight, const QStringList& chosen);
/// At a call through a table, its own site. Away from an invoke, all that have run.
std::vector<CallSiteSummary> readCallSites(const Sight& sight, const CallSnapshot& walk);
CallSnapshot readCallWalk(const Sight& sight, const Call& call);
/// Of the invokedynamic that runs next or has just run. Without one, it has no stations.
CallSnapshot readDynamicCall(const Sight& sight);
StaticTypeSnapshot readStaticType(const Sight& sight, const StackSnapshot& stack, const std::optional<Call>& call);
ConstructionSnapshot readConstruction(const Sight& sight, const std::optional<Call>& call);

TableCell cellOf(const Method* method, SlotReason reason);
std::vector<TableCell> vtableCells(const Class& type);
/// "invokevirtual #16"
QString invokeText(const Instruction& instruction);

/// The getfield or putfield that runs next.
struct FieldAccess {
    bool isRead = false;
    Address object = Address::Null;
    const Class* named = nullptr; ///< The class in the pool entry.
    const Field* field = nullptr;
};

/// Nothing unless the object is an instance of the named class.
std::optional<FieldAccess> pendingFieldAccess(const Sight& sight);
/// The instance fields that one class gives the object.
std::vector<SeenField> fieldsFrom(const Sight& sight, const Class& owner, Address object,
                                  const std::optional<FieldAccess>& access);
/// From Object down to the class.
std::vector<const Class*> lineageOf(const Class& type);

} // namespace jvmscope
