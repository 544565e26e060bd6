#pragma once

#include "interpreter/Object.h"

namespace jvmscope {

struct AllocationBuffer;

/// How many more bytecodes may run. Two counts share the word, so that one subtraction serves both:
///
///    63        32 31                 0
///   | all        | the program's own  |
///
/// A *run* reaches from an instruction to the next call, return, throw, switch or goto. It is paid for when control
/// enters it; a branch out of its middle, or a trap, gets the rest back.
using Fuel = std::uint64_t;

constexpr Fuel fuelOf(std::uint64_t all, std::uint64_t program) {
    return all << 32 | program;
}
constexpr bool isOverdrawn(Fuel fuel) {
    return (fuel & fuelOf(1U << 31, 1U << 31)) != 0;
}

/// Why the handlers have stopped. Unless said otherwise, the op has had no effect.
enum class Trap : std::uint8_t {
    OutOfFuel, ///< The op is the first of a run that has been charged but cannot be afforded.
    Break,     ///< The op is the first of a block that has to be watched.
    Stepped,   ///< The one watched instruction is done, and the op has the next pc.
    Unresolved,
    NullPointer,
    ArrayIndex,
    ArrayStore,
    ClassCast,
    DivisionByZero,
    Allocation,
    Throw,
    Contended,
    NotOwner,
    StackOverflow,
    CannotEnter, ///< Context::callee is not yet translated, or cannot run at all.
    CannotSelect,
    NativeCall,
    SubroutineReturn,
    ReturnToTask,
};

/// What the handlers read besides their registers, and where they leave those when they stop.
struct Context {
    std::byte* metadata = nullptr;
    Slot* frameLimit = nullptr;
    std::array<AllocationBuffer*, 2> buffers{}; ///< By Maker.
    std::byte* heapBase = nullptr;
    std::uint32_t booleanArrayWord = 0;
    Known known;
    Vm* vm = nullptr;
    std::uint64_t stepWhenEmpty = 0; ///< The Step at which the fuel will have run out.

    Op* op = nullptr;
    Slot* frame = nullptr;
    Fuel fuel = 0;
    Method* callee = nullptr;
};

/// The machine's registers, as parameters: each handler ends in a tail call of the next, so they stay in the
/// processor's. `heap` is the heap's base plus the profile's class offset, from which an object's class word and an
/// array's length lie at the same distance in every profile. `last` and `lastReal` repeat the latest result, which is
/// in the frame too, so that the next op need not wait for memory.
#define REGISTERS                                                                                                      \
    [[maybe_unused]] Op *op, [[maybe_unused]] Slot *frame, [[maybe_unused]] std::byte *heap,                           \
        [[maybe_unused]] Fuel fuel, [[maybe_unused]] Context &context, [[maybe_unused]] Slot last,                     \
        [[maybe_unused]] double lastReal
#define PASS_REGISTERS op, frame, heap, fuel, context, last, lastReal

using Handler = Trap (*)(REGISTERS);

/// Where an op finds an operand. Most handlers have a variant for each.
enum class From : std::uint8_t { Frame, Last, Constant };

/// A decoded instruction. Its operands name slots of the frame, so a load or a store needs no op of its own:
/// `iload_1 iload_2 iadd istore_3` is one op with a = 3, b = 1, c = 2.
struct Op {
    Handler handler = nullptr;
    std::uint32_t a = 0;    ///< The slot of the result, of the value to store, or of the first argument.
    std::uint32_t b = 0;    ///< The slot of the first operand.
    std::uint32_t c = 0;    ///< The slot of the second operand.
    std::int32_t x = 0;     ///< An offset: in an object, in a table, in the metadata, or to another op.
    std::uint64_t wide = 0; ///< A constant, a pointer, or the Fuel that the transfer costs.

    template <typename T>
    T* pointer() const {
        return std::bit_cast<T*>(wide);
    }
    void setPointer(const void* target) { wide = std::bit_cast<std::uint64_t>(target); }
    template <typename T = Op>
    T* relative() {
        return reinterpret_cast<T*>(reinterpret_cast<std::byte*>(this) + x);
    }
    void setRelative(const void* target) {
        x = static_cast<std::int32_t>(static_cast<const std::byte*>(target) - reinterpret_cast<std::byte*>(this));
    }
};
static_assert(sizeof(Op) == 32);

/// What a call has to know of its callee. It lies in the place of an op, just before the callee's first.
struct Prologue {
    Fuel cost = 0; ///< Of the first run.
    std::uint32_t frameSlots = 0;
    std::uint32_t localCount = 0;

    static const Prologue& before(const Op* entry) { return *reinterpret_cast<const Prologue*>(entry - 1); }
};

/// The link of a frame that a task has called.
Op* taskCall();

} // namespace jvmscope
