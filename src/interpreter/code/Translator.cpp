#include "interpreter/code/Translator.h"

#include "classfile/StackEffect.h"
#include "interpreter/code/Emitter.h"
#include "interpreter/code/HandlerTable.h"
#include "interpreter/code/HeapVariants.h"
#include "interpreter/code/Pairs.h"
#include "interpreter/handlers/Control.h"
#include "interpreter/handlers/Objects.h"
#include "memory/Heap.h"

#include <fmt/format.h>

namespace jvmscope {
namespace {

using handlers::trap;

unsigned slotsOfLetters(std::string_view letters) {
    unsigned slots = 0;
    for (const char letter : letters)
        slots += slotsOfLetter(letter);
    return slots;
}

template <typename T>
Emitter::Value constantValue(T value) {
    return {true, raw(toSlot(value))};
}

/// Turns instructions into ops, one at a time.
class Translator {
public:
    /// An op whose `x` is to lead to an instruction.
    struct Jump {
        std::size_t op;
        std::uint32_t target;
        std::uint32_t refund; ///< The bytecodes of its run that it skips.
    };

    Translator(const Method& method, const HeapOptions& heap, Translation& plan)
        : m_method(method), m_pool(method.owner->file->pool), m_heap(heap), m_profile(profileOf(heap.profile)),
          m_plan(plan), m_out(plan) {}

    Emitter& out() { return m_out; }
    std::span<const Jump> jumps() const { return m_jumps; }

    /// `follower` is the next instruction, if it is in the same block. True if it has been folded in.
    bool add(const Instruction& instruction, const Instruction* follower) {
        m_follower = follower;
        m_tookFollower = false;
        m_out.beginInstruction(instruction.pc);
        if (m_plan.isGuarded && trustsOperands(instruction.opcode))
            addGuard(instruction);
        addGeneral(instruction);
        const Instruction& last = m_tookFollower ? *follower : instruction;
        m_out.endInstruction(last.pc, last.nextPc());
        return m_tookFollower;
    }

    /// The block that begins is reached only by the return from the last invoke.
    void noteReturn() { m_out.noteResult(m_plan.ops.back().a); }

    void addJump(std::uint32_t target, std::int32_t key = 0) {
        m_jumps.push_back({m_plan.ops.size(), target, 0});
        m_out.emitSafe({.handler = handlers::jump, .c = static_cast<std::uint32_t>(key)});
    }

private:
    void addGuard(const Instruction& instruction) {
        m_out.settle();
        m_out.emit({handlers::guard, instruction.pc, m_out.slotBelowTop(0)}).setPointer(&m_method);
    }

