#include "classfile/Instruction.h"
#include "interpreter/Scheduler.h"
#include "interpreter/StackWalk.h"
#include "model/reading/objects/ObjectReaders.h"

namespace jvmscope {
namespace {

using StageState = CreationStage::State;

QString wayText(CreationWay way, const Class& type) {
    switch (way) {
    case CreationWay::Instruction:
        return type.isArray() ? Text::tr("Made by new. An array has no constructor.") : Text::tr("Made by new.");
    case CreationWay::Reflection:
        return type.isArray() ? Text::tr("Made by reflection. An array has no constructor.")
                              : Text::tr("Made by reflection, which runs a constructor.");
    case CreationWay::Clone:
        return Text::tr("Made by clone. No constructor runs: the bytes are copied, so both share their referents.");
    case CreationWay::Deserialization: return Text::tr("Made by deserialization.");
    case CreationWay::MethodHandle: return Text::tr("Made by a method handle, which runs a constructor.");
    case CreationWay::Unsafe: return Text::tr("Made by Unsafe. No constructor runs.");
    case CreationWay::Jvm: return Text::tr("Made by the JVM itself.");
    }
    return {};
}

/// The class whose constructor deserialization calls (Java Object Serialization Specification, 3.1).
const Class& constructedByStream(const Class& type) {
    const auto implements = [](const Class& each, std::string_view name) {
        return std::ranges::find(each.allInterfaces, name, &Class::name) != each.allInterfaces.end();
    };
    const Class* found = &type;
    if (!implements(type, "java/io/Externalizable") && type.super->name != "java/lang/Record")
        while (implements(*found, "java/io/Serializable"))
            found = found->super;
    return *found;
}

/// Whether the frame is between the `new` at that pc and the call of the constructor that belongs to it.
bool awaitsConstructor(const Frame& frame, std::uint32_t newPc) {
    const Bytes code = frame.method->code()->bytes;
    int open = 0;
    for (std::uint32_t pc = newPc; pc < frame.pc;) {
        const Instruction instruction = decodeInstruction(code, pc);
        if (instruction.opcode == Opcode::New)
            ++open;
        else if (instruction.opcode == Opcode::InvokeSpecial &&
                 frame.method->owner->file->pool.memberRef(instruction.poolIndex()).name == "<init>")
            --open;
        if (open == 0)
            return false;
        pc = instruction.nextPc();
    }
    return open > 0;
}

StageState constructorState(const Sight& sight, Address object, const Birth& birth) {
    constexpr int mostFrames = 1000;
    const auto thread = sight.vm->scheduler.threads().find(birth.thread);
    if (thread == sight.vm->scheduler.threads().end())
        return StageState::Done;
    int frames = 0;
    for (StackWalk walk(*sight.vm, *thread->second); walk && ++frames < mostFrames; walk.next()) {
        const Method& method = *walk->method;
        if (method.isConstructor() && fromSlot<Address>(walk.slot(0)) == object)
            return StageState::Running;
        if (method.owner->name != birth.place.className || method.name != birth.place.method ||
            method.descriptor != birth.place.descriptor || !method.code() || !awaitsConstructor(*walk, birth.place.pc))
            continue;
        const std::vector<SlotType> types = walk.slotTypes();
        for (std::size_t slot = method.localCount; slot < types.size(); ++slot)
            if (types[slot] == SlotType::Reference && fromSlot<Address>(walk.slot(slot)) == object)
                return StageState::Ahead;
    }
    return StageState::Done;
}

CreationStage constructorStage(const Sight& sight, Address object, const Birth& birth) {
    const Class& type = sight.vm->classOf(object);
    if (type.isArray() || birth.way == CreationWay::Clone || birth.way == CreationWay::Unsafe)
        return {"<init>", Text::tr("No constructor runs."), StageState::Skipped};
    if (birth.way == CreationWay::Deserialization)
        if (const Class& constructed = constructedByStream(type); &constructed != &type)
            return {"<init>",
                    Text::tr("Only the constructor of %1 runs, the first superclass that is not serializable.")
                        .arg(shortNameOf(constructed)),
                    StageState::Skipped};
    const StageState state = constructorState(sight, object, birth);
    return {"<init>",
            state == StageState::Ahead     ? Text::tr("No constructor has run yet, so all fields are zero.")
            : state == StageState::Running ? Text::tr("A constructor is running.")
                                           : Text::tr("The constructor has ended."),
            state};
}

} // namespace

void readCreation(const Sight& sight, Address object, const Birth& birth, ObjectSnapshot& snapshot) {
    const Class& type = sight.vm->classOf(object);
    const std::uint32_t header = sight.vm->linker.profile().headerSize() + (type.isArray() ? 4 : 0);
    const std::uint32_t size = sight.vm->objects.sizeOf(object);
    const CreationStage constructor = constructorStage(sight, object, birth);
    snapshot.madeBy = wayText(birth.way, type);
    if (birth.way == CreationWay::Deserialization || constructor.state == StageState::Ahead ||
        constructor.state == StageState::Running)
        snapshot.madeBy += ' ' + constructor.detail;
    snapshot.creation = {
        {Text::tr("class check"),
         (type.isArray() ? Text::tr("%1 must be resolved. With the length, that gives the size: %2.")
                         : Text::tr("%1 must be loaded, linked and initialized. That gives the size: %2."))
             .arg(shortNameOf(type), byteCount(size))},
        {Text::tr("allocate"),
         Text::tr("%1 are taken from the heap. They still hold whatever was there.").arg(byteCount(size))},
        {Text::tr("zero"), Text::tr("The %1 after the header are set to zero, which gives all default values.")
                               .arg(byteCount(size - header))},
        {Text::tr("header"),
         Text::tr("The %1 of the header are written. To the JVM, the object is now whole.").arg(byteCount(header))},
        constructor};
    const Profile& profile = sight.vm->linker.profile();
    const MarkWord mark = MarkWord::load(profile, reinterpret_cast<const std::byte*>(&type.firstWord));
    snapshot.newbornParts = readNewbornParts(sight, object);
    snapshot.newbornMarkWord = hexText(mark.bits(), 2 * profile.markSize);
    snapshot.newbornMarkFields = describeMark(mark).fields;
}

} // namespace jvmscope
