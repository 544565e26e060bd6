#pragma once

#include "classfile/ConstantPool.h"
#include "classfile/Descriptor.h"
#include "classfile/Opcodes.h"

#include <optional>

namespace jvmscope {

/// One instruction, with its operands in a form that does not depend on how the code writes them.
struct Instruction {
    Opcode opcode{};  ///< As written, but never Wide: the opcode that it widens.
    Opcode general{}; ///< generalForm(opcode)
    bool wide = false;
    std::uint16_t index = 0; ///< The local (iload_1 gives 1) or the pool index.
    /// The constant (of iconst_m1, lconst_1, fconst_2, bipush and their kin), iinc's amount, newarray's type code,
    /// multianewarray's dimensions or invokeinterface's count.
    std::int32_t value = 0;
    std::uint32_t target = 0; ///< A branch's absolute target, or a switch's default.
    std::uint32_t pc = 0;
    std::uint32_t length = 0;

    PoolIndex poolIndex() const { return PoolIndex{index}; }
    std::uint32_t nextPc() const { return pc + length; }
};

/// `pc` must start a whole instruction: one that checkedInstruction, and so type analysis, has accepted.
Instruction decodeInstruction(Bytes code, std::uint32_t pc);
/// Gives nothing for an unknown opcode, a malformed switch or wide, or an instruction that the end cuts short.
std::optional<Instruction> checkedInstruction(Bytes code, std::uint32_t pc);

/// The element type for newarray's type code, if that is one.
std::optional<BasicType> newArrayType(std::int32_t code);

/// The cases of a tableswitch or a lookupswitch. Targets are absolute.
class SwitchTable {
public:
    SwitchTable(Bytes code, std::uint32_t pc);

    std::uint32_t size() const { return m_size; }
    std::int32_t key(std::uint32_t index) const;
    std::uint32_t target(std::uint32_t index) const;
    std::uint32_t defaultTarget() const;
    /// Where the switch goes for `value`.
    std::uint32_t targetFor(std::int32_t value) const;

private:
    const std::uint8_t* m_table;
    std::uint32_t m_pc;
    bool m_isDense;
    std::uint32_t m_size;
};

/// Calls `visit` with each pc that the instruction names: a branch's target, or a switch's default and cases.
template <typename Visit>
void forEachTarget(Bytes code, const Instruction& instruction, const Visit& visit) {
    if (isBranch(instruction.opcode) || isSwitch(instruction.opcode))
        visit(instruction.target);
    if (!isSwitch(instruction.opcode))
        return;
    const SwitchTable table(code, instruction.pc);
    for (std::uint32_t index = 0; index < table.size(); ++index)
        visit(table.target(index));
}

} // namespace jvmscope
