#pragma once

#include "model/travel/Variable.h"

namespace jvmscope {

/// The content of a local, an operand or a field.
struct ShownValue {
    QString text; ///< "4", "null", "Cat #7", "\"Mia\"".
    QString className;
    std::optional<ObjectKey> object;
    std::optional<Variable> variable; ///< Where it was read from.

    Subject subject() const { return {.className = className, .object = object}; }
};

} // namespace jvmscope
