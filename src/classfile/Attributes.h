#pragma once

#include "classfile/ClassFile.h"

namespace jvmscope {

// Attributes are decoded when asked for. Each function is safe on any parsed file: a damaged attribute, or one that
// the file's version does not know, reads as absent. Text is empty where the file has index 0.

std::vector<Attribute> listAttributes(const ClassFile& file, AttributeTable table);
std::optional<Attribute> findAttribute(const ClassFile& file, AttributeTable table, std::string_view name);

struct LineNumber {
    std::uint16_t startPc = 0;
    std::uint16_t line = 0;
};

std::vector<LineNumber> lineNumbers(const ClassFile& file, const Code& code);
std::optional<std::uint16_t> lineAt(const ClassFile& file, const Code& code, std::uint32_t pc);

struct LocalVariable {
    std::uint16_t startPc = 0;
    std::uint16_t length = 0;
    std::string_view name;
    std::string_view descriptor;
    std::uint16_t slot = 0;

    bool covers(std::uint32_t pc) const { return pc >= startPc && pc - startPc < length; }
};

std::vector<LocalVariable> localVariables(const ClassFile& file, const Code& code);

std::optional<std::string_view> sourceFile(const ClassFile& file);
/// The generic signature of the class, field, method or record component that has `table`.
std::optional<std::string_view> signature(const ClassFile& file, AttributeTable table);

struct BootstrapMethod {
    PoolIndex handle{};
    std::vector<PoolIndex> arguments;
};

std::vector<BootstrapMethod> bootstrapMethods(const ClassFile& file);

// These give Class entries.
std::optional<PoolIndex> nestHost(const ClassFile& file);
std::vector<PoolIndex> nestMembers(const ClassFile& file);
/// Absent unless the class is sealed.
std::optional<std::vector<PoolIndex>> permittedSubclasses(const ClassFile& file);
std::vector<PoolIndex> declaredExceptions(const ClassFile& file, const MethodInfo& method);

struct InnerClass {
    PoolIndex inner{};
    PoolIndex outer{};           ///< None for a local or an anonymous class.
    std::string_view simpleName; ///< Empty for an anonymous class.
    AccessFlags flags;
};

std::vector<InnerClass> innerClasses(const ClassFile& file);
/// The row about the class itself, if that is nested.
std::optional<InnerClass> ownInnerClass(const ClassFile& file);

struct EnclosingMethod {
    PoolIndex owner{};
    std::optional<NameAndType> method;
};

std::optional<EnclosingMethod> enclosingMethod(const ClassFile& file);

struct MethodParameter {
    PoolIndex name{}; ///< Unchecked, as reflection reports a bad one itself.
    AccessFlags flags;
};

std::optional<std::vector<MethodParameter>> methodParameters(const ClassFile& file, const MethodInfo& method);

struct RecordComponent {
    std::string_view name;
    std::string_view descriptor;
    AttributeTable attributes;
};

/// Absent unless the class has a Record attribute.
std::optional<std::vector<RecordComponent>> recordComponents(const ClassFile& file);

/// Looks for a run-time visible annotation such as "Ljdk/internal/vm/annotation/Contended;".
/// Gives its element `value` if that is a string, else an empty text.
std::optional<std::string_view> findAnnotation(const ClassFile& file, AttributeTable table, std::string_view type);

} // namespace jvmscope
