#pragma once

#include "model/snapshot/ObjectSnapshot.h"

namespace jvmscope {

/// The object at the end of one stage of its creation. It has the same parts; what is not yet written reads "?".
/// The last stage is the object as it is now, and so is any stage of one whose creation is not known.
ObjectSnapshot objectAtStage(ObjectSnapshot object, std::size_t stage);

} // namespace jvmscope
