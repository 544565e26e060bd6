#include "linker/Resolution.h"
#include "model/dispatch/DispatchReaders.h"

namespace jvmscope {
namespace {

class CallWalkReader {
public:
    CallWalkReader(const Sight& sight, const Call& call)
        : m_sight(sight), m_call(call), m_instruction(*nextInstruction(sight)),
          m_receiver(call.receiver == Address::Null ? nullptr : &sight.vm->classOf(call.receiver)) {}

    CallSnapshot read() const {
        CallSnapshot walk{invokeText(m_instruction), {poolEntry(), resolved(), receiver(), table(), target()}};
        if (!m_receiver || isStaticallyBound())
            return walk;
        for (const SearchVisit& visit : searchForMethod(*m_receiver, *m_call.resolved))
            walk.search.push_back({javaName(visit.type->name), visit.compared, visit.found != nullptr});
        walk.tableCost = m_call.binding == Binding::Vtable ? Text::tr("1 slot read")
                                                           : Text::tr("%1 scanned, 1 slot read").arg(itablesScanned());
        return walk;
    }

private:
    using State = CallStation::State;

    bool isStaticallyBound() const { return m_call.binding == Binding::Static; }
    bool needsReceiver() const { return m_instruction.opcode != Opcode::InvokeStatic; }
    QString slot() const { return digits(m_call.slot.index); }

    static CallStation::Row rowOf(const Method& method, const QString& key = {}) {
        return {key, fromClassFile(method.name) + parameterList(method.descriptor), javaName(method.owner->name)};
    }

    CallStation poolEntry() const {
        const Class& referrer = *m_sight.thread()->top.method->owner;
        const bool isResolved = referrer.resolved[m_instruction.index] != nullptr;
        return {Text::tr("Pool entry"),
                '#' + digits(m_instruction.index) + ' ' + (isResolved ? Text::tr("resolved") : Text::tr("symbolic")),
                {javaName(referrer.name)},
                {{{}, shortNameOf(*m_call.named), javaName(m_call.named->name)},
                 {{}, fromClassFile(m_call.resolved->name), {}, true},
                 {{}, fromClassFile(referrer.file->pool.memberRef(m_instruction.poolIndex()).descriptor)}},
                Text::tr("%1 names an entry in the pool of %2: a class, a name and a descriptor. The compiler chose "
                         "them by the static type, %3.")
                    .arg(invokeText(m_instruction), shortNameOf(referrer), shortNameOf(*m_call.named))};
    }

    QString whyStaticallyBound() const {
        if (!needsReceiver())
            return Text::tr("static");
        if (m_call.resolved->isConstructor())
            return Text::tr("constructor");
        if (m_call.resolved->flags.isPrivate())
            return Text::tr("private");
        if (m_instruction.opcode == Opcode::InvokeSpecial)
            return Text::tr("super call");
        return m_call.resolved->flags.isFinal() ? Text::tr("final") : Text::tr("final class");
    }

    CallStation resolved() const {
        const Method& method = *m_call.resolved;
        const QString place = isStaticallyBound()                 ? whyStaticallyBound()
                              : m_call.binding == Binding::Vtable ? Text::tr("vtable slot %1").arg(slot())
                                                                  : Text::tr("itable slot %1").arg(slot());
        const QString meaning =
            isStaticallyBound() ? Text::tr("The call is bound statically (%1), so that settles the target.").arg(place)
            : m_call.binding == Binding::Vtable
                ? Text::tr("It has slot %1 in %2, and so in every subclass.").arg(slot(), shortNameOf(*m_call.named))
                : Text::tr("Implementers may give it different vtable slots, but it has slot %1 in each one’s itable "
                           "for %2.")
                      .arg(slot(), shortNameOf(*method.owner));
        return {Text::tr("Resolved method"),
                shortNameOf(*method.owner),
                {javaName(method.owner->name)},
                {rowOf(method), {{}, place, {}, true}},
                Text::tr("Resolution, done once for the entry, finds %1.").arg(titleOf(method)) + ' ' + meaning};
    }

    CallStation receiver() const {
        const QString role = Text::tr("Receiver");
        if (!needsReceiver())
            return {role, Text::tr("none"), {}, {}, Text::tr("A static method has no receiver."), State::Skipped};
        if (!m_receiver)
            return {role, "null", {}, {}, Text::tr("The receiver is null, so it has no class."), State::Failed};
        const ShownValue object = m_sight.show(m_call.receiver);
        CallStation station{role,
                            object.text,
                            object.subject(),
                            {{{}, Text::tr("mark word")},
                             {{}, Text::tr("class: %1").arg(shortNameOf(*m_receiver)), object.className, true},
                             {{}, m_receiver->isArray() ? Text::tr("elements") : Text::tr("fields")}},
                            Text::tr("The receiver on the operand stack is %1. The class pointer in its header leads "
                                     "to %2, whatever the static type is.")
                                .arg(object.text, shortNameOf(*m_receiver))};
        if (isStaticallyBound()) {
            station.explanation = Text::tr("%1 is passed as this, but its class pointer is not read.").arg(object.text);
            station.state = State::Skipped;
        }
        return station;
    }

