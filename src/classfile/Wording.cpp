#include "classfile/Wording.h"

#include "classfile/ModifiedUtf8.h"
#include "classfile/Text.h"

#include <cmath>
#include <fmt/format.h>

namespace jvmscope {
namespace {

/// By bit, from the lowest.
std::vector<std::string_view> flagNames(FlagsOf owner) {
    constexpr std::array<std::string_view, 4> names{
        "PUBLIC,PRIVATE,PROTECTED,STATIC,FINAL,SUPER,,,,INTERFACE,ABSTRACT,,SYNTHETIC,ANNOTATION,ENUM,MODULE",
        "PUBLIC,PRIVATE,PROTECTED,STATIC,FINAL,,VOLATILE,TRANSIENT,,,,,SYNTHETIC,,ENUM,",
        "PUBLIC,PRIVATE,PROTECTED,STATIC,FINAL,SYNCHRONIZED,BRIDGE,VARARGS,NATIVE,,ABSTRACT,STRICT,SYNTHETIC,,,",
        ",,,,FINAL,TRANSITIVE,STATIC_PHASE,,,,,,SYNTHETIC,,,MANDATED"};
    return splitText(names[raw(owner)], ',');
}

std::string quotedIfOdd(std::string_view name, Escapes escapes) {
    const bool isOdd = name.find_first_of("<[ -.") != std::string_view::npos;
    return isOdd ? '"' + escapedText(name, escapes) + '"' : escapedText(name, escapes);
}

template <typename Real>
std::string realText(Real value, char suffix) {
    if (!std::isfinite(value))
        return std::string(std::isnan(value) ? "NaN" : value < 0 ? "-Infinity" : "Infinity") + suffix;
    const std::string digits = fmt::format("{}", value);
    return digits + (digits.find_first_of(".e") == std::string::npos ? ".0" : "") + suffix;
}

} // namespace

std::string escapedText(std::string_view modified, Escapes escapes) {
    constexpr std::string_view special = "\n\r\t\b\f\"'\\";
    constexpr std::string_view letters = "nrtbf\"'\\";
    std::string text;
    text.reserve(modified.size());
    for (const char c : modifiedToUtf8(modified)) {
        const auto byte = static_cast<unsigned char>(c);
        if (byte != 0x7F && (escapes == Escapes::AsJavap ? byte > '\'' && byte != '\\' : byte >= ' '))
            text += c;
        else if (const std::size_t at = special.find(c); at != std::string_view::npos)
            text += {'\\', letters[at]};
        else
            text += byte < ' ' || byte == 0x7F ? fmt::format("\\u{:04x}", byte) : std::string(1, c);
    }
    return text;
}

std::string constantText(const ConstantPool& pool, PoolIndex index, Escapes escapes) {
    using enum ConstantTag;
    const auto linked = [&](PoolIndex link) { return constantText(pool, link, escapes); };
    switch (pool.tag(index)) {
    case Utf8: return escapedText(pool.utf8(index), escapes);
    case Integer: return std::to_string(pool.intValue(index));
    case Float: return realText(pool.floatValue(index), 'f');
    case Long: return std::to_string(pool.longValue(index)) + 'l';
    case Double: return realText(pool.doubleValue(index), 'd');
    case Class:
    case Module:
    case Package: return quotedIfOdd(pool.className(index), escapes);
    case String:
    case MethodType: return linked(pool.firstLink(index));
    case NameAndType: return quotedIfOdd(pool.nameAndType(index).name, escapes) + ':' + linked(pool.secondLink(index));
    case Fieldref:
    case Methodref:
    case InterfaceMethodref: return linked(pool.firstLink(index)) + '.' + linked(pool.secondLink(index));
    case MethodHandle:
        return fmt::format("{} {}", nameOf(pool.methodHandle(index).kind), linked(pool.methodHandle(index).index));
    case Dynamic:
    case InvokeDynamic: return fmt::format("#{}:{}", raw(pool.firstLink(index)), linked(pool.secondLink(index)));
    default: return index == PoolIndex::None ? "none" : "no such constant";
    }
}

std::string mnemonicText(const Instruction& instruction) {
    return std::string(infoOf(instruction.opcode).mnemonic) + (instruction.wide ? "_w" : "");
}

std::string operandText(const Instruction& instruction) {
    using enum OperandForm;
    switch (infoOf(instruction.opcode).form) {
    case Byte:
    case Short: return std::to_string(instruction.value);
    case Local: return std::to_string(instruction.index);
    case Increment: return fmt::format("{}, {}", instruction.index, instruction.value);
    case Pool8:
    case Pool16: return fmt::format("#{}", instruction.index);
    case Interface:
    case CallSite:
    case Dimensions: return fmt::format("#{},  {}", instruction.index, instruction.value);
    case ArrayType: {
        const auto type = newArrayType(instruction.value);
        return type ? std::string(nameOf(*type)) : fmt::format("unknown type {}", instruction.value);
    }
    case Branch16:
    case Branch32: return std::to_string(static_cast<std::int32_t>(instruction.target));
    default: return {};
    }
}

bool hasPoolOperand(const Instruction& instruction) {
    const OperandForm form = infoOf(instruction.opcode).form;
    return form >= OperandForm::Pool8 && form <= OperandForm::Dimensions;
}

std::string flagsText(AccessFlags flags, FlagsOf owner) {
    std::string text = fmt::format("(0x{:04x})", flags.bits);
    unsigned bit = 1;
    for (const std::string_view name : flagNames(owner)) {
        if ((flags.bits & bit) != 0 && !name.empty())
            text.append(text.ends_with(')') ? " ACC_" : ", ACC_").append(name);
        bit <<= 1;
    }
    return text;
}

std::string modifiersText(AccessFlags flags, FlagsOf owner) {
    // The flags that are keywords, for each kind of owner.
    constexpr std::array<unsigned, 4> keywordBits{0x041F, 0x00DF, 0x053F, 0x0010};
    const unsigned shown = flags.bits & keywordBits[raw(owner)] & ~(flags.isInterface() ? raw(Access::Abstract) : 0U);
    std::string text;
    unsigned bit = 1;
    for (const std::string_view name : flagNames(owner)) {
        if ((shown & bit) != 0)
            text += toAsciiLower(std::string(name)) + ' ';
        bit <<= 1;
    }
    return text;
}

} // namespace jvmscope
