#include "diagrams/JavaColours.h"

#include "diagrams/Theme.h"

#include <QRegularExpression>

namespace jvmscope {

std::vector<ColouredRun> colourJavaLine(const QString& line) {
    static const QRegularExpression token(
        R"((//.*|/\*.*?(?:\*/|$)|^\s*\*(?:[ /].*|$))|("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|\b(?:abstract|assert|boolean|)"
        "break|byte|case|catch|char|class|continue|default|do|double|else|enum|extends|false|final|finally|float|for|"
        "if|implements|import|instanceof|int|interface|long|native|new|null|package|private|protected|public|record|"
        R"(return|short|static|super|switch|synchronized|this|throws?|true|try|var|void|volatile|while|yield)\b)");
    std::vector<ColouredRun> runs;
    for (const QRegularExpressionMatch& match : token.globalMatch(line))
        runs.push_back({match.capturedStart(), match.capturedEnd(),
                        match.hasCaptured(1)   ? theme::muted
                        : match.hasCaptured(2) ? theme::literal
                                               : theme::keyword});
    return runs;
}

} // namespace jvmscope
