#pragma once

#include "classfile/Instruction.h"
#include "interpreter/Goal.h"
#include "interpreter/code/Op.h"

namespace jvmscope {

/// The places where one call of Interpreter::run may stop. The first op of each block that holds one is patched to
/// trap, so that the block runs watched and all others at full speed. The patches are gone when this is.
class Breakpoints {
public:
    /// Takes the patch off an op for a while.
    class Lifted {
    public:
        Lifted(Breakpoints& breakpoints, Op& op);
        Lifted(const Lifted&) = delete;
        Lifted& operator=(const Lifted&) = delete;
        ~Lifted();

    private:
        Op& m_op;
        Handler* m_saved = nullptr;
    };

    Breakpoints(const Vm& vm, const Goal& goal);
    Breakpoints(const Breakpoints&) = delete;
    Breakpoints& operator=(const Breakpoints&) = delete;
    ~Breakpoints();

    /// For methods that have been translated since the last call.
    void armNewMethods();

    bool isWatched(const Method& method, std::uint32_t pc) const { return markAt(method, pc) != Mark::None; }
    bool isBreak(const Method& method, std::uint32_t pc) const { return markAt(method, pc) == Mark::Break; }
    /// What the op does without its patch.
    Handler handlerOf(Op& op) const;

private:
    enum class Mark : std::uint8_t { None, Watched, Break };

    Mark markAt(const Method& method, std::uint32_t pc) const;
    Mark markWantedAt(const Method& method, const Instruction& instruction) const;
    void arm(const Method& method);
    void patch(Op& op);

    const Vm& m_vm;
    const Goal& m_goal;
    std::size_t m_armedOps = 0;
    std::unordered_map<const Method*, std::vector<Mark>> m_marks; ///< By pc.
    std::unordered_map<Op*, Handler> m_patched;
};

} // namespace jvmscope
