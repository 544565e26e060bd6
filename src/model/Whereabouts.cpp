#include "model/Whereabouts.h"

#include "interpreter/Thread.h"
#include "interpreter/Vm.h"
#include "model/Explorer.h"
#include "model/Text.h"

#include <QRegularExpression>

namespace jvmscope {
namespace {

Result<void> travelTo(Machine& machine, AtEnd) {
    machine.run();
    return {};
}

Result<void> travelTo(Machine& machine, Step step) {
    machine.seek(step);
    if (machine.now().step != step)
        return refusal(
            Text::tr("the run has no step %1: it ends at step %2").arg(digits(step), digits(machine.now().step)));
    return {};
}

Result<void> travelTo(Machine& machine, const AtLine& place) {
    const Goal goal = goalAtLines({place.line});
    machine.seek(Step{0});
    const Vm& vm = machine.vm();
    std::uint64_t arrivals = standsInProgram(vm) && goal.breakAt(*vm.thread->top.method, vm.thread->top.pc) ? 1 : 0;
    while (arrivals < place.arrival && machine.run(goal) == Stop::Breakpoint)
        ++arrivals;
    if (arrivals == place.arrival)
        return place.stepsFurther == 0 ? Result<void>()
                                       : travelTo(machine, Step{raw(machine.now().step) + place.stepsFurther});
    const QString line = place.line.file + ':' + digits(place.line.line);
    return refusal(arrivals == 0 ? Text::tr("the run never comes to %1; name a line that has code").arg(line)
                                 : Text::tr("the run's last arrival at %1 is #%2").arg(line, digits(arrivals)));
}

/// To the program's next bytecode, as the collection itself lies inside an instruction.
Result<void> travelTo(Machine& machine, AtCollection place) {
    machine.seek(Step{0});
    const auto isWanted = [place](const Event& event) {
        const auto* collection = std::get_if<GcEvent>(&event.detail);
        return collection && collection->number == place.number;
    };
    if (machine.run({.breakAfter = isWanted}) != Stop::Breakpoint)
        return refusal(
            Text::tr("the run ends before collection %1; a smaller -Xms brings more of them").arg(place.number));
    machine.run({.step = machine.now().step});
    return {};
}

Result<void> travelTo(Machine& machine, AtFailedSwap place) {
    machine.seek(Step{0});
    std::uint64_t seen = 0;
    const auto isWanted = [&](const Event& event) {
        const auto* allocation = std::get_if<AllocateEvent>(&event.detail);
        return allocation && allocation->staleTop && ++seen == place.number;
    };
    if (machine.run({.breakAfter = isWanted, .objectDetail = true}) != Stop::Breakpoint)
        return refusal(Text::tr("the run has only %1 failed compare-and-swaps; --provoke-races brings more").arg(seen));
    return {};
}

} // namespace

std::optional<Whereabouts> parseWhereabouts(const QString& text) {
    static const QRegularExpression form(
        "^(?:end|([0-9]{1,18})|(?:gc|cas)#([1-9][0-9]{0,17})|(.+):([1-9][0-9]{0,8})(?:#([1-9]["
        "0-9]{0,17}))?(?:\\+([0-9]{1,9}))?)$");
    const auto match = form.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    if (match.hasCaptured(1))
        return Step{match.captured(1).toULongLong()};
    if (match.hasCaptured(2) && text.startsWith("cas"))
        return AtFailedSwap{match.captured(2).toULongLong()};
    if (match.hasCaptured(2))
        return AtCollection{match.captured(2).toULongLong()};
    if (match.hasCaptured(3))
        return AtLine{{match.captured(3).section('/', -1), match.captured(4).toUInt()},
                      std::max(1ULL, match.captured(5).toULongLong()),
                      match.captured(6).toULongLong()};
    return AtEnd{};
}

Result<void> travel(Explorer& explorer, const Whereabouts& place) {
    if (Machine* machine = explorer.machine())
        return std::visit([machine](const auto& each) { return travelTo(*machine, each); }, place);
    if (!std::holds_alternative<AtEnd>(place))
        return refusal(Text::tr("these classes have no main method, so there is no run to move in"));
    return {};
}

} // namespace jvmscope
