#include "classfile/ClassFile.h"

#include "classfile/Descriptor.h"
#include "classfile/FormatChecks.h"
#include "classfile/Names.h"
#include "classfile/PoolReader.h"

#include <algorithm>
#include <fmt/format.h>
#include <limits>

namespace jvmscope {
namespace {

// The bits that JVMS 4.1, 4.5 and 4.6 assign. All others are ignored.
constexpr std::uint16_t knownClassFlags = 0x7631;
constexpr std::uint16_t knownFieldFlags = 0x50DF;
constexpr std::uint16_t knownMethodFlags = 0x1DFF;

template <typename Member>
const Member* findDeclaredMember(const std::vector<Member>& members, std::string_view name,
                                 std::string_view descriptor) {
    const auto found = std::ranges::find_if(
        members, [&](const Member& member) { return member.name == name && member.descriptor == descriptor; });
    return found == members.end() ? nullptr : &*found;
}

/// HotSpot does not say which JDK would run the class, so the plain words follow its own.
[[noreturn]] void refuseVersion(const ClassFile& file, const std::string& fault, HotSpotWords words) {
    const std::string message = fmt::format("Class file version {}.{} {}", file.majorVersion, file.minorVersion, fault);
    words.afterName = words.afterName.value_or("") + ". " + message;
    throw FormatError{6, FormatError::Kind::UnsupportedClassVersionError, message, std::move(words)};
}

/// JVMS 4.1.
void checkVersion(const ClassFile& file, VersionLimits limits) {
    const auto version = [&file] {
        return fmt::format(" (class file version {}.{})", file.majorVersion, file.minorVersion);
    };
    const auto compiledWith = [&](const std::string& what) {
        return HotSpotWords{"", version() + " was compiled with " + what};
    };
    const int release = file.majorVersion - majorVersionOf(0);
    const int ourRelease = limits.newestMajor - majorVersionOf(0);
    if (file.majorVersion < oldestMajorVersion)
        refuseVersion(file, "is older than any Java release", compiledWith("an invalid major version"));
    if (file.majorVersion > limits.newestMajor)
        refuseVersion(
            file,
            fmt::format("needs JDK {} or later, and JDK {} reads versions up to {}.0. Choose a newer JDK, or compile "
                        "with --release {}",
                        release, ourRelease, limits.newestMajor, ourRelease),
            {"", fmt::format(" has been compiled by a more recent version of the Java Runtime{}, this version of the "
                             "Java Runtime only recognizes class file versions up to {}.0",
                             version(), limits.newestMajor)});
    if (file.majorVersion < 56 || file.minorVersion == 0)
        return;
    if (file.minorVersion != previewMinorVersion)
        refuseVersion(file, "has an invalid minor version", compiledWith("an invalid non-zero minor version"));
    const std::string preview =
        fmt::format("uses preview features, which only JDK {} with --enable-preview runs", release);
    if (file.majorVersion != limits.newestMajor)
        refuseVersion(file, preview, compiledWith("preview features that are unsupported"));
    if (!limits.preview)
        refuseVersion(file, preview, {"Preview features are not enabled for ", version()});
}

/// JVMS 4.7.2.
std::optional<ConstantTag> constantTagFor(std::string_view descriptor) {
    switch (basicTypeOf(descriptor)) {
    case BasicType::Long: return ConstantTag::Long;
    case BasicType::Float: return ConstantTag::Float;
    case BasicType::Double: return ConstantTag::Double;
    case BasicType::Reference:
        return descriptor == "Ljava/lang/String;" ? std::optional(ConstantTag::String) : std::nullopt;
    default: return ConstantTag::Integer;
    }
}

class ClassFileParser {
public:
    ClassFileParser(ClassFile& file, Checks checks)
        : m_file(file), m_pool(file.pool), m_checks(checks),
          m_reader(file.bytes.view, {0, static_cast<std::uint32_t>(file.bytes.view.size())}, ByteReader::wholeFile) {}

    void parse(VersionLimits limits) {
        readVersion(limits);
        m_file.pool = readConstantPool(m_file.bytes.view, m_reader, m_file.majorVersion);
        const std::uint32_t flagsOffset = m_reader.offset();
        readFlags();
        readSupertypes();
        readMembers(m_file.fields, &ClassFileParser::readField);
        readMembers(m_file.methods, &ClassFileParser::readMethod);
        m_file.attributes = m_reader.attributes(m_pool, "Attribute name has bad constant pool index {}");
        m_reader.expectEnd();
        if (m_checks == Checks::Full)
            checkFormat(m_file, flagsOffset);
    }

private:
    void readVersion(VersionLimits limits) {
        if (const std::uint32_t magic = m_reader.u4(); magic != 0xCAFEBABE)
            refuseFormat(0, fmt::format("Not a class file: it starts with {:08X} instead of CAFEBABE", magic),
                         inClassFile(fmt::format("Incompatible magic value {}", magic)));
        m_file.minorVersion = m_reader.u2();
        m_file.majorVersion = m_reader.u2();
        if (m_checks != Checks::Viewing)
            checkVersion(m_file, limits);
    }

