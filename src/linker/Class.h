#pragma once

#include "classfile/ClassFile.h"
#include "classfile/Descriptor.h"
#include "memory/FieldLayout.h"
#include "memory/Shape.h"

#include <array>

namespace jvmscope {

struct Class;
struct Loader;
struct Module;
struct Native;
struct Op;
struct Package;
struct Plan;

enum class VtableSlot : std::uint32_t {};
enum class ItableSlot : std::uint32_t {};

struct Field {
    Class* owner = nullptr;
    const FieldInfo* info = nullptr; ///< Null for a field that the machine injects.
    std::string_view name;
    std::string_view descriptor;
    AccessFlags flags;
    BasicType type{};
    PlacementRule rule{};
    FieldOffset offset{}; ///< In the object or, for a static, in Class::statics.
};

struct Method {
    // The interpreter's part, which is empty until the method is first called.
    Op* entry = nullptr;
    std::uint32_t frameSlots = 0;
    std::uint32_t localCount = 0;
    const Plan* plan = nullptr;
    const Native* native = nullptr;

    Class* owner = nullptr;
    const MethodInfo* info = nullptr; ///< Null for an overpass.
    std::string_view name;
    std::string_view descriptor;
    AccessFlags flags;
    std::uint16_t argumentSlots = 0; ///< With `this`.
    /// The slot that a call of this method of a class goes through. Without one the call is bound statically.
    std::optional<VtableSlot> vtableSlot;
    /// The slot of an interface's method in the itables of that interface.
    std::optional<ItableSlot> itableSlot;
    /// An overpass only throws: IncompatibleClassChangeError for defaults in conflict, else AbstractMethodError.
    bool isConflict = false;
    bool isHidden = false; ///< From stack traces. Known once the method has been called.

    bool isOverpass() const { return info == nullptr; }
    bool isConstructor() const { return name == "<init>"; }
    const Code* code() const { return info && info->code ? &*info->code : nullptr; }
    /// "int Cat.legs(boolean)"
    std::string readable() const;
};

struct Itable {
    Class* interface = nullptr;
    std::span<Method*> methods; ///< Null where no method can be selected.
};

/// JVMS 5.3 to 5.5.
enum class ClassState : std::uint8_t { Loaded, Verifying, Linked, Initializing, Initialized, Erroneous };

/// How far the machine trusts the bytes of a class.
enum class Provenance : std::uint8_t {
    Jdk,       ///< From the JDK's image, or made by it for its own use.
    Generated, ///< Made while the program runs: a lambda's class, a proxy, any hidden class.
    Program,
};

/// A class, an interface, an array class or a primitive type. An object's class pointer leads here.
struct Class : Shape {
    static constexpr std::uint8_t displaySize = 8;

    std::span<Method*> vtable; ///< Both tables are empty until the class is linked.
    std::span<Itable> itables;
    /// The first superclasses from Object down, this class among them, so that most type checks are one comparison.
    std::array<Class*, displaySize> display{};
    std::uint8_t displayIndex = displaySize; ///< displaySize if the class is in no display.
    ClassState state = ClassState::Loaded;
    BasicType basicType = BasicType::Reference; ///< Of a variable of this type.
    Provenance provenance = Provenance::Jdk;
    AccessFlags flags;
    bool isHidden = false;
    /// Made for the JDK while the program could have supplied the bytes. It has the JDK's access, but not its trust.
    bool isSuspect = false;
    bool isThrowable = false;
    bool hasChangedMarks = false; ///< In a recorded run: an instance has been locked or hashed.
    std::uint16_t depth = 0;      ///< The longest chain of supertypes above it.
    ClassId id{};
    Class* component = nullptr; ///< Of an array class.
    mutable const Class* lastSupertypeFound = nullptr;

    Class* super = nullptr; ///< Object for an interface or an array class.
    std::span<Class*> interfaces;
    /// The superclass's list, then the lists of the direct interfaces, then those themselves, without repeats.
    std::span<Class*> allInterfaces;
    Class* arrayClass = nullptr;
    Class* nestHost = nullptr; ///< Null until first needed.
    Loader* loader = nullptr;
    Module* module = nullptr;
    const ClassFile* file = nullptr; ///< Null for an array class or a primitive type.
    std::span<Field> fields;         ///< Its own, in the order of the file, then the injected ones.
    std::span<Method> methods;       ///< Its own, in the order of the file.
    std::span<Method> overpasses;
    LayoutSummary layout;
    FieldOffset injectedOffset{}; ///< Of an own or inherited field that leads to the machine's data; else 0.
    std::span<std::byte> statics; ///< Eight bytes a field, from preparation on.
    /// By pool index: the Class, Field or Method that the entry has been resolved to, or null.
    std::span<void*> resolved;

    Address mirror = Address::Null;           ///< Its java.lang.Class, once asked for.
    Address protectionDomain = Address::Null; ///< Given by its loader.
    Address signers = Address::Null;
    Address initializationError = Address::Null;
    ThreadId initializingThread{};

    bool isInterface() const { return flags.isInterface(); }
    bool isPrimitive() const { return basicType != BasicType::Reference; }
    bool isTrusted() const { return provenance == Provenance::Jdk && !isSuspect; }
    bool isLinked() const { return state >= ClassState::Linked; }

    /// Whether a value of this type may be stored in a variable of type `target`. JVMS 6.5, checkcast.
    bool isSubtypeOf(const Class& target) const { return isKnownSubtypeOf(target) || searchSupertypes(target); }
    /// A quick yes; false only means that the supertypes have to be searched.
    bool isKnownSubtypeOf(const Class& target) const {
        if (this == &target)
            return true;
        return (target.displayIndex < displaySize ? display[target.displayIndex] : lastSupertypeFound) == &target;
    }

    /// Among its own members. An empty descriptor fits any.
    Method* declaredMethod(std::string_view methodName, std::string_view descriptor = {}) const;
    Field* declaredField(std::string_view fieldName, std::string_view descriptor = {}) const;
    const Itable* itableOf(const Class& interface) const;

    /// The element type of an array of any number of dimensions; else the class itself.
    const Class& bottomType() const;
    std::string_view packageName() const;
    bool sharesPackageWith(const Class& other) const;
    /// As Class.getName gives it, in modified UTF-8.
    std::string binaryName() const;
    std::string descriptor() const;

private:
    bool searchSupertypes(const Class& target) const;
};

/// Bytes in a field or an array element.
std::uint32_t sizeOf(BasicType type);

/// Every Shape in a machine is a Class, and none is const.
inline Class& asClass(const Shape& shape) {
    return const_cast<Class&>(static_cast<const Class&>(shape));
}

} // namespace jvmscope
