#pragma once

#include "interpreter/Goal.h"

#include <QString>
#include <vector>

namespace jvmscope {

struct Instruction;

struct SourceLine {
    QString file; ///< Without a folder, as a class file names it.
    std::uint32_t line = 0;

    friend bool operator==(const SourceLine&, const SourceLine&) = default;
};

enum class Move : std::uint8_t { Run, Step, Line, Over, Out, Event };
enum class Direction : std::uint8_t { Forward, Backward };
/// Whose instructions a goal may stop at.
enum class Scope : std::uint8_t { Program, WithJdk };

/// Stops where the code of any of these lines begins.
Goal goalAtLines(const std::vector<SourceLine>& lines);
/// Stops before each instruction that the test accepts.
Goal goalAtInstructions(std::function<bool(const Method&, const Instruction&)> accepts, Scope scope);
/// For Step, Line, Over and Out, from where the machine stands. A backward goal is one for Machine::runBack.
Goal goalOfMove(const Vm& vm, Move move, Direction direction, Scope scope);
/// Stops at the breaks of both, and at the step or position of the first.
Goal eitherGoal(Goal first, Goal second);

/// Whether the goal has a break before the instruction that is next.
bool breaksHere(const Goal& goal, const Vm& vm);
/// Whether a bytecode of the program is next. After a pause, one of the JDK may be.
bool standsInProgram(const Vm& vm);

} // namespace jvmscope
