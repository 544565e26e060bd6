#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace jvmscope {

struct Class;
struct Method;

// Why the tables of a linked class are as they are. All of this is read from the finished tables.

/// Why a slot holds its method, or why a method has no slot.
enum class SlotReason : std::uint8_t {
    Inherited,
    Override,
    New,
    SecondSlot, ///< A package-private method that has also replaced an inherited slot.
    Namesake,   ///< An earlier slot has the same signature, but is package-private in another package.
    Bridge,
    Default,
    Miranda,
    Overpass,
    Implements,   ///< Of an itable.
    Unselectable, ///< Of an itable.
    Static,
    Private,
    Constructor,
    Final,
    FinalClass,
    ItableOnly, ///< A method of an interface.
};

/// One for each slot of the vtable.
std::vector<SlotReason> vtableReasons(const Class& type);
SlotReason itableReason(const Class& type, const Method* entry);
/// Nothing for a method that has a slot in its own class's vtable.
std::optional<SlotReason> reasonForNoSlot(const Method& method);

/// What building a vtable does with one method, once the superclass's vtable has been copied.
struct Placement {
    const Method* method = nullptr;
    std::optional<std::uint32_t> slot; ///< Past the superclass's last, it is appended.
    SlotReason reason{};
};

/// In the order of buildMethodTables. A method that takes two slots has two.
std::vector<Placement> placementsOf(const Class& type);

/// One class that a search for a method looks into.
struct SearchVisit {
    const Class* type = nullptr;
    std::size_t compared = 0; ///< How many of its methods.
    const Method* found = nullptr;
};

/// JVMS 5.4.6 as it is written, which the tables save: up the superclasses, then through the interfaces.
std::vector<SearchVisit> searchForMethod(const Class& receiver, const Method& resolved);

} // namespace jvmscope
