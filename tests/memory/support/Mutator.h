#pragma once

#include "memory/support/ToyMachine.h"

#include <random>

namespace jvmscope {

/// A random program. What it does depends on its seed alone, never on an address or a collection.
class Mutator {
public:
    Mutator(ToyMachine& machine, std::uint32_t seed) : m_machine(&machine), m_random(seed) {}

    /// False if the heap ran out.
    bool run(int allocations);
    /// All that the roots reach, by contents and not by address.
    std::vector<std::uint32_t> reachableGraph() const;
    /// Whether some new object had a byte set after its header.
    bool sawDirtyMemory() const { return m_sawDirtyMemory; }

private:
    std::uint32_t below(std::uint32_t bound) { return static_cast<std::uint32_t>(m_random() % bound); }
    Address& anyRoot() { return m_machine->roots[below(static_cast<std::uint32_t>(m_machine->roots.size()))]; }
    Address makeAnything();
    void fill(Address object);
    std::vector<FieldOffset> slotsOf(Address object) const;

    ToyMachine* m_machine;
    std::mt19937 m_random;
    bool m_sawDirtyMemory = false;
};

} // namespace jvmscope
