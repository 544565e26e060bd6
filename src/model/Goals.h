#pragma once

#include "interpreter/Goal.h"

#include <QString>
#include <vector>

namespace jvmscope {

struct SourceLine {
    QString file; ///< Without a folder, as a class file names it.
    std::uint32_t line = 0;

    friend bool operator==(const SourceLine&, const SourceLine&) = default;
};

/// Stops where the code of any of these lines begins.
Goal goalAtLines(const std::vector<SourceLine>& lines);
/// Stops when the innermost method of the program comes to another line, or has returned.
Goal goalOver(const Vm& vm);
/// Stops when the innermost method of the program has returned.
Goal goalOut(const Vm& vm);
/// Stops at the breaks of both.
Goal eitherGoal(Goal first, Goal second);

/// Whether a bytecode of the program is next. After a pause, one of the JDK may be.
bool standsInProgram(const Vm& vm);

} // namespace jvmscope
