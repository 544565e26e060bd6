#include "classfile/PoolReader.h"

#include "classfile/Names.h"

#include <fmt/format.h>

namespace jvmscope {
namespace {

/// JVMS 4.4, table B.
std::uint16_t firstVersionWith(ConstantTag tag) {
    switch (tag) {
    case ConstantTag::MethodHandle:
    case ConstantTag::MethodType:
    case ConstantTag::InvokeDynamic: return 51;
    case ConstantTag::Module:
    case ConstantTag::Package: return 53;
    case ConstantTag::Dynamic: return 55;
    default: return 0;
    }
}

/// JVMS 4.4.8.
void checkHandleLink(const ConstantPool& pool, PoolIndex index, std::uint16_t majorVersion) {
    const auto [kind, member] = pool.methodHandle(index);
    const std::uint32_t offset = pool.range(index).offset;
    if (kind < ReferenceKind::GetField || kind > ReferenceKind::InvokeInterface)
        refuseFormat(offset + 1, fmt::format("Bad method handle kind {} in constant #{}", raw(kind), raw(index)));
    const bool takesEither =
        majorVersion >= 52 && (kind == ReferenceKind::InvokeStatic || kind == ReferenceKind::InvokeSpecial);
    ConstantTag wanted = kind <= ReferenceKind::PutStatic ? ConstantTag::Fieldref : ConstantTag::Methodref;
    if (kind == ReferenceKind::InvokeInterface || (takesEither && pool.tag(member) == ConstantTag::InterfaceMethodref))
        wanted = ConstantTag::InterfaceMethodref;
    if (pool.tag(member) != wanted)
        refuseIndex(offset + 2, pool, member, wanted);
}

void checkEntryLinks(const ConstantPool& pool, PoolIndex index, std::uint16_t majorVersion) {
    using enum ConstantTag;
    const auto expect = [&](PoolIndex link, ConstantTag wanted, std::uint32_t place) {
        if (pool.tag(link) != wanted)
            refuseIndex(pool.range(index).offset + place, pool, link, wanted);
    };
    switch (pool.tag(index)) {
    case NameAndType: expect(pool.secondLink(index), Utf8, 3); [[fallthrough]];
    case Class:
    case String:
    case MethodType:
    case Module:
    case Package: expect(pool.firstLink(index), Utf8, 1); break;
    case Fieldref:
    case Methodref:
    case InterfaceMethodref: expect(pool.firstLink(index), Class, 1); [[fallthrough]];
    case Dynamic:
    case InvokeDynamic: expect(pool.secondLink(index), NameAndType, 3); break;
    case MethodHandle: checkHandleLink(pool, index, majorVersion); break;
    default: break;
    }
}

void checkEntryShape(const ConstantPool& pool, PoolIndex index) {
    using enum ConstantTag;
    const auto expect = [&](bool isLegal, std::string_view what, std::string_view text) {
        if (!isLegal)
            refuseFormat(pool.range(index).offset,
                         fmt::format("Illegal {} \"{}\" in constant #{}", what, text, raw(index)),
                         inClassFile(fmt::format("Illegal {} \"{}\"", what, text)));
    };
    const auto expectDescriptor = [&](MemberKind kind, const auto& isLegal) {
        if (const auto member = pool.nameAndType(pool.secondLink(index)); !isLegal(member.descriptor, NameRules::Any))
            refuseDescriptor(pool.range(index).offset, kind, member);
    };
    switch (pool.tag(index)) {
    case Class: expect(isClassName(pool.className(index), NameRules::Any), "class name", pool.className(index)); break;
    case Fieldref:
    case Dynamic: expectDescriptor(MemberKind::Field, isFieldDescriptor); break;
    case Methodref:
    case InterfaceMethodref:
    case InvokeDynamic: expectDescriptor(MemberKind::Method, isMethodDescriptor); break;
    case MethodType:
        expect(isMethodDescriptor(pool.methodType(index), NameRules::Any), "method descriptor", pool.methodType(index));
        break;
    default: break;
    }
}

} // namespace

unsigned skipConstant(ByteReader& reader, ConstantTag tag) {
    using enum ConstantTag;
    switch (tag) {
    case Utf8: reader.take(reader.u2()); return 1;
    case Class:
    case String:
    case MethodType:
    case Module:
    case Package: reader.take(2); return 1;
    case MethodHandle: reader.take(3); return 1;
    case Integer:
    case Float:
    case Fieldref:
    case Methodref:
    case InterfaceMethodref:
    case NameAndType:
    case Dynamic:
    case InvokeDynamic: reader.take(4); return 1;
    case Long:
    case Double: reader.take(8); return 2;
    default: refuseFormat(reader.offset() - 1, fmt::format("Unknown constant tag {}", raw(tag)));
    }
}

ConstantPool readConstantPool(Bytes file, ByteReader& reader, std::uint16_t majorVersion) {
    const std::uint16_t count = reader.u2();
    if (count == 0)
        refuseFormat(reader.offset() - 2, "Illegal constant pool size 0");
    std::vector<std::uint32_t> offsets(count);
    std::vector<PoolIndex> linking;
    linking.reserve(count);
    for (unsigned index = 1; index < count;) {
        const std::uint32_t offset = offsets[index] = reader.offset();
        const ConstantTag tag{reader.u1()};
        if (tag >= ConstantTag::MethodHandle && majorVersion < firstVersionWith(tag))
            refuseFormat(offset, fmt::format("Class file version {} has no {} constants", majorVersion, nameOf(tag)),
                         inClassFile(fmt::format("Class file version does not support constant tag {}", raw(tag))));
        if (tag >= ConstantTag::Class)
            linking.push_back(static_cast<PoolIndex>(index));
        index += skipConstant(reader, tag);
        if (index > count)
            refuseFormat(offset, "A long or a double takes two entries, and the constant pool has one left");
    }
    ConstantPool pool(file, std::move(offsets));
    for (const PoolIndex index : linking)
        checkEntryLinks(pool, index, majorVersion);
    for (const PoolIndex index : linking)
        checkEntryShape(pool, index);
    return pool;
}

std::string_view constantDescriptor(const ConstantPool& pool, PoolIndex index) {
    switch (pool.tag(index)) {
    case ConstantTag::Integer: return "I";
    case ConstantTag::Float: return "F";
    case ConstantTag::Long: return "J";
    case ConstantTag::Double: return "D";
    case ConstantTag::Class: return "Ljava/lang/Class;";
    case ConstantTag::String: return "Ljava/lang/String;";
    case ConstantTag::MethodHandle: return "Ljava/lang/invoke/MethodHandle;";
    case ConstantTag::MethodType: return "Ljava/lang/invoke/MethodType;";
    default: return pool.dynamic(index).descriptor;
    }
}

} // namespace jvmscope
