#include "classfile/ModifiedUtf8.h"
#include "interpreter/Scheduler.h"
#include "interpreter/StackWalk.h"
#include "interpreter/StringTable.h"
#include "memory/Heap.h"
#include "model/reading/objects/ObjectReaders.h"

namespace jvmscope {
namespace {

class AreasReader {
public:
    explicit AreasReader(const Sight& sight) : m_sight(sight), m_vm(*sight.vm) {}

    AreasSnapshot read() {
        readThreads();
        readClasses();
        m_areas.heapUsed = m_vm.heap.used();
        m_areas.heapCapacity = m_vm.heap.capacity();
        m_areas.heapInitial = m_vm.heap.options().initialSize;
        m_areas.heapLimit = m_vm.heap.options().maximumSize;
        m_areas.systemUsed = m_vm.heap.systemUsed();
        m_areas.stringCount = m_vm.strings.size();
        m_areas.classCount = m_vm.linker.classes().size();
        m_areas.metadataUsed = m_vm.arena.used().size();
        m_areas.metadataLimit = std::min(m_sight.machine->options().metaspaceLimit, metadataLimit);
        return m_areas;
    }

private:
    void list(Address address) {
        constexpr std::size_t mostListed = 8;
        constexpr std::int32_t longestLookedUp = 1 << 16;
        const Object object(m_vm, address);
        if (!object)
            return;
        const Object text = &object.type() == m_vm.known.string ? object.get(m_vm.known.stringValue) : Object();
        const bool isInterned = text && text.length() < longestLookedUp && m_vm.strings.find(object.utf16()) == object;
        std::vector<ShownValue>& listed = isInterned ? m_areas.strings : m_areas.objects;
        const ShownValue value = m_sight.show(address);
        if (listed.size() < mostListed && std::ranges::find(listed, value.object, &ShownValue::object) == listed.end())
            listed.push_back(value);
    }

    std::vector<AreaSlot> shown(const std::vector<std::pair<AreaSlot, Address>>& all) {
        constexpr std::size_t mostSlots = 6;
        std::vector<AreaSlot> values;
        for (const auto& [slot, referent] : std::span(all).first(std::min(mostSlots, all.size()))) {
            values.push_back(slot);
            list(referent);
        }
        if (all.size() > mostSlots)
            values.push_back({Text::tr("… %1 more").arg(all.size() - mostSlots)});
        return values;
    }

    AreaFrame readFrame(const StackWalk& walk, bool isInnermost) {
        const Method& method = *walk->method;
        AreaFrame frame{shortNameOf(*method.owner) + '.' + fromClassFile(method.name), javaName(method.owner->name)};
        frame.isNative = !method.code() || method.native;
        if (frame.isNative)
            return frame;
        if (!isInnermost)
            frame.place = Text::tr("resumes at pc %1")
                              .arg(walk->stage == Frame::Stage::Calling
                                       ? decodeInstruction(method.code()->bytes, walk->pc).nextPc()
                                       : walk->pc);
        frame.values = shown(slotsOf(m_sight, walk));
        return frame;
    }

    void readThread(const Thread& thread) {
        constexpr std::size_t mostFrames = 3;
        AreaThread area{.name = toText(m_vm.scheduler.nameOf(thread)),
                        .runsNext = &thread == m_vm.thread,
                        .stackUsed = static_cast<std::size_t>(thread.stackEnd() - thread.stack.data()) * sizeof(Slot),
                        .stackLimit = thread.stack.size_bytes()};
        std::size_t folded = 0;
        std::size_t unfolded = 0;
        const auto endFold = [&] {
            if (folded > 0)
                area.frames.push_back({Text::tr("frames not shown: %1").arg(std::exchange(folded, 0))});
        };
        for (StackWalk walk(m_vm, thread); walk; walk.next()) {
            const bool isInnermost = area.pc.isEmpty();
            const bool isNative = !walk->method->code() || walk->method->native;
            if (isInnermost) // JVMS 2.5.1
                area.pc = isNative ? Text::tr("pc undefined") : Text::tr("pc %1").arg(walk->pc);
            if (unfolded >= mostFrames || (m_sight.isFolded(*walk->method) && !(isInnermost && isNative))) {
                ++folded;
                continue;
            }
            endFold();
            ++unfolded;
            area.frames.push_back(readFrame(walk, isInnermost));
        }
        endFold();
        m_areas.threads.push_back(std::move(area));
    }

