#include "model/dispatch/DispatchReaders.h"
#include "model/narration/Narration.h"

namespace jvmscope {
namespace {

QString staticBindingReason(const Call& call) {
    if (call.resolved->flags.isPrivate())
        return Text::tr("it is private");
    return call.resolved->flags.isFinal() ? Text::tr("it is final") : Text::tr("no subclass can override it");
}

Sentence narrateSpecialCall(const QString& opening, const Call& call, const QString& receiver) {
    const QString method = titleOf(*call.resolved);
    if (call.resolved->isConstructor())
        return {
            Text::tr(
                "%1 runs the constructor %2 on %3. A constructor is bound statically, and has no slot in any table.")
                .arg(opening, method, receiver),
            "2.9.1"};
    return {Text::tr("%1 calls %2 on %3 without looking at its class, so no override can step in.")
                .arg(opening, method, receiver),
            "6.5"};
}

} // namespace

QString initializationNote(const Sight& sight, std::string_view className) {
    const Class* type = sight.inMachine(className);
    if (type && type->state >= ClassState::Initializing)
        return {};
    const QString note = type ? Text::tr("This is the first active use of %1, so it is initialized first.")
                              : Text::tr("This is the first use of %1, so it is loaded and initialized first.");
    return ' ' + note.arg(shortName(javaName(className)));
}

Sentence narrateCall(const Sight& sight, const Instruction& instruction, const Call& call) {
    const QString opening = invokeText(instruction);
    const QString method = titleOf(*call.resolved);
    if (instruction.opcode == Opcode::InvokeStatic)
        return {Text::tr("%1 calls %2. A static method has no receiver, so no table is needed.").arg(opening, method) +
                    initializationNote(sight, call.resolved->owner->name),
                "6.5"};
    if (call.receiver == Address::Null)
        return {
            Text::tr("%1 names %2, but the receiver is null, so it throws NullPointerException.").arg(opening, method),
            "6.5"};
    const QString shown = sight.show(call.receiver).text;
    const bool isNameless = shown == shortNameOf(sight.vm->classOf(call.receiver));
    const QString receiver = isNameless ? Text::tr("an instance of %1").arg(shown) : shown;
    if (instruction.opcode == Opcode::InvokeSpecial)
        return narrateSpecialCall(opening, call, receiver);
    if (call.binding == Binding::Static)
        return {Text::tr("%1 calls %2 on %3 directly, without a table, because %4.")
                    .arg(opening, method, receiver, staticBindingReason(call)),
                "5.4.6"};
    const QString type = shortNameOf(sight.vm->classOf(call.receiver));
    const QString slot = digits(call.slot.index);
    if (!call.target || call.target->flags.isAbstract() || call.target->isOverpass())
        return {Text::tr("%1 names %2, but %3 has no method to select for it, so the call throws an error.")
                    .arg(opening, method, type),
                "5.4.6"};
    if (call.binding == Binding::Vtable)
        return {Text::tr("%1 names %2, which has slot %3. The receiver is %4, so slot %3 of %5’s table runs: %6.")
                    .arg(opening, method, slot, receiver, type, titleOf(*call.target)),
                "5.4.6"};
    return {Text::tr("%1 names %2. The receiver is %3, so entry %4 of %5’s itable for %6 runs: %7.")
                .arg(opening, method, receiver, slot, type, shortName(call.slot.interface), titleOf(*call.target)),
            "5.4.6"};
}

} // namespace jvmscope
