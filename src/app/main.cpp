#include "app/Application.h"
#include "app/Subcommands.h"
#include "model/Language.h"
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
    QString text = Text::tr("jvmscope runs Java programs on its own JVM and shows what happens inside.") + "\n\n";
    for (const Subcommand& each : subcommands)
        text += "  " + QString("jvmscope %1 %2").arg(each.name, each.usage).simplified() + "\n      " +
                translateTableText(each.summary) + '\n';
    return text + '\n' + Text::tr("The options are listed by jvmscope SUBCOMMAND --help.") + '\n';
}

int obey(const std::vector<Subcommand>& subcommands, const Subcommand* chosen, const QStringList& words) {
    if (words.value(0) == "--help" || words.value(0) == "-h")
        return printAndSucceed(overviewOf(subcommands));
    if (!chosen)
        return complain(Text::tr("this build has no window; jvmscope --help lists its subcommands"), exitWrongCall);
    const Result<Invocation> invocation = parseCommandLine(*chosen, words.mid(*chosen->name ? 1 : 0));
    if (!invocation)
        return complain(invocation.error(), exitWrongCall);
    return invocation->own.contains("--help") ? printAndSucceed(helpOn(*chosen)) : chosen->run(*invocation);
}

int dispatchCommandLine(const QStringList& words) {
    const std::vector<Subcommand> subcommands = allSubcommands();
    const QString first = words.value(0);
    if (first == "--version")
        return printAndSucceed("jvmscope " JVMSCOPE_VERSION "\n");
    const auto chosen =
        std::ranges::find_if(subcommands, [&](const Subcommand& each) { return first == each.name || !*each.name; });
    if (chosen == subcommands.end())
        return obey(subcommands, nullptr, words);
    const QString language = languageAskedIn(*chosen, words.mid(*chosen->name ? 1 : 0));
    if (language == "en") // Only translating needs an application.
        return obey(subcommands, &*chosen, words);
    const auto application = startApplication<QCoreApplication>();
    installLanguage(language);
    return obey(subcommands, &*chosen, words);
}

} // namespace
} // namespace jvmscope

int main(int count, char** arguments) {
    return jvmscope::dispatchCommandLine(QStringList(arguments + 1, arguments + count));
}
