#pragma once

#include "model/Subject.h"
#include "model/lessons/Lesson.h"

namespace jvmscope {

class Explorer;

struct CueOutcome {
    Subject subject; ///< To be selected.
    QString answer;
};

/// Takes the machine, which runs the cue's program, to the cue's place.
Result<CueOutcome> followCue(Explorer& explorer, const Cue& cue);

/// Takes it to where the stop's question is decided, and reads the answer there.
Result<CueOutcome> settlePrediction(Explorer& explorer, const LessonStop& stop);

} // namespace jvmscope
