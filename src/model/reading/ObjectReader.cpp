#include "interpreter/Roots.h"
#include "interpreter/Scheduler.h"
#include "interpreter/StackWalk.h"
#include "memory/Heap.h"
#include "model/Launch.h"
#include "model/reading/objects/Contents.h"
#include "model/reading/objects/ObjectReaders.h"

namespace jvmscope {
namespace {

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

QString linkText(const Sight& sight, const RootPath::Link& link) {
    const Class& type = sight.vm->classOf(link.holder);
    if (type.isArray())
        return '[' + digits((raw(link.offset) - type.elementsOffset) / type.elementSize) + ']';
    for (const Class* owner = &type; owner; owner = owner->super)
        for (const Field& field : owner->fields)
            if (!field.flags.isStatic() && field.offset == link.offset)
                return '.' + fromClassFile(field.name);
    return {};
}

/// Of a long path, both ends.
std::vector<PathLink> readPath(const Sight& sight, const RootPath& path) {
    constexpr std::size_t atEachEnd = 3;
    const std::size_t length = path.links.size();
    std::vector<PathLink> links;
    for (std::size_t index = 0; index < length; ++index) {
        if (index == atEachEnd && length > 2 * atEachEnd + 1) {
            links.push_back({{Text::tr("… %1 more").arg(length - 2 * atEachEnd)}});
            index = length - atEachEnd;
        }
        links.push_back({sight.show(path.links[index].holder), linkText(sight, path.links[index])});
    }
    return links;
}

ObjectSnapshot readInstance(const Sight& sight, const ObjectKey& key, Address address) {
    const Heap& heap = sight.vm->heap;
    const bool numbered = key.number != ObjectNumber{};
    if (!numbered && address == Address::Null)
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
                            .parts = readParts(sight, address)};
    snapshot.reading = readingBeyondName(sight, address);
    if (!numbered)
        snapshot.remark = Text::tr("In the system space, with the JDK’s own objects.");
    else
        snapshot.place =
            Text::tr("%1 at %2").arg(size, digits(raw(heap.objects().bodyOf(address)) - raw(heap.programStart())));
    if (const std::optional<Birth> birth = numbered ? heap.birthOf(key.number) : std::nullopt) {
        snapshot.birth = birth->moment.step;
        snapshot.remark = Text::tr("born at step %1").arg(digits(birth->moment.step));
        if (birth->place.line != 0)
            snapshot.remark += ", " + fromClassFile(birth->place.sourceFile) + ':' + digits(birth->place.line);
        readCreation(sight, address, *birth, snapshot);
    }
    const MarkWord mark = MarkWord::load(heap.profile(), Object(*sight.vm, address).memory());
    snapshot.markWord = hexText(mark.bits(), 2 * heap.profile().markSize);
    snapshot.markFields = describeMark(mark).fields;
    VmRoots roots(*sight.vm);
    const std::optional<RootPath> path = heap.pathFromRoot(address, roots);
    if (path)
        snapshot.path = readPath(sight, *path);
    snapshot.keptAliveBy =
        path ? rootText(sight, path->root) : Text::tr("Nothing. It is garbage, and the next collection frees it.");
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
        snapshot.parts = readParts(sight, **type, 0, sight.catalog.linker().profile());
    }
    return snapshot;
}

/// Of the object's class; without an object, of the class that is named.
ProfilesSnapshot readProfiles(const Sight& sight, Address object, const QString& className) {
    const Class* type = object != Address::Null ? &sight.vm->classOf(object)
                        : className.isEmpty()   ? nullptr
                                                : sight.loaded(internalName(className)).value_or(nullptr);
    if (!type || type->isInterface())
        return {};
    const std::uint32_t length = object != Address::Null && type->isArray() ? sight.vm->objects.lengthOf(object) : 0;
    ProfilesSnapshot all{javaName(type->name), shortNameOf(*type)};
    if (type->isArray())
        all.title.insert(all.title.indexOf('[') + 1, digits(length));
    for (const Class* owner = type; owner; owner = owner->super)
        if (owner->provenance == Provenance::Jdk && owner->layout.hasFields)
            all.remark = Text::tr("The JDK’s classes have the fields of the JDK in use in every column.");
    for (const Profile& profile : profiles) {
        std::vector<ObjectPart> parts = readParts(sight, *type, length, profile);
        const std::uint32_t size = parts.back().offset + parts.back().size;
        all.columns.push_back(
            {titleOf(profile.kind), profile.kind == sight.catalog.linker().profile().kind, size, std::move(parts)});
    }
    return all;
}

std::optional<ObjectKey> newestInstance(const HeapSnapshot& heap, const QString& className) {
    const qsizetype type = heap.types.indexOf(className);
    const auto lane = std::ranges::find_if(heap.lanes, &LaneSnapshot::real);
    if (lane == heap.lanes.end() || (type < 0 && !className.isEmpty()))
        return std::nullopt;
    for (auto index = lane->byBirth.rbegin(); index != lane->byBirth.rend(); ++index)
        if (const HeapObject& object = lane->objects[*index]; className.isEmpty() || object.type == type)
            return ObjectKey{object.number};
    return std::nullopt;
}

} // namespace

Address locate(const Sight& sight, const ObjectKey& key) {
    if (key.number != ObjectNumber{})
        return sight.vm->heap.addressOf(key.number);
    VmRoots roots(*sight.vm);
    const bool isThere =
        sight.vm->heap.pathFromRoot(key.address, roots) && sight.vm->classOf(key.address).id == key.type;
    return isThere ? key.address : Address::Null;
}

void readObjects(const Sight& sight, Snapshot& snapshot) {
    const Focus& focus = sight.focus;
    const std::optional<ObjectKey> key = focus.inspected ? focus.inspected
                                         : focus.object  ? focus.object
                                                         : newestInstance(snapshot.heap, focus.className);
    const QString className = focus.className.isEmpty() ? snapshot.tables.columns.value(0) : focus.className;
    const Address address = key && sight.vm ? locate(sight, *key) : Address::Null;
    if (key && sight.vm)
        snapshot.object = readInstance(sight, *key, address);
    else if (!className.isEmpty())
        snapshot.object = readLayout(sight, className);
    snapshot.layouts = readProfiles(sight, address, className);
    snapshot.mark = readMark(sight, address);
    if (!sight.vm)
        return;
    for (const ObjectKey& kept : focus.kept)
        snapshot.compared.push_back(readInstance(sight, kept, locate(sight, kept)));
    snapshot.graph = readGraph(sight);
    snapshot.areas = readAreas(sight);
}

} // namespace jvmscope
