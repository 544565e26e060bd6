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
    QString reading; ///< What the value refers to, as a Java programmer would write it: "[4, 7]".
    QString bytes;   ///< "04 00 00 00", in the order of memory.
    QString rule;    ///< Why it lies here.
};

struct MarkBits {
    QString name;
    QString value;
    int bits = 0;
    QString binary;
};

struct CreationStage {
    /// By their places in ObjectSnapshot::creation.
    enum Kind : std::uint8_t { ClassCheck, Allocate, Zero, Header, Constructor };
    enum class State : std::uint8_t { Done, Running, Ahead, Skipped };

    QString name;
    QString detail;
    State state{};
};

/// An object on the way from a root, and its field or element that leads on.
struct PathLink {
    ShownValue holder;
    QString via; ///< ".next", "[3]".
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
    QString keptAliveBy;              ///< The root.
    std::vector<PathLink> path;       ///< From the root. A link without an object stands for several.
    QString reading;
    QString madeBy;
    std::vector<CreationStage> creation;
    // With a creation: the object as its constructor found it.
    std::vector<ObjectPart> newbornParts;
    QString newbornMarkWord;
    std::vector<MarkBits> newbornMarkFields;
};

/// One class, or one array, under each profile.
struct ProfilesSnapshot {
    struct Column {
        QString title;
        bool isRunning = false;
        std::uint32_t size = 0;
        std::vector<ObjectPart> parts;
    };

    QString className;
    QString title;
    QString remark;
    std::vector<Column> columns;
};

} // namespace jvmscope
