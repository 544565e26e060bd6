#include "classfile/Dump.h"

#include "classfile/Attributes.h"
#include "classfile/Structure.h"
#include "classfile/Wording.h"

#include <fmt/format.h>

namespace jvmscope {
namespace {

/// An entry as the file has it. Empty for one that has no links.
std::string linksText(const ConstantPool& pool, PoolIndex index) {
    using enum ConstantTag;
    const auto both = [&](std::string_view separator) {
        return fmt::format("#{}{}#{}", raw(pool.firstLink(index)), separator, raw(pool.secondLink(index)));
    };
    switch (pool.tag(index)) {
    case Fieldref:
    case Methodref:
    case InterfaceMethodref: return both(".");
    case NameAndType:
    case Dynamic:
    case InvokeDynamic: return both(":");
    case MethodHandle:
        return fmt::format("{}:#{}", raw(pool.methodHandle(index).kind), raw(pool.methodHandle(index).index));
    default: return pool.tag(index) < Class ? "" : fmt::format("#{}", raw(pool.firstLink(index)));
    }
}

class ClassDumper {
public:
    explicit ClassDumper(const ClassFile& file) : m_file(file), m_pool(file.pool) {}

    std::string dump() {
        writeHeader();
        writePool();
        line("{{");
        for (const FieldInfo& field : m_file.fields) {
            line("  {}{} {};", modifiersText(field.flags, FlagsOf::Field), escapedText(readableType(field.descriptor)),
                 escapedText(field.name));
            writeMemberHead(field, FlagsOf::Field);
            writeAttributes(field.attributes, 4);
            line("");
        }
        for (const MethodInfo& method : m_file.methods)
            writeMethod(method);
        line("}}");
        writeAttributes(m_file.attributes, 0);
        return fmt::to_string(m_text);
    }

private:
    template <typename... Arguments>
    void line(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
        fmt::format_to(fmt::appender(m_text), format, std::forward<Arguments>(arguments)...);
        m_text.push_back('\n');
    }

    std::string namesAfter(std::string_view keyword, const std::vector<PoolIndex>& classes) const {
        std::string text;
        for (const PoolIndex index : classes)
            text.append(text.empty() ? keyword : ", ").append(escapedText(toBinaryName(m_pool.className(index))));
        return text;
    }

    void writeHeader() {
        const bool isInterface = m_file.flags.isInterface();
        const bool showsSuper = !m_file.superName.empty() && m_file.superName != "java/lang/Object";
        if (const auto source = sourceFile(m_file))
            line("  Compiled from \"{}\"", escapedText(*source));
        line("{}{}{}{}", modifiersText(m_file.flags, FlagsOf::Class),
             namesAfter(m_file.isModule() ? ""
                        : isInterface     ? "interface "
                                          : "class ",
                        {m_file.thisClass}),
             showsSuper ? namesAfter(" extends ", {m_file.superClass}) : "",
             namesAfter(isInterface ? " extends " : " implements ", m_file.interfaces));
        line("  minor version: {}\n  major version: {}", m_file.minorVersion, m_file.majorVersion);
        line("  flags: {}", flagsText(m_file.flags, FlagsOf::Class));
        line("  this_class: #{:<26} // {}", raw(m_file.thisClass), constantText(m_pool, m_file.thisClass));
        line("  super_class: #{:<25} // {}", raw(m_file.superClass), constantText(m_pool, m_file.superClass));
        line("  interfaces: {}, fields: {}, methods: {}, attributes: {}", m_file.interfaces.size(),
             m_file.fields.size(), m_file.methods.size(), m_file.attributes.count);
    }

    void writePool() {
        line("Constant pool:");
        const std::size_t width = std::to_string(m_pool.size()).size() + 3;
        for (std::size_t number = 1; number < m_pool.size(); ++number) {
            const auto index = static_cast<PoolIndex>(number);
            if (m_pool.tag(index) == ConstantTag::Unusable)
                continue;
            const std::string links = linksText(m_pool, index);
            line("{:>{}} = {:<18} {}{}", '#' + std::to_string(number), width, nameOf(m_pool.tag(index)),
                 links.empty() ? links : fmt::format("{:<14} // ", links), constantText(m_pool, index));
        }
    }

    void writeMemberHead(const MemberInfo& member, FlagsOf kind) {
        line("    descriptor: {}\n    flags: {}", escapedText(member.descriptor), flagsText(member.flags, kind));
    }