    void addGeneral(const Instruction& instruction) {
        using enum Opcode;
        const Opcode opcode = instruction.general;
        const OpcodeInfo& info = infoOf(opcode);
        if (isLoad(opcode))
            return m_out.push({false, instruction.index}, slotsOfLetters(info.pushes));
        if (isStore(opcode))
            return addStore(instruction.index, slotsOfLetters(info.pops));
        if (isReturn(opcode))
            return addReturn();
        if (isInvoke(opcode))
            return addInvoke(instruction);
        if (isSwitch(opcode))
            return addSwitch(instruction);
        if (isBranch(opcode) && fallsThrough(opcode))
            return addBranch(Nop, instruction);
        switch (opcode) {
        case Nop: return;
        case AConstNull:
        case BiPush: return m_out.push(constantValue(instruction.value), 1);
        case LConst0:
        case LConst1: return m_out.push(constantValue(std::int64_t{instruction.value}), 2);
        case FConst0:
        case FConst1:
        case FConst2: return m_out.push(constantValue(static_cast<float>(instruction.value)), 1);
        case DConst0:
        case DConst1: return m_out.push(constantValue(static_cast<double>(instruction.value)), 2);
        case Ldc: return addConstant(instruction);
        case Pop:
        case Pop2: return m_out.pop(info.pops.size());
        case Dup:
        case Dup2: return m_out.duplicate(info.pops.size());
        case DupX1:
        case DupX2:
        case Dup2X1:
        case Dup2X2:
        case Swap: return addShuffle(opcode);
        case IInc: return addIncrement(instruction);
        case Jsr: m_out.push(constantValue(instruction.nextPc()), 1); [[fallthrough]];
        case Goto: m_out.settle(); return addJump(instruction.target);
        case Ret: return addOp({trap<Trap::SubroutineReturn>}, 0, 0);
        case GetStatic:
        case PutStatic:
        case GetField:
        case PutField: return addField(instruction);
        case New: return addOp({trap<Trap::Unresolved>}, 0, 1);
        case NewArray:
        case ANewArray: return addOp({.handler = trap<Trap::Unresolved>, .b = m_out.operandAt(1)}, 1, 1);
        case MultiANewArray: return addOp({trap<Trap::Allocation>}, static_cast<unsigned>(instruction.value), 1);
        case CheckCast: return addOp({.handler = handlers::unresolvedCheck<false>, .b = m_out.operandAt(1)}, 0, 0);
        case InstanceOf: return addOp({.handler = handlers::unresolvedCheck<true>, .b = m_out.operandAt(1)}, 1, 1);
        default: break;
        }
        if (isBetween(opcode, LCmp, DCmpG) && m_follower && isBetween(m_follower->opcode, IfEq, IfLe)) {
            m_tookFollower = true;
            return addBranch(opcode, *m_follower);
        }
        addPlain(opcode);
    }

    /// Adds an op and does to the stack what it does. A store that follows becomes the op's destination.
    void addOp(Op op, unsigned pops, unsigned pushes) {
        m_tookFollower = pushes > 0 && m_follower && isStore(m_follower->opcode);
        if (m_tookFollower)
            m_out.settleLoadsOf(m_follower->index, pushes, pops);
        if (pushes > 0)
            op.a = m_tookFollower ? m_follower->index : m_out.slotBelowTop(pops);
        m_out.emit(op);
        if (pushes > 0)
            m_out.noteResult(op.a);
        m_out.pop(pops);
        m_out.pushInPlace(m_tookFollower ? 0 : pushes);
    }

    // Operands go to b, c and a in this order. The last two, or the only one, may come from elsewhere than the frame.
    void addPlain(Opcode opcode) {
        const OpcodeInfo& info = infoOf(opcode);
        const auto depthOf = [&](std::size_t operand) { return slotsOfLetters(info.pops.substr(operand)); };
        const std::size_t first = info.pops.size() == 3 ? 1 : 0;
        std::array<From, 3> sources{};
        const Handler variant = elementVariant(m_heap, opcode);
        for (std::size_t operand = first; operand < info.pops.size() && !variant; ++operand)
            sources[operand] = m_out.sourceOf(depthOf(operand));
        Op op{.x = static_cast<std::int32_t>(m_profile.elementsOffset(8) - m_profile.classOffset)};
        for (std::size_t given = first; !(op.handler = plainHandler(opcode, sources[first], sources[first + 1]));
             ++given)
            sources[given] = From::Frame;
        op.handler = variant ? variant : op.handler;
        const std::array fields{&op.b, &op.c, &op.a};
        for (std::size_t operand = 0; operand < info.pops.size(); ++operand) {
            if (sources[operand] == From::Constant)
                op.wide = m_out.peek(depthOf(operand)).source;
            else
                *fields[operand] = m_out.operandAt(depthOf(operand));
        }
        addOp(op, depthOf(0), slotsOfLetters(info.pushes));
    }

    void addStore(std::uint32_t local, unsigned slots) {
        m_out.settleLoadsOf(local, slots, slots);
        m_out.emitMove(local, m_out.peek(slots));
        m_out.pop(slots);
    }