    void readThreads() {
        constexpr std::size_t mostThreads = 3;
        const Thread* running = m_sight.thread();
        if (!running)
            return;
        // In the order of their start, so that nothing jumps at a switch. The running one always has a place.
        for (const auto& [id, thread] : m_vm.scheduler.threads()) {
            const std::size_t room = mostThreads - (id < running->id ? 1 : 0);
            if (thread == running || (!thread->isService && m_areas.threads.size() < room))
                readThread(*thread);
            else
                ++m_areas.threadsLeftOut;
        }
    }

    void readClasses() {
        constexpr std::size_t mostClasses = 6;
        for (const Class* type : m_vm.linker.classes()) {
            if (!type->isProgramClass || !type->file || type->isHidden || m_areas.classes.size() == mostClasses)
                continue;
            const ConstantPool& pool = type->file->pool;
            std::size_t code = 0;
            for (const Method& method : type->methods)
                code += method.code() ? method.code()->bytes.size() : 0;
            m_areas.classes.push_back(
                {javaName(type->name),
                 Text::tr("%1 in the pool, %2 of code").arg(digits(pool.size() - 1), byteCount(code)),
                 shown(staticSlotsOf(m_sight, *type))});
            for (std::size_t index = 1; index < pool.size(); ++index)
                if (const auto entry = static_cast<PoolIndex>(index); pool.tag(entry) == ConstantTag::String)
                    list(m_vm.strings.find(decodeModifiedUtf8(pool.string(entry))).address());
        }
    }

    const Sight& m_sight;
    const Vm& m_vm;
    AreasSnapshot m_areas;
};

} // namespace

std::vector<std::pair<AreaSlot, Address>> slotsOf(const Sight& sight, const StackWalk& frame) {
    const auto referentAt = [&](std::size_t slot, const ShownValue& value) {
        return value.object ? fromSlot<Address>(frame.slot(slot)) : Address::Null;
    };
    std::vector<std::pair<AreaSlot, Address>> all;
    for (const ShownLocal& local : localsOf(sight, frame))
        all.push_back({{local.name.isEmpty() ? Text::tr("local %1").arg(local.slot) : local.name, local.value},
                       referentAt(local.slot, local.value)});
    // Both lists of operands begin at the top, so their references pair up.
    const std::vector<SlotType> types = frame.slotTypes();
    std::size_t slot = types.size();
    for (const ShownValue& operand : operandsOf(sight, frame)) {
        if (operand.object)
            do
                --slot;
            while (types[slot] != SlotType::Reference || fromSlot<Address>(frame.slot(slot)) == Address::Null);
        all.push_back({{Text::tr("operand"), operand}, referentAt(slot, operand)});
    }
    return all;
}

std::vector<std::pair<AreaSlot, Address>> staticSlotsOf(const Sight& sight, const Class& type) {
    std::vector<std::pair<AreaSlot, Address>> all;
    for (const Field& field : type.fields) {
        if (!field.flags.isStatic() || type.statics.empty())
            continue;
        const Slot value = loadValue(&type.statics[raw(field.offset)], field.type);
        all.push_back({{fromClassFile(field.name), sight.show(field.type, value)},
                       field.type == BasicType::Reference ? fromSlot<Address>(value) : Address::Null});
        all.back().first.value.variable = {shortNameOf(type) + '.' + fromClassFile(field.name),
                                           InStatics{type.id, field.offset, field.type}, javaName(type.name)};
    }
    return all;
}

AreasSnapshot readAreas(const Sight& sight) {
    return AreasReader(sight).read();
}

} // namespace jvmscope
