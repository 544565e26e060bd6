#include "classfile/Structure.h"

#include "classfile/Layouts.h"
#include "classfile/PoolReader.h"
#include "classfile/StackMapFrame.h"
#include "classfile/Wording.h"

#include <fmt/format.h>
#include <utility>

namespace jvmscope {
namespace {

constexpr unsigned maxStructureDepth = 200;
constexpr std::size_t maxStructureItems = 2'000'000;

/// Takes the body of a list, and its closing bracket, from the front of a layout.
std::string_view takeListBody(std::string_view& layout) {
    std::size_t end = 0;
    for (int depth = 1; depth > 0; ++end)
        depth += int{layout[end] == '[' || layout[end] == '{'} - int{layout[end] == ']' || layout[end] == '}'};
    return std::exchange(layout, layout.substr(end)).substr(0, end - 1);
}

/// A row of a list says in one line what its plain fields hold. A row of one field is that field.
void summarizeRow(StructureItem& row) {
    if (row.children.size() == 1) {
        StructureItem only = std::move(row.children.front());
        row = std::move(only);
        return;
    }
    for (const StructureItem& field : row.children) {
        if (field.children.empty() && !field.value.empty())
            row.value += (row.value.empty() ? "" : ", ") + field.value;
    }
}

/// Follows the layouts through the bytes. A fault ends the attribute that it is in, or else the whole reading.
class StructureReader {
public:
    StructureReader(Bytes file, ByteRange part, const ConstantPool& pool, Escapes escapes)
        : m_file(file), m_reader(file, part, "class file"), m_pool(&pool), m_escapes(escapes) {}

    void readClassFile(StructureItem& root) {
        add(root, "magic", [&](StructureItem& item) { item.value = fmt::format("0x{:08X}", m_reader.u4()); });
        if (readU4(m_file.data()) != 0xCAFEBABE)
            return;
        readLayout(root, "minor_version:n major_version:n");
        add(root, "constant_pool", [&](StructureItem& item) { readPool(item); });
        readLayout(root, "access_flags:C this_class:c super_class:c interfaces[ interface:c ] "
                         "fields[ access_flags:F name:c descriptor:c attributes:A ] "
                         "methods[ access_flags:M name:c descriptor:c attributes:A ] attributes:A");
        addRest(root, "extra bytes");
    }

    void readAttribute(StructureItem& item) {
        const PoolIndex nameIndex{m_reader.u2()};
        const bool hasName = m_pool->tag(nameIndex) == ConstantTag::Utf8;
        item.label = hasName ? textOf(nameIndex) : "attribute";
        item.constant = nameIndex;
        const std::uint32_t length = m_reader.u4();
        const ByteReader content(m_file, {m_reader.offset(), std::min(length, m_reader.remaining())}, "attribute");
        const ByteReader after = std::exchange(m_reader, content);
        const unsigned depth = m_depth;
        try {
            const auto layout = attributeLayout(item.label);
            readLayout(item, layout.value_or(""));
            addRest(item, layout ? "extra bytes" : "info");
            if (item.children.size() == 1)
                item.value = item.children.front().value;
        } catch (const FormatError& error) {
            item.value = error.message;
            item.isFaulty = true;
        }
        m_depth = depth;
        m_reader = after;
        m_reader.take(length);
    }

private:
    std::string textOf(PoolIndex index) const { return constantText(*m_pool, index, m_escapes); }

    template <typename Read>
    void add(StructureItem& parent, std::string_view label, const Read& read) {
        if (m_depth == maxStructureDepth || ++m_itemCount > maxStructureItems)
            refuseFormat(m_reader.offset(), "Too deeply nested or too large to show");
        const std::uint32_t start = m_reader.offset();
        // Until it is read whole, an item stands for all the bytes that are left.
        StructureItem& item = parent.children.emplace_back(
            StructureItem{.label = std::string(label), .range = {start, m_reader.remaining()}});
        try {
            ++m_depth;
            read(item);
            --m_depth;
        } catch (const FormatError&) {
            item.isFaulty = true;
            throw;
        }
        item.range = {start, m_reader.offset() - start};
    }

    void addRest(StructureItem& parent, std::string_view label) {
        if (m_reader.remaining() > 0)
            add(parent, label, [&](StructureItem& item) {
                item.value = fmt::format("{} bytes", m_reader.take(m_reader.remaining()).size());
            });
    }

