#pragma once

#include "model/snapshot/ShownValue.h"

#include <vector>

namespace jvmscope {

struct ShownLocal {
    std::size_t slot = 0;
    QString name;
    ShownValue value;
};

struct FrameSnapshot {
    std::size_t index = 0;       ///< From the bottom of the stack.
    std::size_t foldedCount = 0; ///< Where not 0, this entry stands for so many frames, of which it names the lowest.
    QString className;
    QString method;
    std::uint32_t pc = 0;
    std::vector<ShownLocal> locals;
    std::vector<ShownValue> operands; ///< The top first.
};

struct StackSnapshot {
    QString thread;
    std::vector<FrameSnapshot> frames; ///< The innermost first.
    std::size_t shownFrame = 0;        ///< The index of the frame whose code is shown.
};

} // namespace jvmscope
