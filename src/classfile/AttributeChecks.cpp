#include "classfile/AttributeReaders.h"
#include "classfile/Descriptor.h"
#include "classfile/FormatChecks.h"

#include <algorithm>
#include <fmt/format.h>
#include <map>
#include <set>

namespace jvmscope {
namespace {

/// Where an attribute stands. Elsewhere than in its own places it is ignored (JVMS 4.7, table C).
enum AttributePlace : unsigned { OnClass = 1, OnField = 2, OnMethod = 4, OnCode = 8, OnComponent = 16 };
constexpr unsigned onDeclarations = OnClass | OnField | OnMethod;

void checkAttributeTable(const ClassFile& file, AttributeTable table, AttributePlace place);

/// Contents that HotSpot leaves to reflection, to the verifier or to debuggers.
void acceptAnyContent(const ClassFile&, ByteReader& reader) {
    reader.take(reader.remaining());
}

void acceptNoContent(const ClassFile&, ByteReader&) {}

template <auto read>
void acceptIfReadable(const ClassFile& file, ByteReader& reader) {
    read(file.pool, reader);
}

void checkInnerClasses(const ClassFile& file, ByteReader& reader) {
    std::uint32_t offset = reader.offset() + 2;
    std::set<std::uint64_t> seen;
    for (const InnerClass& row : readInnerClasses(file.pool, reader)) {
        if (row.inner == row.outer)
            refuseFormat(offset, "A class cannot be its own outer class",
                         inClassFile("Class is both outer and inner class"));
        if (row.outer != PoolIndex::None && file.pool.className(row.outer).starts_with('['))
            refuseFormat(offset + 2, "An array cannot be an outer class");
        if (file.majorVersion >= 53 && row.flags.has(Access::Module))
            throw FormatError{offset + 6, FormatError::Kind::NoClassDefFoundError, "An inner class has ACC_MODULE set"};
        checkClassFlags(file, row.flags, offset + 6);
        if (file.majorVersion >= 49 && !seen.insert(readU8(&file.bytes.view[offset])).second)
            refuseFormat(offset, "Duplicate row in InnerClasses",
                         inClassFile("Duplicate entry in InnerClasses attribute"));
        offset += 8;
    }
    if (file.majorVersion < 49)
        acceptAnyContent(file, reader);
}

void checkRecord(const ClassFile& file, ByteReader& reader) {
    for (const RecordComponent& component : readRecordComponents(file.pool, reader)) {
        checkVariable(file, {component.name, component.descriptor}, component.attributes.offset - 6);
        checkAttributeTable(file, component.attributes, OnComponent);
    }
}

void checkPermittedSubclasses(const ClassFile& file, ByteReader& reader) {
    if (file.flags.isFinal())
        refuseFormat(reader.offset() - 6, "A final class cannot have PermittedSubclasses",
                     inClassFile("PermittedSubclasses attribute in final class"));
    readClassList(file.pool, reader);
}

void checkNestHost(const ClassFile& file, ByteReader& reader) {
    if (findAttribute(file, file.attributes, "NestMembers"))
        refuseFormat(reader.offset() - 6, "A class cannot have both NestHost and NestMembers");
    readClassAttribute(file.pool, reader);
}

enum class Repeats : std::uint8_t { Refused, Allowed };

struct AttributeRule {
    std::string_view name;
    unsigned places;
    void (*check)(const ClassFile&, ByteReader&);
    Repeats repeats = Repeats::Refused;
};

constexpr AttributeRule attributeRules[] = {
    {"Synthetic", onDeclarations, acceptNoContent, Repeats::Allowed},
    {"Deprecated", onDeclarations, acceptNoContent, Repeats::Allowed},
    {"Signature", onDeclarations | OnComponent, acceptIfReadable<readTextAttribute>},
    {"RuntimeVisibleAnnotations", onDeclarations | OnComponent, acceptAnyContent},
    {"RuntimeInvisibleAnnotations", onDeclarations | OnComponent, acceptAnyContent},
    {"RuntimeVisibleTypeAnnotations", onDeclarations | OnComponent, acceptAnyContent},
    {"RuntimeInvisibleTypeAnnotations", onDeclarations | OnComponent, acceptAnyContent},
    {"RuntimeVisibleParameterAnnotations", OnMethod, acceptAnyContent},
    {"RuntimeInvisibleParameterAnnotations", OnMethod, acceptAnyContent},
    {"AnnotationDefault", OnMethod, acceptAnyContent},
    {"Exceptions", OnMethod, acceptIfReadable<readClassList>, Repeats::Allowed},
    {"MethodParameters", OnMethod, acceptIfReadable<readMethodParameters>},
    {"StackMapTable", OnCode, acceptAnyContent},
    {"SourceFile", OnClass, acceptIfReadable<readTextAttribute>},
    {"SourceDebugExtension", OnClass, acceptAnyContent},
    {"InnerClasses", OnClass, checkInnerClasses},
    {"EnclosingMethod", OnClass, acceptIfReadable<readEnclosingMethod>},
    {"BootstrapMethods", OnClass, acceptIfReadable<readBootstrapMethods>},
    {"NestHost", OnClass, checkNestHost},
    {"NestMembers", OnClass, acceptIfReadable<readClassList>},
    {"Record", OnClass, checkRecord},
    {"PermittedSubclasses", OnClass, checkPermittedSubclasses},
};

void checkAttributeTable(const ClassFile& file, AttributeTable table, AttributePlace place) {
    std::set<std::string_view> seen;
    for (const Attribute& attribute : listAttributes(file, table)) {
        const auto* rule = std::ranges::find(attributeRules, attribute.name, &AttributeRule::name);
        if (rule == std::end(attributeRules) || (rule->places & place) == 0 || !isAttributeInForce(file, rule->name))
            continue;
        if (rule->repeats == Repeats::Refused && !seen.insert(rule->name).second)
            refuseFormat(attribute.range.offset, fmt::format("There are two {} attributes", rule->name),
                         inClassFile(fmt::format("Multiple {} attributes", rule->name)));
        ByteReader reader(file, attribute);
        rule->check(file, reader);
        reader.expectEnd();
    }
}

/// JVMS 4.7.12 to 4.7.14.
class DebugTableChecker {
public:
    DebugTableChecker(const ClassFile& file, const Code& code) : m_file(file), m_code(code) {}

