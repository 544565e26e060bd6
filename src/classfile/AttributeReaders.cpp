#include "classfile/AttributeReaders.h"

#include "classfile/Names.h"
#include "classfile/PoolReader.h"

#include <fmt/format.h>

namespace jvmscope {
namespace {

template <typename ReadRow>
auto readRows(std::size_t count, const ReadRow& readRow) {
    std::vector<decltype(readRow())> rows;
    rows.reserve(count);
    for (std::size_t i = 0; i < count; ++i)
        rows.push_back(readRow());
    return rows;
}

std::uint16_t firstVersionWithAttribute(std::string_view name) {
    if (name == "Signature" || name == "EnclosingMethod" || name == "AnnotationDefault" ||
        name == "LocalVariableTypeTable" || name.starts_with("Runtime"))
        return 49;
    if (name == "StackMapTable")
        return 50;
    if (name == "BootstrapMethods")
        return 51;
    if (name == "NestHost" || name == "NestMembers")
        return 55;
    if (name == "Record")
        return 60;
    return name == "PermittedSubclasses" ? 61 : 0;
}

} // namespace

bool isAttributeInForce(const ClassFile& file, std::string_view name) {
    return file.majorVersion >= firstVersionWithAttribute(name);
}

std::string_view readTextAttribute(const ConstantPool& pool, ByteReader& reader) {
    return reader.utf8(pool);
}

PoolIndex readClassAttribute(const ConstantPool& pool, ByteReader& reader) {
    return reader.index(pool, ConstantTag::Class);
}

std::vector<PoolIndex> readClassList(const ConstantPool& pool, ByteReader& reader) {
    return readRows(reader.u2(), [&] { return readClassAttribute(pool, reader); });
}

std::vector<LineNumber> readLineNumbers(const ConstantPool&, ByteReader& reader) {
    return readRows(reader.u2(), [&] { return LineNumber{reader.u2(), reader.u2()}; });
}

std::vector<LocalVariable> readLocalVariables(const ConstantPool& pool, ByteReader& reader) {
    return readRows(reader.u2(), [&] {
        return LocalVariable{
            reader.u2(), reader.u2(), reader.utf8(pool, "Name index {} in LocalVariableTable has bad constant type"),
            reader.utf8(pool, "Signature index {} in LocalVariableTable has bad constant type"), reader.u2()};
    });
}

std::vector<BootstrapMethod> readBootstrapMethods(const ConstantPool& pool, ByteReader& reader) {
    const auto readArgument = [&] {
        const PoolIndex index{reader.u2()};
        if (!isLoadable(pool.tag(index)))
            refuseFormat(reader.offset() - 2, fmt::format("Constant #{} cannot be a bootstrap argument", raw(index)),
                         inClassFile(fmt::format("argument_index {} has bad constant type", raw(index))));
        return index;
    };
    return readRows(reader.u2(), [&] {
        return BootstrapMethod{
            reader.index(pool, ConstantTag::MethodHandle, "bootstrap_method_index {} has bad constant type"),
            readRows(reader.u2(), readArgument)};
    });
}

std::vector<InnerClass> readInnerClasses(const ConstantPool& pool, ByteReader& reader) {
    return readRows(reader.u2(), [&] {
        const PoolIndex inner =
            reader.index(pool, ConstantTag::Class, "inner_class_info_index {} has bad constant type");
        const PoolIndex outer =
            reader.optionalIndex(pool, ConstantTag::Class, "outer_class_info_index {} has bad constant type");
        const PoolIndex name =
            reader.optionalIndex(pool, ConstantTag::Utf8, "inner_name_index {} has bad constant type");
        return InnerClass{inner, outer, name == PoolIndex::None ? std::string_view{} : pool.utf8(name), {reader.u2()}};
    });
}

EnclosingMethod readEnclosingMethod(const ConstantPool& pool, ByteReader& reader) {
    const PoolIndex owner = reader.index(pool, ConstantTag::Class);
    const PoolIndex method = reader.optionalIndex(pool, ConstantTag::NameAndType);
    return {owner, method == PoolIndex::None ? std::nullopt : std::optional(pool.nameAndType(method))};
}

std::vector<MethodParameter> readMethodParameters(const ConstantPool&, ByteReader& reader) {
    return readRows(reader.u1(), [&] { return MethodParameter{PoolIndex{reader.u2()}, {reader.u2()}}; });
}

std::vector<RecordComponent> readRecordComponents(const ConstantPool& pool, ByteReader& reader) {
    return readRows(reader.u2(), [&] {
        const std::uint32_t offset = reader.offset();
        const RecordComponent component{reader.utf8(pool), reader.utf8(pool), reader.attributes(pool)};
        if (!isFieldDescriptor(component.descriptor, NameRules::Any))
            refuseFormat(offset + 2, fmt::format("Illegal field descriptor \"{}\"", component.descriptor));
        return component;
    });
}

} // namespace jvmscope
