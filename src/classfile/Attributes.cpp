#include "classfile/Attributes.h"

#include "classfile/AttributeReaders.h"
#include "classfile/Names.h"

namespace jvmscope {
namespace {

ByteReader tableReader(const ClassFile& file, AttributeTable table) {
    const auto size = static_cast<std::uint32_t>(file.bytes.view.size());
    return {file.bytes.view, {table.offset, size - table.offset}, "class file"};
}

template <typename Read>
auto decodeAttribute(const ClassFile& file, const std::optional<Attribute>& attribute, const Read& read)
    -> std::optional<std::invoke_result_t<Read, const ConstantPool&, ByteReader&>> {
    if (!attribute || !isAttributeInForce(file, attribute->name))
        return std::nullopt;
    try {
        ByteReader reader(file, *attribute);
        return read(file.pool, reader);
    } catch (const FormatError&) {
        return std::nullopt;
    }
}

template <typename Read>
auto decodeClassAttribute(const ClassFile& file, std::string_view name, const Read& read) {
    return decodeAttribute(file, findAttribute(file, file.attributes, name), read);
}

/// The rows of all attributes of that name.
template <typename Row>
std::vector<Row> decodeAllRows(const ClassFile& file, AttributeTable table, std::string_view name,
                               std::vector<Row> (&read)(const ConstantPool&, ByteReader&)) {
    std::vector<Row> all;
    for (const Attribute& attribute : listAttributes(file, table)) {
        if (attribute.name != name)
            continue;
        if (const auto rows = decodeAttribute(file, attribute, &read))
            all.insert(all.end(), rows->begin(), rows->end());
    }
    return all;
}

/// JVMS 4.7.16.1. A list of what is still to skip stands in for recursion, as the file chooses the depth.
void skipElementValue(ByteReader& reader, std::uint8_t tag) {
    struct Level {
        std::uint16_t remaining;
        bool isNamed;
    };
    std::vector<Level> levels;
    for (;; tag = reader.u1()) {
        if (tag == '@' || tag == 'e')
            reader.u2();
        const std::uint16_t word = reader.u2();
        if (tag == '@' || tag == '[')
            levels.push_back({word, tag == '@'});
        while (!levels.empty() && levels.back().remaining == 0)
            levels.pop_back();
        if (levels.empty())
            return;
        --levels.back().remaining;
        if (levels.back().isNamed)
            reader.u2();
    }
}

std::optional<std::string_view> searchAnnotations(const ConstantPool& pool, ByteReader& reader, std::string_view type) {
    for (unsigned annotations = reader.u2(); annotations > 0; --annotations) {
        const bool isWanted = reader.utf8(pool) == type;
        for (unsigned pairs = reader.u2(); pairs > 0; --pairs) {
            const std::string_view element = reader.utf8(pool);
            const std::uint8_t tag = reader.u1();
            if (isWanted && element == "value" && tag == 's')
                return reader.utf8(pool);
            skipElementValue(reader, tag);
        }
        if (isWanted)
            return std::string_view{};
    }
    return std::nullopt;
}

} // namespace

std::vector<Attribute> listAttributes(const ClassFile& file, AttributeTable table) {
    std::vector<Attribute> attributes(table.count);
    ByteReader reader = tableReader(file, table);
    for (Attribute& attribute : attributes)
        attribute = reader.attribute(file.pool);
    return attributes;
}

std::optional<Attribute> findAttribute(const ClassFile& file, AttributeTable table, std::string_view name) {
    ByteReader reader = tableReader(file, table);
    for (unsigned i = 0; i < table.count; ++i) {
        if (const Attribute attribute = reader.attribute(file.pool); attribute.name == name)
            return attribute;
    }
    return std::nullopt;
}

std::vector<LineNumber> lineNumbers(const ClassFile& file, const Code& code) {
    return decodeAllRows(file, code.attributes, "LineNumberTable", readLineNumbers);
}

std::optional<std::uint16_t> lineAt(const ClassFile& file, const Code& code, std::uint32_t pc) {
    // Rows come in any order. As in HotSpot, the first exact row wins, and else the last of the nearest ones.
    // Each stack trace and each event asks, so the rows are read in place.
    std::optional<LineNumber> best;
    ByteReader reader = tableReader(file, code.attributes);
    for (unsigned i = 0; i < code.attributes.count; ++i) {
        const Attribute table = reader.attribute(file.pool);
        if (table.name != "LineNumberTable")
            continue;
        for (std::size_t at = 2; at + 4 <= table.data.size(); at += 4) {
            const LineNumber row{readU2(&table.data[at]), readU2(&table.data[at + 2])};
            if (row.startPc == pc)
                return row.line;
            if (row.startPc < pc && (!best || row.startPc >= best->startPc))
                best = row;
        }
    }
    return best ? std::optional(best->line) : std::nullopt;
}

std::vector<LocalVariable> localVariables(const ClassFile& file, const Code& code) {
    auto variables = decodeAllRows(file, code.attributes, "LocalVariableTable", readLocalVariables);
    std::erase_if(variables, [](const LocalVariable& variable) {
        return !isFieldDescriptor(variable.descriptor, NameRules::Any);
    });
    return variables;
}

std::optional<std::string_view> sourceFile(const ClassFile& file) {
    return decodeClassAttribute(file, "SourceFile", &readTextAttribute);
}

std::optional<std::string_view> signature(const ClassFile& file, AttributeTable table) {
    return decodeAttribute(file, findAttribute(file, table, "Signature"), &readTextAttribute);
}

std::vector<BootstrapMethod> bootstrapMethods(const ClassFile& file) {
    return decodeAllRows(file, file.attributes, "BootstrapMethods", readBootstrapMethods);
}

std::optional<PoolIndex> nestHost(const ClassFile& file) {
    return decodeClassAttribute(file, "NestHost", &readClassAttribute);
}

std::vector<PoolIndex> nestMembers(const ClassFile& file) {
    return decodeAllRows(file, file.attributes, "NestMembers", readClassList);
}

std::optional<std::vector<PoolIndex>> permittedSubclasses(const ClassFile& file) {
    return decodeClassAttribute(file, "PermittedSubclasses", &readClassList);
}

std::vector<PoolIndex> declaredExceptions(const ClassFile& file, const MethodInfo& method) {
    return decodeAllRows(file, method.attributes, "Exceptions", readClassList);
}

std::vector<InnerClass> innerClasses(const ClassFile& file) {
    return decodeAllRows(file, file.attributes, "InnerClasses", readInnerClasses);
}

std::optional<InnerClass> ownInnerClass(const ClassFile& file) {
    for (const InnerClass& nested : innerClasses(file))
        if (file.pool.className(nested.inner) == file.name)
            return nested;
    return std::nullopt;
}

std::optional<EnclosingMethod> enclosingMethod(const ClassFile& file) {
    return decodeClassAttribute(file, "EnclosingMethod", &readEnclosingMethod);
}

std::optional<std::vector<MethodParameter>> methodParameters(const ClassFile& file, const MethodInfo& method) {
    return decodeAttribute(file, findAttribute(file, method.attributes, "MethodParameters"), &readMethodParameters);
}

std::optional<std::vector<RecordComponent>> recordComponents(const ClassFile& file) {
    return decodeClassAttribute(file, "Record", &readRecordComponents);
}

std::optional<std::string_view> findAnnotation(const ClassFile& file, AttributeTable table, std::string_view type) {
    const auto search = [&](const ConstantPool& pool, ByteReader& reader) {
        return searchAnnotations(pool, reader, type);
    };
    return decodeAttribute(file, findAttribute(file, table, "RuntimeVisibleAnnotations"), search)
        .value_or(std::nullopt);
}

} // namespace jvmscope