    void addIncrement(const Instruction& instruction) {
        const bool endsLoop = m_follower && m_follower->general == Opcode::Goto;
        if (endsLoop)
            m_out.settle();
        m_out.settleLoadsOf(instruction.index, 1, 0);
        m_out.emitSafe(
            {.handler = endsLoop ? handlers::incrementAndJump : plainHandler(Opcode::IAdd, From::Frame, From::Constant),
             .a = instruction.index,
             .b = instruction.index,
             .wide = raw(toSlot(instruction.value))});
        m_out.noteResult(instruction.index);
    }

    void addShuffle(Opcode opcode) {
        if (opcode == Opcode::DupX1 && m_out.isPending(2) && !m_out.isPending(1)) // As in `return this.next++`.
            return m_out.duplicateUnderPending();
        const OpcodeInfo& info = infoOf(opcode);
        m_out.settle();
        m_out.emitSafe({plainHandler(opcode), m_out.slotBelowTop(info.pops.size())});
        m_out.forgetResult();
        m_out.pushInPlace(static_cast<unsigned>(info.pushes.size() - info.pops.size()));
    }

    void addConstant(const Instruction& instruction) {
        const PoolIndex index = instruction.poolIndex();
        switch (m_pool.tag(index)) {
        case ConstantTag::Integer: return m_out.push(constantValue(m_pool.intValue(index)), 1);
        case ConstantTag::Float: return m_out.push(constantValue(m_pool.floatValue(index)), 1);
        case ConstantTag::Long: return m_out.push(constantValue(m_pool.longValue(index)), 2);
        case ConstantTag::Double: return m_out.push(constantValue(m_pool.doubleValue(index)), 2);
        default: return addOp({trap<Trap::Unresolved>}, 0, instruction.opcode == Opcode::Ldc2W ? 2 : 1);
        }
    }

    void addField(const Instruction& instruction) {
        const unsigned slots = slotCount(basicTypeOf(m_pool.memberRef(instruction.poolIndex()).descriptor));
        const bool writes = instruction.opcode == Opcode::PutField || instruction.opcode == Opcode::PutStatic;
        const bool hasObject = instruction.opcode == Opcode::GetField || instruction.opcode == Opcode::PutField;
        const unsigned pops = (writes ? slots : 0) + (hasObject ? 1 : 0);
        // Until it is quickened, the op has in `x` where the top operand of getfield or putfield comes from.
        const From top = hasObject ? m_out.sourceOf(writes ? slots : 1) : From::Frame;
        Op op{.handler = trap<Trap::Unresolved>, .b = hasObject ? m_out.operandAt(pops) : 0, .x = raw(top)};
        if (writes && top == From::Constant)
            op.wide = m_out.peek(slots).source;
        else if (writes)
            op.a = m_out.operandAt(slots);
        addOp(op, pops, writes ? 0 : slots);
    }

    void addBranch(Opcode comparison, const Instruction& instruction) {
        const std::string_view operands = infoOf(comparison == Opcode::Nop ? instruction.opcode : comparison).pops;
        const unsigned pops = slotsOfLetters(operands);
        m_out.settle(pops);
        Op op{.b = m_out.operandAt(pops)};
        From right = From::Constant; // With one operand, the other is 0.
        if (operands.size() == 2) {
            // A constant can be folded if an int holds it.
            const Emitter::Value last = m_out.peek(pops / 2);
            const bool isSmall = comparison == Opcode::Nop || last.source == 0 ||
                                 (comparison == Opcode::LCmp && last.source < (1U << 31));
            op.c = last.isConstant && isSmall ? static_cast<std::uint32_t>(last.source) : m_out.operandAt(pops / 2);
            right = m_out.sourceOf(pops / 2);
        }
        op.handler = branchHandler(comparison, instruction.opcode, m_out.sourceOf(pops), right);
        m_jumps.push_back({m_plan.ops.size(), instruction.target, lengthOfRunAt(instruction.nextPc())});
        m_out.emitSafe(op);
        m_out.pop(pops);
    }

