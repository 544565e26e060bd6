#pragma once

#include "linker/Linker.h"
#include "model/reading/Call.h"
#include "model/snapshot/Snapshot.h"

namespace jvmscope {

class SourceLibrary;
class StackWalk;

// Each of these reads one part of a snapshot, and has a file of its own.

/// `jdkClasses` has the names that a search looks through.
HierarchySnapshot readHierarchy(const Sight& sight, const QStringList& jdkClasses);
QStringList listJdkClasses(const Sight& sight);
std::map<ClassId, std::size_t> countInstances(const HeapSnapshot& heap);
TablesSnapshot readTables(const Sight& sight, const HierarchySnapshot& hierarchy, const std::optional<Call>& call);
/// Empty unless a cell of the grid is selected.
QString explainSelectedCell(const TablesSnapshot& tables, const Focus& focus);
/// Fills in the inspector and the pictures that follow it. The snapshot must have its heap and its tables.
void readObjects(const Sight& sight, Snapshot& snapshot);
CodeSnapshot readCode(const Sight& sight, const StackSnapshot& stack, SourceLibrary& sources);

// These need a machine.
HeapSnapshot readHeap(const Sight& sight);
StackSnapshot readStack(const Sight& sight);
/// Of the whole known run, without `now`.
TimelineSnapshot readTimeline(const Sight& sight);
std::vector<ThreadSnapshot> readThreads(const Sight& sight);
LoadersSnapshot readLoaders(const Sight& sight);
AreaSnapshot readArea(const Sight& sight, const TimelineSnapshot& timeline);
std::vector<ConsolePiece> readConsole(const Machine& machine);

std::vector<ShownLocal> localsOf(const Sight& sight, const StackWalk& frame);
/// The top first. A long or a double is one value.
std::vector<ShownValue> operandsOf(const Sight& sight, const StackWalk& frame);
/// Empty where the class file does not say.
QString localName(const Method& method, std::size_t slot, std::uint32_t pc);
/// "Animal.speak()", "\"Mia\"". Empty for an entry that no instruction can name.
QString poolEntryText(const ConstantPool& pool, PoolIndex index);
/// What an instruction's operand stands for: "Animal.speak()", "pet", "\"Mia\"".
QString meaningOf(const Method& method, const Instruction& instruction);

} // namespace jvmscope
