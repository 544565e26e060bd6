#pragma once

#include "model/travel/Variable.h"

namespace jvmscope {

struct WhenWritten {
    Variable variable;
};

enum class LifeEvent : std::uint8_t { Birth, PreviousMove, NextMove, Abandonment, Death };

/// About an object of the program heap.
struct WhenInLife {
    ObjectNumber object{};
    LifeEvent event{};
};

/// What can be asked of a run's history.
using Question = std::variant<WhenWritten, WhenInLife>;

} // namespace jvmscope
