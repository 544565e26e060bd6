#include "linker/verifier/StackMap.h"

#include "classfile/Attributes.h"
#include "classfile/ByteReader.h"
#include "classfile/StackMapFrame.h"

#include <algorithm>
#include <fmt/format.h>

namespace jvmscope {
namespace {

class StackMapReader {
public:
    StackMapReader(const MethodContext& context, const Attribute& attribute)
        : m_context(context), m_reader(context.file, attribute), m_state(context.entryState()) {}

    std::map<std::uint32_t, TypeState> read() {
        std::map<std::uint32_t, TypeState> frames;
        std::size_t slots = 0;
        for (unsigned count = m_reader.u2(); count > 0; --count) {
            const std::uint32_t pc = (frames.empty() ? 0 : frames.rbegin()->first + 1) + readFrame();
            if (!m_context.isInstructionStart(pc))
                refuseCode(pc, "A stack map frame stands where no instruction starts",
                           {"StackMapTable error: bad offset"});
            slots += m_state.locals.size() + m_state.stack.size();
            if (slots > maxVerifierSlots)
                refuseCode(pc, "The method is too complex to verify");
            frames.emplace_hint(frames.end(), pc, m_state);
        }
        m_reader.expectEnd();
        return frames;
    }

private:
    /// Gives offset_delta.
    std::uint32_t readFrame() {
        const std::uint32_t start = m_reader.offset();
        const StackMapFrameType type{m_reader.u1()};
        if (type.isReserved())
            refuseFormat(start, fmt::format("Stack map frame type {} is reserved", type.code),
                         {"StackMapTable format error: reserved frame type"});
        const std::uint32_t delta = type.hasImplicitDelta() ? type.implicitDelta() : m_reader.u2();
        auto& locals = m_state.locals;
        for (unsigned chopped = type.choppedLocals(); chopped > 0; --chopped) {
            if (locals.empty())
                refuseFormat(start, "A stack map frame removes more locals than there are",
                             {"StackMapTable format error: bad chop"});
            locals.resize(locals.size() - (locals.back().kind == VerifierType::Kind::SecondHalf ? 2 : 1));
        }
        if (type.isFull())
            locals.clear();
        readTypes(locals, type.isFull() ? m_reader.u2() : type.appendedLocals());
        m_state.stack.clear();
        readTypes(m_state.stack, type.isFull() ? m_reader.u2() : unsigned{type.hasOneOperand()});
        if (locals.size() > m_context.code.maxLocals || m_state.stack.size() > m_context.code.maxStack)
            refuseFormat(start, "A stack map frame is larger than max_locals or max_stack",
                         {"StackMapTable format error: bad type array size"});

        const VerifierType uninitializedThis{VerifierType::Kind::UninitializedThis};
        m_state.isThisUninitialized =
            std::ranges::count(locals, uninitializedThis) + std::ranges::count(m_state.stack, uninitializedThis) > 0;
        return delta;
    }

    void readTypes(std::vector<VerifierType>& slots, unsigned count) {
        for (; count > 0; --count)
            appendValue(slots, readType());
    }

    VerifierType readType() {
        using Kind = VerifierType::Kind;
        const ConstantPool& pool = m_context.file.pool;
        switch (const StackMapTag tag{m_reader.u1()}; tag) {
        case StackMapTag::Top: return {Kind::Top};
        case StackMapTag::Int: return {Kind::Int};
        case StackMapTag::Float: return {Kind::Float};
        case StackMapTag::Double: return {Kind::Double};
        case StackMapTag::Long: return {Kind::Long};
        case StackMapTag::Null: return {Kind::Null};
        case StackMapTag::UninitializedThis: return {Kind::UninitializedThis};
        case StackMapTag::Object: {
            const PoolIndex index{m_reader.u2()};
            if (pool.tag(index) != ConstantTag::Class)
                refuseFormat(m_reader.offset() - 2,
                             fmt::format("A stack map frame names constant #{}, which is no class", raw(index)),
                             {"StackMapTable format error: bad class index"});
            return VerifierType::ofClass(pool.className(index));
        }
        case StackMapTag::Uninitialized: {
            const std::uint16_t pc = m_reader.u2();
            if (!m_context.isInstructionStart(pc) || Opcode{m_context.code.bytes[pc]} != Opcode::New)
                refuseFormat(m_reader.offset() - 2, fmt::format("A stack map frame needs a `new` at {}", pc),
                             {"StackMapTable format error: bad offset for Uninitialized"});
            return {Kind::Uninitialized, 0, pc};
        }
        default:
            refuseFormat(m_reader.offset() - 1, fmt::format("Unknown type tag {} in a stack map frame", raw(tag)),
                         {"StackMapTable format error: bad verification type"});
        }
    }

    const MethodContext& m_context;
    ByteReader m_reader;
    TypeState m_state;
};

} // namespace

std::map<std::uint32_t, TypeState> readStackMap(const MethodContext& context) {
    const auto attribute = findAttribute(context.file, context.code.attributes, "StackMapTable");
    if (!attribute || attribute->data.empty())
        return {};
    return StackMapReader(context, *attribute).read();
}

} // namespace jvmscope
