#pragma once

#include "classfile/ClassFile.h"

namespace jvmscope {

/// One item of a class file, under the specification's name. Text is UTF-8 on one line.
struct StructureItem {
    std::string label;
    std::string value;
    ByteRange range;
    PoolIndex constant{};                ///< The entry that it names, or None.
    std::optional<std::uint32_t> target; ///< The instruction of the same method that it names.
    std::optional<std::uint32_t> pc;     ///< If it is an instruction.
    bool isFaulty = false;               ///< It holds the offending bytes, or could not be read to its end.
    std::vector<StructureItem> children;
};

struct Structure {
    StructureItem root;
    std::optional<FormatError> error; ///< Why a JVM refuses to load the file.
};

/// Reads any bytes as far as they make a class file.
Structure readStructure(const SharedBytes& bytes, VersionLimits limits = {});

StructureItem readAttributeStructure(const ClassFile& file, const Attribute& attribute);

} // namespace jvmscope