    void readFlags() {
        const std::uint16_t written = m_file.flags.bits = m_reader.u2();
        if (m_file.isModule() && m_checks != Checks::Viewing)
            throw FormatError{m_reader.offset() - 2,
                              FormatError::Kind::NoClassDefFoundError,
                              "The file describes a module and is not a class: ACC_MODULE is set",
                              {"", " is not a class because access_flag ACC_MODULE is set"}};
        if (!m_file.isModule())
            m_file.flags.bits = written & knownClassFlags;
        // Old compilers left this flag out.
        if (m_file.flags.isInterface() && m_file.majorVersion < 50)
            m_file.flags.bits |= raw(Access::Abstract);
    }

    PoolIndex notArray(std::string_view role, PoolIndex index) const {
        if (index != PoolIndex::None && m_pool.className(index).starts_with('['))
            refuseFormat(m_reader.offset() - 2,
                         fmt::format("The array type {} cannot be declared or inherited", m_pool.className(index)),
                         inClassFile(fmt::format("Bad {} name", role)));
        return index;
    }

    void readSupertypes() {
        m_file.thisClass = notArray(
            "class", m_reader.index(m_pool, ConstantTag::Class, "Invalid this class index {} in constant pool"));
        m_file.name = m_pool.className(m_file.thisClass);
        m_file.superClass =
            notArray("superclass", m_reader.optionalIndex(m_pool, ConstantTag::Class, "Invalid superclass index {}"));
        if (m_file.superClass != PoolIndex::None)
            m_file.superName = m_pool.className(m_file.superClass);
        else if (m_file.name != "java/lang/Object" && !m_file.isModule())
            refuseFormat(m_reader.offset() - 2, "Only java.lang.Object has no superclass",
                         inClassFile("Invalid superclass index 0"));
        m_file.interfaces.resize(m_reader.u2());
        for (PoolIndex& interface : m_file.interfaces)
            interface = notArray("interface", m_reader.index(m_pool, ConstantTag::Class,
                                                             "Interface name has bad constant pool index {}"));
    }

    template <typename Member>
    void readMembers(std::vector<Member>& members, void (ClassFileParser::*readRest)(Member&)) {
        constexpr bool isField = std::is_same_v<Member, FieldInfo>;
        members.resize(m_reader.u2());
        for (Member& member : members) {
            member.range.offset = m_reader.offset();
            member.flags.bits = m_reader.u2();
            member.name = m_reader.utf8(m_pool, isField ? "Invalid constant pool index {} for field name"
                                                        : "Illegal constant pool index {} for method name");
            member.descriptor = m_reader.utf8(m_pool, isField ? "Invalid constant pool index {} for field signature"
                                                              : "Illegal constant pool index {} for method signature");
            (this->*readRest)(member);
            member.range.size = m_reader.offset() - member.range.offset;
        }
    }

    void readField(FieldInfo& field) {
        field.flags.bits &= knownFieldFlags;
        if (!isFieldDescriptor(field.descriptor, NameRules::Any))
            refuseDescriptor(field.range.offset + 4, MemberKind::Field, {field.name, field.descriptor});
        field.attributes =
            m_reader.attributes(m_pool, "Invalid field attribute index {}", [&](const Attribute& attribute) {
                if (attribute.name == "ConstantValue" && field.flags.isStatic())
                    readConstantValue(field, attribute);
            });
    }

    void readConstantValue(FieldInfo& field, const Attribute& attribute) const {
        const auto tag = constantTagFor(field.descriptor);
        if (field.constantValue)
            refuseFormat(attribute.range.offset, fmt::format("Field {} has two ConstantValue attributes", field.name),
                         inClassFile("Duplicate ConstantValue attribute"));
        ByteReader reader(m_file, attribute);
        if (!tag)
            refuseFormat(reader.offset(), fmt::format("Field {} has a type that takes no ConstantValue", field.name),
                         inClassFile("Bad string initial value"));
        field.constantValue = reader.index(
            m_pool, *tag, tag == ConstantTag::String ? "Bad string initial value" : "Inconsistent constant value type");
        reader.expectEnd();
    }

