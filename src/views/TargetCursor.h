#pragma once

#include "diagrams/Scene.h"

// How the keys find their way among the targets of a scene. Each function gives null where there is none.

namespace jvmscope {

/// The target that stands for one of an earlier scene. It may have moved, or changed its words.
const Target* findTargetAgain(const Scene& scene, const Target& earlier);
/// Where the keys begin: at the first thing that can be selected, or else at what the scene keeps in sight.
const Target* firstTarget(const Scene& scene, const QPointF& corner);
const Target* targetToward(const Scene& scene, const Target& from, const QPointF& direction);
/// In the order of drawing, which also reaches targets that lie on top of one another. `from` is one of the scene's.
const Target* targetInTurn(const Scene& scene, const Target& from, std::ptrdiff_t distance);
bool selectsSomething(const Target& target);

} // namespace jvmscope
