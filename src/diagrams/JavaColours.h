#pragma once

#include <QColor>
#include <QString>
#include <vector>

namespace jvmscope {

struct ColouredRun {
    qsizetype start = 0;
    qsizetype end = 0;
    QColor colour;
};

/// The comments, literals and keywords of a line. It is read alone: one that starts with * counts as a comment.
std::vector<ColouredRun> colourJavaLine(const QString& line);

} // namespace jvmscope
