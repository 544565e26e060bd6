#include "classfile/NullPointerMessage.h"

#include "classfile/Attributes.h"
#include "classfile/StackEffect.h"

#include <fmt/format.h>
#include <map>

namespace jvmscope {
namespace {

/// How many steps of an access path such as a.b[i].c are named.
constexpr int maxPathSteps = 5;
/// Indexes nest without counting as steps, and the code chooses how deep.
constexpr int maxIndexNesting = 200;
constexpr std::size_t maxTrackedSlots = 1'000'000;

/// The pc of the instruction that pushed a value, unless paths disagree.
using Producer = std::optional<std::uint16_t>;

struct ProducerFrame {
    std::vector<Producer> stack;
    std::uint64_t writtenLocals = 0;

    bool isWritten(unsigned local) const { return local >= 64 || (writtenLocals >> local & 1) != 0; }
};

/// Finds which instruction pushed each operand, by sweeps over the code as HotSpot makes them.
class ProducerAnalysis {
public:
    ProducerAnalysis(const ClassFile& file, const Code& code, const TypeAnalysis& types) : m_file(file), m_code(code) {
        m_frames[0] = {};
        for (const ExceptionHandler& handler : code.handlers) {
            if (types.isReachable(handler.handlerPc) && types.depthAt(handler.handlerPc) == 1)
                m_frames.try_emplace(handler.handlerPc, ProducerFrame{{Producer{}}});
        }
    }

    void sweepUntil(std::uint32_t wanted) {
        for (std::size_t known = 0; known != m_frames.size();) {
            known = m_frames.size();
            for (auto place = m_frames.begin(); place != m_frames.end(); ++place) {
                if (place->first == wanted || m_trackedSlots > maxTrackedSlots)
                    return;
                step(decodeInstruction(m_code.bytes, place->first), place->second);
            }
        }
    }

    const ProducerFrame* frameAt(std::uint32_t pc) const {
        const auto found = m_frames.find(pc);
        return found == m_frames.end() ? nullptr : &found->second;
    }

private:
    void step(const Instruction& instruction, ProducerFrame frame) {
        if (isShuffle(instruction.opcode)) {
            shuffleSlots(instruction.opcode, frame.stack);
        } else if (instruction.opcode != Opcode::CheckCast) {
            const StackEffect effect = stackEffectOf(m_file.pool, instruction, m_scratch);
            for (const char letter : effect.pops)
                frame.stack.resize(frame.stack.size() - slotsOfLetter(letter));
            if (effect.pushes != 'V')
                frame.stack.insert(frame.stack.end(), slotsOfLetter(effect.pushes),
                                   static_cast<std::uint16_t>(instruction.pc));
            if (isStore(instruction.opcode) && instruction.index < 64)
                frame.writtenLocals |= std::uint64_t{slotsOfLetter(effect.pops.front()) == 2 ? 3U : 1U}
                                       << instruction.index;
        }
        if (fallsThrough(instruction.opcode))
            flowTo(instruction.nextPc(), frame);
        forEachTarget(m_code.bytes, instruction, [&](std::uint32_t target) { flowTo(target, frame); });
    }

    void flowTo(std::uint32_t pc, const ProducerFrame& frame) {
        const auto [place, isNew] = m_frames.try_emplace(pc, frame);
        m_trackedSlots += isNew ? frame.stack.size() : 0;
        place->second.writtenLocals |= frame.writtenLocals;
        for (std::size_t i = 0; i < frame.stack.size(); ++i) {
            if (place->second.stack[i] != frame.stack[i])
                place->second.stack[i].reset();
        }
    }

    const ClassFile& m_file;
    const Code& m_code;
    std::map<std::uint32_t, ProducerFrame> m_frames;
    std::string m_scratch;
    std::size_t m_trackedSlots = 0;
};

std::string abbreviatedClassName(std::string_view className) {
    const bool isAbbreviated = className == "java/lang/Object" || className == "java/lang/String";
    return toBinaryName(isAbbreviated ? className.substr(className.rfind('/') + 1) : className);
}

std::string abbreviatedMethodName(const MemberRef& method) {
    std::string parameters;
    forEachParameter(method.descriptor, [&](std::string_view type) {
        // HotSpot compares only the start here, so StringBuilder loses its package too.
        const std::string name = readableType(type);
        const bool isAbbreviated = name.starts_with("java.lang.Object") || name.starts_with("java.lang.String");
        parameters += (parameters.empty() ? "" : ", ") + (isAbbreviated ? readableType(type, Packages::Hidden) : name);
    });
    return fmt::format("{}.{}({})", abbreviatedClassName(method.className), method.name, parameters);
}

bool isPlainInvoke(Opcode opcode) {
    return isInvoke(opcode) && opcode != Opcode::InvokeDynamic;
}

std::optional<std::string> failedAction(const ConstantPool& pool, const Instruction& instruction) {
    using enum Opcode;
    constexpr std::array<std::string_view, 8> elements{"int",    "long",         "float", "double",
                                                       "object", "byte/boolean", "char",  "short"};
    const Opcode opcode = instruction.opcode;
    const auto member = [&] { return pool.memberRef(instruction.poolIndex()); };
    if (isBetween(opcode, IALoad, SALoad))
        return fmt::format("load from {} array", elements[raw(opcode) - raw(IALoad)]);
    if (isBetween(opcode, IAStore, SAStore))
        return fmt::format("store to {} array", elements[raw(opcode) - raw(IAStore)]);
    if (isPlainInvoke(opcode) && opcode != InvokeStatic && member().name != "<init>")
        return fmt::format("invoke \"{}\"", abbreviatedMethodName(member()));
    switch (opcode) {
    case ArrayLength: return "read the array length";
    case AThrow: return "throw exception";
    case MonitorEnter: return "enter synchronized block";
    case MonitorExit: return "exit synchronized block";
    case GetField: return fmt::format("read field \"{}\"", member().name);
    case PutField: return fmt::format("assign field \"{}\"", member().name);
    default: return std::nullopt;
    }
}

/// Writes the expression that gave an operand, as Java source would have it.
class AccessPathWriter {
public:
    AccessPathWriter(const ClassFile& file, const MethodInfo& method, const ProducerAnalysis& producers)
        : m_file(file), m_method(method), m_producers(producers) {}

