#pragma once

#include "model/travel/Variable.h"

namespace jvmscope {

/// The content of a local, an operand or a field.
struct ShownValue {
    QString text; ///< "4", "null", "Cat #7", "\"Mia\"".
    QString className;
    std::optional<ObjectKey> object;
    std::optional<Variable> variable; ///< Where it was read from.
    QString declaredType;             ///< Of the local that holds an object, where the class file says.

    Subject subject() const { return {.className = className, .object = object, .seenAs = declaredType}; }
};

} // namespace jvmscope
