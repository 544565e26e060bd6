#pragma once

#include "machine/Machine.h"
#include "model/travel/Question.h"

namespace jvmscope {

/// Looks through a recorded run for the instruction that changes something. Nothing is logged for this: the machine
/// is moved about and looked at.
class Search {
public:
    using Test = std::function<bool(const Vm&)>;

    /// With `isFound`, the machine stands before the instruction.
    struct Finding {
        bool isFound = false;
        QString text;
    };

    Search(Machine& searched, const std::atomic<bool>& flag) : machine(searched), vm(searched.vm()), cancelled(flag) {}

    /// `holds` is true now. Goes back to an instruction before which it is false and after which it is true.
    bool goToOnset(const Test& holds);
    /// `holds` is true now. Goes on, at most to the frontier, to an instruction after which it is false.
    bool goToEnd(const Test& holds);

    Machine& machine;
    const Vm& vm;
    const std::atomic<bool>& cancelled;

private:
    bool bisect(Position low, Position high, const Test& isPast);
};

Search::Finding findWrite(Search& search, const Variable& variable);
Search::Finding findInLife(Search& search, const WhenInLife& question);

} // namespace jvmscope