    void addSwitch(const Instruction& instruction) {
        const SwitchTable table(m_method.code()->bytes, instruction.pc);
        m_out.settle(1);
        const bool isDense = instruction.opcode == Opcode::TableSwitch;
        m_out.emitSafe({isDense ? handlers::tableSwitch : handlers::lookupSwitch, table.size(), m_out.operandAt(1)});
        for (std::uint32_t index = 0; index < table.size(); ++index)
            addJump(table.target(index), table.key(index));
        addJump(table.defaultTarget());
    }

    // Until it is quickened, the op has in `x` how many loads of arguments are folded into it.
    void addInvoke(const Instruction& instruction) {
        const bool isDynamic = instruction.opcode == Opcode::InvokeDynamic;
        const PoolIndex index = instruction.poolIndex();
        const std::string_view descriptor =
            isDynamic ? m_pool.dynamic(index).descriptor : m_pool.memberRef(index).descriptor;
        const unsigned slots =
            argumentSlots(descriptor) + (isDynamic || instruction.opcode == Opcode::InvokeStatic ? 0 : 1);
        m_out.settle(slots);
        m_out.settleArguments(slots, 2);
        Op op{.handler = trap<Trap::Unresolved>,
              .a = m_out.slotBelowTop(slots),
              .b = slots > 0 ? m_out.operandAt(slots) : 0,
              .c = slots > 1 ? m_out.operandAt(slots - 1) : 0,
              .wide = m_plan.costFrom(instruction.nextPc())};
        op.x = slots > 1 && m_out.isPending(slots - 1) ? 2 : slots > 0 && m_out.isPending(slots) ? 1 : 0;
        m_out.emit(op);
    }

    void addReturn() {
        const BasicType type = basicTypeOf(returnType(m_method.descriptor));
        if (m_method.flags.isSynchronized())
            m_out.emit({handlers::unlockMethod});
        if (givesErasedResult(m_method)) {
            m_out.emit({.handler = handlers::returnErased<>, .b = m_out.operandAt(1), .c = m_plan.localCount});
            return;
        }
        const Emitter::Value result = type == BasicType::Void ? constantValue(0) : m_out.peek(slotCount(type));
        m_out.emitSafe(
            {.handler = returnHandler(type, type == BasicType::Void ? From::Constant : m_out.sourceOf(slotCount(type))),
             .b = static_cast<std::uint32_t>(result.source),
             .c = m_plan.localCount,
             .wide = result.source});
    }

    std::uint32_t lengthOfRunAt(std::uint32_t pc) const { return m_plan.analysis ? m_plan.runLengths[pc] : 0; }

