#include "diagrams/Diagrams.h"
#include "diagrams/JavaColours.h"
#include <algorithm>

namespace jvmscope {
namespace {

constexpr qreal codeRowHeight = 20;

QRectF codeRow(std::size_t index, qreal width) {
    return {0, static_cast<qreal>(index) * codeRowHeight, width, codeRowHeight};
}

/// The current row with its neighbours, at the left edge.
QRectF surroundingsOf(const QRectF& row) {
    return {0, row.top() - codeRowHeight, 1, 3 * codeRowHeight};
}

/// A dot, or a ring for one that is switched off.
void drawBreakpoint(Scene& scene, const QRectF& row, const Snapshot& snapshot, const Breakpoint& place) {
    for (const Breakpoint& breakpoint : snapshot.breakpoints)
        if (breakpoint.coincidesWith(place))
            scene.box({5, row.center().y() - 5, 10, 10}, breakpoint.isEnabled ? theme::danger : theme::paper,
                      theme::danger, 5);
}

QString withHalfIndent(const QString& line) {
    return line.mid((std::ranges::find_if(line, [](QChar each) { return each != ' '; }) - line.begin()) / 2);
}

void drawJavaLine(Scene& scene, QRectF rect, const QString& line) {
    qsizetype done = 0;
    const auto write = [&](qsizetype end, const QColor& colour) {
        const QString piece = line.mid(done, end - done);
        scene.text(rect, piece, Face::Code, colour);
        rect.setLeft(rect.left() + widthOf(piece, Face::Code));
        done = end;
    };
    for (const ColouredRun& run : colourJavaLine(line)) {
        write(run.start, theme::ink);
        write(run.end, run.colour);
    }
    write(line.size(), theme::ink);
}

} // namespace

Scene drawSource(const Snapshot& snapshot, const Viewpoint& viewpoint) {
    const CodeSnapshot& code = snapshot.code;
    if (code.source.isEmpty())
        return hintScene(viewpoint, code.sourceFile.isEmpty()
                                        ? Text::tr("There is no source to show.")
                                        : Text::tr("%1 was not found beside the classes.").arg(code.sourceFile));
    constexpr qsizetype longestLine = 300;
    const qreal gutter = widthOf(digits(code.source.size()), Face::SmallCode) + 20;
    const qsizetype longest = std::min(std::ranges::max(code.source, {}, &QString::size).size(), longestLine);
    const qreal width =
        std::max(viewpoint.size.width(), gutter + 20 + static_cast<qreal>(longest) * widthOf("m", Face::Code));
    const bool narrow = viewpoint.visible && width > viewpoint.size.width();
    Scene scene;
    scene.topic = Scene::Topic::NextStep;
    for (std::uint32_t line = 1; line <= code.source.size(); ++line) {
        const QRectF row = codeRow(line - 1, width);
        if (line == code.line)
            scene.interest = surroundingsOf(row);
        if (!viewpoint.shows(row.top(), row.height()))
            continue;
        if (line == code.line && code.pc)
            scene.box(row, theme::current, {}, 0);
        drawBreakpoint(scene, row, snapshot, Breakpoint::at({code.sourceFile, line}));
        const QRectF number(row.topLeft(), QSizeF(gutter, row.height()));
        scene.text(number, digits(line), Face::SmallCode, theme::muted, Qt::AlignRight);
        const QString text = code.source[line - 1].left(longestLine);
        drawJavaLine(scene, row.adjusted(gutter + 12, 0, 0, 0), narrow ? withHalfIndent(text) : text);
        scene.targets.push_back({.rect = number,
                                 .label = Text::tr("Set or clear a breakpoint"),
                                 .action = Target::Action::ToggleBreakpoint,
                                 .number = line});
    }
    scene.size = {width, codeRow(static_cast<std::size_t>(code.source.size()), width).top()};
    scene.rowPitch = codeRowHeight;
    scene.note = code.sourceFile;
    return scene;
}

Scene drawBytecode(const Snapshot& snapshot, const Viewpoint& viewpoint) {
    const CodeSnapshot& code = snapshot.code;
    if (code.instructions.empty())
        return hintScene(viewpoint, Text::tr("The bytecode of the running method appears here."));
    const qreal width = viewpoint.size.width();
    const qreal gutter = widthOf(digits(code.instructions.back().pc), Face::SmallCode) + 20;
    const qreal meaningLeft = gutter + 22 + widthOf("invokeinterface #00", Face::Code);
    Scene scene;
    scene.topic = Scene::Topic::NextStep;
    for (std::size_t index = 0; index < code.instructions.size(); ++index) {
        const CodeLine& instruction = code.instructions[index];
        const QRectF row = codeRow(index, width);
        const bool current = instruction.pc == code.pc;
        if (current)
            scene.interest = surroundingsOf(row);
        if (!viewpoint.shows(row.top(), row.height()))
            continue;
        if (current)
            scene.box(row, theme::current, {}, 0);
        if (code.pc && code.line != 0 && instruction.line == code.line)
            scene.box({0, row.top(), 3, row.height()}, theme::current.darker(125), {}, 0);
        drawBreakpoint(scene, row, snapshot, code.breakpointAt(instruction.pc));
        const QRectF number(row.topLeft(), QSizeF(gutter, row.height()));
        scene.text(number, digits(instruction.pc), Face::SmallCode, theme::muted, Qt::AlignRight);
        scene.text(row.adjusted(gutter + 12, 0, 0, 0), instruction.text, Face::Code);
        const qreal left = std::max(meaningLeft, gutter + 20 + widthOf(instruction.text, Face::Code));
        scene.text(row.adjusted(left, 0, -6, 0), instruction.meaning, Face::SmallCode, theme::muted);
        scene.targets.push_back({row, viewpoint.selected, instruction.text, instruction.meaning});
        scene.targets.push_back({.rect = number,
                                 .label = Text::tr("Set or clear a breakpoint at pc %1").arg(instruction.pc),
                                 .action = Target::Action::ToggleBytecodeBreakpoint,
                                 .number = instruction.pc});
    }
    scene.size = {width, codeRow(code.instructions.size(), width).top()};
    scene.rowPitch = codeRowHeight;
    scene.note = code.source.isEmpty() ? Text::tr("no source found") + " · " + code.title : code.title;
    return scene;
}

} // namespace jvmscope
