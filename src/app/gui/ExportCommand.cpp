#include "app/Application.h"
#include "app/Subcommands.h"
#include "diagrams/Export.h"
#include "model/Explorer.h"
#include "model/Language.h"
#include "model/Whereabouts.h"
#include "model/classfiles/ClassFileSpot.h"

#include <QApplication>
#include <cmath>

namespace jvmscope {
namespace {

/// Counted from 0.
struct StageChoice {
    std::optional<std::size_t> first;
    std::optional<std::size_t> last; ///< Of a series of stages.
};

struct ExportOrder {
    const Diagram* diagram = nullptr;
    QString file;
    Whereabouts first;
    std::optional<Whereabouts> last; ///< Of a series.
    QStringList classes;
    StageChoice stages;
    ExportStyle style;
};

Result<ExportStyle> readExportStyle(const QHash<QString, QString>& options, bool isSeries) {
    const auto wrong = [&options](const char* option, const QString& choices) {
        return refusal(Text::tr("%1 cannot be \"%2\". Give %3").arg(option, options[option], choices));
    };
    const qsizetype theme = QStringList{"light", "dark", "print"}.indexOf(options.value("--theme", "light"));
    const qsizetype shape = QStringList{"fit", "16:9"}.indexOf(options.value("--page", "fit"));
    const double scale = options.value("--scale", "2").toDouble();
    const QString caption = options.value("--caption", isSeries ? "sentence" : "none");
    if (theme < 0)
        return wrong("--theme", "light, dark, print");
    if (shape < 0)
        return wrong("--page", "fit, 16:9");
    if (std::isnan(scale) || scale < 0.25 || scale > 8)
        return wrong("--scale", Text::tr("a number from 0.25 to 8"));
    return ExportStyle{static_cast<Theme>(theme),
                       static_cast<ExportStyle::Shape>(shape),
                       caption == "sentence" ? std::nullopt : std::optional(caption == "none" ? QString() : caption),
                       options.contains("--legend"),
                       scale,
                       options["--blank"]};
}

Result<StageChoice> readStages(const QString& text) {
    if (text == "all")
        return StageChoice{0, SIZE_MAX};
    const bool isRange = text.contains("..");
    const std::size_t first = text.section("..", 0, 0).toUInt();
    const std::size_t last = isRange ? text.section("..", 1).toUInt() : first;
    if (first == 0 || last < first)
        return refusal(Text::tr("--stage cannot be \"%1\". Give a number from 1 on, A..B or all").arg(text));
    return StageChoice{first - 1, isRange ? std::optional(last - 1) : std::nullopt};
}

Result<ExportOrder> readExportOrder(const QHash<QString, QString>& options) {
    ExportOrder order{.diagram = findDiagram(options["--view"]),
                      .file = options["-o"],
                      .classes = options["--class"].split(',', Qt::SkipEmptyParts)};
    if (!order.diagram) {
        QStringList names;
        for (const Diagram& diagram : diagrams())
            names << diagram.name;
        return refusal(Text::tr("export needs --view with one of: %1").arg(names.join(", ")));
    }
    if (order.file.isEmpty())
        return refusal(Text::tr("export needs -o FILE"));
    const Result<StageChoice> stages = options.contains("--stage") ? readStages(options["--stage"]) : StageChoice{};
    if (!stages)
        return tl::unexpected(stages.error());
    order.stages = *stages;
    const QString at = options.value("--at", "end");
    const auto first = parseWhereabouts(at.section("..", 0, 0));
    if (at.contains(".."))
        order.last = parseWhereabouts(at.section("..", 1));
    if (!first || (at.contains("..") && !order.last))
        return refusal(
            Text::tr("--at cannot be \"%1\". Give a step, File.java:LINE, File.java:LINE#N, gc#N, end, or A..B")
                .arg(at));
    if (order.last && order.stages.last)
        return refusal(Text::tr("A series goes through steps or through stages. Give one place to --at"));
    order.first = *first;
    return checkExportFormat(order.file)
        .and_then([&] { return readExportStyle(options, order.last.has_value()); })
        .map([&](const ExportStyle& style) {
            order.style = style;
            return order;
        });
}

Snapshot lookForExport(Explorer& explorer, const ExportOrder& order) {
    return explorer.snapshot({.className = order.classes.value(0),
                              .columns = order.classes.size() > 1 ? order.classes : QStringList(),
                              .skipsReceivers = order.diagram->name != "call"});
}

Viewpoint viewpointOf(const ExportOrder& order) {
    Viewpoint viewpoint{.stage = order.stages.first};
    if (order.diagram->name == "hierarchy")
        viewpoint.selected.className = order.classes.value(0);
    return viewpoint;
}

Result<void> exportMoment(Explorer& explorer, const ExportOrder& order) {
    const std::optional<std::size_t> last = order.stages.last;
    Deck deck(*order.diagram, viewpointOf(order), order.style);
    return travel(explorer, order.first)
        .map([&] { return lookForExport(explorer, order); })
        .and_then([&](const Snapshot& seen) {
            return last ? deck.addStages(seen, *order.stages.first, *last) : deck.add(seen);
        })
        .and_then([&] { return exportDeck(deck, last ? ExportKind::Series : ExportKind::Picture, order.file); })
        .map([](const QStringList&) {});
}

Result<void> exportSeries(Explorer& explorer, const ExportOrder& order) {
    if (auto arrived = travel(explorer, *order.last); !arrived)
        return arrived;
    const Snapshot finale = lookForExport(explorer, order);
    Viewpoint viewpoint = viewpointOf(order);
    viewpoint.finale = &finale;
    Deck deck(*order.diagram, viewpoint, order.style);
    Result<void> outcome =
        travel(explorer, order.first).and_then([&] { return Deck::checkRange(explorer.step(), finale.step); });
    for (std::uint64_t step = raw(explorer.step()); outcome && step <= raw(finale.step); ++step)
        outcome = travel(explorer, Step{step}).and_then([&] { return deck.add(lookForExport(explorer, order)); });
    return outcome.and_then([&] { return exportDeck(deck, ExportKind::Series, order.file); })
        .map([](const QStringList&) {});
}

Result<void> exportClassFile(const Invocation& invocation, const ExportOrder& order) {
    return findClassFileSpot(invocation.launch, order.classes.value(0), invocation.own["--item"])
        .and_then([&](const ClassFileSpot& spot) {
            const Viewpoint viewpoint{.classFile = std::make_shared<const ClassFileSpot>(spot)};
            return exportDiagram(*order.diagram, {}, viewpoint, order.file, order.style);
        });
}

int exportFromCommandLine(const Invocation& invocation) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const auto application = startApplication<QApplication>();
    installLanguage(invocation.launch.language);

