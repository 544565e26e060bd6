#pragma once

#include "model/snapshot/ShownValue.h"

#include <QStringList>
#include <vector>

namespace jvmscope {

struct StaticField {
    QString name;
    ShownValue value;
    bool isZero = false;
    bool isConstant = false; ///< It has a ConstantValue attribute.
};

/// An entry of a run-time constant pool that has to be resolved, or one call site of such an entry.
struct RuntimeConstant {
    enum class State : std::uint8_t { Symbolic, Direct, Failed };

    std::uint16_t index = 0;
    QString kind;
    QString symbol;
    State state = State::Symbolic;
    QString target;      ///< What it leads to, or the error.
    bool isNext = false; ///< The next instruction uses it.
};

/// What the method area holds of one class.
struct ClassRecord {
    QString origin;      ///< Who has made it, from what.
    int stagesDone = 0;  ///< Of loading, linking and initializing.
    bool isBusy = false; ///< With the next stage.
    bool isErroneous = false;
    std::optional<ShownValue> mirror;
    bool isPrepared = false;
    std::vector<StaticField> statics;
    std::vector<RuntimeConstant> pool;
};

struct AreaSnapshot {
    QString className;
    std::vector<ClassRecord> records; ///< One for each loader that has defined a class of that name.
    std::size_t classCount = 0;       ///< With those that are too many for a record.
    QStringList whyNotInitialized;
};

} // namespace jvmscope
