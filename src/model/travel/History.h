#pragma once

#include "interpreter/Goal.h"
#include "model/travel/Question.h"

#include <atomic>

namespace jvmscope {

class Machine;

struct Answer {
    QString text;
    Stop stop = Stop::Arrived;
};

/// Leaves the machine just before the instruction that is asked for. If there is none, or the search is cancelled,
/// the machine is where it was.
Answer answer(Machine& machine, const Question& question, const std::atomic<bool>& cancelled);

} // namespace jvmscope
