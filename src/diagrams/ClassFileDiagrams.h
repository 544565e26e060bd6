#pragma once

#include "diagrams/Diagrams.h"

namespace jvmscope {

// These show Viewpoint::classFile, and need neither a machine nor a JDK. A click activates the offset of a byte.

const Diagram& hexDiagram();
const Diagram& instructionsDiagram();

} // namespace jvmscope
