#pragma once

#include "classfile/AccessFlags.h"
#include "classfile/Instruction.h"

namespace jvmscope {

// Parts of a class file as UTF-8 text on one line, in javap's notation.

/// javap also escapes quotes and backslashes. In the window a name stays as it is.
enum class Escapes : std::uint8_t { AsJavap, ControlsOnly };

/// Of modified UTF-8.
std::string escapedText(std::string_view modified, Escapes escapes = Escapes::AsJavap);
/// The value of an entry with its links followed: java/lang/Object."<init>":()V. Any index will do.
std::string constantText(const ConstantPool& pool, PoolIndex index, Escapes escapes = Escapes::AsJavap);
/// "iinc_w" for a wide iinc.
std::string mnemonicText(const Instruction& instruction);
/// What follows the mnemonic: "#7, 2". Empty for a switch.
std::string operandText(const Instruction& instruction);
bool hasPoolOperand(const Instruction& instruction);

enum class FlagsOf : std::uint8_t { Class, Field, Method, Other };

/// "(0x0021) ACC_PUBLIC, ACC_SUPER"
std::string flagsText(AccessFlags flags, FlagsOf owner);
/// "public static ", as source code has it.
std::string modifiersText(AccessFlags flags, FlagsOf owner);

} // namespace jvmscope
