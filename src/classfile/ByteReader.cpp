#include "classfile/ByteReader.h"

#include <fmt/format.h>

namespace jvmscope {

void refuseFormat(std::uint32_t offset, std::string message) {
    throw FormatError{offset, FormatError::Kind::ClassFormatError, std::move(message)};
}

void refuseIndex(std::uint32_t offset, const ConstantPool& pool, PoolIndex index, ConstantTag wanted) {
    const ConstantTag found = pool.tag(index);
    const std::string what = found == ConstantTag::Unusable ? "no entry" : fmt::format("of kind {}", nameOf(found));
    refuseFormat(offset,
                 fmt::format("Constant #{} is {}, but one of kind {} is needed", raw(index), what, nameOf(wanted)));
}

void ByteReader::refuseTruncated() const {
    refuseFormat(m_offset, fmt::format("Truncated {}", m_subject));
}

void ByteReader::expectEnd() const {
    if (remaining() != 0)
        refuseFormat(m_offset, fmt::format("Extra bytes at the end of {}", m_subject));
}

} // namespace jvmscope
