#pragma once

#include "base/Event.h"

#include <functional>
#include <optional>

namespace jvmscope {

struct Method;
struct Vm;

/// Where to stop. The machine stops only just before a bytecode, at the first of these that is met.
struct Goal {
    std::optional<Position> position;
    /// Before the program's next bytecode, once it has executed this many.
    std::optional<Step> step;
    /// Before an instruction of the program that this accepts, other than the one that the run starts from.
    /// It must give the same answer each time that it is asked.
    std::function<bool(const Method& method, std::uint32_t pc)> breakAt;
    /// Asked at each such instruction, with the machine standing there.
    std::function<bool(const Vm& vm)> breakIf;
    /// Before the first bytecode after an event that this accepts.
    std::function<bool(const Event& event)> breakAfter;
    /// Told just after each change of a mark word. It may read the heap and the threads' names, but no stack.
    std::function<void(Address object, MarkChange change)> hearMark;
    /// Also report each allocation, call and lock. The program's own bytecodes then run one at a time.
    bool detail = false;
    /// Also report each allocation and throw, which costs much less than `detail`.
    bool objectDetail = false;
    /// Also report each change of a lock by the program's own code. Only the blocks that make one run slower.
    bool lockDetail = false;
    /// `breakAt` is asked about the JDK's instructions too.
    bool inJdk = false;
};

enum class Stop : std::uint8_t {
    Arrived,
    Breakpoint,
    Paused,
    NeedsInput,
    Exited,
    Deadlock,
};

} // namespace jvmscope
