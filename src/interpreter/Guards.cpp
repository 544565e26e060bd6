#include "interpreter/Guards.h"

#include "classfile/StackEffect.h"
#include "interpreter/VmOptions.h"
#include "interpreter/code/CodeSpace.h"
#include "linker/Linker.h"

#include <fmt/format.h>

namespace jvmscope {
namespace {

bool mayStandFor(const Class& actual, const Class& declared) {
    if (declared.isInterface() || actual.isSubtypeOf(declared))
        return true;
    return actual.kind == ShapeKind::ReferenceArray && declared.kind == ShapeKind::ReferenceArray &&
           mayStandFor(*actual.component, *declared.component);
}

/// `name` is that of a class or an array.
bool fitsClassNamed(Vm& vm, Object value, Class& owner, std::string_view name) {
    if (!value)
        return true;
    const Class& actual = value.type();
    // No other loader may define a class in java.*, so such a name means the same to all.
    const auto isMeant = [&](const Class* type) {
        return type->name == name && (type->loader == owner.loader || name.starts_with("java/"));
    };
    for (const Class* type = &actual; type; type = type->super)
        if (isMeant(type))
            return true;
    return name == owner.file->name
               ? mayStandFor(actual, owner)
               : std::ranges::any_of(actual.allInterfaces, isMeant) ||
                     mayStandFor(actual, vm.linker.load(*owner.loader, name, {Trigger::Reference, &owner}));
}

/// Calls `visit` with the descriptor and the slot of each parameter.
template <typename Visit>
void forEachArgument(std::string_view descriptor, const Slot* arguments, const Visit& visit) {
    forEachParameter(descriptor, [&](std::string_view parameter) {
        visit(parameter, *arguments);
        arguments += slotCount(basicTypeOf(parameter));
    });
}

class InstructionGuard {
public:
    InstructionGuard(Vm& vm, const Method& method, std::uint32_t pc, const Slot* top)
        : m_vm(vm), m_method(method), m_pool(method.owner->file->pool),
          m_instruction(decodeInstruction(method.code()->bytes, pc)), m_top(top) {}

    void check() const {
        using enum Opcode;
        switch (m_instruction.opcode) {
        case AReturn: return expectType(m_top[-1], returnType(m_method.descriptor));
        case AThrow: return expectClass(m_top[-1], "java/lang/Throwable");
        case GetField: return expectClass(m_top[-1], member().className);
        case PutField:
            expectClass(*(storedValue() - 1), member().className);
            return expectType(*storedValue(), member().descriptor);
        case PutStatic: return expectType(*storedValue(), member().descriptor);
        case InvokeDynamic: expectArguments(m_pool.dynamic(m_instruction.poolIndex()).descriptor); return;
        case InvokeStatic:
        case InvokeInterface: expectArguments(member().descriptor); return;
        case InvokeVirtual:
        case InvokeSpecial: return expectReceiver(expectArguments(member().descriptor)[-1]);
        default: return expectArray();
        }
    }

private:
    MemberRef member() const { return m_pool.memberRef(m_instruction.poolIndex()); }
    const Slot* storedValue() const { return m_top - slotCount(basicTypeOf(member().descriptor)); }
    Object objectIn(Slot slot) const { return {m_vm, fromSlot<Address>(slot)}; }

    void expectClass(Slot value, std::string_view name) const {
        if (!fitsClassNamed(m_vm, objectIn(value), *m_method.owner, name))
            refuse(value, readableClass(name));
    }

    void expectType(Slot value, std::string_view descriptor) const {
        if (basicTypeOf(descriptor) == BasicType::Reference)
            expectClass(value, classNameOf(descriptor));
    }

    /// Gives the first.
    const Slot* expectArguments(std::string_view descriptor) const {
        const Slot* first = m_top - argumentSlots(descriptor);
        forEachArgument(descriptor, first, [&](std::string_view type, Slot value) { expectType(value, type); });
        return first;
    }

    void expectReceiver(Slot receiver) const {
        if (!objectIn(receiver) && member().name == "<init>")
            throw JavaError{thrown::NullPointer};
        expectClass(receiver, member().className);
    }

    void expectArray() const {
        const Opcode opcode = m_instruction.opcode;
        const OpcodeInfo& info = infoOf(opcode);
        const Slot operand = *(m_top - info.pops.size() - (slotsOfLetter(info.pops.back()) - 1));
        const Object array = objectIn(operand);
        if (!array)
            return;
        if (!array.type().isArray())
            refuse(operand, "an array");
        if (opcode == Opcode::ArrayLength)
            return;
        // The loads, and then the stores, are in this order of element types.
        const Opcode first = opcode <= Opcode::SALoad ? Opcode::IALoad : Opcode::IAStore;
        const BasicType wanted{std::string_view("IJFDLBCS")[static_cast<std::size_t>(raw(opcode) - raw(first))]};
        const BasicType held = array.type().component->basicType;
        if (wanted != (held == BasicType::Boolean ? BasicType::Byte : held))
            refuse(operand,
                   wanted == BasicType::Reference ? "an array of references" : fmt::format("{}[]", nameOf(wanted)));
    }

    [[noreturn]] void refuse(Slot value, std::string_view wanted) const {
        throw JavaError{thrown::Verify,
                        fmt::format("{} needs {}, but has got {}, at pc {} of '{}'",
                                    infoOf(m_instruction.opcode).mnemonic, wanted,
                                    readableClass(objectIn(value).type().name), m_instruction.pc, m_method.readable())};
    }

