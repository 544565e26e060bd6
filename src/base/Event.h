#pragma once

#include "base/Types.h"

#include <optional>
#include <string_view>
#include <variant>

namespace jvmscope {

// Events outlive the state that they tell of, so they hold no pointer into a region. Their text points into class
// files or literals, which last as long as the machine. Class names are in internal form: java/lang/String.

/// An instruction. The class name is empty where the machine acts on its own.
struct CodePlace {
    std::string_view className;
    std::string_view method;
    std::string_view descriptor;
    std::string_view sourceFile;
    std::uint32_t pc = 0;
    std::uint32_t line = 0; ///< 0 where the class file has no line numbers.
};

enum class Phase : std::uint8_t { Load, Verify, Prepare, Resolve, Initialize };
enum class Edge : std::uint8_t { Begin, End, Fail };

/// Why a class enters a phase.
enum class Trigger : std::uint8_t {
    Boot,
    MainClass,
    New,
    StaticCall,
    StaticField,
    Subclass,    ///< It is the superclass of the class in `subject`.
    Implementer, ///< It is an interface of the class in `subject`.
    Reflection,
    MethodHandle,
    Verification, ///< The verifier asks whether one class fits another.
    ArrayElement,
    Reference, ///< An instruction or a handler names it.
    Loader,    ///< Java code called the loader itself.
    NestHost,  ///< A private access asks whether two classes are nestmates.
};

/// Loaders are numbered in the order in which the machine meets them. The bootstrap loader is 0.
enum class LoaderId : std::uint32_t {};

/// Why the verifier needs a class.
struct VerifierQuestion {
    enum class Kind : std::uint8_t {
        Assignable,       ///< Is a `from` a `to`?
        CommonSuperclass, ///< What are a `from` and a `to` both?
        ProtectedAccess,  ///< Is the member `to` of the class `from` protected?
    };

    Kind kind{};
    std::string_view from;
    std::string_view to;
};

/// The field or method that an entry of the constant pool leads to.
struct ResolvedMember {
    std::string_view owner; ///< The class that declares it, which may be above the one that the entry names.
    std::string_view name;
};

struct PhaseEvent {
    ClassId classId{}; ///< Not yet known at the begin and the failure of a load.
    std::string_view className;
    std::string_view loader;
    Phase phase{};
    Edge edge{};
    Trigger trigger{};
    std::string_view subject;    ///< The class on whose behalf it happens; for Resolve, the class that the entry names.
    std::uint16_t poolIndex = 0; ///< Resolve only.
    std::string_view error;      ///< Fail only: the class of the throwable.
    LoaderId loaderId{};
    VerifierQuestion question; ///< Of a load for the verifier.
    ResolvedMember member;     ///< Resolve only.
    std::string_view reason;   ///< Fail only: why, in plain words where there are any.
};

/// A stop on the way of a request for a class. Where a loader defines the class, a PhaseEvent follows.
struct LoaderEvent {
    enum class Kind : std::uint8_t {
        Asked,    ///< The loader looks among the classes that it has.
        Answered, ///< It has given the machine the class.
        Refused,  ///< It has given the machine none.
    };

    std::string_view className;
    std::string_view loader;
    LoaderId loaderId{};
    Kind kind{};
};

/// The thread needs a class that another thread is initializing, and waits until that is over. JVMS 5.5, step 2.
struct InitWaitEvent {
    std::string_view className;
    std::string_view loader;
    LoaderId loaderId{};
    std::string_view holder; ///< The other thread's name.
};

/// Addresses in heap events count from the start of the program heap.
struct AllocateEvent {
    std::string_view className;
    ObjectNumber object{};
    std::uint32_t address = 0;
    std::uint32_t size = 0;
    std::optional<std::uint32_t> staleTop; ///< What a failed compare-and-swap expected, before the retry.
};

struct FreeEvent {
    std::string_view className;
    ObjectNumber object{};
    std::uint32_t address = 0;
    std::uint32_t size = 0;
};

struct MoveEvent {
    std::string_view className;
    ObjectNumber object{};
    std::uint32_t from = 0;
    std::uint32_t to = 0;
};

enum class CollectionCause : std::uint8_t { AllocationFailure, SystemGc, User, Stress };

struct GcEvent {
    std::uint32_t number = 0; ///< From 1.
    CollectionCause cause{};
    std::uint32_t usedBefore = 0;
    std::uint32_t usedAfter = 0;
    std::uint32_t capacity = 0;
    bool isMinor = false; ///< Of the young generation only.
};

enum class Binding : std::uint8_t { Static, Vtable, Itable };

struct DispatchEvent {
    Binding binding{};
    std::string_view resolvedClass;
    std::string_view receiverClass; ///< Empty for a static method.
    std::string_view targetClass;
    std::string_view method;
    std::string_view descriptor;
    std::uint32_t slot = 0;
};

enum class LockChange : std::uint8_t { Enter, Exit, Block, Wait, Inflate };

struct LockEvent {
    std::string_view className;
    ObjectNumber object{}; ///< 0 outside the program heap.
    LockChange change{};
};

struct ThrowEvent {
    std::string_view className;
};

using EventDetail = std::variant<PhaseEvent, LoaderEvent, InitWaitEvent, AllocateEvent, FreeEvent, MoveEvent, GcEvent,
                                 DispatchEvent, LockEvent, ThrowEvent>;

/// Why a mark word, or the lock that it leads to, has changed.
enum class MarkChange : std::uint8_t { Bias, Revoke, Lock, Unlock, Inflate, Block, Wait, Hash };

/// Who has asked for an object.
enum class CreationWay : std::uint8_t { Instruction, Reflection, Clone, Deserialization, MethodHandle, Unsafe, Jvm };

/// Whether an event is about the user's program, or is the JDK's own business.
enum class Origin : std::uint8_t { Program, Jdk };

/// What a layer reports to. The interpreter adds when and where.
class EventSink {
public:
    virtual void report(const EventDetail& detail, Origin origin) = 0;
    /// Whether anyone wants an event for each object, call and lock. Phases and collections are always reported.
    virtual bool wantsDetail() const = 0;
    virtual Moment now() const = 0;
    /// The innermost instruction of the user's own code on the running thread.
    virtual CodePlace place() const = 0;
    /// Of the object that is being allocated.
    virtual CreationWay creationWay() const { return CreationWay::Instruction; }

protected:
    ~EventSink() = default;
};

struct Event {
    Moment moment;
    ThreadId thread{};
    Origin origin{};
    CodePlace place;
    EventDetail detail;
    std::string_view threadName; ///< Only in the kept events of phases and waits.
};

} // namespace jvmscope
