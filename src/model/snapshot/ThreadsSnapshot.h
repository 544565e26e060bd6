#pragma once

#include "model/snapshot/ShownValue.h"

#include <QStringList>
#include <vector>

namespace jvmscope {

struct ThreadSnapshot {
    ThreadId id{};
    QString name;
    QString state; ///< "runnable", "blocked".
    bool isRunnable = false;
    bool isNext = false;
    bool isShown = false;      ///< In the stack and the code.
    bool isDeadlocked = false; ///< It is on a cycle of threads that each wait for the next.
    QStringList frames;        ///< The innermost few: "Bank.move:12".
    std::vector<ShownValue> locks;
    QString waiting; ///< "wants", before `awaited`.
    std::optional<ShownValue> awaited;
    QString holder; ///< The thread that has what it wants.
};

} // namespace jvmscope
