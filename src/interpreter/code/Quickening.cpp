#include "interpreter/code/Quickening.h"

#include "interpreter/Allocation.h"
#include "interpreter/Faults.h"
#include "interpreter/Initialization.h"
#include "interpreter/code/CodeSpace.h"
#include "interpreter/code/HeapVariants.h"
#include "interpreter/handlers/Handles.h"
#include "interpreter/handlers/Objects.h"
#include "interpreter/handlers/SelectedCalls.h"
#include "linker/Resolution.h"
#include "memory/Heap.h"

#include <fmt/format.h>

namespace jvmscope {
namespace {

using namespace handlers;

/// The three variants of an invoke's handler, by the number of folded loads.
#define VARIANTS(handler, ...)                                                                                         \
    {handler<0 __VA_OPT__(, ) __VA_ARGS__>, handler<1 __VA_OPT__(, ) __VA_ARGS__>,                                     \
     handler<2 __VA_OPT__(, ) __VA_ARGS__>}

class Quickener {
public:
    Quickener(Vm& vm, Method& method, const Instruction& instruction, Op& op)
        : m_vm(vm), m_method(method), m_referrer(*method.owner), m_instruction(instruction), m_op(op) {}

    Quickened run() {
        using enum Opcode;
        switch (m_instruction.general) {
        case Ldc: return constant();
        case GetStatic:
        case PutStatic:
        case GetField:
        case PutField: return field();
        case New:
        case NewArray:
        case ANewArray: return allocation();
        case CheckCast: return typeCheck(checkCast<Check::Quick>);
        case InstanceOf: return typeCheck(instanceOf<Check::Quick>);
        case InvokeDynamic: return linkedCall(m_vm.constants.callSite(m_method, m_instruction));
        default: return invoke();
        }
    }

private:
    PoolIndex index() const { return m_instruction.poolIndex(); }

    Quickened afterInitializing(Class& type, Trigger trigger) {
        if (!ensureInitialized(m_vm, type, trigger))
            return Quickened::NotYet;
        return type.state == ClassState::Initialized ? Quickened::ForGood : Quickened::ForNow;
    }

    Quickened constant() {
        const Constant* constant = m_vm.constants.loadable(m_referrer, index());
        if (!constant)
            return Quickened::NotYet;
        m_op.handler = constant->primitive ? getStatic<std::uint64_t> : getStatic<std::uint32_t>;
        m_op.setPointer(constant->primitive ? static_cast<const void*>(&*constant->primitive) : &constant->reference);
        return Quickened::ForGood;
    }

    Quickened field() {
        const Opcode opcode = m_instruction.opcode;
        const bool isStatic = opcode == Opcode::GetStatic || opcode == Opcode::PutStatic;
        const bool writes = opcode == Opcode::PutField || opcode == Opcode::PutStatic;
        const Field& field =
            resolveField(m_vm.linker, m_referrer, index(), isStatic ? Trigger::StaticField : Trigger::Reference);
        if (field.flags.isStatic() != isStatic)
            throw JavaError{thrown::IncompatibleClassChange,
                            fmt::format("Expected {}static field {}.{}", isStatic ? "" : "non-",
                                        field.owner->binaryName(), field.name)};
        if (writes && field.flags.isFinal())
            checkFinalWrite(field);
        const Quickened result = isStatic ? afterInitializing(*field.owner, Trigger::StaticField) : Quickened::ForGood;
        if (result == Quickened::NotYet)
            return result;
        m_op.handler = forStorageOf(field.type, [&]<typename T>(T) -> Handler {
            if (isStatic)
                return writes ? putStatic<T> : getStatic<T>;
            if (const Handler variant =
                    fieldVariant(m_vm.heap.options(), opcode, field.type, static_cast<From>(m_op.x)))
                return variant;
            return forSource(static_cast<From>(m_op.x),
                             [&](auto from) -> Handler { return writes ? putField<T, from> : getField<T, from>; });
        });
        if (isStatic)
            m_op.setPointer(&field.owner->statics[raw(field.offset)]);
        else
            m_op.x = static_cast<std::int32_t>(raw(field.offset) - m_vm.objects.classOffset);
        return result;
    }

    // JVMS 6.5, putfield. HotSpot holds only files from Java 9 on to the rule about the method.
    void checkFinalWrite(const Field& field) const {
        const std::string_view initializer = field.flags.isStatic() ? "<clinit>" : "<init>";
        std::string fault;
        if (field.owner != &m_referrer)
            fault = fmt::format("class ({}) than the field's declaring class", m_referrer.binaryName());
        else if (m_method.name != initializer && m_referrer.file->majorVersion >= majorVersionOf(9))
            fault = fmt::format("method ({}) than the initializer method {} ", m_method.name, initializer);
        else
            return;
        throw JavaError{thrown::IllegalAccess,
                        fmt::format("Update to {}static final field {}.{} attempted from a different {}",
                                    field.flags.isStatic() ? "" : "non-", field.owner->binaryName(), field.name,
                                    fault)};
    }

    Quickened allocation() {
        Class& type = allocatedClass(m_vm, m_referrer, m_instruction);
        const bool isInstance = m_instruction.opcode == Opcode::New;
        if (isInstance && (type.flags.isAbstract() || type.isInterface()))
            throw JavaError{thrown::Instantiation, type.binaryName()};
        const Quickened result = afterInitializing(type, Trigger::New);
        if (result != Quickened::NotYet) {
            m_op.handler = isInstance ? newObject : handlers::newArray;
            m_op.x = raw(makerOf(m_referrer, type));
            m_op.setPointer(&type);
        }
        return result;
    }

