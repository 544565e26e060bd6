#include "classfile/TypeAnalysis.h"

#include "classfile/BasicFrame.h"

#include <algorithm>
#include <fmt/format.h>
#include <utility>

namespace jvmscope {
namespace {

// Far beyond what compilers write. They keep a crafted method from taking more than 128 MB or about a second.
constexpr std::size_t maxStoredSlots = std::size_t{1} << 25;
constexpr std::size_t maxAnalysisWork = std::size_t{1} << 29;

bool holdSameReturnAddresses(std::span<const BasicSlot> first, std::span<const BasicSlot> second) {
    return std::ranges::equal(first, second, {}, returnAddressIn, returnAddressIn);
}

/// Keeps in `kept` what both agree on, and tells whether that changed it.
bool keepCommonSlots(std::span<BasicSlot> kept, std::span<const BasicSlot> other) {
    bool changed = false;
    for (std::size_t i = 0; i < kept.size(); ++i) {
        if (kept[i] == other[i] || kept[i] == raw(SlotType::Unusable))
            continue;
        if (kept[i] == raw(SlotType::Long) || kept[i] == raw(SlotType::Double))
            kept[i + 1] = raw(SlotType::Unusable);
        kept[i] = raw(SlotType::Unusable);
        changed = true;
    }
    return changed;
}

} // namespace

/// Data flow over basic blocks, until no block's entry state changes.
class BasicTypeInference {
public:
    explicit BasicTypeInference(TypeAnalysis& result)
        : m_result(result), m_code(*result.m_method->code), m_frame(*result.m_file, *result.m_method) {}

    void run() {
        const std::size_t blocks = findBlocks();
        m_result.m_states.reserve(blocks + 1);
        m_result.m_slots.reserve(std::min(maxStoredSlots, blocks * (m_code.maxLocals + 1U)));
        m_result.m_states.emplace_back();
        flowTo(0, m_frame.slots());
        while (!m_pending.empty()) {
            // Taking the block nearest the start first lets a block see all its forward predecessors before it runs.
            std::ranges::pop_heap(m_pending, std::greater{});
            const std::uint32_t state = m_pending.back().second;
            m_pending.pop_back();
            runBlock(state);
        }
    }

private:
    /// Gives no less than the number of blocks.
    std::size_t findBlocks() {
        auto& places = m_result.m_places;
        places.resize(m_code.bytes.size());
        std::size_t blocks = 0;
        const auto markLeader = [&](std::uint32_t pc) {
            if (pc < places.size() && !places[pc].isLeader) {
                places[pc].isLeader = true;
                ++blocks;
            }
        };
        markLeader(0);
        for (std::uint32_t pc = 0; pc < places.size();) {
            const Instruction instruction = requireInstruction(m_code.bytes, pc);
            places[pc].isStart = true;
            pc = instruction.nextPc();
            forEachTarget(m_code.bytes, instruction, markLeader);
            if (isBranch(instruction.opcode))
                markLeader(pc);
            m_result.m_hasSubroutines |= instruction.general == Opcode::Jsr;
        }
        for (const ExceptionHandler& handler : m_code.handlers) {
            if (!places[handler.startPc].isStart)
                refuseCode(handler.startPc, "An exception handler's range starts inside an instruction");
            markLeader(handler.handlerPc);
        }
        return blocks;
    }

    void runBlock(std::uint32_t stateIndex) {
        TypeAnalysis::State& state = m_result.m_states[stateIndex];
        state.isPending = false;
        m_pc = state.pc;
        m_frame.assign(slotsOf(state));
        for (bool hasNewLocals = true;;) {
            recordDepth(m_pc, m_frame.depth());
            flowToHandlers(hasNewLocals);
            const Instruction instruction = decodeInstruction(m_code.bytes, m_pc);
            m_frame.execute(instruction);
            hasNewLocals = isStore(instruction.opcode);
            forEachTarget(m_code.bytes, instruction, [&](std::uint32_t target) { flowTo(target, m_frame.slots()); });
            if (instruction.opcode == Opcode::Ret) {
                const std::uint32_t target = m_frame.leaveSubroutine(instruction);
                flowTo(target, m_frame.slots());
            }
            if (!fallsThrough(instruction.opcode))
                return;
            if (instruction.nextPc() == m_code.bytes.size())
                refuseCode(m_pc, "Control falls off the end of the code");
            if (m_result.m_places[instruction.nextPc()].isLeader)
                return flowTo(instruction.nextPc(), m_frame.slots());
            m_pc = instruction.nextPc();
        }
    }

    void flowToHandlers(bool hasNewLocals) {
        spend(m_code.handlers.size() + 1);
        for (const ExceptionHandler& handler : m_code.handlers) {
            if (!handler.covers(m_pc) || (!hasNewLocals && m_pc != handler.startPc))
                continue;
            if (m_code.maxStack == 0)
                refuseCode(handler.handlerPc, "max_stack leaves no room for the exception");
            const auto locals = m_frame.slots().first(m_code.maxLocals);
            m_caught.assign(locals.begin(), locals.end());
            m_caught.push_back(raw(SlotType::Reference));
            flowTo(handler.handlerPc, m_caught);
        }
    }

