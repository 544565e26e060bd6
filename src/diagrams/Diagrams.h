#pragma once

#include "diagrams/Scene.h"
#include "model/Text.h"
#include "model/snapshot/Snapshot.h"

#include <span>

namespace jvmscope {

using SceneBuilder = Scene (*)(const Snapshot&, const Viewpoint&);

Scene drawHierarchy(const Snapshot& snapshot, const Viewpoint& viewpoint);
Scene drawMethodTables(const Snapshot& snapshot, const Viewpoint& viewpoint);
Scene drawHeapMap(const Snapshot& snapshot, const Viewpoint& viewpoint);
Scene drawTimeline(const Snapshot& snapshot, const Viewpoint& viewpoint);
Scene drawLoaders(const Snapshot& snapshot, const Viewpoint& viewpoint);
Scene drawMethodArea(const Snapshot& snapshot, const Viewpoint& viewpoint);
Scene drawPhases(const Snapshot& snapshot, const Viewpoint& viewpoint);
Scene drawObject(const Snapshot& snapshot, const Viewpoint& viewpoint);
Scene drawObjectGraph(const Snapshot& snapshot, const Viewpoint& viewpoint);
Scene drawMarkWord(const Snapshot& snapshot, const Viewpoint& viewpoint);
Scene drawProfiles(const Snapshot& snapshot, const Viewpoint& viewpoint);
Scene drawAreas(const Snapshot& snapshot, const Viewpoint& viewpoint);
Scene drawStack(const Snapshot& snapshot, const Viewpoint& viewpoint);
Scene drawThreads(const Snapshot& snapshot, const Viewpoint& viewpoint);
Scene drawSource(const Snapshot& snapshot, const Viewpoint& viewpoint);
Scene drawBytecode(const Snapshot& snapshot, const Viewpoint& viewpoint);
// These two show Viewpoint::classFile, and need neither a machine nor a JDK. A click activates the offset of a byte.
Scene drawHex(const Snapshot& snapshot, const Viewpoint& viewpoint);
Scene drawInstructions(const Snapshot& snapshot, const Viewpoint& viewpoint);

/// An object in its class's colour, which can be selected and dragged.
void drawChip(Scene& scene, const QRectF& chip, const ShownValue& value, const Snapshot& snapshot,
              const Viewpoint& viewpoint);

struct Diagram {
    QString name; ///< As --view takes it.
    QString title;
    SceneBuilder draw;
    QSizeF exportRoom; ///< The room that it is given on a page.
};

std::span<const Diagram> diagrams();
const Diagram* findDiagram(const QString& name);

} // namespace jvmscope
