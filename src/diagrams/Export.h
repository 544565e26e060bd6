#pragma once

#include "base/Result.h"
#include "diagrams/Diagrams.h"

namespace jvmscope {

/// Refuses a file whose ending names no format.
Result<void> checkExportFormat(const QString& path);

/// Writes a diagram under its title, as SVG, PNG or PDF by the path's ending. A failure leaves an existing file whole.
/// The viewpoint's size is replaced by the diagram's room on a page.
Result<void> exportDiagram(const Diagram& diagram, const Snapshot& snapshot, Viewpoint viewpoint, const QString& path);

} // namespace jvmscope
