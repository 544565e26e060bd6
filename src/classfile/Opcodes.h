#pragma once

#include "base/Types.h"

#include <array>
#include <string_view>

namespace jvmscope {

enum class Opcode : std::uint8_t {
#define OPCODE(name, mnemonic, code, ...) name = (code),
#include "classfile/Opcodes.def"
#undef OPCODE
};

/// What follows the opcode.
enum class OperandForm : std::uint8_t {
    None,
    Byte,
    Short,
    Local,
    Increment, ///< A local and a signed amount.
    Pool8,
    Pool16,
    Interface,  ///< A pool index, a count of slots and a zero.
    CallSite,   ///< A pool index and two zeros.
    Dimensions, ///< A pool index and a count.
    ArrayType,
    Branch16,
    Branch32,
    TableSwitch,
    LookupSwitch,
    Wide,
};

struct OpcodeInfo {
    std::string_view mnemonic;
    OperandForm form;
    std::string_view pops; ///< Opcodes.def explains the letters.
    std::string_view pushes;
    std::string_view description;
};

constexpr std::size_t opcodeCount = raw(Opcode::JsrW) + 1;

inline constexpr std::array<OpcodeInfo, opcodeCount> opcodeTable{{
#define OPCODE(name, mnemonic, code, form, pops, pushes, description)                                                  \
    {mnemonic, OperandForm::form, pops, pushes, description},
#include "classfile/Opcodes.def"
#undef OPCODE
}};

constexpr const OpcodeInfo& infoOf(Opcode opcode) {
    return opcodeTable[raw(opcode)];
}

constexpr bool isBetween(Opcode opcode, Opcode first, Opcode last) {
    return opcode >= first && opcode <= last;
}

constexpr bool isLoad(Opcode opcode) {
    return isBetween(opcode, Opcode::ILoad, Opcode::ALoad3);
}

constexpr bool isStore(Opcode opcode) {
    return isBetween(opcode, Opcode::IStore, Opcode::AStore3);
}

constexpr bool isReturn(Opcode opcode) {
    return isBetween(opcode, Opcode::IReturn, Opcode::Return);
}

constexpr bool isInvoke(Opcode opcode) {
    return isBetween(opcode, Opcode::InvokeVirtual, Opcode::InvokeDynamic);
}

constexpr bool isSwitch(Opcode opcode) {
    return opcode == Opcode::TableSwitch || opcode == Opcode::LookupSwitch;
}

/// Whether the instruction has one target: the ifs, goto and jsr.
constexpr bool isBranch(Opcode opcode) {
    return isBetween(opcode, Opcode::IfEq, Opcode::Jsr) || opcode >= Opcode::IfNull;
}

/// Whether the next instruction in the code can be the very next to run. After jsr it is not.
constexpr bool fallsThrough(Opcode opcode) {
    return !isBetween(opcode, Opcode::Goto, Opcode::Return) && opcode != Opcode::AThrow && opcode < Opcode::GotoW;
}

/// One opcode for those that differ only in how they write their operand: iload for iload_1, bipush for iconst_m1 and
/// sipush, ldc for ldc_w and ldc2_w, goto for goto_w, jsr for jsr_w. All others stand for themselves.
constexpr Opcode generalForm(Opcode opcode) {
    using enum Opcode;
    if (isBetween(opcode, ILoad0, ALoad3))
        return static_cast<Opcode>(raw(ILoad) + (raw(opcode) - raw(ILoad0)) / 4);
    if (isBetween(opcode, IStore0, AStore3))
        return static_cast<Opcode>(raw(IStore) + (raw(opcode) - raw(IStore0)) / 4);
    if (isBetween(opcode, IConstM1, IConst5) || opcode == SiPush)
        return BiPush;
    if (isBetween(opcode, LdcW, Ldc2W))
        return Ldc;
    if (opcode == GotoW)
        return Goto;
    return opcode == JsrW ? Jsr : opcode;
}

} // namespace jvmscope