    void writeMethod(const MethodInfo& method) {
        std::string head = readableMethod({}, method.name, method.descriptor);
        if (method.isConstructor())
            head = fmt::format("{}({})", toBinaryName(m_file.name), readableParameters(method.descriptor));
        line("  {}{}{};", modifiersText(method.flags, FlagsOf::Method),
             method.isClassInitializer() ? "{}" : escapedText(head),
             namesAfter(" throws ", declaredExceptions(m_file, method)));
        writeMemberHead(method, FlagsOf::Method);
        if (method.code) {
            line("    Code:\n      stack={}, locals={}, args_size={}", method.code->maxStack, method.code->maxLocals,
                 parameterTypes(method.descriptor).size() + (method.flags.isStatic() ? 0 : 1));
            writeInstructions(method.code->bytes);
            writeCodeTables(*method.code);
            writeAttributes(method.code->attributes, 6);
        }
        writeAttributes(method.attributes, 4);
        line("");
    }

    std::string operandComment(PoolIndex index) const {
        const ConstantTag tag = m_pool.tag(index);
        std::string_view kind = nameOf(tag);
        if (kind.ends_with("ref"))
            kind.remove_suffix(3);
        constexpr std::array<std::string_view, 5> keywords{"int", "float", "long", "double", "class"};
        if (tag >= ConstantTag::Integer && tag <= ConstantTag::Class)
            kind = keywords[raw(tag) - raw(ConstantTag::Integer)];
        const bool isOwn = tag >= ConstantTag::Fieldref && tag <= ConstantTag::InterfaceMethodref &&
                           m_pool.firstLink(index) == m_file.thisClass;
        return fmt::format("{} {}", kind, constantText(m_pool, isOwn ? m_pool.secondLink(index) : index));
    }

    void writeInstructions(Bytes code) {
        for (std::uint32_t pc = 0; pc < code.size();) {
            const auto instruction = checkedInstruction(code, pc);
            if (!instruction)
                return line("{:10}: <0x{:02x} starts no instruction>", pc, code[pc]);
            const std::string mnemonic = mnemonicText(*instruction);
            const std::string operands = operandText(*instruction);
            if (isSwitch(instruction->opcode))
                writeSwitch(mnemonic, SwitchTable(code, pc), pc);
            else if (hasPoolOperand(*instruction))
                line("{:10}: {:<13} {:<19} // {}", pc, mnemonic, operands, operandComment(instruction->poolIndex()));
            else if (operands.empty())
                line("{:10}: {}", pc, mnemonic);
            else
                line("{:10}: {:<13} {}", pc, mnemonic, operands);
            pc = instruction->nextPc();
        }
    }

    void writeSwitch(std::string_view mnemonic, const SwitchTable& table, std::uint32_t pc) {
        line("{:10}: {:<13} {{ // {}", pc, mnemonic,
             mnemonic == "tableswitch" ? fmt::format("{} to {}", table.key(0), table.key(table.size() - 1))
                                       : std::to_string(table.size()));
        for (std::uint32_t i = 0; i < table.size(); ++i)
            line("{:24}: {}", table.key(i), table.target(i));
        line("{:>24}: {}\n            }}", "default", table.defaultTarget());
    }

    void writeCodeTables(const Code& code) {
        if (!code.handlers.empty())
            line("      Exception table:\n         from    to  target type");
        for (const ExceptionHandler& row : code.handlers)
            line("{:14}{:6}{:6}   {}", row.startPc, row.endPc, row.handlerPc,
                 row.catchType == PoolIndex::None ? "any" : "Class " + constantText(m_pool, row.catchType));
        if (findAttribute(m_file, code.attributes, "LineNumberTable"))
            line("      LineNumberTable:");
        for (const LineNumber& row : lineNumbers(m_file, code))
            line("        line {}: {}", row.line, row.startPc);
        if (findAttribute(m_file, code.attributes, "LocalVariableTable"))
            line("      LocalVariableTable:\n        Start  Length  Slot  Name   Signature");
        for (const LocalVariable& row : localVariables(m_file, code))
            line("{:13}{:8}{:6} {:>5}   {}", row.startPc, row.length, row.slot, escapedText(row.name),
                 escapedText(row.descriptor));
    }

    void writeAttributes(AttributeTable table, std::size_t indent) {
        for (const Attribute& attribute : listAttributes(m_file, table)) {
            if (attribute.name == "Code" || attribute.name == "LineNumberTable" ||
                attribute.name == "LocalVariableTable")
                continue;
            StructureItem item = readAttributeStructure(m_file, attribute);
            if (item.children.size() == 1) {
                StructureItem only = std::move(item.children.front());
                item.children = std::move(only.children);
            }
            writeOutline(item, indent);
        }
    }

    void writeOutline(const StructureItem& item, std::size_t indent) {
        line("{:{}}{}:{}{}", "", indent, item.label, item.value.empty() ? "" : " ", item.value);
        const bool isSummarized = item.label.starts_with('[');
        for (const StructureItem& child : item.children) {
            if (!isSummarized || !child.children.empty())
                writeOutline(child, indent + 2);
        }
    }

    const ClassFile& m_file;
    const ConstantPool& m_pool;
    fmt::memory_buffer m_text;
};

} // namespace

std::string dumpClassFile(const ClassFile& file) {
    return ClassDumper(file).dump();
}

} // namespace jvmscope
