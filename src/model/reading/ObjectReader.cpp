#include "interpreter/Roots.h"
#include "interpreter/Scheduler.h"
#include "interpreter/StackWalk.h"
#include "memory/Heap.h"
#include "memory/MarkWord.h"
#include "model/reading/Readers.h"

namespace jvmscope {
namespace {

using PartKind = ObjectPart::Kind;

QString hexText(std::uint64_t value, std::uint32_t width = 0) {
    return "0x" + QString::number(value, 16).rightJustified(width, '0');
}

/// The parts of one object; or, with a null address, of any instance of its class.
class PartsReader {
public:
    PartsReader(const Sight& sight, const Class& type, Address address)
        : m_sight(sight), m_profile(sight.catalog.linker().profile()), m_type(type), m_address(address) {}

    std::vector<ObjectPart> read() {
        addHeader();
        if (m_type.isArray())
            addElements();
        for (const Class* owner = &m_type; owner; owner = owner->super)
            for (const Field& field : owner->fields)
                if (!field.flags.isStatic())
                    add(raw(field.offset), field.type, shortNameOf(*owner) + '.' + fromClassFile(field.name), *owner,
                        typeName(field.descriptor));
        std::ranges::sort(m_parts, {}, &ObjectPart::offset);
        return withUnusedBytes();
    }

private:
    bool isLive() const { return m_address != Address::Null; }
    const std::byte* memory() const { return m_sight.vm->objects.at(m_address); }
    std::uint32_t length() const { return isLive() && m_type.isArray() ? m_sight.vm->objects.lengthOf(m_address) : 0; }

    void addHeader() {
        const QString state = isLive() ? toText(MarkWord::load(m_profile, memory()).stateName()) : QString();
        const ShownValue pointer{shortNameOf(m_type), javaName(m_type.name)};
        if (m_profile.hasClassInMark()) {
            m_parts.push_back({PartKind::Header, 0, m_profile.markSize, Text::tr("mark and class"), {}, {}, pointer});
        } else {
            m_parts.push_back({PartKind::Header, 0, m_profile.markSize, Text::tr("mark word"), {}, {}, {state}});
            m_parts.push_back({PartKind::Header, m_profile.classOffset, 4, Text::tr("class pointer"), {}, {}, pointer});
        }
        if (m_type.isArray())
            m_parts.push_back(
                {PartKind::Header, m_profile.lengthOffset(), 4, Text::tr("length"), {}, {}, {digits(length())}});
    }

    void addElements() {
        constexpr std::uint32_t mostElements = 256;
        const auto offsetOf = [this](std::uint32_t index) {
            return m_type.elementsOffset + index * m_type.elementSize;
        };
        for (std::uint32_t index = 0; index < std::min(length(), mostElements); ++index)
            add(offsetOf(index), m_type.component->basicType, '[' + digits(index) + ']', m_type,
                typeName(m_type.name.substr(1)));
        if (length() > mostElements)
            m_parts.push_back({PartKind::Field, offsetOf(mostElements), (length() - mostElements) * m_type.elementSize,
                               Text::tr("%1 more").arg(length() - mostElements), javaName(m_type.name)});
    }

    void add(std::uint32_t offset, BasicType type, const QString& label, const Class& owner, const QString& typeText) {
        const ShownValue value =
            isLive() ? m_sight.show(type, loadValue(memory() + offset, type)) : ShownValue{typeText};
        m_parts.push_back({PartKind::Field, offset, sizeOf(type), label, javaName(owner.name), typeText, value});
    }

    std::vector<ObjectPart> withUnusedBytes() const {
        std::vector<ObjectPart> all;
        std::uint32_t end = 0;
        const auto fillTo = [&](std::uint32_t offset, const QString& label) {
            if (offset > end)
                all.push_back({PartKind::Unused, end, offset - end, label});
        };
        for (const ObjectPart& part : m_parts) {
            fillTo(part.offset, Text::tr("gap"));
            all.push_back(part);
            end = part.offset + part.size;
        }
        fillTo(static_cast<std::uint32_t>(m_type.objectSize(length())), Text::tr("padding"));
        return all;
    }

