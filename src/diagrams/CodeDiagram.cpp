#include "diagrams/Diagrams.h"
#include "diagrams/JavaColours.h"
#include <algorithm>

namespace jvmscope {
namespace {

constexpr qreal codeRowHeight = 20;

QRectF codeRow(std::size_t index, qreal width) {
    return {0, static_cast<qreal>(index) * codeRowHeight, width, codeRowHeight};
}

struct RowRange {
    std::size_t first = 0;
    std::size_t end = 0;
};

/// A slide holds an excerpt around the current row. In a series it turns like a page, so that rows keep their places.
RowRange rowsToDraw(std::size_t count, std::size_t current, const Viewpoint& viewpoint) {
    constexpr std::size_t fitting = 18;
    if (!viewpoint.isSlide || count <= fitting)
        return {0, count};
    const std::size_t above = viewpoint.finale ? current % fitting : std::min(current, fitting / 2);
    const std::size_t first = std::min(current - above, count - fitting);
    return {first, first + fitting};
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
    const auto [first, end] =
        rowsToDraw(static_cast<std::size_t>(code.source.size()), std::max(code.line, 1U) - 1, viewpoint);
    const std::span<const QString> excerpt(code.source.constData() + first, end - first);
    const qsizetype longest = std::min(std::ranges::max(excerpt, {}, &QString::size).size(), longestLine);
    const qreal width =
        std::max(viewpoint.size.width(), gutter + 20 + static_cast<qreal>(longest) * widthOf("m", Face::Code));
    const bool narrow = viewpoint.visible && width > viewpoint.size.width();
    Scene scene;
    scene.topic = Scene::Topic::NextStep;
    for (auto line = static_cast<std::uint32_t>(first) + 1; line <= end; ++line) {
        const QRectF row = codeRow(line - 1 - first, width);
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
    scene.size = {width, codeRow(end - first, width).top()};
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
    const auto next = std::ranges::lower_bound(code.instructions, code.pc.value_or(0), {}, &CodeLine::pc);
    const auto [first, end] =
        rowsToDraw(code.instructions.size(), static_cast<std::size_t>(next - code.instructions.begin()), viewpoint);
    for (std::size_t index = first; index < end; ++index) {
        const CodeLine& instruction = code.instructions[index];
        const QRectF row = codeRow(index - first, width);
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
    scene.size = {width, codeRow(end - first, width).top()};
    scene.rowPitch = codeRowHeight;
    scene.note = code.source.isEmpty() ? Text::tr("no source found") + " · " + code.title : code.title;
    return scene;
}

} // namespace jvmscope
