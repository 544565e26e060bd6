#pragma once

#include "model/Launch.h"
#include "model/scenes/SavedScene.h"

#include <atomic>

namespace jvmscope {

class Explorer;

// Both of these replay the run, which may take long, and so they give up once `cancelled` is set.

/// Adds the program, its settings and the present moment to `scene`, and completes the spots of its bookmarks.
/// It may leave the machine at another step.
Result<SavedScene> captureScene(Explorer& explorer, const Launch& launch, SavedScene scene,
                                const std::atomic<bool>& cancelled);

/// Takes the newly opened program to the scene's position. Gives the scene with the steps of this run.
Result<SavedScene> stageScene(Explorer& explorer, SavedScene scene, const std::atomic<bool>& cancelled);

/// Puts the files in a temporary folder. Its classes run, unless the JDK is too old for them and there are sources.
Result<Launch> unpackScene(const SavedScene& scene, const Launch& user);

} // namespace jvmscope