    const Itable* itable() const {
        const auto found = std::ranges::find_if(m_receiver->itables, [this](const Itable& each) {
            return javaName(each.interface->name) == m_call.slot.interface;
        });
        return found == m_receiver->itables.end() ? nullptr : &*found;
    }

    QString itablesScanned() const {
        const auto count = itable() ? itable() - m_receiver->itables.data() + 1 : std::ssize(m_receiver->itables);
        return count == 1 ? Text::tr("1 itable") : Text::tr("%1 itables").arg(count);
    }

    /// The slot among its neighbours.
    std::vector<CallStation::Row> rowsAround(std::span<Method* const> methods) const {
        constexpr std::size_t shown = 4;
        const std::size_t end = std::min(methods.size(), std::max(m_call.slot.index + 2, shown));
        std::vector<CallStation::Row> rows;
        for (std::size_t index = end - std::min(end, shown); index < end; ++index) {
            const Method* method = methods[index];
            rows.push_back({digits(index),
                            method ? shortNameOf(*method->owner) + '.' + fromClassFile(method->name) : Text::tr("none"),
                            method ? javaName(method->owner->name) : QString(), index == m_call.slot.index});
        }
        return rows;
    }

    CallStation table() const {
        if (isStaticallyBound() || !m_receiver)
            return {Text::tr("Table"), Text::tr("not used"), {}, {}, Text::tr("No table is read."), State::Skipped};
        const QString type = shortNameOf(*m_receiver);
        const Subject cell{javaName(m_receiver->name), m_call.slot};
        if (m_call.binding == Binding::Vtable)
            return {Text::tr("vtable"), type, cell, rowsAround(m_receiver->vtable),
                    Text::tr("Slot %1 of the vtable of %2 is read. No name is compared.").arg(slot(), type)};
        const QString interface = shortName(m_call.slot.interface);
        const QString role = Text::tr("itable for %1").arg(interface);
        if (!itable())
            return {role, type, {cell.className}, {}, Text::tr("%1 has no such itable.").arg(type), State::Failed};
        return {role, type, cell, rowsAround(itable()->methods),
                Text::tr("The itables of %1 are scanned for that of %2 (%3 looked at). Then its slot %4 is read.")
                    .arg(type, interface, itablesScanned(), slot())};
    }

    /// The error that the interpreter will throw, from the functions that it uses.
    std::optional<JavaError> failure() const {
        if (needsReceiver() && !m_receiver)
            return JavaError{thrown::NullPointer};
        if (m_call.target && (m_call.target->flags.isAbstract() || m_call.target->isOverpass()))
            return abstractMethodError(*m_call.target, m_receiver);
        if (m_call.target)
            return std::nullopt;
        return selectionError(*m_receiver, *m_call.resolved);
    }

    CallStation target() const {
        if (const std::optional<JavaError> error = failure()) {
            const QString name = shortName(javaName(error->className));
            const QString message = error->message ? ": " + fromClassFile(*error->message) : ".";
            return {Text::tr("Target"),
                    Text::tr("throws"),
                    {},
                    {{{}, name, {}, true}},
                    Text::tr("The call throws %1").arg(name) + message,
                    State::Failed};
        }
        const Method& method = *m_call.target;
        CallStation station{
            Text::tr("Target"), shortNameOf(*method.owner), {javaName(method.owner->name)}, {rowOf(method)}};
        station.rows.front().isTaken = true;
        if (isStaticallyBound())
            station.explanation = Text::tr("%1 runs. The call is bound statically (%2), so it skips the table.")
                                      .arg(titleOf(method), whyStaticallyBound());
        else
            station.explanation = Text::tr("%1 runs. The static type %2 gave the slot, and the receiver’s class %3 "
                                           "gave the table.")
                                      .arg(titleOf(method), shortNameOf(*m_call.named), shortNameOf(*m_receiver));
        if (method.flags.has(Access::Bridge))
            station.rows.push_back({{}, Text::tr("a bridge")});
        return station;
    }

    const Sight& m_sight;
    const Call& m_call;
    Instruction m_instruction;
    const Class* m_receiver;
};

} // namespace

CallSnapshot readCallWalk(const Sight& sight, const Call& call) {
    return CallWalkReader(sight, call).read();
}

} // namespace jvmscope