    void check() {
        for (const Attribute& attribute : listAttributes(m_file, m_code.attributes)) {
            if (attribute.name == "LineNumberTable")
                checkLines(attribute);
            else if (attribute.name == "LocalVariableTable")
                checkVariables(attribute, m_variables);
            else if (attribute.name == "LocalVariableTypeTable" && isAttributeInForce(m_file, attribute.name))
                checkVariables(attribute, m_genericVariables);
        }
        for (const auto& [key, offset] : m_genericVariables) {
            if (m_hasVariableTable && !m_variables.contains(key))
                refuseFormat(offset, "A row of LocalVariableTypeTable matches none of LocalVariableTable");
        }
    }

private:
    /// The offset of each row, by its range, name and slot.
    using VariableRows = std::map<std::tuple<unsigned, unsigned, std::uint16_t, unsigned>, std::uint32_t>;

    void checkLines(const Attribute& attribute) const {
        ByteReader reader(m_file, attribute);
        std::uint32_t offset = reader.offset() + 2;
        for (const LineNumber& row : readLineNumbers(m_file.pool, reader)) {
            if (row.startPc >= m_code.bytes.size())
                refuseFormat(offset, "A row of LineNumberTable points outside the code",
                             inClassFile("Invalid pc in LineNumberTable"));
            offset += 4;
        }
        reader.expectEnd();
    }

    void checkVariables(const Attribute& attribute, VariableRows& rows) {
        const bool isGeneric = &rows == &m_genericVariables;
        m_hasVariableTable |= !isGeneric;
        ByteReader reader(m_file, attribute);
        std::uint32_t offset = reader.offset() + 2;
        for (const LocalVariable& row : readLocalVariables(m_file.pool, reader)) {
            // Nobody checks a generic signature before reflection reads it.
            const std::string_view descriptor = isGeneric ? "I" : row.descriptor;
            checkVariable(m_file, {row.name, descriptor}, offset + 4);
            if (row.startPc >= m_code.bytes.size() || std::size_t{row.startPc} + row.length > m_code.bytes.size())
                refuseFormat(offset, fmt::format("The range of the variable {} lies outside the code", row.name),
                             inClassFile(row.startPc >= m_code.bytes.size()
                                             ? fmt::format("Invalid start_pc {} in {}", row.startPc, attribute.name)
                                             : fmt::format("Invalid length {} in {}", row.length, attribute.name)));
            if (row.slot + slotCount(basicTypeOf(descriptor)) > m_code.maxLocals)
                refuseFormat(offset + 8, fmt::format("The variable {} lies outside the locals", row.name),
                             inClassFile(fmt::format("Invalid index {} in {}", row.slot, attribute.name)));
            const std::uint16_t nameIndex = readU2(&m_file.bytes.view[offset + 4]);
            const bool isNew = rows.try_emplace({row.startPc, row.length, nameIndex, row.slot}, offset).second;
            if (!isNew && m_file.majorVersion >= 49 && m_hasVariableTable)
                refuseFormat(offset, fmt::format("{} has the variable {} twice", attribute.name, row.name));
            offset += 10;
        }
        reader.expectEnd();
    }

    const ClassFile& m_file;
    const Code& m_code;
    VariableRows m_variables;
    VariableRows m_genericVariables;
    bool m_hasVariableTable = false;
};

void checkBootstrapIndexes(const ClassFile& file) {
    const std::size_t count = bootstrapMethods(file).size();
    for (std::size_t number = 1; number < file.pool.size(); ++number) {
        const auto index = static_cast<PoolIndex>(number);
        const ConstantTag tag = file.pool.tag(index);
        if ((tag == ConstantTag::Dynamic || tag == ConstantTag::InvokeDynamic) &&
            file.pool.dynamic(index).bootstrapIndex >= count)
            refuseFormat(file.pool.range(index).offset + 1,
                         fmt::format("Constant #{} names a bootstrap method that the class lacks", number));
    }
}

} // namespace

void checkAllAttributes(const ClassFile& file) {
    for (const FieldInfo& field : file.fields)
        checkAttributeTable(file, field.attributes, OnField);
    for (const MethodInfo& method : file.methods) {
        checkAttributeTable(file, method.attributes, OnMethod);
        if (!method.code)
            continue;
        checkAttributeTable(file, method.code->attributes, OnCode);
        DebugTableChecker(file, *method.code).check();
    }
    checkAttributeTable(file, file.attributes, OnClass);
    checkBootstrapIndexes(file);
}

} // namespace jvmscope
