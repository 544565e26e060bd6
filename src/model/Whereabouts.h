#pragma once

#include "base/Result.h"
#include "model/Goals.h"

#include <variant>

namespace jvmscope {

class Explorer;

struct AtLine {
    SourceLine line;
    std::uint64_t arrival = 1;
    std::uint64_t stepsFurther = 0;
};

struct AtCollection {
    std::uint64_t number = 1;
};

/// Just after an allocation whose compare-and-swap has failed.
struct AtFailedSwap {
    std::uint64_t number = 1;
};

struct AtEnd {};

/// A place in a run, as --at names it.
using Whereabouts = std::variant<AtEnd, Step, AtLine, AtCollection, AtFailedSwap>;

/// "131", "Zoo.java:7", "Zoo.java:7#3", "Zoo.java:7#3+2", "gc#2", "cas#1" or "end".
std::optional<Whereabouts> parseWhereabouts(const QString& text);

/// Fails if the run never comes there.
Result<void> travel(Explorer& explorer, const Whereabouts& place);

} // namespace jvmscope
