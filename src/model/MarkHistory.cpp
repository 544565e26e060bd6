#include "model/MarkHistory.h"

#include "interpreter/Scheduler.h"
#include "memory/Heap.h"
#include "model/reading/objects/ObjectReaders.h"

namespace jvmscope {
namespace {

// A look must stay instant, so it goes back no further than this.
constexpr std::uint64_t mostStepsReplayed = 100'000;
constexpr std::uint64_t mostBytecodesReplayed = 30'000'000;
constexpr std::size_t mostMarkChanges = 24;

QString causeOfMark(MarkChange change, const QString& thread) {
    switch (change) {
    case MarkChange::Bias: return Text::tr("%1 locks, and takes the bias").arg(thread);
    case MarkChange::Revoke: return Text::tr("%1 revokes the bias").arg(thread);
    case MarkChange::Lock: return Text::tr("%1 locks").arg(thread);
    case MarkChange::Unlock: return Text::tr("%1 unlocks").arg(thread);
    case MarkChange::Inflate: return Text::tr("%1 inflates the lock").arg(thread);
    case MarkChange::Block: return Text::tr("%1 blocks").arg(thread);
    case MarkChange::Wait: return Text::tr("%1 waits").arg(thread);
    case MarkChange::Hash: return Text::tr("%1 asks for the hash").arg(thread);
    }
    return {};
}

/// A minor collection writes two words: one over the object that it has copied, and the copy's own.
void addCopyings(const Vm& vm, ObjectNumber object, std::vector<MarkMoment>& history) {
    const auto formOf = [&vm](std::uint64_t bits) { return describeMark({vm.heap.profile(), bits}); };
    for (const Copying& copying : vm.heap.copyingsOf(object)) {
        const Step step{std::min(raw(copying.step) + 1, raw(vm.now.step))};
        const QString arrival =
            copying.isPromotion ? Text::tr("the copy at %1 is promoted") : Text::tr("the copy at %1 is older");
        history.insert(std::ranges::upper_bound(history, step, {}, &MarkMoment::step),
                       {{step, Text::tr("marked by the collector"), formOf(copying.leftBehind)},
                        {step, arrival.arg(copying.to), formOf(copying.ofCopy)}});
    }
}

} // namespace

void MarkHistory::read(Machine& machine, const ObjectKey& object, MarkSnapshot& mark) {
    const Vm& vm = machine.vm();
    const std::optional<Birth> birth = vm.heap.birthOf(object.number);
    if (!birth || !machine.options().record) {
        mark.historyRemark = Text::tr("Only the first 50,000 objects of the program heap have a history.");
        return;
    }
    const Class& type = vm.classOf(vm.heap.addressOf(object.number));
    mark.history = {{Step{std::min(raw(birth->moment.step) + 1, raw(vm.now.step))}, Text::tr("born"),
                     describeMark({vm.heap.profile(), type.firstWord})}};
    if (type.hasChangedMarks)
        readLocksAndHashes(machine, object.number, *birth, mark);
    addCopyings(vm, object.number, mark.history);
}

void MarkHistory::readLocksAndHashes(Machine& machine, ObjectNumber object, const Birth& birth, MarkSnapshot& mark) {
    const Vm& vm = machine.vm();
    if (!m_knownUntil || m_object != object || m_acts != machine.acts() ||
        (m_gapUntil && vm.now.position < m_knownUntil->position)) {
        *this = {};
        m_object = object;
        m_acts = machine.acts();
    }
    if (!m_knownUntil || m_knownUntil->position < vm.now.position)
        replay(machine, m_knownUntil.value_or(birth.moment).position);
    for (const MarkMoment& change : m_changes)
        if (change.step <= vm.now.step)
            mark.history.push_back(change);
    if (m_gapUntil)
        mark.historyRemark = Text::tr("Changes before step %1 are left out.").arg(digits(*m_gapUntil));
}

void MarkHistory::replay(Machine& machine, Position from) {
    const Vm& vm = machine.vm();
    const Moment now = machine.now();
    const bool hasEnded = machine.exitStatus().has_value();
    const Position start =
        std::max(from, Position{raw(now.position) - std::min(raw(now.position), mostBytecodesReplayed)});
    machine.seek(start);
    if (raw(now.step) - raw(vm.now.step) > mostStepsReplayed)
        machine.seek(Step{raw(now.step) - mostStepsReplayed});
    if (vm.now.position > from) {
        m_changes.clear();
        m_gapUntil = vm.now.step;
    }

    struct Heard {
        Step step{};
        MarkChange change{};
        std::string thread;
        std::uint64_t bits = 0;
    };
    std::vector<Heard> heard;
    std::size_t dated = 0;
    // While the handlers run, the count of steps lags; so a change is dated at the program's next instruction.
    const auto date = [&](const Vm&) {
        for (; dated < heard.size(); ++dated)
            heard[dated].step = vm.now.step;
        return false;
    };
    Goal goal{.position = hasEnded ? std::nullopt : std::optional(now.position)};
    goal.breakAt = [](const Method&, std::uint32_t) { return true; };
    goal.breakIf = date;
    goal.hearMark = [&](Address object, MarkChange change) {
        if (vm.heap.numberOf(object) == m_object)
            heard.push_back({{},
                             change,
                             vm.scheduler.nameOf(*vm.thread),
                             MarkWord::load(vm.heap.profile(), Object(vm, object).memory()).bits()});
    };
    machine.run(goal);
    if (vm.now.step < now.step) // An instruction that waits for a class takes a step, but no bytecode.
        machine.run({.step = now.step});
    date(vm);

    for (const Heard& each : std::span(heard).last(std::min(heard.size(), mostMarkChanges + 1)))
        m_changes.push_back(
            {each.step, causeOfMark(each.change, toText(each.thread)), describeMark({vm.heap.profile(), each.bits})});
    if (m_changes.size() > mostMarkChanges) {
        m_changes.erase(m_changes.begin(), m_changes.end() - mostMarkChanges);
        m_gapUntil = m_changes.front().step;
    }
    m_knownUntil = now;
}

} // namespace jvmscope
