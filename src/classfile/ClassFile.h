#pragma once

#include "base/Result.h"
#include "classfile/AccessFlags.h"
#include "classfile/ConstantPool.h"

#include <optional>

namespace jvmscope {

constexpr std::uint16_t oldestMajorVersion = 45;
constexpr std::uint16_t newestMajorVersion = 69;
constexpr std::uint16_t previewMinorVersion = 0xFFFF;

constexpr std::uint16_t majorVersionOf(int javaRelease) {
    return static_cast<std::uint16_t>(javaRelease + 44);
}

/// An attribute, not yet decoded: see Attributes.h.
struct Attribute {
    std::string_view name;
    Bytes data;      ///< What follows the name and the length.
    ByteRange range; ///< All of it.
};

/// `count` attributes in a row, whose names and lengths the parser has checked.
struct AttributeTable {
    std::uint32_t offset = 0; ///< Of the first attribute.
    std::uint16_t count = 0;
};

struct ExceptionHandler {
    std::uint16_t startPc = 0;
    std::uint16_t endPc = 0; ///< Exclusive.
    std::uint16_t handlerPc = 0;
    PoolIndex catchType{}; ///< None catches everything.

    bool covers(std::uint32_t pc) const { return pc >= startPc && pc < endPc; }
};

struct Code {
    std::uint16_t maxStack = 0;
    std::uint16_t maxLocals = 0;
    std::uint32_t offset = 0; ///< Of the first instruction in the file.
    Bytes bytes;
    std::vector<ExceptionHandler> handlers;
    AttributeTable attributes;
};

struct MemberInfo {
    AccessFlags flags;
    std::string_view name;
    std::string_view descriptor;
    AttributeTable attributes;
    ByteRange range;
};

struct FieldInfo : MemberInfo {
    std::optional<PoolIndex> constantValue; ///< Only a static field has one, and it fits the field's type.
};

struct MethodInfo : MemberInfo {
    std::optional<Code> code; ///< A method has code unless it is native or abstract.

    bool isConstructor() const { return name == "<init>"; }
    bool isClassInitializer() const { return name == "<clinit>"; }
};

/// JVMS 4.1. Names are in internal form, and all text points into `bytes`.
struct ClassFile {
    SharedBytes bytes;
    std::uint16_t minorVersion = 0;
    std::uint16_t majorVersion = 0;
    ConstantPool pool;
    AccessFlags flags;
    PoolIndex thisClass{};
    PoolIndex superClass{};
    std::string_view name;
    std::string_view superName; ///< Empty for java/lang/Object and for a module.
    std::vector<PoolIndex> interfaces;
    std::vector<FieldInfo> fields;
    std::vector<MethodInfo> methods;
    AttributeTable attributes;

    bool isModule() const { return majorVersion >= 53 && flags.has(Access::Module); }
    const FieldInfo* findField(std::string_view fieldName, std::string_view descriptor) const;
    const MethodInfo* findMethod(std::string_view methodName, std::string_view descriptor) const;
};

/// A message of HotSpot's, which programs may print or search. It goes around the name of the class.
struct HotSpotWords {
    std::string beforeName;
    std::optional<std::string> afterName; ///< Nothing if the class is not named.
};

struct FormatError {
    enum class Kind : std::uint8_t { ClassFormatError, UnsupportedClassVersionError, NoClassDefFoundError };

    std::uint32_t offset = 0; ///< Of the first offending byte.
    Kind kind{};
    std::string message; ///< In plain words.
    HotSpotWords words;

    /// What the throwable says, of a class that was asked for by this name.
    std::string javaMessage(std::string_view className) const;
    /// The error that the JVM throws, in internal form.
    std::string_view throwableClass() const;
};

enum class Checks : std::uint8_t {
    Trusted, ///< For the JDK's classes: only what makes the file safe to read.
    Full,    ///< JVMS 4.8, as HotSpot applies it to all other classes.
    Viewing, ///< As Trusted, but a module descriptor and any version are accepted too.
};

struct VersionLimits {
    std::uint16_t newestMajor = newestMajorVersion;
    bool preview = false; ///< --enable-preview
};

Result<std::unique_ptr<ClassFile>, FormatError> parseClassFile(SharedBytes bytes, Checks checks,
                                                               VersionLimits limits = {});

} // namespace jvmscope
