#include "classfile/ByteReader.h"

#include <fmt/format.h>

namespace jvmscope {
namespace {

HotSpotWords wrongLengthOf(std::string_view attribute) {
    if (attribute == "Code")
        return inClassFile("Code segment has wrong length");
    if (attribute.starts_with("LocalVariable"))
        return inClassFile(fmt::format("{} has wrong length", attribute));
    if (attribute == "LineNumberTable" || attribute == "Exceptions")
        return inClassFile(fmt::format("{} attribute has wrong length", attribute));
    return inClassFile(fmt::format("Wrong {} attribute length", attribute));
}

} // namespace

void refuseFormat(std::uint32_t offset, std::string message, HotSpotWords words) {
    throw FormatError{offset, FormatError::Kind::ClassFormatError, std::move(message), std::move(words)};
}

void refuseFormat(std::uint32_t offset, const std::string& message) {
    refuseFormat(offset, message, inClassFile(message));
}

HotSpotWords inClassFile(const std::string& complaint) {
    return {complaint + " in class file ", ""};
}

HotSpotWords inClass(const std::string& complaint, const std::string& rest) {
    return {complaint + " in class ", rest};
}

void refuseDescriptor(std::uint32_t offset, MemberKind kind, NameAndType member) {
    refuseFormat(offset, fmt::format("Member {} has the illegal descriptor \"{}\"", member.name, member.descriptor),
                 inClass(fmt::format("{} \"{}\"", kind == MemberKind::Field ? "Field" : "Method", member.name),
                         fmt::format(" has illegal signature \"{}\"", member.descriptor)));
}

void refuseIndex(std::uint32_t offset, const ConstantPool& pool, PoolIndex index, ConstantTag wanted,
                 std::string_view complaint) {
    const ConstantTag found = pool.tag(index);
    const std::string what = found == ConstantTag::Unusable ? "no entry" : fmt::format("of kind {}", nameOf(found));
    refuseFormat(offset,
                 fmt::format("Constant #{} is {}, but one of kind {} is needed", raw(index), what, nameOf(wanted)),
                 inClassFile(fmt::format(fmt::runtime(complaint), raw(index))));
}

void ByteReader::refuseTruncated() const {
    refuseFormat(m_offset, fmt::format("Truncated {}", m_subject),
                 m_subject == wholeFile ? HotSpotWords{"Truncated class file"}
                 : m_subject == "StackMapTable"
                     ? HotSpotWords{"StackMapTable format error: access beyond the end of attribute"}
                     : wrongLengthOf(m_subject));
}

void ByteReader::expectEnd() const {
    if (remaining() != 0)
        refuseFormat(m_offset, fmt::format("Extra bytes at the end of {}", m_subject),
                     m_subject == wholeFile         ? HotSpotWords{"Extra bytes at the end of class file ", ""}
                     : m_subject == "StackMapTable" ? HotSpotWords{"StackMapTable format error: wrong attribute size"}
                                                    : wrongLengthOf(m_subject));
}

} // namespace jvmscope
