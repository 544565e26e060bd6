#pragma once

#include "classfile/ConstantPool.h"

#include <optional>

namespace jvmscope {

// The structures of JVMS 4 as data. A layout is a row of `label:kind`, and of lists: `label[ ... ]` has a u2 count and
// `label{ ... }` a u1 count. The kinds are
//   b n i  a u1, u2 or u4           c  a pool index            p  a pc
//   C F M O  flags of a class, a field, a method or something else
//   A  attributes     B  code       E  an element_value        S  a stack_map_frame    V  a verification_type_info
//   T  a type annotation's target   U  text with a u2 length   X  text to the end

/// Nothing for an attribute that is not a standard one.
std::optional<std::string_view> attributeLayout(std::string_view name);
/// What follows the tag. These give nothing for an unknown tag.
std::optional<std::string_view> constantLayout(ConstantTag tag);
std::optional<std::string_view> elementValueLayout(char tag);
std::optional<std::string_view> annotationTargetLayout(std::uint8_t targetType);

} // namespace jvmscope