    Vm& m_vm;
    const Method& m_method;
    const ConstantPool& m_pool;
    Instruction m_instruction;
    const Slot* m_top;
};

struct NamedCall {
    std::string_view descriptor;
    bool hasReceiver = false;
};

NamedCall callNamedBy(const Vm& vm, const Op* call) {
    const Method& caller = vm.code.ownerOf(call);
    const ConstantPool& pool = caller.owner->file->pool;
    const Instruction invoke = decodeInstruction(caller.code()->bytes, vm.code.siteOf(call).pc);
    if (invoke.opcode == Opcode::InvokeDynamic)
        return {pool.dynamic(invoke.poolIndex()).descriptor};
    return {pool.memberRef(invoke.poolIndex()).descriptor, invoke.opcode != Opcode::InvokeStatic};
}

/// A letter for each argument, as Opcodes.def has them.
std::string lettersOf(const NamedCall& call) {
    std::string letters(call.hasReceiver ? 1 : 0, 'A');
    forEachParameter(call.descriptor, [&](std::string_view parameter) { letters += stackLetterOf(parameter); });
    return letters;
}

bool namesClassAsResult(std::string_view descriptor) {
    const std::string_view result = returnType(descriptor);
    return basicTypeOf(result) == BasicType::Reference && result != "Ljava/lang/Object;";
}

} // namespace

bool fitsDeclared(Vm& vm, Object value, Class& owner, std::string_view descriptor) {
    return fitsClassNamed(vm, value, owner, classNameOf(descriptor));
}

bool needsGuards(Vm& vm, const Method& method) {
    const Class& owner = *method.owner;
    const bool isUnverified = owner.provenance == Provenance::Jdk ? owner.isSuspect : !vm.options.verify;
    return isUnverified && !vm.linker.wouldVerify(method);
}

bool trustsOperands(Opcode opcode) {
    using enum Opcode;
    return isBetween(opcode, IALoad, SALoad) || isBetween(opcode, IAStore, SAStore) ||
           isBetween(opcode, PutStatic, InvokeDynamic) || opcode == AReturn || opcode == AThrow ||
           opcode == ArrayLength;
}

void guardInstruction(Vm& vm, const Method& method, std::uint32_t pc, const Slot* top) {
    InstructionGuard(vm, method, pc, top).check();
}

void guardErasedCall(Vm& vm, const Op* call, Method& target, const Slot* arguments, int extra) {
    const NamedCall named = callNamedBy(vm, call);
    const bool isStatic = target.flags.isStatic();
    std::string passed = lettersOf(named);
    passed.resize(extra < 0 ? passed.size() - 1 : passed.size() + static_cast<std::size_t>(extra), 'A');
    const char result = stackLetterOf(returnType(named.descriptor));
    if (passed != lettersOf({target.descriptor, !isStatic}) ||
        (result != 'V' && result != stackLetterOf(returnType(target.descriptor))) ||
        (namesClassAsResult(named.descriptor) && !givesErasedResult(target)))
        refuseDamagedHandle();
    if (!isStatic && !mayStandFor(Object(vm, fromSlot<Address>(arguments[0])).type(), *target.owner))
        refuseDamagedHandle();
    forEachArgument(target.descriptor, arguments + (isStatic ? 0 : 1), [&](std::string_view type, Slot value) {
        if (basicTypeOf(type) == BasicType::Reference &&
            !fitsDeclared(vm, {vm, fromSlot<Address>(value)}, *target.owner, type))
            refuseDamagedHandle();
    });
}

void guardLinkTo(const Vm& vm, const Op* call, ReferenceKind kind, const Slot* arguments) {
    const std::string passed = lettersOf(callNamedBy(vm, call));
    if (!passed.ends_with('A'))
        refuseDamagedHandle();
    const MemberTarget target = targetOf(vm, {vm, fromSlot<Address>(arguments[call->x])});
    const Method& method = methodOf(vm, target);
    if (kind == ReferenceKind::InvokeStatic)
        return;
    if (!passed.starts_with('A') || method.flags.isStatic())
        refuseDamagedHandle();
    const Object receiver(vm, fromSlot<Address>(arguments[0]));
    if (kind == ReferenceKind::InvokeVirtual && receiver && target.slot >= receiver.type().vtable.size())
        refuseDamagedHandle();
    if (kind == ReferenceKind::InvokeInterface && method.itableSlot != ItableSlot{target.slot})
        refuseDamagedHandle();
}

void guardErasedResult(Vm& vm, const Op* call, Object result) {
    if (call == taskCall())
        return;
    const std::string_view descriptor = callNamedBy(vm, call).descriptor;
    if (namesClassAsResult(descriptor) &&
        !fitsDeclared(vm, result, *vm.code.ownerOf(call).owner, returnType(descriptor)))
        refuseDamagedHandle();
}

bool givesErasedResult(const Method& method) {
    return method.owner->provenance == Provenance::Jdk && method.flags.isStatic() && method.code() &&
           method.owner->name.starts_with("java/lang/invoke/") && method.descriptor.ends_with(")Ljava/lang/Object;");
}

void refuseDamagedHandle() {
    throw JavaError{thrown::Internal, "a method handle does not fit its target"};
}

MemberTarget targetOf(const Vm& vm, Object member) {
    if (member.type().name != "java/lang/invoke/MemberName")
        refuseDamagedHandle();
    return member.get<MemberTarget>(vm.known.memberTarget);
}

Method& methodOf(const Vm& vm, MemberTarget target) {
    if (target.member == MetadataOffset::None || target.slot == MemberTarget::ofField)
        refuseDamagedHandle();
    Method& method = vm.at<Method>(target.member);
    if (!method.owner->isLinked())
        refuseDamagedHandle();
    return method;
}

} // namespace jvmscope
