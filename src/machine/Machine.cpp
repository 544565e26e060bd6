#include "machine/Machine.h"

#include "interpreter/Allocation.h"
#include "interpreter/Scheduler.h"
#include "interpreter/code/CodeSpace.h"
#include "linker/ClassStore.h"
#include "machine/Boot.h"
#include "machine/Consoles.h"
#include "machine/Diagnosis.h"
#include "machine/EventLog.h"
#include "machine/TimeTravel.h"
#include "memory/Heap.h"
#include "natives/NativeTable.h"
#include "natives/host/HostFiles.h"

#include <sys/resource.h>

namespace jvmscope {
namespace {

constexpr std::size_t metadataOfBooting = 3 << 20;

/// Under a cap on address space, most of it is left to the heap and the stacks.
std::size_t bufferLimit() {
    std::size_t limit = std::size_t{4} << 30;
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA})
        if (rlimit cap{}; getrlimit(resource, &cap) == 0)
            limit = std::min<std::size_t>(limit, cap.rlim_cur / 8);
    return limit;
}

} // namespace

struct Machine::Parts {
    Parts(MachineOptions chosen, JdkImage image)
        : options(std::move(chosen)),
          store(std::move(image), {majorVersionOf(options.jdk.release), options.enablePreview}),
          metadata(metadataLimit, metadataOfBooting), arena(Arena::createIn(metadata)),
          buffers(Arena::createIn(bufferRegion)), log(arena, options.record), heap(options.heap, metadata.base(), log),
          captured(log), files(options),
          vm(arena.make<Vm>(arena, VmHost{options, store, heap, stacks, code, buffers, makeGateway(), log, files})) {
        log.vm = &vm;
    }

    Gateway& makeGateway() {
        Console& console =
            options.streams == MachineOptions::Streams::Process ? static_cast<Console&>(process) : captured;
        return arena.make<Gateway>(console, options.record ? &journal : nullptr);
    }

    template <typename Act>
    void intervene(const Act& act) {
        if (options.record) {
            vm.gateway.forgetFuture();
            log.forgetFuture();
            heap.forgetFuture();
            captured.forgetAfter(vm.now.position);
        }
        ++acts;
        act();
        if (options.record)
            travel.branch();
    }

    const MachineOptions options;
    ClassStore store;
    Region metadata;
    Region bufferRegion{bufferLimit()};
    Arena& arena;
    Arena& buffers;
    EventLog log;
    Heap heap;
    StackPool stacks;
    CodeSpace code{NativeTable::instance()};
    ProcessConsole process;
    CapturedConsole captured;
    Journal journal;
    HostFiles files;
    Vm& vm;
    Interpreter interpreter{vm};
    TimeTravel travel{options, vm, interpreter, log, journal};
    std::size_t acts = 0;
};

Machine::Machine(std::unique_ptr<Parts> parts) : m_parts(std::move(parts)) {}

Machine::~Machine() = default;

Result<std::unique_ptr<Machine>> Machine::create(MachineOptions options, Listener listener) {
    auto image = JdkImage::open(options.jdk.imagePath());
    if (!image)
        return tl::unexpected(image.error());
    try {
        auto parts = std::make_unique<Parts>(std::move(options), std::move(*image));
        parts->log.listener = std::move(listener);
        if (const auto booted = boot(parts->vm, parts->interpreter); !booted)
            return tl::unexpected(booted.error());
        parts->travel.begin();
        return std::unique_ptr<Machine>(new Machine(std::move(parts)));
    } catch (const std::bad_alloc&) {
        return failure("There is not enough memory to start the JDK. Lower -Xmx.");
    }
}

const MachineOptions& Machine::options() const {
    return m_parts->options;
}

const Vm& Machine::vm() const {
    return m_parts->vm;
}

Moment Machine::now() const {
    return vm().now;
}

std::optional<int> Machine::exitStatus() const {
    return vm().exitStatus;
}

std::string Machine::deadlockReport() const {
    return jvmscope::deadlockReport(vm());
}

void Machine::setListener(Listener listener) {
    m_parts->log.listener = std::move(listener);
}

Stop Machine::run(const Goal& goal, const std::atomic<bool>* pause) {
    return m_parts->travel.run(goal, pause);
}

Stop Machine::seek(Step step, const std::atomic<bool>* pause) {
    return m_parts->travel.seek(step, pause);
}

Stop Machine::seek(Position position, const std::atomic<bool>* pause) {
    return m_parts->travel.seek(position, pause);
}

Stop Machine::seek(Moment moment) {
    return m_parts->travel.seek(moment);
}

Stop Machine::runBack(const Goal& goal, const std::atomic<bool>* pause) {
    return m_parts->travel.runBack(goal, pause);
}

Moment Machine::frontier() const {
    return m_parts->travel.frontier();
}

bool Machine::isFrontierTheEnd() const {
    return m_parts->travel.isFrontierTheEnd();
}

std::span<const Event> Machine::events() const {
    return m_parts->log.events();
}

std::size_t Machine::eventsSoFar() const {
    return m_parts->log.countSoFar();
}

std::span<const ConsoleText> Machine::transcript() const {
    return m_parts->captured.transcript();
}

std::size_t Machine::transcriptSoFar() const {
    return m_parts->captured.piecesUpTo(now().position);
}

bool Machine::isTranscriptCut() const {
    return m_parts->captured.isCutBy(now().position);
}

void Machine::type(std::string_view input) {
    m_parts->captured.type(input);
}

void Machine::closeInput() {
    m_parts->captured.closeInput();
}

void Machine::traceCollections() {
    const Moment here = now();
    const bool hasEnded = exitStatus().has_value();
    const std::vector<Position> collections = m_parts->heap.takeUntracedCollections();
    for (const Position position : collections) {
        seek(Position{raw(position) - 1});
        m_parts->heap.traceAll(true);
        run({.position = std::min(Position{raw(position) + 1}, here.position)});
        m_parts->heap.traceAll(false);
    }
    if (collections.empty())
        return;
    if (now() != here)
        seek(here);
    run(hasEnded ? Goal{} : Goal{.step = here.step});
}

// An act is kept as a checkpoint and never replayed, so this is the only chance to trace it.
void Machine::collectNow() {
    m_parts->heap.traceAll(true);
    m_parts->intervene([this] { collectGarbage(m_parts->vm, CollectionCause::User); });
    m_parts->heap.traceAll(false);
}

bool Machine::giveTurnTo(ThreadId id) {
    Scheduler& scheduler = m_parts->vm.scheduler;
    const auto thread = scheduler.threads().find(id);
    if (thread == scheduler.threads().end() || thread->second->state != ThreadState::Runnable || exitStatus())
        return false;
    m_parts->intervene([&] { scheduler.giveTurnTo(*thread->second); });
    return true;
}

std::size_t Machine::acts() const {
    return m_parts->acts;
}

std::uint64_t Machine::digest() const {
    return jvmscope::digest(vm());
}

std::size_t Machine::journalBytes() const {
    return m_parts->journal.size();
}

std::size_t Machine::historyBytes() const {
    return m_parts->travel.bytes();
}

} // namespace jvmscope
