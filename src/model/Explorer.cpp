#include "model/Explorer.h"

#include "classfile/ClassPath.h"
#include "interpreter/Scheduler.h"
#include "interpreter/Vm.h"
#include "model/WrittenFiles.h"
#include "model/dispatch/DispatchReaders.h"
#include "model/narration/Narration.h"
#include "model/reading/Readers.h"

#include <QFileInfo>

namespace jvmscope {
namespace {

/// In the order of the tree, so that relatives differ. Main classes and interfaces seldom have instances and come last.
QHash<QString, int> numberColours(const Program& program, const HierarchySnapshot& hierarchy) {
    QHash<QString, int> colours;
    const auto number = [&colours](const QString& name) {
        colours.insert(name, colours.value(name, static_cast<int>(colours.size())));
    };
    for (const ClassNode& node : hierarchy.classes) {
        const auto own = std::ranges::lower_bound(program.classes, node.name, {}, &ProgramClass::name);
        if (own != program.classes.end() && own->name == node.name && !own->hasMain)
            number(node.name);
    }
    for (const ProgramClass& each : program.classes)
        number(each.name);
    return colours;
}

std::size_t hashOfClassStates(const Sight& sight) {
    std::size_t hash = qHashMulti(0, sight.focus.unfoldJdk, sight.focus.className, sight.focus.columns,
                                  sight.focus.search, sight.focus.loader ? raw(*sight.focus.loader) : 0);
    if (sight.vm)
        for (const Class* type : sight.vm->linker.classes())
            hash = qHashMulti(hash, type->file, raw(type->state));
    return hash;
}

RunState runStateOf(const Machine* machine, std::optional<Stop> stop) {
    if (!machine)
        return RunState::NoProgram;
    if (machine->exitStatus())
        return RunState::Ended;
    if (!stop)
        return RunState::Running;
    return stop == Stop::NeedsInput ? RunState::WaitingForInput
           : stop == Stop::Deadlock ? RunState::Deadlocked
                                    : RunState::Paused;
}

} // namespace

Explorer::Explorer(PreparedLaunch prepared, std::unique_ptr<Catalog> catalog, const QString& encoding)
    : m_program(std::move(prepared.program)), m_options(std::move(prepared.options)), m_catalog(std::move(catalog)),
      m_sources(m_program, encoding) {}

Result<std::unique_ptr<Explorer>> Explorer::open(const Launch& launch) {
    Result<PreparedLaunch> prepared = prepare(launch, Survey::AllClasses);
    if (!prepared)
        return tl::unexpected(prepared.error());
    const MachineOptions options = prepared->options;
    auto catalog = Catalog::create(options.jdk, ClassPath(options.classPath, options.jdk.release),
                                   {options.heap.profile, LinkerOptions::Verify::None}, options.enablePreview);
    if (!catalog)
        return tl::unexpected(catalog.error());
    std::unique_ptr<Explorer> explorer(new Explorer(std::move(*prepared), std::move(*catalog), launch.encoding));
    if (const auto checked = explorer->checkClasses(); !checked)
        return tl::unexpected(checked.error());
    if (options.mainClass.empty())
        return explorer;
    return Machine::create(options).map([&](std::unique_ptr<Machine> machine) {
        machine->run({.step = Step{0}});
        explorer->m_machine = std::move(machine);
        return std::move(explorer);
    });
}

/// What the user asked for by name has to load. The rest of a small program is checked too, and marked in the tree.
Result<void> Explorer::checkClasses() {
    constexpr std::size_t smallProgram = 300;
    QStringList needed = m_program.namedClasses;
    if (!m_options.mainClass.empty())
        needed << toText(m_options.mainClass);
    for (const QString& name : needed)
        if (auto checked = checkClass(name); !checked)
            return checked;
    for (ProgramClass& each : m_program.classes) {
        if (m_program.classes.size() <= smallProgram)
            checkClass(each.name).map_error([&](const Error& error) { each.problem = toText(error.message); });
        if (!each.problem.isEmpty() && QFileInfo(pathText(m_program.classPath.front())).isDir())
            m_program.warnings << each.problem;
    }
    return {};
}

Result<void> Explorer::checkClass(const QString& className) const {
    const auto loaded = m_catalog->load(internalName(className));
    if (loaded)
        return {};
    return refusal(explainRefusal(m_program, className, loaded.error()));
}

void Explorer::supplyInput(const std::optional<QString>& piece) {
    if (piece) {
        m_input.pieces << *piece;
        m_machine->type(piece->toStdString());
    } else {
        m_input.hasEnded = true;
        m_machine->closeInput();
    }
}

void Explorer::noteIntervention(const Intervention& intervention) {
    std::erase_if(m_interventions, [&](const Intervention& each) { return each.spot.step > intervention.spot.step; });
    m_interventions.push_back(intervention);
    m_timeline.key.reset();
}

void Explorer::collectNow() {
    if (m_machine->exitStatus() && raw(step()) > 0) // A machine that has ended collects no more, so its last step does.
        m_machine->seek(Step{raw(step()) - 1});
    if (m_machine->exitStatus())
        return;
    noteIntervention({spotHere(*m_machine)});
    m_machine->collectNow();
}

bool Explorer::giveTurnTo(ThreadId thread) {
    const Spot spot = spotHere(*m_machine);
    if (!m_machine->giveTurnTo(thread))
        return false;
    const Vm& vm = m_machine->vm();
    noteIntervention({spot, toText(vm.scheduler.nameOf(*vm.scheduler.threads().at(thread)))});
    return true;
}

Snapshot Explorer::snapshot(const Focus& focus, std::optional<Stop> stop, Freshness freshness) {
    const RunState state = runStateOf(m_machine.get(), stop);
    if (state == RunState::Ended || (state == RunState::Paused && standsInProgram(m_machine->vm())))
        m_machine->traceCollections();
    const Sight sight(m_program, *m_catalog, m_machine.get(), focus);
    Snapshot snapshot{.state = state, .step = step(), .profile = titleOf(m_options.heap.profile), .focus = focus};
    const std::optional<Call> call = pendingCall(sight);
    if (!focus.search.isEmpty() && m_jdkClasses.isEmpty())
        m_jdkClasses = listJdkClasses(sight);
    snapshot.hierarchy = m_hierarchy.get(hashOfClassStates(sight), [&] { return readHierarchy(sight, m_jdkClasses); });
    if (m_colours.isEmpty())
        m_colours = numberColours(m_program, snapshot.hierarchy);
    snapshot.colours = m_colours;
    snapshot.tables = readTables(sight, snapshot.hierarchy, snapshot.state == RunState::Running ? std::nullopt : call);
    if (m_machine) {
        snapshot.position = m_machine->now().position;
        snapshot.furthest = m_machine->frontier().step;
        snapshot.endKnown = m_machine->isFrontierTheEnd();
        snapshot.heap = m_heap.read(sight, freshness);
        snapshot.heapLags = m_heap.lags();
        snapshot.hierarchy.instances = countInstances(snapshot.heap);
        snapshot.stack = readStack(sight);
        snapshot.seed = m_options.seed;
        snapshot.threads = readThreads(sight);
        snapshot.writtenFiles = describeWrittenFiles(*m_machine);
        snapshot.console = readConsole(*m_machine);
        snapshot.timeline = m_timeline.get(qHashMulti(0, m_machine->events().size(), focus.unfoldJdk),
                                           [&] { return readTimeline(sight); });
        const auto& ticks = snapshot.timeline.ticks;
        snapshot.timeline.now =
            static_cast<std::size_t>(std::ranges::lower_bound(ticks, m_machine->eventsSoFar()) - ticks.begin());
        snapshot.loaders = readLoaders(sight);
        snapshot.area = readArea(sight, snapshot.timeline);
    }
    readObjects(sight, snapshot);
    snapshot.code = readCode(sight, snapshot.stack, m_sources);
    snapshot.dispatch = readDispatch(sight, snapshot, call);
    snapshot.sentence = narrate(sight, snapshot.state, call);
    if (const QString reason = explainSelectedCell(snapshot.tables, focus); !reason.isEmpty())
        snapshot.sentence = {reason, "5.4.5"};
    // It may replay, after which the sight is stale: so it comes last.
    // Where the JDK begins to load for an instruction, a replay would end before that instruction instead.
    const auto isInsideStep = [](const Vm& vm) { return !standsInProgram(vm) && vm.interruptedStep == vm.now.step; };
    if (snapshot.object.object &&
        (state == RunState::Ended || (state == RunState::Paused && !isInsideStep(m_machine->vm()))))
        m_markHistory.read(*m_machine, *snapshot.object.object, snapshot.mark);
    return snapshot;
}

} // namespace jvmscope
