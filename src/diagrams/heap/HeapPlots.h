#pragma once

#include "diagrams/Diagrams.h"

namespace jvmscope {

QString titleOf(HeapPlot plot);
/// The chosen plot and as many of the next ones as fit, with a line for each lane.
void drawHeapPlots(Scene& scene, const Snapshot& snapshot, HeapPlot first, const QRectF& area);

} // namespace jvmscope
