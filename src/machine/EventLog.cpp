#include "machine/EventLog.h"

#include "interpreter/CreationWay.h"
#include "interpreter/Scheduler.h"
#include "interpreter/StackWalk.h"
#include "linker/ClassStore.h"

namespace jvmscope {
namespace {

/// A tiny heap in an endless loop would otherwise fill the host's memory.
constexpr std::uint32_t keptCollections = 20'000;

/// As would a loop that asks a loader again and again. Requests and waits are kept while the log is shorter.
constexpr std::size_t longLog = 300'000;

/// These must be the same whether or not detail is wanted.
bool isLasting(const EventDetail& detail, Origin origin, std::size_t countSoFar) {
    if (std::holds_alternative<LoaderEvent>(detail) || std::holds_alternative<InitWaitEvent>(detail))
        return countSoFar < longLog;
    if (const auto* phase = std::get_if<PhaseEvent>(&detail))
        return phase->phase != Phase::Resolve || origin == Origin::Program;
    const auto* collection = std::get_if<GcEvent>(&detail);
    return collection && collection->number <= keptCollections;
}

} // namespace

EventLog::EventLog(Arena& arena, bool keeps) : m_keeps(keeps), m_countSoFar(arena.make<std::size_t>(0U)) {}

void EventLog::report(const EventDetail& what, Origin origin) {
    const bool lasts = m_keeps && isLasting(what, origin, m_countSoFar);
    const bool isNew = lasts && m_countSoFar++ == m_events.size();
    if (!isNew && !listener && !watcher)
        return;
    Event event{now(), vm && vm->thread ? vm->thread->id : ThreadId{}, origin, place(), what};
    if (isNew && (std::holds_alternative<PhaseEvent>(what) || std::holds_alternative<InitWaitEvent>(what)))
        event.threadName = vm && vm->hasLaunched ? vm->store.intern(vm->scheduler.nameOf(*vm->thread)) : "main";
    if (isNew)
        m_events.push_back(event);
    for (const Machine::Listener* hear : {&listener, &watcher})
        if (*hear)
            (*hear)(event);
}

Moment EventLog::now() const {
    return vm ? vm->now : Moment{};
}

CreationWay EventLog::creationWay() const {
    return vm && vm->hasLaunched ? creationWayOf(*vm) : CreationWay::Jvm;
}

CodePlace EventLog::place() const {
    if (vm && vm->hasLaunched)
        for (StackWalk walk(*vm, *vm->thread); walk; walk.next())
            if (walk->method->owner->isProgramClass)
                return placeOf(*walk->method, walk->pc);
    return {};
}

} // namespace jvmscope
