#include "interpreter/Monitors.h"
#include "interpreter/Scheduler.h"
#include "model/reading/objects/ObjectReaders.h"

namespace jvmscope {
namespace {

QString markFieldName(std::string_view name) {
    const QHash<QString, QString> names{{"unused", {}},
                                        {"lock", Text::tr("lock")},
                                        {"biased", Text::tr("bias")},
                                        {"age", Text::tr("age")},
                                        {"hash", Text::tr("hash")},
                                        {"epoch", Text::tr("epoch")},
                                        {"thread", Text::tr("thread")},
                                        {"class", Text::tr("class")},
                                        {"monitor", Text::tr("monitor")},
                                        {"lock record", Text::tr("lock record")},
                                        {"forwarding address", Text::tr("forwarding address")},
                                        {"self-forwarded", Text::tr("GC")}};
    return names.value(toText(name));
}

std::vector<MarkForm> formsOf(const Profile& profile) {
    const MarkWord fresh = MarkWord::initial(profile);
    const MarkWord plain = fresh.withoutBias();
    std::vector<MarkForm> forms{describeMark(plain)};
    if (fresh.isBiased())
        forms.push_back(describeMark(fresh.withBiasOwner(1)));
    for (const LockTag tag : {LockTag::Locked, LockTag::Monitor, LockTag::Marked})
        forms.push_back(describeMark(plain.withTag(tag)));
    return forms;
}

QString threadNames(const Vm& vm, std::span<Thread* const> threads) {
    constexpr std::size_t most = 8;
    QStringList names;
    for (const Thread* thread : threads.first(std::min(most, threads.size())))
        names << toText(vm.scheduler.nameOf(*thread));
    if (threads.size() > most)
        names << Text::tr("… %1 more").arg(threads.size() - most);
    return names.isEmpty() ? Text::tr("nobody") : names.join(", ");
}

QString displacedText(const Profile& profile, std::uint64_t bits) {
    const MarkWord word(profile, bits);
    return Text::tr("hash %1, age %2")
        .arg(word.hash() ? hexText(word.hash()) : Text::tr("not yet"), digits(word.age()));
}

void readLock(const Vm& vm, Address object, MarkSnapshot& mark) {
    const Profile& profile = vm.linker.profile();
    const MarkWord word = MarkWord::load(profile, Object(vm, object).memory());
    const Monitor* monitor = vm.monitors.monitorOf(object);
    const Thread* owner = vm.monitors.ownerOf(object);
    const auto fact = [&](const QString& name, const QString& value) { mark.lockFacts.emplace_back(name, value); };
    if (word.isBiased() && word.biasOwner() != 0) {
        const auto thread = vm.scheduler.threads().find(ThreadId{static_cast<std::uint32_t>(word.biasOwner() - 1)});
        mark.lockTitle = Text::tr("Bias");
        fact(Text::tr("biased to"), thread == vm.scheduler.threads().end()
                                        ? Text::tr("a thread that has ended")
                                        : toText(vm.scheduler.nameOf(*thread->second)));
    } else if (monitor) {
        mark.lockTitle = word.isDisplaced() ? Text::tr("Monitor") : Text::tr("Monitor, found in a side table");
    } else if (owner) {
        mark.lockTitle = word.isDisplaced() ? Text::tr("Lock record, in the owner’s frame")
                                            : Text::tr("Entry on the owner’s lock stack");
    } else {
        return;
    }
    fact(Text::tr("owner"), owner ? toText(vm.scheduler.nameOf(*owner)) : Text::tr("nobody"));
    if (owner)
        fact(Text::tr("times entered"), digits(std::ranges::count(owner->locks, object, &LockRecord::object)));
    if (word.isDisplaced())
        fact(Text::tr("displaced header"),
             displacedText(profile, monitor
                                        ? monitor->displacedMark
                                        : std::ranges::find(owner->locks, object, &LockRecord::object)->displacedMark));
    if (monitor) {
        fact(Text::tr("blocked on entry"), threadNames(vm, monitor->entrants));
        fact(Text::tr("in wait()"), threadNames(vm, monitor->waiters));
    }
}

} // namespace

QString markStateName(const MarkWord& word) {
    if (word.isBiased())
        return word.biasOwner() == 0 ? Text::tr("biasable") : Text::tr("biased");
    return QStringList{Text::tr("lightweight lock"), Text::tr("unlocked"), Text::tr("heavyweight lock"),
                       Text::tr("marked")}
        .at(raw(word.tag()));
}

QString hexText(std::uint64_t value, std::uint32_t digits) {
    return "0x" + QString::number(value, 16).rightJustified(digits, '0');
}

MarkForm describeMark(const MarkWord& word) {
    MarkForm form{markStateName(word)};
    for (const MarkField& field : word.fields()) {
        const std::uint64_t value = field.read(word.bits());
        const QString binary = QString::number(value, 2).rightJustified(field.width, '0');
        const bool isPointer = word.holdsPointer() && field.shift > 0;
        const QString text = isPointer                            ? hexText(word.pointer())
                             : field.name == "unused"             ? QString()
                             : field.name == "hash" && value == 0 ? Text::tr("not yet")
                             : field.width > 4                    ? hexText(value)
                             : field.width > 2                    ? digits(value)
                                                                  : binary;
        form.fields.push_back({markFieldName(field.name), text, static_cast<int>(field.width), binary});
    }
    return form;
}

MarkSnapshot readMark(const Sight& sight, Address object) {
    const Profile& profile = sight.catalog.linker().profile();
    MarkSnapshot mark{.forms = formsOf(profile)};
    if (object != Address::Null) {
        mark.state = markStateName(MarkWord::load(profile, Object(*sight.vm, object).memory()));
        readLock(*sight.vm, object, mark);
    }
    return mark;
}

} // namespace jvmscope
