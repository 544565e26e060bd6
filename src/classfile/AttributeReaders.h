#pragma once

#include "classfile/Attributes.h"
#include "classfile/ByteReader.h"

namespace jvmscope {

// Each reads the content of one attribute and throws FormatError if it is damaged. Attributes.h and the format checks
// share them.

/// Whether a file of this version gives the attribute its standard meaning (JVMS 4.7, table B).
bool isAttributeInForce(const ClassFile& file, std::string_view name);

std::string_view readTextAttribute(const ConstantPool& pool, ByteReader& reader);
PoolIndex readClassAttribute(const ConstantPool& pool, ByteReader& reader);
std::vector<PoolIndex> readClassList(const ConstantPool& pool, ByteReader& reader);
std::vector<LineNumber> readLineNumbers(const ConstantPool& pool, ByteReader& reader);
std::vector<LocalVariable> readLocalVariables(const ConstantPool& pool, ByteReader& reader);
std::vector<BootstrapMethod> readBootstrapMethods(const ConstantPool& pool, ByteReader& reader);
std::vector<InnerClass> readInnerClasses(const ConstantPool& pool, ByteReader& reader);
EnclosingMethod readEnclosingMethod(const ConstantPool& pool, ByteReader& reader);
std::vector<MethodParameter> readMethodParameters(const ConstantPool& pool, ByteReader& reader);
std::vector<RecordComponent> readRecordComponents(const ConstantPool& pool, ByteReader& reader);

} // namespace jvmscope
