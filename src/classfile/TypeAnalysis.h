#pragma once

#include "classfile/ClassFile.h"

#include <functional>

namespace jvmscope {

/// What a local or a slot of the operand stack holds. A long or a double takes two: its type, then SecondHalf.
enum class SlotType : std::uint8_t { Unusable, Int, Float, Long, Double, SecondHalf, Reference, ReturnAddress };

/// How the message of a VerifyError starts in each of HotSpot's verifiers. Where one is empty, the plain words serve.
struct Headline {
    std::string checking;
    std::string inference;
};

/// Why a method's code is refused: a VerifyError.
struct CodeError {
    std::uint32_t pc = 0;
    std::string message; ///< In plain words.
    Headline headline;
};

/// Gives the return address (the pc after a jsr) that a slot of the live frame holds. It may be asked about a slot
/// that holds something else; any answer will then do.
using ReturnAddressReader = std::function<std::uint32_t(std::size_t slot)>;

/// The basic type of each slot at each instruction of one method, inferred without loading a class.
/// Code that it accepts keeps within its frame and its code, and never takes a number for a reference. Whether an
/// object has the right class (or an array the right element type) is the verifier's question.
///
/// Paths that hold different return addresses are kept apart, so a local that is a reference for one caller of a
/// subroutine and an int for another is known exactly.
class TypeAnalysis {
public:
    /// The method must have code. It and its file must outlive the analysis.
    static Result<TypeAnalysis, CodeError> of(const ClassFile& file, const MethodInfo& method);

    /// Whether an instruction that can be reached starts at `pc`.
    bool isReachable(std::uint32_t pc) const { return pc < m_places.size() && m_places[pc].isReachable; }
    /// Whether control can arrive other than from the instruction before, or that one is a branch: the entry, targets,
    /// handlers, and what follows an if or a jsr.
    bool isLeader(std::uint32_t pc) const { return isReachable(pc) && m_places[pc].isLeader; }
    /// Slots on the operand stack before the instruction.
    std::uint16_t depthAt(std::uint32_t pc) const { return m_places[pc].depth; }
    std::uint16_t maxDepth() const { return m_maxDepth; }

    /// The max_locals locals, then the depthAt(pc) operands, before the reachable instruction at `pc`.
    /// Without a reader, a slot whose type depends on a subroutine's caller is Unusable.
    std::vector<SlotType> slotsAt(std::uint32_t pc, const ReturnAddressReader& readReturnAddress = {}) const;

private:
    friend class BasicTypeInference;

    struct Place {
        std::uint16_t depth = 0;
        bool isStart : 1 = false;
        bool isReachable : 1 = false;
        bool isLeader : 1 = false;
        std::uint32_t firstState = 0; ///< Of a leader: from 1, into m_states.
    };

    /// The slots on entry to a block, for one set of return addresses.
    struct State {
        std::uint32_t pc = 0;
        std::uint32_t firstSlot = 0; ///< Into m_slots.
        std::uint32_t next = 0;      ///< The leader's next state, or 0.
        bool isPending = false;
    };

    std::size_t slotCountAt(std::uint32_t pc) const { return std::size_t{m_method->code->maxLocals} + depthAt(pc); }

    const ClassFile* m_file = nullptr;
    const MethodInfo* m_method = nullptr;
    std::vector<Place> m_places; ///< By pc.
    std::vector<State> m_states;
    std::vector<std::uint32_t> m_slots; ///< A SlotType, and above its 8 bits the pc of a return address.
    std::uint16_t m_maxDepth = 0;
    bool m_hasSubroutines = false;
};

} // namespace jvmscope