    /// `depth` counts slots from the top of the stack before the instruction at `pc`.
    std::optional<Instruction> producerOf(std::uint32_t pc, std::size_t depth) const {
        const ProducerFrame* frame = m_producers.frameAt(pc);
        const Producer producer = frame ? frame->stack[frame->stack.size() - 1 - depth] : std::nullopt;
        if (!producer)
            return std::nullopt;
        return decodeInstruction(m_method.code->bytes, *producer);
    }

    std::optional<std::string> pathOf(std::uint32_t pc, std::size_t depth, int steps) {
        const auto producer = steps > 0 && m_indexesLeft > 0 ? producerOf(pc, depth) : std::nullopt;
        if (!producer)
            return std::nullopt;
        const auto member = [&] { return m_file.pool.memberRef(producer->poolIndex()); };
        switch (producer->general) {
        case Opcode::ILoad:
        case Opcode::ALoad: return localName(*producer, m_producers.frameAt(pc)->isWritten(producer->index));
        case Opcode::AConstNull: return "null";
        case Opcode::BiPush: return std::to_string(producer->value);
        case Opcode::IALoad:
        case Opcode::AALoad: {
            --m_indexesLeft;
            const std::string array = pathOf(producer->pc, 1, steps - 1).value_or("...");
            return fmt::format("{}[{}]", array, pathOf(producer->pc, 0, steps).value_or("..."));
        }
        case Opcode::GetStatic: return fmt::format("{}.{}", abbreviatedClassName(member().className), member().name);
        case Opcode::GetField: {
            const auto owner = pathOf(producer->pc, 0, steps - 1);
            return (owner ? *owner + '.' : "").append(member().name);
        }
        default: return isPlainInvoke(producer->opcode) ? std::optional(abbreviatedMethodName(member())) : std::nullopt;
        }
    }

private:
    std::string localName(const Instruction& load, bool isWritten) const {
        for (const LocalVariable& variable : localVariables(m_file, *m_method.code)) {
            if (variable.slot == load.index && (variable.covers(load.pc) || variable.covers(load.pc - 1)))
                return std::string(variable.name);
        }
        if (!isWritten) {
            unsigned end = m_method.flags.isStatic() ? 0 : 1;
            if (load.index < end)
                return "this";
            unsigned number = 0;
            for (const std::string_view type : parameterTypes(m_method.descriptor)) {
                ++number;
                end += slotCount(basicTypeOf(type));
                if (load.index < end)
                    return fmt::format("<parameter{}>", number);
            }
        }
        return fmt::format("<local{}>", load.index);
    }

    const ClassFile& m_file;
    const MethodInfo& m_method;
    const ProducerAnalysis& m_producers;
    int m_indexesLeft = maxIndexNesting;
};

} // namespace

std::optional<std::string> nullPointerMessage(const ClassFile& file, const MethodInfo& method, std::uint32_t pc) {
    if (!method.code)
        return std::nullopt;
    const auto types = TypeAnalysis::of(file, method);
    if (!types || !types->isReachable(pc))
        return std::nullopt;
    const Instruction instruction = decodeInstruction(method.code->bytes, pc);
    const auto action = failedAction(file.pool, instruction);
    if (!action)
        return std::nullopt;

    // The null is the deepest of the instruction's operands.
    std::string scratch;
    std::size_t depth = 0;
    for (const char letter : stackEffectOf(file.pool, instruction, scratch).pops.substr(1))
        depth += slotsOfLetter(letter);

    ProducerAnalysis producers(file, *method.code, *types);
    producers.sweepUntil(pc);
    AccessPathWriter writer(file, method, producers);
    const auto path = writer.pathOf(pc, depth, maxPathSteps);
    if (!path)
        return "Cannot " + *action;
    return fmt::format("Cannot {} because {}\"{}\" is null", *action,
                       isPlainInvoke(writer.producerOf(pc, depth)->opcode) ? "the return value of " : "", *path);
}

} // namespace jvmscope
