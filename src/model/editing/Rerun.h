#pragma once

#include "model/Launch.h"

#include <QDateTime>
#include <QMap>

namespace jvmscope {

class Explorer;
struct Breakpoint;

/// Each goes where its line has moved to in the new source.
void carryBreakpoints(std::vector<Breakpoint>& breakpoints, Explorer& from, Explorer& to);

/// Whether the program's files lie in a temporary folder, as those of an example or a scene do.
bool isBorrowed(const Launch& launch);

/// The same program and settings, compiled from its sources.
Launch launchFromSources(const Launch& launch, const Program& program);

struct ProgramCopy {
    QString folder;
    Launch launch;
};

/// Copies a borrowed program's files to a new folder among the user's data.
Result<ProgramCopy> keepCopy(const Launch& launch, const Program& program);

/// When the program's own class files, jars and sources were last written. A missing file has no valid time.
using FileStamps = QMap<QString, QDateTime>;
FileStamps stampProgram(const Program& program);
FileStamps stampAgain(FileStamps stamps);

/// Edits that are not saved yet are kept among the user's data, so that they outlive the window.
struct Draft {
    QString text;
    bool predatesFile = false; ///< The file has changed since the editing began.
};

Result<void> keepDraft(const QString& sourcePath, const Draft& draft);
std::optional<Draft> findDraft(const QString& sourcePath);
void dropDraft(const QString& sourcePath);

} // namespace jvmscope