    void readMethod(MethodInfo& method) {
        method.flags.bits &= knownMethodFlags;
        if (!isMethodDescriptor(method.descriptor, NameRules::Any))
            refuseDescriptor(method.range.offset + 4, MemberKind::Method, {method.name, method.descriptor});
        if (method.isClassInitializer()) {
            if (m_file.majorVersion >= 51 && !method.flags.isStatic())
                refuseFormat(method.range.offset, "Method <clinit> is not static");
            method.flags.bits = raw(Access::Static); // JVMS 4.6: its other flags are ignored.
        }
        const bool needsCode = !method.flags.isNative() && !method.flags.isAbstract();
        method.attributes =
            m_reader.attributes(m_pool, "Invalid method attribute name index {}", [&](const Attribute& attribute) {
                if (attribute.name != "Code")
                    return;
                if (!needsCode || method.code)
                    refuseFormat(
                        attribute.range.offset,
                        fmt::format("Method {} {}", method.name,
                                    needsCode ? "has two Code attributes" : "is native or abstract, yet has code"),
                        inClassFile(needsCode ? "Multiple 'Code' attributes"
                                              : "Code attribute in native or abstract methods"));
                readCode(method.code.emplace(), ByteReader(m_file, attribute));
            });
        if (needsCode && !method.code)
            refuseFormat(method.range.offset,
                         fmt::format("Method {} is neither native nor abstract, yet has no code", method.name),
                         inClassFile("Absent Code attribute in method that is not native or abstract"));
    }

    void readCode(Code& code, ByteReader reader) const {
        code.maxStack = reader.u2();
        code.maxLocals = reader.u2();
        const std::uint32_t length = reader.u4();
        if (length == 0 || length > std::numeric_limits<std::uint16_t>::max())
            refuseFormat(reader.offset() - 4, fmt::format("Code must have 1 to 65535 bytes, not {}", length),
                         inClassFile(fmt::format("Invalid method Code length {}", length)));
        code.offset = reader.offset();
        code.bytes = reader.take(length);
        code.handlers.resize(reader.u2());
        for (ExceptionHandler& handler : code.handlers) {
            handler = {reader.u2(), reader.u2(), reader.u2(),
                       reader.optionalIndex(m_pool, ConstantTag::Class,
                                            "Catch type in exception table has bad constant type")};
            if (handler.startPc >= handler.endPc || handler.endPc > length || handler.handlerPc >= length)
                refuseFormat(reader.offset() - 8, "An exception table row is empty or points outside the code",
                             inClassFile(handler.startPc >= handler.endPc || handler.endPc > length
                                             ? "Illegal exception table range"
                                             : "Illegal exception table handler"));
        }
        code.attributes = reader.attributes(m_pool, "Invalid code attribute name index {}");
        reader.expectEnd();
    }

    ClassFile& m_file;
    const ConstantPool& m_pool;
    Checks m_checks;
    ByteReader m_reader;
};

} // namespace

const FieldInfo* ClassFile::findField(std::string_view fieldName, std::string_view descriptor) const {
    return findDeclaredMember(fields, fieldName, descriptor);
}

const MethodInfo* ClassFile::findMethod(std::string_view methodName, std::string_view descriptor) const {
    return findDeclaredMember(methods, methodName, descriptor);
}

std::string FormatError::javaMessage(std::string_view className) const {
    if (words.afterName)
        return fmt::format("{}{}{}", words.beforeName, className, *words.afterName);
    return words.beforeName.empty() ? message : words.beforeName;
}

std::string_view FormatError::throwableClass() const {
    switch (kind) {
    case Kind::UnsupportedClassVersionError: return "java/lang/UnsupportedClassVersionError";
    case Kind::NoClassDefFoundError: return "java/lang/NoClassDefFoundError";
    default: return "java/lang/ClassFormatError";
    }
}

Result<std::unique_ptr<ClassFile>, FormatError> parseClassFile(SharedBytes bytes, Checks checks, VersionLimits limits) {
    auto file = std::make_unique<ClassFile>();
    file->bytes = std::move(bytes);
    try {
        if (file->bytes.view.size() > std::numeric_limits<std::int32_t>::max())
            refuseFormat(0, "A class file must be smaller than 2 GB");
        ClassFileParser(*file, checks).parse(limits);
    } catch (FormatError& error) {
        if (!file->name.empty())
            error.words = {error.javaMessage(file->name)};
        return tl::unexpected(std::move(error));
    }
    return file;
}

} // namespace jvmscope
