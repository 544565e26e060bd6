#include "interpreter/StackWalk.h"
#include "model/dispatch/DispatchReaders.h"

namespace jvmscope {
namespace {

using Progress = ConstructionSnapshot::Progress;

/// Whether a constructor is past its super(...) or this(...): the first call of a constructor that no `new` is owed.
bool hasCalledSuper(const Frame& frame) {
    const Bytes code = frame.method->code()->bytes;
    const ConstantPool& pool = frame.method->owner->file->pool;
    int owed = 0;
    for (std::uint32_t pc = 0; pc < frame.pc;) {
        const std::optional<Instruction> instruction = checkedInstruction(code, pc);
        if (!instruction)
            break;
        const bool namesMethod = instruction->opcode == Opcode::InvokeSpecial &&
                                 pool.tag(instruction->poolIndex()) == ConstantTag::Methodref;
        if (instruction->opcode == Opcode::New)
            ++owed;
        else if (namesMethod && pool.memberRef(instruction->poolIndex()).name == "<init>" && owed-- == 0)
            return true;
        pc = instruction->nextPc();
    }
    return !frame.method->owner->super;
}

Address thisOf(const StackWalk& frame) {
    if (frame->method->flags.isStatic() || !frame->method->code())
        return Address::Null;
    const std::vector<SlotType> types = frame.slotTypes();
    return !types.empty() && types.front() == SlotType::Reference ? fromSlot<Address>(frame.slot(0)) : Address::Null;
}

class ConstructionReader {
public:
    explicit ConstructionReader(const Sight& sight) : m_sight(sight), m_access(pendingFieldAccess(sight)) {}

    ConstructionSnapshot read(const std::optional<Call>& call) {
        if (call && call->resolved->isConstructor() && isOfInterest(call->receiver))
            m_object = call->receiver;
        collectFrames();
        if (m_object == Address::Null)
            return {};
        ConstructionSnapshot result{m_sight.show(m_object), byteCount(m_sight.vm->objects.sizeOf(m_object))};
        for (const Class* owner : lineageOf(m_sight.vm->classOf(m_object)))
            result.layers.push_back(layerOf(*owner));
        result.explanation = explain(result);
        return result;
    }

private:
    bool isOfInterest(Address object) const {
        return object != Address::Null && (m_sight.focus.unfoldJdk || m_sight.vm->classOf(object).isProgramClass);
    }

    /// Unless a constructor is about to be called, the object is that of the innermost one.
    void collectFrames() {
        constexpr int deepestLook = 2000;
        std::vector<std::pair<Frame, Address>> frames;
        for (StackWalk walk(*m_sight.vm, *m_sight.thread()); walk && std::ssize(frames) < deepestLook; walk.next()) {
            const Address object = frames.emplace_back(*walk, thisOf(walk)).second;
            if (m_object == Address::Null && walk->method->isConstructor() && isOfInterest(object))
                m_object = object;
        }
        for (const auto& [frame, object] : frames) {
            if (object != m_object || object == Address::Null)
                continue;
            if (frame.method->isConstructor())
                m_constructors.push_back(frame);
            else if (m_constructors.empty())
                m_methods.push_back(frame.method);
        }
    }

    Progress progressOf(const Class& owner) const {
        if (m_constructors.empty())
            return Progress::NotCalled;
        const Frame& innermost = m_constructors.front();
        const bool isPastSuper = hasCalledSuper(innermost);
        if (&owner == innermost.method->owner)
            return isPastSuper ? Progress::Running : Progress::BeforeSuper;
        if (owner.depth > innermost.method->owner->depth)
            return Progress::AwaitsSuper;
        return isPastSuper ? Progress::Done : Progress::NotCalled;
    }

    ConstructionSnapshot::Layer layerOf(const Class& owner) const {
        ConstructionSnapshot::Layer layer{
            javaName(owner.name), {}, progressOf(owner), fieldsFrom(m_sight, owner, m_object, m_access)};
        const auto frame =
            std::ranges::find(m_constructors, &owner, [](const Frame& each) { return each.method->owner; });
        if (frame != m_constructors.end())
            layer.constructor = shortNameOf(owner) + parameterList(frame->method->descriptor);
        for (const Method* method : m_methods)
            if (method->owner == &owner && layer.progress == Progress::AwaitsSuper)
                layer.earlyMethod = titleOf(*method);
        return layer;
    }

    QString explain(const ConstructionSnapshot& result) const {
        const QString object = result.object.text;
        if (m_constructors.empty())
            return Text::tr("new has made one object, %1, with room for the fields of all its classes. They are zero, "
                            "and no constructor has run.")
                .arg(object);
        const QString running = shortNameOf(*m_constructors.front().method->owner);
        for (const auto& layer : result.layers) {
            const QString type = shortName(layer.className);
            const auto field = std::ranges::find_if(layer.fields, &SeenField::isAccessed);
            if (field != layer.fields.end() && m_access->isRead && layer.progress == Progress::AwaitsSuper)
                return Text::tr("This reads %1.%2 and gets %3: the constructor of %4 is still running, so %1’s field "
                                "initializers have not.")
                    .arg(type, field->name, field->value.text, running);
        }
        for (const auto& layer : result.layers)
            if (!layer.earlyMethod.isEmpty())
                return Text::tr("The constructor of %1 has called the override %2, too early: the object is a %3 from "
                                "the start, but that part of it is not initialized yet.")
                    .arg(running, layer.earlyMethod, shortName(layer.className));
        return hasCalledSuper(m_constructors.front())
                   ? Text::tr("The superclasses of %1 have done their part of %2. Its own field initializers run "
                              "next, then the body of its constructor.")
                         .arg(running, object)
                   : Text::tr("The constructor of %1 first calls another constructor, on the same object, %2.")
                         .arg(running, object);
    }

    const Sight& m_sight;
    std::optional<FieldAccess> m_access;
    Address m_object = Address::Null;
    std::vector<Frame> m_constructors;    ///< Of the object, the innermost first.
    std::vector<const Method*> m_methods; ///< What the innermost has called on the object.
};

} // namespace

ConstructionSnapshot readConstruction(const Sight& sight, const std::optional<Call>& call) {
    return sight.thread() ? ConstructionReader(sight).read(call) : ConstructionSnapshot{};
}

} // namespace jvmscope
