// "When was this written?" Only bytecodes write a frame, so there a breakpoint that is run backward finds the write.
// A field or an element can also be written by a native method, as System.arraycopy does. Bisection on the value finds
// any change; a backward breakpoint then looks for a later store, perhaps of the same value.
#include "classfile/StackEffect.h"
#include "interpreter/Faults.h"
#include "interpreter/Scheduler.h"
#include "interpreter/StackWalk.h"
#include "interpreter/code/Plan.h"
#include "linker/Linker.h"
#include "memory/Heap.h"
#include "model/Goals.h"
#include "model/Text.h"
#include "model/travel/BreakpointGoals.h"
#include "model/travel/Search.h"

namespace jvmscope {
namespace {

Search::Finding writtenHere(const Variable& variable) {
    return {true, Text::tr("The value of %1 is written here.").arg(variable.name)};
}

Search::Finding neverWritten(const Variable& variable) {
    return {false, Text::tr("The value of %1 was there before the program started.").arg(variable.name)};
}

bool writesFrameSlot(const Method& method, const Instruction& instruction, std::size_t slot) {
    if (slot < method.localCount)
        return (isStore(instruction.opcode) || instruction.opcode == Opcode::IInc) && instruction.index == slot;
    // An operand is pushed by the last instruction that starts at or below it, or reaches down to it.
    std::string scratch;
    const std::string_view pops = isShuffle(instruction.opcode)
                                      ? infoOf(instruction.opcode).pops
                                      : stackEffectOf(method.owner->file->pool, instruction, scratch).pops;
    std::size_t reach = slot - method.localCount;
    for (const char letter : pops)
        reach += slotsOfLetter(letter);
    const bool onlyCopies = instruction.opcode == Opcode::Dup || instruction.opcode == Opcode::Dup2;
    return method.plan->analysis->depthAt(instruction.pc) <= (onlyCopies ? slot - method.localCount : reach);
}

/// The frame with these locals, then its callers.
std::vector<Frame> framesFrom(const Vm& vm, const void* locals) {
    std::vector<Frame> frames;
    for (const auto& [id, thread] : vm.scheduler.threads()) {
        for (StackWalk walk(vm, *thread); walk; walk.next())
            if ((!frames.empty() || walk->locals == locals) && walk->method->code())
                frames.push_back(*walk);
        if (!frames.empty())
            break;
    }
    return frames;
}

Goal goalInFrame(const Frame& frame, const std::function<bool(const Method&, const Instruction&)>& accepts) {
    Goal goal = goalAtInstructions(
        [accepts, info = frame.method->info](const Method& method, const Instruction& instruction) {
            return method.info == info && accepts(method, instruction);
        },
        frame.method->owner->isProgramClass ? Scope::Program : Scope::WithJdk);
    goal.breakIf = [locals = frame.locals](const Vm& vm) { return vm.thread->top.locals == locals; };
    return goal;
}

Search::Finding findFrameWrite(Search& search, const Variable& variable, const InFrame& place) {
    const std::vector<Frame> frames = framesFrom(search.vm, place.locals);
    if (frames.empty() || frames.front().locals != place.locals)
        return {false, Text::tr("The frame of %1 has no bytecode at this step.").arg(variable.name)};
    Goal goal = goalInFrame(frames.front(), [slot = place.slot](const Method& method, const Instruction& instruction) {
        return writesFrameSlot(method, instruction, slot);
    });
    if (frames.size() > 1)
        goal =
            eitherGoal(goal, goalInFrame(frames[1], [pc = frames[1].pc](const Method&, const Instruction& instruction) {
                           return instruction.pc == pc;
                       }));
    if (search.machine.runBack(goal, &search.cancelled) != Stop::Breakpoint)
        return neverWritten(variable);
    if (search.vm.thread->top.locals == place.locals)
        return writtenHere(variable);
    return {true, Text::tr("The value of %1 is passed as an argument here.").arg(variable.name)};
}

/// A field, an element or a static field, followed through time.
class Cell {
public:
    Cell(const Vm& vm, const InObject& place)
        : m_vm(vm), m_holder(place.holder), m_offset(place.offset), m_type(place.type) {
        if (m_holder->number == ObjectNumber{})
            m_shape = vm.objects.classWordOf(m_holder->address) >> classWordShift;
    }
    Cell(const Vm& vm, const InStatics& place)
        : m_vm(vm), m_owner(place.owner), m_offset(place.offset), m_type(place.type) {}

    /// A reference counts as its object's number, where it has one, so that a move is no change.
    struct Content {
        Slot bits{};
        std::optional<ObjectNumber> object;

        friend bool operator==(const Content&, const Content&) = default;
    };

    std::optional<Content> content() const {
        const std::byte* place = memory();
        if (!place)
            return std::nullopt;
        const Slot bits = loadValue(place, m_type);
        const auto number = m_type == BasicType::Reference ? m_vm.heap.numberOf(fromSlot<Address>(bits)) : std::nullopt;
        return Content{number ? Slot{} : bits, number};
    }

