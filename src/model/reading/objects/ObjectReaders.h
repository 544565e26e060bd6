#pragma once

#include "memory/HeapView.h"
#include "memory/MarkWord.h"
#include "model/reading/Readers.h"

namespace jvmscope {

/// Null if there is no such object at this step.
Address locate(const Sight& sight, const ObjectKey& key);

QString markStateName(const MarkWord& word);
QString ruleText(PlacementRule rule);
/// The bytes of a live object, from the first to the last.
std::vector<ObjectPart> readParts(const Sight& sight, Address object);
/// The same as allocation left them.
std::vector<ObjectPart> readNewbornParts(const Sight& sight, Address object);
/// Those that an instance, or an array of that length, would have under any profile.
std::vector<ObjectPart> readParts(const Sight& sight, const Class& type, std::uint32_t length, const Profile& profile);

/// Fills in how the object was made.
void readCreation(const Sight& sight, Address object, const Birth& birth, ObjectSnapshot& snapshot);

QString hexText(std::uint64_t value, std::uint32_t digits = 0);
MarkForm describeMark(const MarkWord& word);
/// Without the history. The object may be null.
MarkSnapshot readMark(const Sight& sight, Address object);

// These need a machine.
GraphSnapshot readGraph(const Sight& sight);
AreasSnapshot readAreas(const Sight& sight);
/// The frame's locals, then its operands.
std::vector<std::pair<AreaSlot, Address>> slotsOf(const Sight& sight, const StackWalk& frame);
std::vector<std::pair<AreaSlot, Address>> staticSlotsOf(const Sight& sight, const Class& type);

} // namespace jvmscope
