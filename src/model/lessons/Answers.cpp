#include "model/lessons/Answers.h"

#include "interpreter/StackWalk.h"
#include "memory/Heap.h"
#include "memory/MarkWord.h"
#include "model/Explorer.h"
#include "model/narration/Narration.h"
#include "model/reading/objects/ObjectReaders.h"

#include <QRegularExpression>

namespace jvmscope {
namespace {

struct Inquiry {
    Sight sight;
    Snapshot snapshot;
    QString subject; ///< What follows the first word.
    std::size_t printedBefore = 0;
};

using Answer = std::optional<QString>;

const Field* fieldNamed(const Class* type, const QString& name) {
    for (; type; type = type->super)
        if (const Field* field = type->declaredField(name.toStdString()))
            return field;
    return nullptr;
}

Address addressOf(const Sight& sight, const std::optional<ShownValue>& value) {
    if (!value || !value->object)
        return Address::Null;
    const ObjectKey& key = *value->object;
    return key.number == ObjectNumber{} ? key.address : sight.vm->heap.addressOf(key.number);
}

std::optional<ShownValue> localNamed(const Snapshot& snapshot, const QString& name) {
    for (const FrameSnapshot& frame : snapshot.stack.frames)
        for (const ShownLocal& local : frame.locals)
            if (local.name == name)
                return local.value;
    return std::nullopt;
}

std::optional<ShownValue> staticNamed(const Sight& sight, const QString& className, const QString& name) {
    const Field* field = fieldNamed(sight.inMachine(internalName(className)), name);
    if (!field || !field->flags.isStatic() || field->owner->statics.empty())
        return std::nullopt;
    return sight.show(field->type, loadValue(field->owner->statics.data() + raw(field->offset), field->type));
}

std::optional<ShownValue> variableOf(const Inquiry& inquiry) {
    const Sight& sight = inquiry.sight;
    QStringList names = inquiry.subject.split('.');
    const QString first = names.takeFirst();
    std::optional<ShownValue> value = localNamed(inquiry.snapshot, first);
    if (!value && !names.isEmpty())
        value = staticNamed(sight, first, names.takeFirst());
    for (const QString& name : names) {
        const Address object = addressOf(sight, value);
        const Field* field = object == Address::Null ? nullptr : fieldNamed(&sight.vm->classOf(object), name);
        if (!field || field->flags.isStatic())
            return std::nullopt;
        value =
            sight.show(field->type, loadValue(Object(*sight.vm, object).memory() + raw(field->offset), field->type));
    }
    return value;
}

/// The class of "Cat.legs".
const Class* ownerOf(const Inquiry& inquiry) {
    return inquiry.sight.linked(internalName(inquiry.subject.section('.', 0, -2))).value_or(nullptr);
}

Answer answerOutput(const Inquiry& inquiry) {
    const Machine& machine = *inquiry.sight.machine;
    std::string printed;
    for (std::size_t piece = inquiry.printedBefore; piece < machine.transcriptSoFar(); ++piece)
        printed += machine.transcript()[piece].bytes;
    return printed.empty() ? Text::tr("nothing") : toText(printed).trimmed().replace('\n', ", ");
}

Answer answerValue(const Inquiry& inquiry) {
    const auto value = variableOf(inquiry);
    return value ? Answer(value->text) : std::nullopt;
}

Answer answerInstruction(const Inquiry& inquiry) {
    const auto next = nextInstruction(inquiry.sight);
    return next ? Answer(toText(infoOf(next->opcode).mnemonic)) : std::nullopt;
}

Answer answerTarget(const Inquiry& inquiry) {
    const auto call = pendingCall(inquiry.sight);
    return call && call->target ? Answer(titleOf(*call->target)) : std::nullopt;
}

Answer answerSlot(const Inquiry& inquiry) {
    const Class* type = ownerOf(inquiry);
    if (!type)
        return std::nullopt;
    QStringList indexes;
    for (std::size_t index = 0; index < type->vtable.size(); ++index)
        if (fromClassFile(type->vtable[index]->name) == inquiry.subject.section('.', -1))
            indexes << digits(index);
    return indexes.isEmpty() ? Text::tr("none") : indexes.join(", ");
}

Answer answerState(const Inquiry& inquiry) {
    const HierarchySnapshot& hierarchy = inquiry.snapshot.hierarchy;
    std::vector<ClassNode> nodes = hierarchy.classes;
    nodes.insert(nodes.end(), hierarchy.interfaces.begin(), hierarchy.interfaces.end());
    const auto node = std::ranges::find(nodes, inquiry.subject, &ClassNode::name);
    return node == nodes.end() ? std::nullopt : Answer(node->state);
}

template <Phase phase>
Answer answerCause(const Inquiry& inquiry) {
    for (const Event& event : inquiry.sight.machine->events()) {
        const auto* each = std::get_if<PhaseEvent>(&event.detail);
        if (each && each->phase == phase && javaName(each->className) == inquiry.subject)
            return causeWord(*each);
    }
    return std::nullopt;
}

Answer answerSize(const Inquiry& inquiry) {
    if (const Address object = addressOf(inquiry.sight, variableOf(inquiry)); object != Address::Null)
        return digits(inquiry.sight.vm->objects.sizeOf(object));
    const auto type = inquiry.sight.loaded(internalName(inquiry.subject));
    return type ? Answer(digits((*type)->objectSize(0))) : std::nullopt;
}

Answer answerOffset(const Inquiry& inquiry) {
    const Field* field = fieldNamed(ownerOf(inquiry), inquiry.subject.section('.', -1));
    return field && !field->flags.isStatic() ? Answer(digits(field->offset)) : std::nullopt;
}

Answer answerHeader(const Inquiry& inquiry) {
    return digits(inquiry.snapshot.heap.headerSize);
}

Answer answerCount(const Inquiry& inquiry) {
    const HeapSnapshot& heap = inquiry.snapshot.heap;
    const auto lane = std::ranges::find(heap.lanes, true, &LaneSnapshot::real);
    if (lane == heap.lanes.end())
        return std::nullopt;
    return digits(std::ranges::count_if(lane->objects, [&](const HeapObject& object) {
        return inquiry.subject.isEmpty() || heap.types.at(object.type) == inquiry.subject;
    }));
}

Answer answerLargestGap(const Inquiry& inquiry) {
    const std::vector<LaneSnapshot>& lanes = inquiry.snapshot.heap.lanes;
    const std::size_t lane = inquiry.subject.toUInt();
    return lane >= 1 && lane <= lanes.size() ? Answer(digits(lanes[lane - 1].largestGap)) : std::nullopt;
}

template <QString (*read)(const Vm& vm, Address object)>
Answer answerOfObject(const Inquiry& inquiry) {
    const Address object = addressOf(inquiry.sight, variableOf(inquiry));
    return object == Address::Null ? std::nullopt : Answer(read(*inquiry.sight.vm, object));
}

QString lockStateOf(const Vm& vm, Address object) {
    return markStateName(MarkWord::load(vm.heap.profile(), Object(vm, object).memory()));
}

QString ageOf(const Vm& vm, Address object) {
    return digits(MarkWord::load(vm.heap.profile(), Object(vm, object).memory()).age());
}

QString heapOffsetOf(const Vm& vm, Address object) {
    return digits(raw(vm.objects.bodyOf(object)) - raw(vm.heap.programStart()));
}

const QMap<QString, Answer (*)(const Inquiry&)>& answerReaders() {
    static const QMap<QString, Answer (*)(const Inquiry&)> readers{
        {"output", answerOutput},
        {"value", answerValue},
        {"instruction", answerInstruction},
        {"target", answerTarget},
        {"slot", answerSlot},
        {"state", answerState},
        {"why-loaded", answerCause<Phase::Load>},
        {"why-initialized", answerCause<Phase::Initialize>},
        {"size", answerSize},
        {"offset", answerOffset},
        {"header", answerHeader},
        {"count", answerCount},
        {"largest-gap", answerLargestGap},
        {"lock", answerOfObject<lockStateOf>},
        {"age", answerOfObject<ageOf>},
        {"address", answerOfObject<heapOffsetOf>},
    };
    return readers;
}

Inquiry inquiryAbout(Explorer& explorer, const QString& subject, std::size_t printedBefore = 0) {
    static const Focus none;
    return {Sight(explorer.program(), explorer.catalog(), explorer.machine(), none), explorer.snapshot(none), subject,
            printedBefore};
}

} // namespace

Result<void> checkReading(const QString& reading) {
    if (answerReaders().contains(reading.section(' ', 0, 0)))
        return {};
    return refusal(Text::tr("an answer starts with one of: %1").arg(answerReaders().keys().join(", ")));
}

Result<QString> readAnswer(Explorer& explorer, const QString& reading, std::size_t printedBefore) {
    return checkReading(reading).and_then([&]() -> Result<QString> {
        const auto read = answerReaders().value(reading.section(' ', 0, 0));
        if (const Answer answer = read(inquiryAbout(explorer, reading.section(' ', 1).trimmed(), printedBefore)))
            return *answer;
        return refusal(Text::tr("the machine has no “%1” at step %2").arg(reading, digits(explorer.step())));
    });
}

Result<ShownValue> readVariable(Explorer& explorer, const QString& name) {
    if (const auto value = variableOf(inquiryAbout(explorer, name)))
        return *value;
    return refusal(Text::tr("the machine has no “%1” at step %2").arg(name, digits(explorer.step())));
}

QString choiceText(const QString& reading, const QString& choice) {
    static const QStringList worded{"state", "lock", "slot", "why-loaded", "why-initialized"};
    const bool isOurs = worded.contains(reading.section(' ', 0, 0)) || (reading == "output" && choice == "nothing");
    return isOurs ? Text::tr(choice.toUtf8().constData()) : choice;
}

bool isSameAnswer(const QString& guess, const QString& answer) {
    static const QRegularExpression trifles(R"([\s"“”,，]|\(\))");
    return QString(guess).remove(trifles).compare(QString(answer).remove(trifles), Qt::CaseInsensitive) == 0;
}

} // namespace jvmscope