    /// Stops before each instruction that stores here.
    Goal stores() const {
        Goal goal = goalAtInstructions(storeTest(), Scope::WithJdk);
        goal.breakIf = [this](const Vm&) { return isTargetOfNextStore(); };
        return goal;
    }

private:
    Address holder() const {
        if (m_holder->number != ObjectNumber{})
            return m_vm.heap.addressOf(m_holder->number);
        const bool isThere = raw(m_holder->address) < m_vm.heap.systemBuffer().top &&
                             m_vm.objects.classWordOf(m_holder->address) >> classWordShift == m_shape;
        return isThere ? m_holder->address : Address::Null;
    }

    const Class* owner() const {
        if (m_holder)
            return holder() == Address::Null ? nullptr : &m_vm.classOf(holder());
        const auto& classes = m_vm.linker.classes();
        const auto found = std::ranges::find(classes, m_owner, &Class::id);
        return found == classes.end() || (*found)->statics.empty() ? nullptr : *found;
    }

    const std::byte* memory() const {
        const Class* type = owner();
        return !type
                   ? nullptr
                   : (m_holder ? m_vm.objects.at(m_vm.objects.bodyOf(holder())) : type->statics.data()) + raw(m_offset);
    }

    std::string_view fieldName() const {
        for (const Class* type = owner(); type; type = type->super)
            for (const Field& field : type->fields)
                if (field.offset == m_offset && field.flags.isStatic() != m_holder.has_value())
                    return field.name;
        return {};
    }

    std::function<bool(const Method&, const Instruction&)> storeTest() const {
        if (owner()->isArray()) {
            const char letter = m_type == BasicType::Reference ? 'L' : m_type == BasicType::Boolean ? 'B' : raw(m_type);
            const auto opcode = static_cast<Opcode>(raw(Opcode::IAStore) + std::string_view("IJFDLBCS").find(letter));
            return [opcode](const Method&, const Instruction& instruction) { return instruction.opcode == opcode; };
        }
        return [opcode = m_holder ? Opcode::PutField : Opcode::PutStatic,
                name = fieldName()](const Method& method, const Instruction& instruction) {
            return instruction.opcode == opcode &&
                   method.owner->file->pool.memberRef(instruction.poolIndex()).name == name;
        };
    }

    bool isTargetOfNextStore() const {
        const Operands operands(m_vm);
        const std::size_t valueSlots = m_type == BasicType::Long || m_type == BasicType::Double ? 2 : 1;
        const Class* type = owner();
        if (type && type->isArray())
            return operands.object(valueSlots + 2).address() == holder() &&
                   type->elementsOffset + std::int64_t{operands.integer(valueSlots + 1)} * type->elementSize ==
                       raw(m_offset);
        const Field* field = type ? fieldOfNextInstruction(m_vm) : nullptr;
        return field && field->offset == m_offset && field->type == m_type &&
               (m_holder ? operands.object(valueSlots + 1).address() == holder() : field->owner == type);
    }

    const Vm& m_vm;
    std::optional<ObjectKey> m_holder; ///< Nothing for a static field.
    std::uint32_t m_shape = 0;         ///< Of a holder in the system space, which has only its address to go by.
    ClassId m_owner{};
    FieldOffset m_offset;
    BasicType m_type;
};

/// Whether the next instruction has the collector run.
bool collectsNext(Search& search) {
    const Position here = search.vm.now.position;
    const std::uint32_t before = search.vm.heap.collections();
    search.machine.seek(Position{raw(here) + 1});
    const bool collects = search.vm.heap.collections() != before;
    search.machine.seek(here);
    return collects;
}

/// A reference into the system space changes when its object moves, which is no write.
bool goToLastChange(Search& search, const Cell& cell) {
    while (search.goToOnset([&cell, content = cell.content()](const Vm&) { return cell.content() == content; })) {
        const auto earlier = cell.content();
        if (!earlier || earlier->object || !collectsNext(search))
            return true;
    }
    return false;
}

Search::Finding findCellWrite(Search& search, const Variable& variable, const Cell& cell) {
    if (!cell.content())
        return {false, Text::tr("There is no %1 at this step.").arg(variable.name)};
    const Moment origin = search.vm.now;
    Goal stores = cell.stores();
    const bool hasChanged = goToLastChange(search, cell);
    const Moment change = search.vm.now;
    stores.position = change.position;
    search.machine.seek(origin);
    if (search.machine.runBack(stores, &search.cancelled) == Stop::Breakpoint)
        return writtenHere(variable);
    if (!hasChanged)
        return neverWritten(variable);
    search.machine.seek(change);
    if (cell.content())
        return writtenHere(variable);
    const auto* field = std::get_if<InObject>(&variable.place);
    if (!field)
        return {false, Text::tr("%1 has not been written since its class was prepared.").arg(variable.name)};
    if (field->holder.number == ObjectNumber{} && collectsNext(search))
        return {true, Text::tr("The value of %1 is older than the collection here, which moves its JDK object.")
                          .arg(variable.name)};
    return {true, Text::tr("%1 comes into being here, and is not written later.").arg(variable.name)};
}

} // namespace

Search::Finding findWrite(Search& search, const Variable& variable) {
    if (const auto* place = std::get_if<InFrame>(&variable.place))
        return findFrameWrite(search, variable, *place);
    if (const auto* place = std::get_if<InObject>(&variable.place))
        return findCellWrite(search, variable, Cell(search.vm, *place));
    return findCellWrite(search, variable, Cell(search.vm, std::get<InStatics>(variable.place)));
}

} // namespace jvmscope