    const Method& m_method;
    const ConstantPool& m_pool;
    const HeapOptions& m_heap;
    const Profile& m_profile;
    Translation& m_plan;
    Emitter m_out;
    std::vector<Jump> m_jumps;
    const Instruction* m_follower = nullptr;
    bool m_tookFollower = false;
};

std::vector<Instruction> reachableInstructions(const Code& code, const TypeAnalysis& analysis) {
    std::vector<Instruction> instructions;
    instructions.reserve(code.bytes.size() / 2 + 1);
    for (std::uint32_t pc = 0; pc < code.bytes.size(); ++pc) {
        if (analysis.isReachable(pc)) {
            instructions.push_back(decodeInstruction(code.bytes, pc));
            pc = instructions.back().nextPc() - 1;
        }
    }
    return instructions;
}

void measureRuns(Plan& plan, const Code& code, std::span<const Instruction> instructions) {
    plan.runLengths.resize(code.bytes.size());
    for (auto each = instructions.rbegin(); each != instructions.rend(); ++each)
        plan.runLengths[each->pc] =
            static_cast<std::uint16_t>(1 + (endsRun(each->opcode) ? 0 : plan.runLengths[each->nextPc()]));
}

/// A frame has two slots to spare, for the appendix of a linked call and for a result where there is no local.
std::uint32_t frameSlotsFor(std::uint32_t locals, std::uint32_t operands) {
    return locals + 1 + operands + 2;
}

} // namespace

bool startsBlock(const TypeAnalysis& analysis, const Instruction& previous) {
    return endsRun(previous.opcode) || analysis.isLeader(previous.nextPc());
}

void translate(Vm& vm, const Method& method, Translation& plan) {
    const Code& code = *method.code();
    auto analysis = TypeAnalysis::of(*method.owner->file, *method.info);
    if (!analysis)
        throw JavaError{thrown::Verify, fmt::format("{} at pc {} of '{}'", analysis.error().message,
                                                    analysis.error().pc, method.readable())};
    plan.reset(code.maxLocals);
    plan.analysis = std::move(*analysis);
    plan.isGuarded = needsGuards(vm, method);
    plan.unit = fuelOf(1, method.owner->isProgramClass ? 1 : 0);
    plan.frameSlots = frameSlotsFor(code.maxLocals, plan.analysis->maxDepth());
    const std::vector<Instruction> instructions = reachableInstructions(code, *plan.analysis);
    measureRuns(plan, code, instructions);

    Translator translator(method, vm.heap.options(), plan);
    if (method.flags.isSynchronized()) {
        translator.out().emit({handlers::lockMethod});
        translator.addJump(0);
        plan.firstBodyOp = 2;
    }
    bool isBlockOpen = false;
    for (std::size_t index = 0; index < instructions.size(); ++index) {
        const Instruction& instruction = instructions[index];
        if (!isBlockOpen) {
            translator.out().beginBlock(instruction.pc, plan.analysis->depthAt(instruction.pc));
            if (!plan.analysis->isLeader(instruction.pc))
                translator.noteReturn();
        }
        const bool hasFollower = !startsBlock(*plan.analysis, instruction);
        if (translator.add(instruction, hasFollower ? &instructions[index + 1] : nullptr))
            ++index;
        isBlockOpen = !startsBlock(*plan.analysis, instructions[index]);
        if (!isBlockOpen && !endsRun(instructions[index].opcode))
            translator.out().endBlock();
    }
    for (const Translator::Jump& jump : translator.jumps()) {
        plan.ops[jump.op].setRelative(&plan.ops[*plan.opAt(jump.target)]);
        plan.ops[jump.op].wide = plan.costFrom(jump.target) - jump.refund * plan.unit;
    }
    for (std::size_t index = 1; index < plan.ops.size(); ++index)
        pairWithPrevious(plan.ops[index], plan.sites[index]);
}

void translateNative(const Method& method, const Native& native, Translation& plan) {
    plan.reset(method.argumentSlots);
    plan.frameSlots = frameSlotsFor(method.argumentSlots, 1);
    Emitter out(plan);
    const bool isSynchronized = method.flags.isSynchronized();
    if (native.kind == Native::Kind::Leaf && !isSynchronized) {
        out.emit({.handler = handlers::runLeaf, .c = plan.localCount}).setPointer(&native);
        return;
    }
    if (isSynchronized)
        out.emit({handlers::lockMethod});
    plan.firstBodyOp = isSynchronized ? 1 : 0;
    out.emit({.handler = native.shortcut ? handlers::tryShortcut : trap<Trap::NativeCall>, .c = plan.localCount})
        .setPointer(&native);
    if (isSynchronized)
        out.emit({handlers::unlockMethod});
    out.emit({.handler = returnHandler(BasicType::Long, From::Frame), .b = plan.localCount + 1, .c = plan.localCount});
}

void translateOne(const Method& method, const Instruction& instruction, const HeapOptions& heap, Translation& scratch) {
    scratch.reset(method.localCount);
    scratch.isGuarded = method.plan->isGuarded;
    Translator translator(method, heap, scratch);
    Emitter& out = translator.out();
    out.beginBlock(instruction.pc, method.plan->analysis->depthAt(instruction.pc));
    translator.add(instruction, nullptr);
    out.settle();
    out.emitSafe({trap<Trap::Stepped>, instruction.nextPc()});
    for (const Translator::Jump& jump : translator.jumps()) {
        const Op& taken = out.emitSafe({trap<Trap::Stepped>, jump.target});
        scratch.ops[jump.op].setRelative(&taken);
    }
}

} // namespace jvmscope