    void flowTo(std::uint32_t target, std::span<const BasicSlot> slots) {
        if (target >= m_code.bytes.size() || !m_result.m_places[target].isStart)
            refuseCode(m_pc, fmt::format("Control passes to {}, where no instruction starts",
                                         static_cast<std::int32_t>(target)));
        TypeAnalysis::Place& place = m_result.m_places[target];
        const std::size_t depth = slots.size() - m_code.maxLocals;
        if (place.isReachable && place.depth != depth)
            refuseCode(target, fmt::format("Paths meet with {} and {} slots on the operand stack", place.depth, depth));
        recordDepth(target, depth);

        for (std::uint32_t index = place.firstState; index != 0; index = m_result.m_states[index].next) {
            const std::span<BasicSlot> known = slotsOf(m_result.m_states[index]);
            spend(slots.size() + 1);
            if (m_result.m_hasSubroutines && !holdSameReturnAddresses(known, slots))
                continue;
            if (keepCommonSlots(known, slots))
                schedule(index);
            return;
        }
        auto& stored = m_result.m_slots;
        if (stored.size() > maxStoredSlots)
            refuseAsTooComplex();
        m_result.m_states.push_back({target, static_cast<std::uint32_t>(stored.size()), place.firstState});
        stored.insert(stored.end(), slots.begin(), slots.end());
        place.firstState = static_cast<std::uint32_t>(m_result.m_states.size() - 1);
        schedule(place.firstState);
    }

    void schedule(std::uint32_t index) {
        TypeAnalysis::State& state = m_result.m_states[index];
        if (std::exchange(state.isPending, true))
            return;
        m_pending.emplace_back(state.pc, index);
        std::ranges::push_heap(m_pending, std::greater{});
    }

    void recordDepth(std::uint32_t pc, std::size_t depth) {
        TypeAnalysis::Place& place = m_result.m_places[pc];
        place.isReachable = true;
        place.depth = static_cast<std::uint16_t>(depth);
        m_result.m_maxDepth = std::max(m_result.m_maxDepth, place.depth);
    }

    std::span<BasicSlot> slotsOf(const TypeAnalysis::State& state) const {
        return std::span(m_result.m_slots).subspan(state.firstSlot, m_result.slotCountAt(state.pc));
    }

    void spend(std::size_t work) {
        m_work += work;
        if (m_work > maxAnalysisWork)
            refuseAsTooComplex();
    }

    [[noreturn]] void refuseAsTooComplex() const { refuseCode(m_pc, "The method is too complex to analyse"); }

    TypeAnalysis& m_result;
    const Code& m_code;
    BasicFrame m_frame;
    std::vector<BasicSlot> m_caught;
    std::vector<std::pair<std::uint32_t, std::uint32_t>> m_pending; ///< A heap of pc and state.
    std::uint32_t m_pc = 0;
    std::size_t m_work = 0;
};

Result<TypeAnalysis, CodeError> TypeAnalysis::of(const ClassFile& file, const MethodInfo& method) {
    TypeAnalysis analysis;
    analysis.m_file = &file;
    analysis.m_method = &method;
    try {
        BasicTypeInference(analysis).run();
    } catch (CodeError& error) {
        return tl::unexpected(std::move(error));
    }
    return analysis;
}

// A stale or an int slot may look like a return address, so several states can match the live frame. What they agree
// on is still enough: states part ways only at a ret, and matching states have the same address for every ret. So
// each slot that the code goes on to use has been checked in all of them.
std::vector<SlotType> TypeAnalysis::slotsAt(std::uint32_t pc, const ReturnAddressReader& readReturnAddress) const {
    const auto matchesLiveFrame = [&](std::span<const BasicSlot> slots) {
        for (std::size_t i = 0; readReturnAddress && i < slots.size(); ++i) {
            if (typeOfSlot(slots[i]) == SlotType::ReturnAddress && readReturnAddress(i) != returnAddressIn(slots[i]))
                return false;
        }
        return true;
    };
    std::uint32_t leader = pc;
    while (!isLeader(leader))
        --leader;

    std::vector<BasicSlot> common;
    std::vector<BasicSlot> types(slotCountAt(pc));
    BasicFrame frame(*m_file, *m_method);
    for (std::uint32_t index = m_places[leader].firstState; index != 0; index = m_states[index].next) {
        frame.assign(std::span(m_slots).subspan(m_states[index].firstSlot, slotCountAt(leader)));
        for (std::uint32_t at = leader; at < pc;) {
            const Instruction instruction = decodeInstruction(m_method->code->bytes, at);
            frame.execute(instruction);
            at = instruction.nextPc();
        }
        if (!matchesLiveFrame(frame.slots()))
            continue;
        std::ranges::transform(frame.slots(), types.begin(), [](BasicSlot slot) { return raw(typeOfSlot(slot)); });
        if (common.empty())
            common = types;
        keepCommonSlots(common, types);
    }
    std::vector<SlotType> result(types.size());
    std::ranges::transform(common, result.begin(), typeOfSlot);
    return result;
}

} // namespace jvmscope
