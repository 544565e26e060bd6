#include "app/Subcommands.h"
#include "model/Text.h"

#include <algorithm>
#include <cstdio>

namespace jvmscope {
namespace {

std::vector<Subcommand> allSubcommands() {
    return {
        runCommand(),    traceCommand(),   dumpCommand(), verifyCommand(),
        layoutCommand(), methodsCommand(), jdksCommand(),
#ifdef JVMSCOPE_WINDOW
        exportCommand(),
        windowCommand(), // It has no name, and so takes whatever names no other.
#endif
    };
}

int printAndSucceed(const QString& text) {
    std::fputs(text.toUtf8().constData(), stdout);
    return 0;
}

QString overviewOf(const std::vector<Subcommand>& subcommands) {
    QString text = "jvmscope runs Java programs on its own JVM and shows what happens inside.\n\n";
    for (const Subcommand& each : subcommands)
        text +=
            "  " + QString("jvmscope %1 %2").arg(each.name, each.usage).simplified() + "\n      " + each.summary + '\n';
    return text + "\nThe options are listed by jvmscope SUBCOMMAND --help.\n";
}

int dispatchCommandLine(const QStringList& words) {
    const std::vector<Subcommand> subcommands = allSubcommands();
    const QString first = words.value(0);
    if (first == "--version")
        return printAndSucceed("jvmscope " JVMSCOPE_VERSION "\n");
    if (first == "--help" || first == "-h")
        return printAndSucceed(overviewOf(subcommands));
    const auto chosen =
        std::ranges::find_if(subcommands, [&](const Subcommand& each) { return first == each.name || !*each.name; });
    if (chosen == subcommands.end())
        return complain(Text::tr("this build has no window; jvmscope --help lists its subcommands"), exitWrongCall);
    const Result<Invocation> invocation = parseCommandLine(*chosen, words.mid(*chosen->name ? 1 : 0));
    if (!invocation)
        return complain(invocation.error(), exitWrongCall);
    return invocation->own.contains("--help") ? printAndSucceed(helpOn(*chosen)) : chosen->run(*invocation);
}

} // namespace
} // namespace jvmscope

int main(int count, char** arguments) {
    return jvmscope::dispatchCommandLine(QStringList(arguments + 1, arguments + count));
}
