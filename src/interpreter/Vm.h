#pragma once

#include "base/Arena.h"
#include "base/Event.h"
#include "base/JavaError.h"
#include "linker/Class.h"

#include <unordered_map>

namespace jvmscope {

class ClassStore;
class CodeSpace;
class Constants;
class Gateway;
class Heap;
class HostFiles;
class Linker;
class Monitors;
class Scheduler;
class StackPool;
class StringTable;
struct Thread;
struct VmOptions;

/// The classes and fields of the JDK that the machine uses too often to look them up by name.
struct Known {
    Class* object = nullptr;
    Class* string = nullptr;
    Class* type = nullptr; ///< java.lang.Class
    Class* byteArray = nullptr;
    Method* registerFinalizer = nullptr; ///< Finalizer.register
    FieldOffset stringValue{};
    FieldOffset stringCoder{};
    FieldOffset mirroredClass{};

    // From a method handle to the method that it runs: handle.form.vmentry, a MemberName.
    FieldOffset handleForm{};
    FieldOffset formEntry{};
    FieldOffset memberTarget{}; ///< Holds a MemberTarget.
};

/// A place in the metadata region. Unlike a pointer it is the same in every process, so it may be stored in the heap.
enum class MetadataOffset : std::uint32_t { None = 0 };

/// What a java.lang.invoke.MemberName stands for.
struct MemberTarget {
    static constexpr std::uint32_t ofField = ~0U; ///< In place of a slot.

    MetadataOffset member{}; ///< A Method or a Field.
    std::uint32_t slot = 0;  ///< Of the vtable or the itable.
};

/// What a machine needs from outside its regions.
struct VmHost {
    const VmOptions& options;
    ClassStore& store;
    Heap& heap;
    StackPool& stacks;
    CodeSpace& code;
    Arena& buffers; ///< A region for what natives keep that may be large: direct buffers, zlib streams, files.
    Gateway& gateway;
    EventSink& events;
    HostFiles& files;
};

/// The state of one Java virtual machine. It lives in the metadata region, as do its parts.
struct Vm : VmHost {
    Vm(Arena& metadata, const VmHost& host);

    Arena& arena;
    ObjectModel objects;
    Linker& linker;
    Scheduler& scheduler;
    Monitors& monitors;
    StringTable& strings;
    Constants& constants;
    Known known;

    Moment now;
    Thread* thread = nullptr; ///< The one that is running.
    /// While the handlers run on their own, neither `now` nor the thread's top frame is kept up to date.
    bool isRunningFast = false;
    std::optional<int> exitStatus;
    bool hasLaunched = false; ///< The JDK has booted and has found the main class.
    /// The program has had a way into the JDK's internals: Unsafe, ReflectionFactory or an opened package. From then on
    /// the machine checks what it otherwise takes from the JDK on trust. See Guards.h.
    bool isWary = false;
    /// Cleared references, linked through `discovered`, that the Reference Handler has yet to fetch.
    Address pendingReferences = Address::Null;
    /// Thrown when there is no room even for an error.
    Address spareOutOfMemory = Address::Null;
    /// The step at which an instruction of the program last had to wait for other code.
    std::optional<Step> interruptedStep;

    void countBytecodes(std::uint64_t all, std::uint64_t program) {
        now = {Position{raw(now.position) + all}, Step{raw(now.step) + program}};
    }
    /// Call where other code of the program may run before the interrupted instruction is tried again, so that each
    /// has a step of its own.
    void leaveInterruptedStep() {
        if (interruptedStep == now.step)
            now.step = Step{raw(now.step) + 1};
    }

    Class& classOf(Address object) const { return asClass(objects.shapeOf(object)); }
    Class& bootClass(std::string_view name) const;

    MetadataOffset offsetOf(const void* metadata) const {
        return MetadataOffset{static_cast<std::uint32_t>(static_cast<const std::byte*>(metadata) - arena.base())};
    }
    template <typename T>
    T& at(MetadataOffset offset) const {
        return *reinterpret_cast<T*>(arena.base() + raw(offset));
    }

    /// This machine's one T, made at its first use from the Vm. It lives in the region and holds no reference.
    template <typename T>
    T& state() {
        static const char key = 0;
        void*& made = m_states[&key];
        if (!made)
            made = &arena.make<T>(*this);
        return *static_cast<T*>(made);
    }

private:
    std::pmr::unordered_map<const void*, void*> m_states;
};

} // namespace jvmscope
