#include "app/Subcommands.h"
#include "app/gui/QtArguments.h"
#include "diagrams/Export.h"
#include "model/Explorer.h"
#include "model/Whereabouts.h"

#include <QApplication>
#include <QFileInfo>

namespace jvmscope {
namespace {

struct ExportOrder {
    const Diagram* diagram = nullptr;
    QString file;
    Whereabouts first;
    std::optional<Whereabouts> last; ///< Of a series.
    QString className;
};

Result<ExportOrder> readExportOrder(const QHash<QString, QString>& options) {
    ExportOrder order{
        .diagram = findDiagram(options["--view"]), .file = options["-o"], .className = options["--class"]};
    if (!order.diagram) {
        QStringList names;
        for (const Diagram& diagram : diagrams())
            names << diagram.name;
        return refusal(Text::tr("export needs --view with one of: %1").arg(names.join(", ")));
    }
    if (order.file.isEmpty())
        return refusal(Text::tr("export needs -o FILE"));
    const QString at = options.value("--at", "end");
    const auto first = parseWhereabouts(at.section("..", 0, 0));
    if (at.contains(".."))
        order.last = parseWhereabouts(at.section("..", 1));
    if (!first || (at.contains("..") && !order.last))
        return refusal(
            Text::tr("--at cannot be \"%1\". Give a step, File.java:LINE, File.java:LINE#N, gc#N, end, or A..B")
                .arg(at));
    order.first = *first;
    return checkExportFormat(order.file).map([&] { return order; });
}

Result<void> exportMoment(Explorer& explorer, const ExportOrder& order, const QString& file) {
    const Snapshot snapshot = explorer.snapshot({.className = order.className});
    Viewpoint viewpoint;
    if (order.diagram->name == "hierarchy")
        viewpoint.selected.className = order.className;
    return exportDiagram(*order.diagram, snapshot, viewpoint, file);
}

/// A file for each step, numbered so that they sort: heap-08.svg, heap-09.svg, heap-10.svg.
Result<void> exportSeries(Explorer& explorer, const ExportOrder& order) {
    constexpr std::uint64_t longestSeries = 1000;
    Result<void> outcome = travel(explorer, *order.last);
    const std::uint64_t last = raw(explorer.step());
    outcome = outcome.and_then([&] { return travel(explorer, order.first); });
    const std::uint64_t first = raw(explorer.step());
    if (outcome && (last < first || last - first >= longestSeries))
        return refusal(Text::tr("the series goes from step %1 to step %2; it must go forward, by fewer than %3 steps")
                           .arg(first)
                           .arg(last)
                           .arg(longestSeries));
    const QString ending = '.' + QFileInfo(order.file).suffix();
    for (std::uint64_t step = first; outcome && step <= last; ++step) {
        const QString file =
            order.file.chopped(ending.size()) + '-' + digits(step).rightJustified(digits(last).size(), '0') + ending;
        outcome = travel(explorer, Step{step}).and_then([&] { return exportMoment(explorer, order, file); });
    }
    return outcome;
}

int exportFromCommandLine(const Invocation& invocation) {
    const Result<ExportOrder> order = readExportOrder(invocation.own);
    if (!order)
        return complain(order.error(), exitWrongCall);
    const auto opened = Explorer::open(invocation.launch);
    if (!opened)
        return complain(opened.error());
    Explorer& explorer = **opened;
    if (!order->className.isEmpty())
        if (const auto known = explorer.checkClass(order->className); !known)
            return complain(known.error());
    if (Machine* machine = explorer.machine())
        machine->closeInput();

    qputenv("QT_QPA_PLATFORM", "offscreen");
    QtArguments arguments;
    const QApplication application(arguments.count, arguments.values.data());
    const Result<void> outcome =
        order->last
            ? exportSeries(explorer, *order)
            : travel(explorer, order->first).and_then([&] { return exportMoment(explorer, *order, order->file); });
    return outcome ? 0 : complain(outcome.error());
}

} // namespace

Subcommand exportCommand() {
    return {"export",
            "[OPTIONS] --view VIEW -o FILE TARGET [ARGS...]",
            "Runs to --at and writes one diagram as SVG, PNG or PDF.",
            Subcommand::Operands::Target,
            {{"--view", "VIEW", "hierarchy, methods, heap, timeline, object, stack, source or bytecode"},
             {"-o", "FILE", "Its ending chooses the format"},
             {"--at", "WHERE", "A step, File.java:LINE[#N], gc#N or end (default); A..B for a series"},
             {"--class", "CLASS", "The class that the view is about; for object, its newest instance"}},
            exportFromCommandLine,
            true};
}

} // namespace jvmscope
