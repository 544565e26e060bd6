#pragma once

#include "interpreter/Object.h"

namespace jvmscope {

/// The C++ behind a native method.
struct Native {
    enum class Kind : std::uint8_t {
        General,
        /// It does not allocate, block, push a task, walk the stack or read the clock, and so runs without leaving the
        /// interpreter's fast loop. It may throw a JavaError.
        Leaf,
    };

    Slot (*function)(Vm& vm, const Slot* arguments) = nullptr;
    Kind kind = Kind::General;
    /// The usual case of a general native, under the rules for a leaf but without throwing. It may take room from the
    /// heap's inline buffer. Where it gives nothing, `function` runs.
    std::optional<Slot> (*shortcut)(Vm& vm, const Slot* arguments) = nullptr;
};

class NativeBinder {
public:
    /// For a native method of the JDK, or one whose bytecode the machine replaces, as HotSpot's interpreter does for
    /// Math.sqrt. Null if there is none.
    virtual const Native* find(const Method& method) const = 0;

protected:
    ~NativeBinder() = default;
};

} // namespace jvmscope
