#pragma once

#include "classfile/ByteReader.h"

namespace jvmscope {

/// Skips what follows an entry's tag. Gives the number of indexes that the entry takes.
unsigned skipConstant(ByteReader& reader, ConstantTag tag);

/// Reads constant_pool_count and the entries, and checks what ConstantPool's accessors and Descriptor.h rely on.
ConstantPool readConstantPool(Bytes file, ByteReader& reader, std::uint16_t majorVersion);

/// JVMS 4.4, table C.
constexpr bool isLoadable(ConstantTag tag) {
    return (tag >= ConstantTag::Integer && tag <= ConstantTag::String) ||
           (tag >= ConstantTag::MethodHandle && tag <= ConstantTag::Dynamic);
}

/// The descriptor of what ldc pushes for a loadable entry.
std::string_view constantDescriptor(const ConstantPool& pool, PoolIndex index);

} // namespace jvmscope
