#pragma once

#include "classfile/TypeAnalysis.h"
#include "interpreter/code/Op.h"

namespace jvmscope {

/// A value that the bytecode has pushed and the ops have not: a folded load or constant.
struct Pending {
    std::uint32_t slot = 0;
    bool isConstant = false;
    std::uint64_t source = 0; ///< The bits of the constant, or the slot to copy.
};

/// Ties an op to the bytecode. Writing the pending values makes the frame what it is before the instruction at `pc`.
struct Site {
    std::uint16_t pc = 0;
    std::uint16_t entryPc = 0; ///< A frame that stands anywhere from here to `pc` may go on with this op.
    std::uint32_t firstPending = 0;
    std::uint8_t pendingCount = 0;
    bool startsBlock = false;
    std::uint32_t lastResult = 0; ///< The slot that the registers `last` and `lastReal` repeat, if any.
};

/// How a method's ops relate to its bytecode. It never changes, and lies outside the regions.
struct Plan {
    std::optional<TypeAnalysis> analysis; ///< Empty for a native method.

    std::vector<Site> sites; ///< By op.
    std::vector<Pending> pendings;
    std::vector<std::uint16_t> runLengths; ///< By pc: the bytecodes from there to the end of the run.
    Fuel unit = 0;                         ///< The cost of one bytecode.
    std::uint32_t localCount = 0;
    std::uint32_t frameSlots = 0;
    std::uint32_t firstBodyOp = 0; ///< Those before it take the lock of a synchronized method.
    bool isGuarded = false;        ///< See needsGuards.

    Fuel costFrom(std::uint32_t pc) const { return analysis ? runLengths[pc] * unit : 0; }
    /// The op with which a frame that stands at `pc` can go on, if there is one.
    std::optional<std::uint32_t> opAt(std::uint32_t pc) const;
};

/// What translating makes. One is used again and again, so that its vectors keep their room.
struct Translation : Plan {
    std::vector<Op> ops;

    void reset(std::uint32_t locals);
};

} // namespace jvmscope
