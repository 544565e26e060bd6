#include "interpreter/Allocation.h"

#include "classfile/Instruction.h"
#include "classfile/ModifiedUtf8.h"
#include "interpreter/Monitors.h"
#include "interpreter/Roots.h"
#include "interpreter/Scheduler.h"
#include "linker/Linker.h"
#include "memory/Heap.h"

#include <algorithm>

namespace jvmscope {
namespace {

constexpr std::int32_t longestArray = std::numeric_limits<std::int32_t>::max() - 2;

constexpr std::array<std::pair<BasicType, std::string_view>, 8> boxClasses{{
    {BasicType::Boolean, "java/lang/Boolean"},
    {BasicType::Byte, "java/lang/Byte"},
    {BasicType::Char, "java/lang/Character"},
    {BasicType::Short, "java/lang/Short"},
    {BasicType::Int, "java/lang/Integer"},
    {BasicType::Long, "java/lang/Long"},
    {BasicType::Float, "java/lang/Float"},
    {BasicType::Double, "java/lang/Double"},
}};

Object orOutOfMemory(const Vm& vm, Address object) {
    if (object == Address::Null)
        throw JavaError{thrown::OutOfMemory, "Java heap space"};
    return {vm, object};
}

std::uint32_t checkedLength(std::int64_t length) {
    if (length < 0)
        throw JavaError{thrown::NegativeArraySize, std::to_string(length)};
    if (length > longestArray)
        throw JavaError{thrown::OutOfMemory, "Requested array size exceeds VM limit"};
    return static_cast<std::uint32_t>(length);
}

std::byte* valueOf(Object box) {
    return box.memory() + raw(box.type().declaredField("value")->offset);
}

/// Keeps an object up to date across collections.
class Kept {
public:
    Kept(Vm& vm, Object object) : m_vm(vm), m_index(vm.thread->keptObjects.size()) {
        vm.thread->keptObjects.push_back(object.address());
    }
    Kept(const Kept&) = delete;
    Kept& operator=(const Kept&) = delete;
    ~Kept() { m_vm.thread->keptObjects.pop_back(); }

