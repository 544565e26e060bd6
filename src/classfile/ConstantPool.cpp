#include "classfile/PoolReader.h"

#include <array>

namespace jvmscope {

std::string_view nameOf(ConstantTag tag) {
    switch (tag) {
    case ConstantTag::Utf8: return "Utf8";
    case ConstantTag::Integer: return "Integer";
    case ConstantTag::Float: return "Float";
    case ConstantTag::Long: return "Long";
    case ConstantTag::Double: return "Double";
    case ConstantTag::Class: return "Class";
    case ConstantTag::String: return "String";
    case ConstantTag::Fieldref: return "Fieldref";
    case ConstantTag::Methodref: return "Methodref";
    case ConstantTag::InterfaceMethodref: return "InterfaceMethodref";
    case ConstantTag::NameAndType: return "NameAndType";
    case ConstantTag::MethodHandle: return "MethodHandle";
    case ConstantTag::MethodType: return "MethodType";
    case ConstantTag::Dynamic: return "Dynamic";
    case ConstantTag::InvokeDynamic: return "InvokeDynamic";
    case ConstantTag::Module: return "Module";
    case ConstantTag::Package: return "Package";
    default: return "Unusable";
    }
}

std::string_view nameOf(ReferenceKind kind) {
    static constexpr std::array<std::string_view, 10> names{
        "REF_unknown",       "REF_getField",     "REF_getStatic",     "REF_putField",         "REF_putStatic",
        "REF_invokeVirtual", "REF_invokeStatic", "REF_invokeSpecial", "REF_newInvokeSpecial", "REF_invokeInterface"};
    return names[raw(kind) < names.size() ? raw(kind) : 0];
}

ByteRange ConstantPool::range(PoolIndex index) const {
    const std::uint32_t start = m_offsets[raw(index)];
    ByteReader reader(m_file, {start, static_cast<std::uint32_t>(m_file.size()) - start}, "constant");
    skipConstant(reader, ConstantTag{reader.u1()});
    return {start, reader.offset() - start};
}

} // namespace jvmscope
