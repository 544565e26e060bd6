#pragma once

#include "classfile/Descriptor.h"
#include "model/Subject.h"

#include <variant>

namespace jvmscope {

struct InFrame {
    const void* locals = nullptr; ///< Only names the frame: stacks never move.
    std::size_t slot = 0;         ///< The locals, then the operands.
};

struct InObject {
    ObjectKey holder;
    FieldOffset offset{};
    BasicType type{};
};

struct InStatics {
    ClassId owner{};
    FieldOffset offset{};
    BasicType type{};
};

/// A place that holds a value: a local, an operand, a field, an element or a static field.
struct Variable {
    QString name; ///< "pet", "Cat.legs", "[3]".
    std::variant<InFrame, InObject, InStatics> place;
    QString declaringClass; ///< Of a field.
};

} // namespace jvmscope
