#include "app/RunCommand.h"

#include "app/Subcommands.h"
#include "model/Text.h"

#include <csignal>

namespace jvmscope {

int runToTheEnd(const Launch& launch, const RunListener& listener) {
    Result<PreparedLaunch> prepared = prepare(launch, Survey::MainClassOnly);
    if (!prepared)
        return complain(prepared.error());
    if (prepared->options.mainClass.empty())
        return complain(
            Text::tr("%1 has no main class. Give it public static void main(String[] args), or name a class.")
                .arg(launch.target));
#ifdef SIGPIPE
    std::signal(SIGPIPE, SIG_IGN); // A closed pipe is the program's to notice, as under java.
#endif
    const Machine* booted = nullptr;
    Machine::Listener hear;
    if (listener)
        hear = [&](const Event& event) { listener(event, booted); };
    const auto machine = Machine::create(prepared->options, hear);
    if (!machine)
        return complain(machine.error());
    booted = machine->get();
    if ((*machine)->run({.detail = static_cast<bool>(listener)}) == Stop::Deadlock)
        return complain(Error{booted->deadlockReport()});
    return booted->exitStatus().value_or(exitFailure);
}

Subcommand runCommand() {
    return {"run",
            "[OPTIONS] TARGET [ARGS...]",
            "Runs like java. TARGET is a class name, X.class, X.java or -jar X.jar.",
            Subcommand::Operands::Target,
            {},
            [](const Invocation& invocation) { return runToTheEnd(invocation.launch); }};
}

} // namespace jvmscope