    Object get() const { return {m_vm, m_vm.thread->keptObjects[m_index]}; }

private:
    Vm& m_vm;
    std::size_t m_index;
};

} // namespace

Object newInstance(Vm& vm, Class& type) {
    return orOutOfMemory(vm, vm.heap.allocateSystem(type));
}

Object newArray(Vm& vm, Class& component, std::size_t length) {
    const std::uint32_t checked = checkedLength(static_cast<std::int64_t>(length));
    return orOutOfMemory(vm, vm.heap.allocateSystem(vm.linker.arrayOf(component), checked));
}

Object newArray(Vm& vm, BasicType component, std::size_t length) {
    return newArray(vm, vm.linker.primitive(component), length);
}

Object newByteArray(Vm& vm, std::string_view bytes) {
    const Object array = newArray(vm, *vm.known.byteArray->component, bytes.size());
    std::ranges::copy(bytes, array.elements<char>().begin());
    return array;
}

Object newString(Vm& vm, std::u16string_view text) {
    const bool isLatin1 = std::ranges::all_of(text, [](char16_t unit) { return unit <= 0xFF; });
    const Object value = newArray(vm, *vm.known.byteArray->component, text.size() * (isLatin1 ? 1 : 2));
    if (isLatin1)
        std::ranges::transform(text, value.elements().begin(),
                               [](char16_t unit) { return static_cast<std::uint8_t>(unit); });
    else
        std::memcpy(value.elements().data(), text.data(), text.size() * 2);
    const Object string = newInstance(vm, *vm.known.string);
    string.set(vm.known.stringValue, value);
    string.set(vm.known.stringCoder, !isLatin1);
    return string;
}

// The two encodings differ only in how they write U+0000 and what lies beyond the basic plane.
Object newString(Vm& vm, std::string_view text) {
    const bool hasFourByteForm =
        std::ranges::any_of(text, [](char byte) { return static_cast<std::uint8_t>(byte) >= 0xF0 || byte == 0; });
    return newString(vm, hasFourByteForm ? utf8ToUtf16(text) : decodeModifiedUtf8(text));
}

Object box(Vm& vm, BasicType type, Slot value) {
    const auto known = std::ranges::find(boxClasses, type, [](const auto& each) { return each.first; });
    if (known == boxClasses.end())
        return {vm, type == BasicType::Void ? Address::Null : fromSlot<Address>(value)};
    const Object boxed = newInstance(vm, vm.bootClass(known->second));
    storeValue(valueOf(boxed), type, value);
    return boxed;
}

Slot unbox(Object boxed) {
    return loadValue(valueOf(boxed), boxedType(boxed.type()));
}

BasicType boxedType(const Class& type) {
    const auto known = std::ranges::find(boxClasses, type.name, [](const auto& each) { return each.second; });
    return known == boxClasses.end() || type.provenance != Provenance::Jdk ? BasicType::Reference : known->first;
}

Maker makerOf(const Class& asking, const Class& allocated) {
    const bool isOwn = asking.isProgramClass || (allocated.isProgramClass && !allocated.isArray());
    return isOwn && !allocated.isThrowable ? Maker::Program : Maker::Library;
}

bool goesToProgramHeap(const Vm& vm, Maker maker) {
    return maker == Maker::Program || !(vm.thread->worksForSystem || vm.heap.isSmall());
}

Object newProgramObject(Vm& vm, Class& type, std::int32_t length, Maker maker) {
    const std::uint32_t checked = checkedLength(length);
    if (!goesToProgramHeap(vm, std::max(maker, makerOf(*vm.known.object, type))))
        return orOutOfMemory(vm, vm.heap.allocateSystem(type, checked));
    AllocationBuffer& buffer = vm.heap.programBuffer();
    if (const Address object =
            type.isArray() ? buffer.tryArray(vm.heap.base(), type, checked) : buffer.tryInstance(vm.heap.base(), type);
        object != Address::Null)
        return {vm, object};
    if (const Address object = vm.heap.tryAllocate(type, checked); object != Address::Null)
        return {vm, object};
    VmRoots roots(vm);
    const Address object = vm.heap.allocate(type, checked, roots);
    vm.monitors.recycle();
    return orOutOfMemory(vm, object);
}

Object newMultiArray(Vm& vm, Class& type, std::span<const std::int32_t> lengths, Maker maker) {
    for (const std::int32_t length : lengths)
        checkedLength(std::min(length, 0));
    const Kept array(vm, newProgramObject(vm, type, lengths.front(), maker));
    for (std::int32_t index = 0; lengths.size() > 1 && index < lengths.front(); ++index) {
        const Object element = newMultiArray(vm, *type.component, lengths.subspan(1), maker);
        array.get().setAt(static_cast<std::size_t>(index), element);
    }
    return array.get();
}

void interruptAllocation(Vm& vm) {
    const Frame& frame = vm.thread->top;
    if (vm.thread->state != ThreadState::Runnable || !frame.method || frame.stage != Frame::Stage::Running ||
        frame.method->native || !frame.method->owner->isProgramClass)
        return;
    const Instruction instruction = decodeInstruction(frame.method->code()->bytes, frame.pc);
    if (instruction.opcode != Opcode::New)
        return;
    const Class& referrer = *frame.method->owner;
    const auto* type = static_cast<const Class*>(referrer.resolved[raw(instruction.poolIndex())]);
    if (type && type->state == ClassState::Initialized && !type->flags.isAbstract() &&
        goesToProgramHeap(vm, makerOf(referrer, *type)))
        vm.heap.readTop(type->instanceSize);
}

bool yieldsInAllocation(Vm& vm, const Class& asking) {
    if (!vm.heap.options().provokesRaces || !asking.isProgramClass || std::exchange(vm.thread->hasYieldedInNew, false))
        return false;
    vm.thread->hasYieldedInNew = std::ranges::any_of(vm.scheduler.threads(), [&vm](const auto& entry) {
        return entry.second != vm.thread && entry.second->state == ThreadState::Runnable && !entry.second->isService;
    });
    if (vm.thread->hasYieldedInNew)
        vm.scheduler.yield();
    return vm.thread->hasYieldedInNew;
}

void collectGarbage(Vm& vm, CollectionCause cause) {
    VmRoots roots(vm);
    vm.heap.collect(roots, cause);
    vm.monitors.recycle();
}

} // namespace jvmscope
