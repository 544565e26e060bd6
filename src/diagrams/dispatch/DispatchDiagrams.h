#pragma once

#include "diagrams/Diagrams.h"

namespace jvmscope {

Scene drawCall(const Snapshot& snapshot, const Viewpoint& viewpoint);
Scene drawBuilding(const Snapshot& snapshot, const Viewpoint& viewpoint);
Scene drawStaticType(const Snapshot& snapshot, const Viewpoint& viewpoint);
Scene drawConstructors(const Snapshot& snapshot, const Viewpoint& viewpoint);
Scene drawClasses(const Snapshot& snapshot, const Viewpoint& viewpoint);

/// For the inspector: pales a field that the chosen static type cannot name, and lights the one that is accessed.
/// The field's target must be the scene's last.
void veilByStaticType(Scene& scene, const Snapshot& snapshot, const ObjectSnapshot& object, std::uint32_t offset,
                      const QRectF& rect);
/// Empty unless a field is pale.
QString explainVeil(const Snapshot& snapshot, const ObjectSnapshot& object);

} // namespace jvmscope
