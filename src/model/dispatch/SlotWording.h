#pragma once

#include "model/snapshot/TablesSnapshot.h"

namespace jvmscope {

/// "Cat.speak"
QString labelOf(const TableCell& cell);
/// A word or two: "override".
QString wordFor(SlotReason reason);
/// Why the method is where it is in the tables of that class, in a sentence or two.
QString explainCell(const TableCell& cell, const QString& className);

} // namespace jvmscope