    void readLayout(StructureItem& parent, std::string_view layout) {
        for (std::size_t start = 0; (start = layout.find_first_not_of(' ')) != std::string_view::npos;) {
            const std::size_t mark = layout.find_first_of(":[{");
            const std::string_view label = layout.substr(start, mark - start);
            const char opener = layout[mark];
            layout.remove_prefix(mark + 1);
            if (opener == ':') {
                add(parent, label, [&](StructureItem& item) { readField(item, layout.front()); });
                layout.remove_prefix(1);
                continue;
            }
            const std::string_view body = takeListBody(layout);
            add(parent, label,
                [&](StructureItem& list) { readList(list, opener == '[' ? m_reader.u2() : m_reader.u1(), body); });
        }
    }

    void readList(StructureItem& list, unsigned count, std::string_view rowLayout) {
        list.value = fmt::format("[{}]", count);
        for (unsigned i = 0; i < count; ++i) {
            add(list, fmt::format("[{}]", i), [&](StructureItem& row) {
                readLayout(row, rowLayout);
                summarizeRow(row);
            });
        }
    }

    void readTagged(StructureItem& item, std::optional<std::string_view> layout, unsigned tag) {
        if (!layout)
            refuseFormat(m_reader.offset() - 1, item.value = fmt::format("Unknown tag {}", tag));
        readLayout(item, *layout);
    }

    void readField(StructureItem& item, char kind) {
        switch (kind) {
        case 'b': item.value = std::to_string(m_reader.u1()); break;
        case 'n': item.value = std::to_string(m_reader.u2()); break;
        case 'i': item.value = fmt::format("0x{:08X}", m_reader.u4()); break;
        case 'p': item.value = std::to_string(item.target.emplace(m_reader.u2())); break;
        case 'c':
            item.constant = PoolIndex{m_reader.u2()};
            item.value = m_pool->size() > 0 ? textOf(item.constant) : fmt::format("#{}", raw(item.constant));
            break;
        case 'U':
        case 'X': {
            const Bytes text = m_reader.take(kind == 'U' ? m_reader.u2() : m_reader.remaining());
            item.value = escapedText({reinterpret_cast<const char*>(text.data()), text.size()}, m_escapes);
            break;
        }
        case 'A':
            for (unsigned count = m_reader.u2(); count > 0; --count)
                add(item, "attribute", [&](StructureItem& attribute) { readAttribute(attribute); });
            break;
        case 'B': return readInstructions(item);
        case 'S': return readFrame(item);
        case 'V': return readVerificationType(item);
        case 'E': {
            const std::uint8_t tag = m_reader.u1();
            readTagged(item, elementValueLayout(static_cast<char>(tag)), tag);
            return summarizeRow(item);
        }
        case 'T': {
            const std::uint8_t tag = m_reader.u1();
            item.value = fmt::format("0x{:02X}", tag);
            return readTagged(item, annotationTargetLayout(tag), tag);
        }
        default: item.value = flagsText({m_reader.u2()}, static_cast<FlagsOf>(std::string_view("CFMO").find(kind)));
        }
    }

    void readPool(StructureItem& list) {
        try {
            ByteReader trial = m_reader;
            m_ownPool = readConstantPool(m_file, trial, readU2(&m_file[6]));
            m_pool = &m_ownPool;
        } catch (const FormatError&) {
            list.isFaulty = true; // Its entries are still shown, but links stay numbers.
        }
        const unsigned count = m_reader.u2();
        list.value = fmt::format("[{}]", count);
        for (unsigned number = 1; number < count; ++number) {
            add(list, fmt::format("#{}", number), [&](StructureItem& item) {
                const ConstantTag tag{m_reader.u1()};
                readTagged(item, constantLayout(tag), raw(tag));
                item.label.append(" ").append(nameOf(tag));
                item.value = m_pool->size() > 0 ? textOf(static_cast<PoolIndex>(number)) : item.children[0].value;
                number += unsigned{tag == ConstantTag::Long || tag == ConstantTag::Double};
            });
        }
    }

    void readInstructions(StructureItem& list) {
        const std::uint32_t length = m_reader.u4();
        const Bytes code = m_file.subspan(m_reader.offset(), std::min(length, m_reader.remaining()));
        list.value = fmt::format("{} bytes", length);
        for (std::uint32_t pc = 0; pc < length;) {
            const auto instruction = checkedInstruction(code, pc);
            add(list, std::to_string(pc), [&](StructureItem& item) {
                item.pc = pc;
                item.isFaulty = !instruction;
                item.value = "no instruction";
                pc += static_cast<std::uint32_t>(m_reader.take(instruction ? instruction->length : length - pc).size());
                if (instruction)
                    describeInstruction(item, code, *instruction);
            });
        }
    }