    const Result<ExportOrder> order = readExportOrder(invocation.own);
    if (!order)
        return complain(order.error(), exitWrongCall);
    if (order->diagram->draw == drawHex || order->diagram->draw == drawInstructions) {
        const Result<void> outcome = exportClassFile(invocation, *order);
        return outcome ? 0 : complain(outcome.error());
    }
    const auto opened = Explorer::open(invocation.launch);
    if (!opened)
        return complain(opened.error());
    Explorer& explorer = **opened;
    for (const QString& className : order->classes)
        if (const auto known = explorer.checkClass(className); !known)
            return complain(known.error());
    if (Machine* machine = explorer.machine())
        machine->closeInput();

    const Result<void> outcome = order->last ? exportSeries(explorer, *order) : exportMoment(explorer, *order);
    return outcome ? 0 : complain(outcome.error());
}

} // namespace

Subcommand exportCommand() {
    return {"export",
            "[OPTIONS] --view VIEW -o FILE TARGET [ARGS...]",
            "Runs to --at and writes one diagram as SVG, PNG, PDF or TikZ.",
            Subcommand::Operands::Target,
            {{"--view", "VIEW",
              "hierarchy, methods, call, heap, timeline, object, stack and more; a wrong one lists them all"},
             {"-o", "FILE", "Its ending chooses the format: .svg, .png, .pdf, .tikz or .tex"},
             {"--theme", "THEME", "light (default), dark or print"},
             {"--page", "SHAPE", "fit (default) or 16:9"},
             {"--scale", "N", "Of a PNG, from 0.25 to 8 (default 2)"},
             {"--caption", "TEXT", "Your own text, sentence (default for a series) or none"},
             {"--legend", nullptr, "Say which class each colour stands for"},
             {"--blank", "TEXTS", "Make a worksheet and its answers: texts between commas, with * and ?, or numbers"},
             {"--at", "WHERE", "A step, File.java:LINE[#N][+STEPS], gc#N or end (default); A..B for a series"},
             {"--class", "CLASS",
              "The class that the view is about; for object, its newest instance; A,B,C for the grid's columns"},
             {"--item", "TEXT", "For hex and instructions: a method's name, or a text to find in the class file"},
             {"--stage", "N", "Of a diagram with stages of its own (default: the last); all or A..B for a series"}},
            exportFromCommandLine,
            true};
}

} // namespace jvmscope
