#include "memory/HandleTable.h"

namespace jvmscope {

Address HandleTable::add(Address body) {
    const Address handle{m_firstFree != 0 ? m_firstFree : std::exchange(m_top, m_top + handleSize)};
    std::byte* const entry = m_objects.at(handle);
    if (m_firstFree != 0)
        m_firstFree = loadFrom<std::uint32_t>(entry) - freeTag;
    std::memset(entry, 0, handleSize);
    storeTo(entry, body);
    const Shape& shape = m_objects.shapeOf(body);
    storeTo(entry + shape.classOffset, shape.classWord);
    if (shape.isArray())
        writeLength(entry, shape, m_objects.lengthOf(body));
    return handle;
}

Address HandleTable::bodyAt(std::size_t index) const {
    const Address body = m_objects.bodyOf(handleAt(index));
    return (raw(body) & freeTag) != 0 ? Address::Null : body;
}

Address HandleTable::handleOf(Address body) const {
    for (std::size_t index = 0; index < size(); ++index) {
        if (bodyAt(index) == body)
            return handleAt(index);
    }
    return Address::Null;
}

} // namespace jvmscope