    void describeInstruction(StructureItem& item, Bytes code, const Instruction& instruction) const {
        item.value = mnemonicText(instruction);
        if (const std::string operands = operandText(instruction); !operands.empty())
            item.value += ' ' + operands;
        if (hasPoolOperand(instruction)) {
            item.constant = instruction.poolIndex();
            item.value += " // " + textOf(item.constant);
        }
        if (isBranch(instruction.opcode))
            item.target = instruction.target;
        if (!isSwitch(instruction.opcode))
            return;
        const auto addCase = [&](std::string label, std::uint32_t target) {
            item.children.push_back({.label = std::move(label),
                                     .value = std::to_string(target),
                                     .range = {item.range.offset, instruction.length},
                                     .target = target});
        };
        const SwitchTable table(code, instruction.pc);
        for (std::uint32_t i = 0; i < table.size(); ++i)
            addCase(fmt::format("case {}", table.key(i)), table.target(i));
        addCase("default", table.defaultTarget());
    }

    void readFrame(StructureItem& item) {
        const StackMapFrameType type{m_reader.u1()};
        readTagged(item, type.isReserved() ? std::nullopt : std::optional(""), type.code);
        const std::uint32_t delta = type.hasImplicitDelta() ? type.implicitDelta() : m_reader.u2();
        const bool isFirst = item.range.offset != m_lastFrameEnd;
        item.target = m_lastFramePc = (isFirst ? 0 : m_lastFramePc + 1) + delta;
        const std::string_view kind = type.isFull()               ? "full"
                                      : type.hasOneOperand()      ? "same_locals_1_stack_item"
                                      : type.choppedLocals() > 0  ? "chop"
                                      : type.appendedLocals() > 0 ? "append"
                                                                  : "same";
        item.value = fmt::format("{} ({}) at {}", kind, type.code, m_lastFramePc);
        readLayout(item, type.isFull()          ? "locals[ local:V ] stack[ operand:V ]"
                         : type.hasOneOperand() ? "operand:V"
                                                : "");
        for (unsigned i = 0; i < type.appendedLocals(); ++i)
            readLayout(item, "local:V");
        m_lastFrameEnd = m_reader.offset();
    }

    void readVerificationType(StructureItem& item) {
        constexpr std::array<std::string_view, 7> names{
            "top", "int", "float", "double", "long", "null", "uninitializedThis"};
        const StackMapTag tag{m_reader.u1()};
        if (tag < StackMapTag::Object)
            item.value = names[raw(tag)];
        else if (tag <= StackMapTag::Uninitialized)
            readField(item, tag == StackMapTag::Object ? 'c' : 'p');
        else
            readTagged(item, std::nullopt, raw(tag));
        if (tag == StackMapTag::Uninitialized)
            item.value = fmt::format("uninitialized({})", item.value);
    }

    Bytes m_file;
    ByteReader m_reader;
    const ConstantPool* m_pool;
    Escapes m_escapes;
    ConstantPool m_ownPool;
    unsigned m_depth = 0;
    std::size_t m_itemCount = 0;
    std::uint32_t m_lastFrameEnd = 0;
    std::uint32_t m_lastFramePc = 0;
};

void markOffendingItems(StructureItem& item, std::uint32_t offset) {
    item.isFaulty = true;
    for (StructureItem& child : item.children) {
        if (offset >= child.range.offset && offset < child.range.end())
            markOffendingItems(child, offset);
    }
}

} // namespace

Structure readStructure(const SharedBytes& bytes, VersionLimits limits) {
    Structure structure{{.label = "ClassFile", .range = {0, static_cast<std::uint32_t>(bytes.view.size())}}};
    const auto viewed = parseClassFile(bytes, Checks::Viewing);
    if (const auto parsed = parseClassFile(bytes, Checks::Full, limits); !parsed && !(viewed && (*viewed)->isModule()))
        structure.error = parsed.error();
    try {
        const ConstantPool noPool;
        StructureReader(bytes.view, structure.root.range, noPool, Escapes::ControlsOnly).readClassFile(structure.root);
    } catch (const FormatError& error) {
        structure.root.value = error.message;
    }
    if (structure.error)
        markOffendingItems(structure.root, structure.error->offset);
    return structure;
}

StructureItem readAttributeStructure(const ClassFile& file, const Attribute& attribute) {
    StructureItem item{.range = attribute.range};
    StructureReader(file.bytes.view, attribute.range, file.pool, Escapes::AsJavap).readAttribute(item);
    return item;
}

} // namespace jvmscope