    Quickened typeCheck(Handler handler) {
        m_op.setPointer(&resolveClass(m_vm.linker, m_referrer, index()));
        m_op.handler = handler;
        return Quickened::ForGood;
    }

    Quickened invoke() {
        const Opcode opcode = m_instruction.opcode;
        const bool isStatic = opcode == Opcode::InvokeStatic;
        Method& resolved =
            resolveMethod(m_vm.linker, m_referrer, index(), isStatic ? Trigger::StaticCall : Trigger::Reference);
        requireStaticness(resolved, isStatic);
        if (isSignaturePolymorphic(resolved))
            return polymorphicCall(resolved);
        if (isStatic) {
            const Quickened result = afterInitializing(*resolved.owner, Trigger::StaticCall);
            if (result != Quickened::NotYet)
                boundCall(VARIANTS(invokeStatic), resolved);
            return result;
        }
        Class& named = resolveClass(m_vm.linker, m_referrer, m_referrer.file->pool.memberRef(index()).classIndex);
        m_vm.linker.link(named, {Trigger::Reference, &m_referrer});
        const Dispatch dispatch = opcode == Opcode::InvokeSpecial
                                      ? Dispatch{Binding::Static, &selectSpecial(m_referrer, named, resolved)}
                                      : dispatchOf(named, resolved);
        if (opcode == Opcode::InvokeInterface || dispatch.binding != Binding::Static)
            selectedCall(named, resolved, dispatch);
        else if (!Operands(m_vm).object(resolved.argumentSlots)) // This comes before any fault of the callee.
            throw JavaError{thrown::NullPointer};
        else if (resolved.owner == m_vm.known.object && resolved.isConstructor())
            boundCall(VARIANTS(invokeObjectConstructor), resolved);
        else
            boundCall(VARIANTS(invokeBound), *dispatch.method);
        return Quickened::ForGood;
    }

    void boundCall(const std::array<Handler, 3>& variants, Method& callee) {
        if (!callee.entry)
            m_vm.code.install(m_vm, callee);
        bind(variants, 0);
        m_op.setRelative(callee.entry);
    }

    void selectedCall(const Class& named, const Method& resolved, const Dispatch& dispatch) {
        auto& cache = m_vm.code.makeCell<CallCache>();
        cache.interface = named.isInterface() ? &named : nullptr;
        cache.dispatch = dispatch;
        if (dispatch.binding != Binding::Static && m_referrer.isProgramClass && m_vm.heap.options().record)
            cache.profile = &m_vm.code.addCallProfile({{}, dispatch, &named, &resolved, &m_method, m_instruction.pc});
        bind(VARIANTS(invokeSelected), 0);
        m_op.setRelative(&cache);
    }

    Quickened polymorphicCall(const Method& resolved) {
        using enum ReferenceKind;
        const std::uint32_t last = argumentSlots(m_referrer.file->pool.memberRef(index()).descriptor) - 1;
        if (resolved.name == "invokeBasic")
            bind(VARIANTS(invokeBasic), 0);
        else if (resolved.name == "linkToStatic")
            bind(VARIANTS(linkTo, InvokeStatic), last);
        else if (resolved.name == "linkToSpecial")
            bind(VARIANTS(linkTo, InvokeSpecial), last);
        else if (resolved.name == "linkToVirtual")
            bind(VARIANTS(linkTo, InvokeVirtual), last);
        else if (resolved.name == "linkToInterface")
            bind(VARIANTS(linkTo, InvokeInterface), last);
        else if (resolved.name == "linkToNative")
            throw JavaError{thrown::UnsupportedOperation, "jvmscope makes no foreign calls"};
        else
            return linkedCall(m_vm.constants.handleCall(m_referrer, index()));
        return Quickened::ForGood;
    }

    Quickened linkedCall(const Constant* site) {
        if (!site)
            return Quickened::NotYet;
        bind(VARIANTS(invokeLinked), raw(m_vm.offsetOf(site)));
        return Quickened::ForGood;
    }

    void bind(const std::array<Handler, 3>& variants, std::uint32_t x) {
        m_op.handler = variants[static_cast<std::size_t>(m_op.x)];
        m_op.x = static_cast<std::int32_t>(x);
    }

    Vm& m_vm;
    Method& m_method;
    Class& m_referrer;
    const Instruction& m_instruction;
    Op& m_op;
};

#undef VARIANTS

} // namespace

Quickened quicken(Vm& vm, Method& method, const Instruction& instruction, Op& op) {
    return Quickener(vm, method, instruction, op).run();
}

Class& allocatedClass(Vm& vm, Class& referrer, const Instruction& instruction) {
    if (instruction.opcode == Opcode::NewArray)
        return vm.linker.arrayOf(vm.linker.primitive(*newArrayType(instruction.value)));
    const Trigger trigger = instruction.opcode == Opcode::New ? Trigger::New : Trigger::ArrayElement;
    Class& named = resolveClass(vm.linker, referrer, instruction.poolIndex(), trigger);
    return instruction.opcode == Opcode::ANewArray ? vm.linker.arrayOf(named) : named;
}

} // namespace jvmscope
