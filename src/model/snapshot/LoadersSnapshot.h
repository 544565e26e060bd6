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
    bool failed = false;            ///< Without a definer, nobody has found it; with one, the bytes were refused.
    bool wasKnown = false;          ///< The last loader that was asked had the class already.
    std::optional<LoaderId> holder; ///< While the request is under way: the loader whose code is running.
    std::size_t event = 0;          ///< Where it starts in the machine's log.
};

/// Where a request comes by, and what happens there.
struct RequestStop {
    enum class Kind : std::uint8_t { Delegates, Keeps, Knows, Misses, Works, Defines, Fails, Receives };

    LoaderId loader{};
    Kind kind{};

    bool isOnTheWayUp() const { return kind <= Kind::Keeps; }
};

std::vector<RequestStop> stopsOf(const LoaderRequest& request);

struct LoadersSnapshot {
    std::vector<LoaderNode> loaders; ///< Each is followed by those below it.
    std::optional<LoaderRequest>
        request; ///< The one under way; or that for the selected class; or else the latest for one of the program's.
};

} // namespace jvmscope