    const Sight& m_sight;
    const Profile& m_profile;
    const Class& m_type;
    Address m_address;
    std::vector<ObjectPart> m_parts;
};

void readMarkWord(ObjectSnapshot& snapshot, const Profile& profile, const MarkWord& word) {
    snapshot.markWord = hexText(word.bits(), 2 * profile.markSize);
    for (const MarkField& field : word.fields()) {
        const std::uint64_t value = field.read(word.bits());
        const bool isUnused = field.name == "unused";
        const QString text = field.name == "hash" && value == 0 ? Text::tr("not yet")
                             : field.width > 4                  ? hexText(value)
                             : field.width > 2                  ? digits(value)
                                               : QString::number(value, 2).rightJustified(field.width, '0');
        snapshot.markFields.push_back(
            {isUnused ? QString() : toText(field.name), isUnused ? QString() : text, static_cast<int>(field.width)});
    }
}

QString rootText(const Sight& sight, const void* root) {
    for (const auto& [id, thread] : sight.vm->scheduler.threads()) {
        for (StackWalk walk(*sight.vm, *thread); walk; walk.next()) {
            const Method& method = *walk->method;
            if (root < walk->locals || root >= thread->stackEnd() || root < thread->stack.data())
                continue;
            const auto slot = static_cast<std::size_t>(static_cast<const Slot*>(root) - walk->locals);
            const QString owner = shortNameOf(*method.owner) + '.' + fromClassFile(method.name);
            if (slot >= method.localCount)
                return Text::tr("the operand stack of %1").arg(owner);
            const QString name = localName(method, slot, walk->pc);
            return Text::tr("local %1 of %2")
                .arg(name.isEmpty() ? digits(slot) : digits(slot) + " (" + name + ')', owner);
        }
    }
    for (const Class* type : sight.vm->linker.classes())
        for (const Field& field : type->fields)
            if (field.flags.isStatic() && !type->statics.empty() && type->statics.data() + raw(field.offset) == root)
                return Text::tr("the static field %1.%2").arg(shortNameOf(*type), fromClassFile(field.name));
    return Text::tr("the JVM itself");
}

QString rootPathText(const Sight& sight, const RootPath& path) {
    constexpr std::size_t mostLinks = 4;
    QStringList steps{rootText(sight, path.root)};
    if (path.links.size() > mostLinks)
        steps << "…";
    for (const RootPath::Link& link : std::span(path.links).last(std::min(mostLinks, path.links.size())))
        steps << sight.show(link.holder).text;
    return steps.join(" → ");
}

ObjectSnapshot readInstance(const Sight& sight, const ObjectKey& key) {
    const Heap& heap = sight.vm->heap;
    const bool numbered = key.number != ObjectNumber{};
    const Address address = numbered ? heap.addressOf(key.number) : key.address;
    VmRoots roots(*sight.vm);
    const std::optional<RootPath> path = address == Address::Null ? std::nullopt : heap.pathFromRoot(address, roots);
    if (!numbered && (!path || sight.vm->classOf(address).id != key.type))
        return {.title = Text::tr("A JDK object"), .remark = Text::tr("It is not in use at this step.")};
    if (address == Address::Null)
        return {.title = Text::tr("Object #%1").arg(digits(key.number)),
                .remark = raw(key.number) > heap.objectsBorn() ? Text::tr("It is not born yet at this step.")
                                                               : Text::tr("It has been collected by this step.")};
    const ShownValue value = sight.show(address);
    const QString size = byteCount(sight.vm->objects.sizeOf(address));
    ObjectSnapshot snapshot{.className = value.className,
                            .title = value.text,
                            .object = key,
                            .place = size,
                            .parts = PartsReader(sight, sight.vm->classOf(address), address).read()};
    if (!numbered)
        snapshot.remark = Text::tr("In the system space, with the JDK’s own objects.");
    else
        snapshot.place = Text::tr("%1 at %2").arg(size, digits(raw(address) - raw(heap.programStart())));
    if (const std::optional<Birth> birth = numbered ? heap.birthOf(key.number) : std::nullopt) {
        snapshot.birth = birth->moment.step;
        snapshot.remark = Text::tr("born at step %1").arg(digits(birth->moment.step));
        if (birth->place.line != 0)
            snapshot.remark += ", " + fromClassFile(birth->place.sourceFile) + ':' + digits(birth->place.line);
    }
    readMarkWord(snapshot, heap.profile(), MarkWord::load(heap.profile(), sight.vm->objects.at(address)));
    snapshot.keptAliveBy =
        path ? rootPathText(sight, *path) : Text::tr("Nothing. It is garbage, and the next collection frees it.");
    return snapshot;
}

ObjectSnapshot readLayout(const Sight& sight, const QString& className) {
    ObjectSnapshot snapshot{.className = className, .title = shortName(className)};
    const auto type = sight.loaded(internalName(className));
    if (!type) {
        snapshot.remark = explainRefusal(sight.program, className, type.error());
    } else if ((*type)->isInterface()) {
        snapshot.remark = Text::tr("An interface has no instances, and adds no bytes to those of its implementers.");
    } else {
        snapshot.place = byteCount((*type)->objectSize(0));
        snapshot.remark = Text::tr("The layout of any instance.");
        snapshot.parts = PartsReader(sight, **type, Address::Null).read();
    }
    return snapshot;
}

std::optional<ObjectKey> newestInstance(const HeapSnapshot& heap, const QString& className) {
    const qsizetype type = heap.types.indexOf(className);
    ObjectNumber newest{};
    for (const LaneSnapshot& lane : heap.lanes)
        for (const HeapObject& object : lane.objects)
            if (lane.real && (className.isEmpty() || object.type == type))
                newest = std::max(newest, object.number);
    return newest == ObjectNumber{} ? std::nullopt : std::optional(ObjectKey{newest});
}

} // namespace

ObjectSnapshot readObject(const Sight& sight, const HeapSnapshot& heap, const QString& fallback) {
    const Focus& focus = sight.focus;
    const std::optional<ObjectKey> key = focus.inspected ? focus.inspected
                                         : focus.object  ? focus.object
                                                         : newestInstance(heap, focus.className);
    if (key && sight.vm)
        return readInstance(sight, *key);
    const QString className = focus.className.isEmpty() ? fallback : focus.className;
    return className.isEmpty() ? ObjectSnapshot{} : readLayout(sight, className);
}

} // namespace jvmscope
