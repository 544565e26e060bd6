#pragma once

#include "base/Event.h"

#include <QStringList>
#include <optional>
#include <vector>

namespace jvmscope {

struct LoaderNode {
    LoaderId id{};
    QString name;
    int depth = 0;
    QStringList classes;      ///< The first of the program's classes that it has defined, array classes too.
    std::size_t unlisted = 0; ///< The JDK's classes, and the rest of the program's.
};

/// The way of one request for a class.
struct LoaderRequest {
    QString className;
    std::vector<LoaderId> asked; ///< In order.
    std::optional<LoaderId> definer;
    bool failed = false; ///< Without a definer, nobody has found it; with one, the bytes were refused.
};

struct LoadersSnapshot {
    std::vector<LoaderNode> loaders;      ///< Each is followed by those below it.
    std::optional<LoaderRequest> request; ///< For the selected class, or else the latest for one of the program's.
};

} // namespace jvmscope
