#pragma once

#include "model/snapshot/ShownValue.h"

#include <vector>

namespace jvmscope {

/// A run of an object's bytes.
struct ObjectPart {
    enum class Kind : std::uint8_t { Header, Field, Unused };

    Kind kind{};
    std::uint32_t offset = 0;
    std::uint32_t size = 0;
    QString label; ///< "mark word", "Cat.legs", "[3]", "padding".
    QString owner; ///< The class that declares the field.
    QString type;
    ShownValue value;
};

struct MarkBits {
    QString name;
    QString value;
    int bits = 0;
};

/// One object, or the layout that an instance of a class would have.
struct ObjectSnapshot {
    QString className;
    QString title;
    std::optional<ObjectKey> object;
    QString place;  ///< "32 B at 80".
    QString remark; ///< Where it was born, or why there are no values.
    std::optional<Step> birth;
    std::vector<ObjectPart> parts;
    QString markWord;
    std::vector<MarkBits> markFields; ///< From the highest bit.
    QString keptAliveBy;
};

} // namespace jvmscope
