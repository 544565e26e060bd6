#include "app/RunCommand.h"
#include "app/Subcommands.h"
#include "classfile/Descriptor.h"
#include "interpreter/Scheduler.h"
#include "interpreter/Vm.h"
#include "model/Text.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

namespace jvmscope {
namespace {

QString tracedClass(std::string_view internalName) {
    return fromClassFile(toBinaryName(internalName));
}

template <typename Enum>
QString tracedWord(Enum value, std::initializer_list<const char*> words) {
    return QStringList(words.begin(), words.end()).value(raw(value));
}

template <typename HeapEvent>
QJsonObject tracedObject(const char* name, const HeapEvent& event, QJsonObject fields) {
    fields["event"] = name;
    fields["class"] = tracedClass(event.className);
    fields["object"] = static_cast<qint64>(event.object);
    return fields;
}

QJsonObject fieldsOf(const PhaseEvent& event) {
    QJsonObject fields{
        {"event", "phase"},
        {"class", tracedClass(event.className)},
        {"phase", tracedWord(event.phase, {"load", "verify", "prepare", "resolve", "initialize"})},
        {"edge", tracedWord(event.edge, {"begin", "end", "fail"})},
        {"cause", tracedWord(event.trigger, {"boot", "main class", "new", "static call", "static field", "subclass",
                                             "implementer", "reflection", "method handle", "verification",
                                             "array element", "reference", "loader", "nest host"})},
        {"loader", toText(event.loader)}};
    if (!event.subject.empty())
        fields["subject"] = tracedClass(event.subject);
    if (event.phase == Phase::Resolve)
        fields["index"] = event.poolIndex;
    if (!event.question.from.empty())
        fields["question"] =
            QJsonObject{{"from", tracedClass(event.question.from)}, {"to", tracedClass(event.question.to)}};
    if (event.edge == Edge::Fail)
        fields["error"] = tracedClass(event.error);
    return fields;
}

QJsonObject fieldsOf(const LoaderEvent& event) {
    return {{"event", "request"},
            {"class", tracedClass(event.className)},
            {"loader", toText(event.loader)},
            {"stop", tracedWord(event.kind, {"asked", "answered", "refused"})}};
}

QJsonObject fieldsOf(const InitWaitEvent& event) {
    return {{"event", "await"}, {"class", tracedClass(event.className)}, {"holder", toText(event.holder)}};
}

QJsonObject fieldsOf(const AllocateEvent& event) {
    QJsonObject fields =
        tracedObject("allocate", event, {{"address", qint64{event.address}}, {"size", qint64{event.size}}});
    if (event.staleTop)
        fields["staleTop"] = qint64{*event.staleTop};
    return fields;
}

QJsonObject fieldsOf(const FreeEvent& event) {
    return tracedObject("free", event, {{"address", qint64{event.address}}, {"size", qint64{event.size}}});
}

QJsonObject fieldsOf(const MoveEvent& event) {
    return tracedObject("move", event, {{"from", qint64{event.from}}, {"to", qint64{event.to}}});
}

QJsonObject fieldsOf(const LockEvent& event) {
    return tracedObject("lock", event,
                        {{"change", tracedWord(event.change, {"enter", "exit", "block", "wait", "inflate"})}});
}

QJsonObject fieldsOf(const GcEvent& event) {
    return {{"event", "gc"},
            {"number", qint64{event.number}},
            {"cause", tracedWord(event.cause, {"allocation failure", "System.gc", "user", "stress"})},
            {"minor", event.isMinor},
            {"usedBefore", qint64{event.usedBefore}},
            {"usedAfter", qint64{event.usedAfter}},
            {"capacity", qint64{event.capacity}}};
}

QJsonObject fieldsOf(const DispatchEvent& event) {
    QJsonObject fields{{"event", "dispatch"},
                       {"binding", tracedWord(event.binding, {"static", "vtable", "itable"})},
                       {"class", tracedClass(event.resolvedClass)},
                       {"method", fromClassFile(event.method)},
                       {"descriptor", fromClassFile(event.descriptor)},
                       {"target", tracedClass(event.targetClass)}};
    if (!event.receiverClass.empty())
        fields["receiver"] = tracedClass(event.receiverClass);
    if (event.binding != Binding::Static)
        fields["slot"] = qint64{event.slot};
    return fields;
}

QJsonObject fieldsOf(const ThrowEvent& event) {
    return {{"event", "throw"}, {"class", tracedClass(event.className)}};
}

/// Only the main thread runs while the machine boots.
QString tracedThread(ThreadId id, const Machine* machine) {
    if (!machine)
        return "main";
    const Scheduler& scheduler = machine->vm().scheduler;
    const auto thread = scheduler.threads().find(id);
    return thread == scheduler.threads().end() ? QString() : toText(scheduler.nameOf(*thread->second));
}

int traceToFile(const Invocation& invocation) {
    if (!invocation.own.contains("-o"))
        return complain(Text::tr("trace needs -o FILE"), exitWrongCall);
    QFile file(invocation.own["-o"]);
    const auto cannotWrite = [&file] {
        return complain(Text::tr("cannot write %1: %2").arg(file.fileName(), file.errorString()));
    };
    if (!file.open(QIODevice::WriteOnly))
        return cannotWrite();
    const bool all = invocation.own.contains("--all");
    Launch launch = invocation.launch;
    launch.options.heap.record = true; // It numbers the objects.
    bool whole = true;
    const int status = runToTheEnd(launch, [&](const Event& event, const Machine* machine) {
        if (!all && event.origin != Origin::Program)
            return;
        QJsonObject fields = std::visit([](const auto& detail) { return fieldsOf(detail); }, event.detail);
        fields["step"] = static_cast<qint64>(event.moment.step);
        fields["thread"] = tracedThread(event.thread, machine);
        if (event.place.line != 0)
            fields["at"] = fromClassFile(event.place.sourceFile) + ':' + digits(event.place.line);
        whole = whole && file.write(QJsonDocument(fields).toJson(QJsonDocument::Compact) + '\n') > 0;
    });
    return whole && file.flush() ? status : cannotWrite();
}

} // namespace

Subcommand traceCommand() {
    return {"trace",
            "[OPTIONS] -o FILE TARGET [ARGS...]",
            "Runs, and writes the events to FILE as JSON Lines.",
            Subcommand::Operands::Target,
            {{"-o", "FILE", "Where the events go"}, {"--all", nullptr, "Write the JDK's own events too"}},
            traceToFile};
}

} // namespace jvmscope
