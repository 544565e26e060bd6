#pragma once

namespace jvmscope::strict {

/// An angle as `turns * pi/2 + head + tail`, where the head is at most about pi/4 and the tail is its rounding error.
struct QuarterTurns {
    int turns = 0; ///< Only its last bits are right.
    double head = 0;
    double tail = 0;
};

/// Takes a finite angle.
QuarterTurns toQuarterTurns(double angle);

} // namespace jvmscope::strict
