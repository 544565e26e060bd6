#pragma once

#include "diagrams/Diagrams.h"

namespace jvmscope {

QString titleOf(HeapColouring colouring);
QColor heapObjectColour(const Snapshot& snapshot, HeapColouring colouring, const HeapObject& object);
/// By its index in HeapSnapshot::threads.
QColor heapThreadColour(std::size_t thread);
/// From the right end of the row, as much as fits. Gives the width taken.
qreal drawHeapLegend(Scene& scene, const Snapshot& snapshot, HeapColouring colouring, const QRectF& row);

} // namespace jvmscope
