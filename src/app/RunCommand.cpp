#include "app/RunCommand.h"

#include "app/Subcommands.h"
#include "interpreter/HostSignal.h"
#include "model/Text.h"

#include <csignal>

namespace jvmscope {
namespace {

/// Hands the signals that end a process to the program, so that its shutdown hooks run. A second one ends it at once.
void catchEndingSignals() {
    struct sigaction action{};
    action.sa_handler = [](int number) { pendingHostSignal = number; };
    action.sa_flags = static_cast<int>(SA_RESETHAND);
    for (const int number : {SIGHUP, SIGINT, SIGTERM})
        if (struct sigaction before{}; sigaction(number, nullptr, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(number, &action, nullptr);
}

} // namespace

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
    catchEndingSignals();
    const Machine* booted = nullptr;
    Machine::Listener hear;
    if (listener)
        hear = [&](const Event& event) { listener(event, booted); };
    const auto machine = Machine::create(prepared->options, hear);
    if (!machine)
        return complain(machine.error());
    booted = machine->get();
    Stop stop = Stop::NeedsInput;
    while (stop == Stop::NeedsInput) // A signal has cut a read short.
        stop = (*machine)->run({.detail = static_cast<bool>(listener)});
    if (stop == Stop::Deadlock)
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
