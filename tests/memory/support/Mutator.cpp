#include "memory/support/Mutator.h"

#include "memory/MarkWord.h"
#include "memory/References.h"

#include <algorithm>
#include <map>

namespace jvmscope {

Address Mutator::makeAnything() {
    ToyMachine& machine = *m_machine;
    const std::uint32_t choice = below(100);
    if (choice < 5)
        return machine.heap.allocateSystem(machine.node);
    if (choice < 15)
        return machine.make(machine.empty);
    if (choice < 25)
        return machine.make(machine.references, below(4));
    if (choice < 45)
        return machine.make(machine.bytes, below(choice == 44 ? 3000 : 70));
    return machine.make(machine.node);
}

void Mutator::fill(Address object) {
    const ObjectModel& objects = m_machine->heap.objects();
    const Shape& shape = objects.shapeOf(object);
    object = objects.bodyOf(object);
    const std::uint32_t start = shape.isArray() ? shape.elementsOffset : m_machine->heap.profile().headerSize();
    const std::span body(objects.at(object) + start, objects.sizeOf(object) - start);
    m_sawDirtyMemory |= std::ranges::any_of(body, [](std::byte byte) { return byte != std::byte{}; });
    if (&shape == &m_machine->bytes)
        std::ranges::fill(body, static_cast<std::byte>(below(255) + 1));
    else if (&shape == &m_machine->node)
        storeTo(objects.at(object + ToyMachine::idOffset), below(1'000'000));
}

std::vector<FieldOffset> Mutator::slotsOf(Address object) const {
    std::vector<FieldOffset> slots;
    const ObjectModel& objects = m_machine->heap.objects();
    if (object != Address::Null)
        forEachStrongSlot(objects, object, objects.shapeOf(object), [&](FieldOffset slot) { slots.push_back(slot); });
    return slots;
}

bool Mutator::run(int allocations) {
    for (int count = 0; count < allocations; ++count) {
        if (below(40) == 0)
            m_machine->heap.setThread(ThreadId{below(3)});
        if (below(3000) == 0)
            m_machine->heap.collect(*m_machine, CollectionCause::SystemGc);
        const Address object = makeAnything();
        if (object == Address::Null)
            return false;
        fill(object);
        if (below(3) == 0)
            anyRoot() = object;
        const Address holder = anyRoot();
        if (const auto slots = slotsOf(holder); !slots.empty()) {
            const Address target = below(4) == 0 ? anyRoot() : object;
            m_machine->write(holder, slots[below(static_cast<std::uint32_t>(slots.size()))], target);
        }
    }
    return true;
}

std::vector<std::uint32_t> Mutator::reachableGraph() const {
    const ObjectModel& objects = m_machine->heap.objects();
    std::vector<std::uint32_t> graph;
    std::vector<Address> queue;
    std::map<Address, std::uint32_t> order{{Address::Null, 0}};
    const auto reach = [&](Address object) {
        const auto [entry, isNew] = order.try_emplace(object, static_cast<std::uint32_t>(order.size()));
        if (isNew)
            queue.push_back(object);
        return entry->second;
    };
    std::ranges::transform(m_machine->roots, std::back_inserter(graph), reach);
    while (!queue.empty()) {
        const Address object = queue.back();
        queue.pop_back();
        std::vector<std::uint32_t> words(objects.sizeOf(object) / 4);
        std::memcpy(words.data(), objects.at(objects.bodyOf(object)), words.size() * 4);
        words[0] &= ~static_cast<std::uint32_t>(MarkWord::ageField.mask());
        for (const FieldOffset slot : slotsOf(object))
            words[raw(slot) / 4] = reach(m_machine->read(object, slot));
        graph.insert(graph.end(), words.begin(), words.end());
    }
    return graph;
}

} // namespace jvmscope
